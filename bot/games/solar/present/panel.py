"""The private panel in which a declaration is made."""

from dataclasses import replace

from bot.core.markdown import Markup
from bot.core.refusal import Refusal
from bot.core.reply import Action, Button, Card, Menu, Reply, Style
from bot.core.text import Text, Words, join, lines
from bot.games.solar.present import character as shown
from bot.games.solar.present.declarations import in_words
from bot.games.solar.present.panel_menus import extras, paged, skills, targets
from bot.games.solar.rules.conflict import declaring, legality, state
from bot.games.solar.rules.conflict.referee import Referee
from bot.games.solar.rules.conflict.state import Conflict, Party, Stage

PANEL = Action("conflict.panel")
ACT = Action("conflict.act")
AMEND = Action("conflict.amend")
READY = Action("conflict.ready")
_ICONS = {
    state.Action.ATTACK: "⚔️",
    state.Action.PARALLEL: "💥",
    state.Action.DEFEND: "🛡️",
    state.Action.SUPPORT: "🤝",
    state.Action.PREPARE: "🎯",
}


def panel(referee: Referee, ticket: str, party: Party, others: list[Party], page: int = 0) -> Reply:
    """`others` are the parties to offer next."""
    conflict, character = referee.conflict, referee.character(party)
    party = replace(party, declaration=declaring.fitted(referee, party))
    fault = legality.fault(referee, party)
    body = lines(
        join(" ", (Markup("✅" if party.ready else "✏️"), in_words(conflict, party))),
        shown.points_left(character),
        _missing(conflict, party, fault) if fault else None,
    )
    at = (ticket, party.id)
    menus = (
        (Text("solar-menu.skill"), [] if party.effect else skills(conflict, party, character)),
        (Text("solar-menu.target"), targets(conflict, party)),
        (Text("solar-menu.extras"), list(extras(conflict, party, character))),
    )
    ready = Button(
        Text("solar-ready"), READY(*at), "✅", Style.MAIN, enabled=not (party.ready or fault)
    )
    rows: tuple[tuple[Button, ...] | Menu, ...] = (
        _actions(at, party) if conflict.stage is Stage.EXTENDED else (),
        *(
            Menu(prompt, AMEND(*at, row), paged(choices, page))
            for row, (prompt, choices) in enumerate(menus)
            if choices
        ),
        (ready, *(Button(each.name, PANEL(ticket, each.id), "▶️") for each in others[:2])),
    )
    return Reply(card=Card(body, party.name), rows=rows, private=True)


def _missing(conflict: Conflict, party: Party, fault: Refusal) -> Words:
    """A target that is yet to be chosen is the next step, and no mistake."""
    is_extended = conflict.stage is Stage.EXTENDED
    if is_extended and not party.declaration.targets and declaring.targets_for(conflict, party):
        return Text("solar-pick-target")
    return join(" ", (Markup("⚠️"), fault.text))


def _actions(at: tuple[str, int], party: Party) -> tuple[Button, ...]:
    return tuple(
        Button(
            Text(f"solar-action.{action}"),
            ACT(*at, action),
            "☑️" if action is party.declaration.action else icon,
        )
        for action, icon in _ICONS.items()
        if action.attacks or not party.effect
    )

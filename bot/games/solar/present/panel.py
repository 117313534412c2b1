"""The private panel in which a declaration is made, and the move that each choice makes."""

from collections.abc import Callable, Iterator

from bot.core.markdown import Markup
from bot.core.paging import page_of_menu
from bot.core.refusal import Refusal
from bot.core.reply import Action, Button, Card, Choice, Menu, Reply, Style
from bot.core.text import Text, Words, join, lines
from bot.games.solar.present import character as shown
from bot.games.solar.present.board import declaration_words
from bot.games.solar.rules.character import Character
from bot.games.solar.rules.conflict import declarations, moves, state
from bot.games.solar.rules.conflict.moves import Part
from bot.games.solar.rules.conflict.referee import Referee
from bot.games.solar.rules.conflict.state import Conflict, Party, Stage
from bot.games.solar.rules.terms import GIFTS, SORCERY, skill_with_rank

PANEL = Action("conflict.panel")
ACT = Action("conflict.act")
AMEND = Action("conflict.amend")
READY = Action("conflict.ready")
MORE, UNLEASH, LEAD, LEAVE, GIVE_UP = "more", "unleash", "lead", "leave", "give-up"
_ICONS = {
    state.Action.ATTACK: "⚔️",
    state.Action.PARALLEL: "💥",
    state.Action.DEFEND: "🛡️",
    state.Action.SUPPORT: "🤝",
    state.Action.PREPARE: "🎯",
}
_WITHOUT_VALUE: dict[str, Callable[[str], moves.Move]] = {
    LEAD: moves.Lead,
    LEAVE: moves.Leave,
    GIVE_UP: moves.GiveUp,
}


def own_panel(referee: Referee, ticket: str, party_id: int | None = None, page: int = 0) -> Reply:
    """For the party named, or else the first of the viewer's that is not ready."""
    referee.require_declaring()
    standing, viewer = referee.conflict.standing(), referee.actor
    own = [each for each in standing if each.owner_id == viewer.id] or standing * viewer.is_gm
    if not own:
        raise Refusal("solar-not-joined")
    first_unready = min(own, key=lambda each: each.ready)
    party = next((each for each in own if each.id == party_id), first_unready)
    at = own.index(party)
    return panel(referee, ticket, party, own[at + 1 :] + own[:at], page)


def panel(referee: Referee, ticket: str, party: Party, others: list[Party], page: int = 0) -> Reply:
    """`others` are the parties to offer next."""
    conflict, character = referee.conflict, referee.character(party)
    party = declarations.with_valid_targets(conflict, party)
    violation = declarations.find_violation(referee, party)
    body = lines(
        join(" ", (Markup("✅" if party.ready else "✏️"), declaration_words(conflict, party))),
        shown.points_left(character),
        _missing(conflict, party, violation) if violation else None,
    )
    at = (ticket, party.id)
    menus = (
        (Text("solar-menu.skill"), [] if party.effect else _skills(conflict, party, character)),
        (Text("solar-menu.target"), _targets(conflict, party)),
        (Text("solar-menu.extras"), list(_extras(conflict, party, character))),
    )
    more = Text("solar-choose-more")
    may_confirm = not (party.ready or violation)
    ready = Button(Text("solar-ready"), READY(*at), "✅", Style.MAIN, enabled=may_confirm)
    rows: tuple[tuple[Button, ...] | Menu, ...] = (
        _actions(at, party) if conflict.stage is Stage.EXTENDED else (),
        *(
            Menu(prompt, AMEND(*at, row), page_of_menu(choices, page, more, f"{MORE}|"))
            for row, (prompt, choices) in enumerate(menus)
            if choices
        ),
        (ready, *(Button(each.name, PANEL(ticket, each.id), "▶️") for each in others[:2])),
    )
    return Reply(card=Card(body, party.name), rows=rows, private=True)


def _missing(conflict: Conflict, party: Party, violation: Refusal) -> Words:
    """A target that is yet to be chosen is the next step, and no mistake."""
    is_extended = conflict.stage is Stage.EXTENDED
    if is_extended and not party.declaration.targets and declarations.targets_for(conflict, party):
        return Text("solar-pick-target")
    return join(" ", (Markup("⚠️"), violation.text))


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


def closed_panel() -> Reply:
    return Reply(Text("solar-panel-closed"), private=True)


def chosen_move(name: str, choice: str) -> moves.Move:
    kind, _, value = choice.partition("|")
    if kind == UNLEASH:
        return moves.Unleash(name, value)
    if kind in _WITHOUT_VALUE:
        return _WITHOUT_VALUE[kind](name)
    return moves.Amend(name, Part(kind), value)


def _skills(conflict: Conflict, party: Party, character: Character) -> list[Choice]:
    declaration = party.declaration
    passive = conflict.stage is Stage.EXTENDED and declaration.action is state.Action.DEFEND
    return [
        _choice(
            Part.SKILL,
            each.name,
            skill_with_rank(each.name, each.rank),
            chosen=each.name == declaration.attempt.skill,
            note=each.pool.words,
        )
        for each in character.ranked_skills
        if each.passive == passive
    ]


def _choice(
    kind: str, value: object, label: Words, *, chosen: bool = False, note: Words | None = None
) -> Choice:
    return Choice(join(" ", ("✓" if chosen else None, label)), f"{kind}|{value}", note)


def _targets(conflict: Conflict, party: Party) -> list[Choice]:
    return [
        _choice(Part.TARGET, f"#{each.id}", each.name, chosen=each.id in party.declaration.targets)
        for each in declarations.targets_for(conflict, party)
    ]


def _extras(conflict: Conflict, party: Party, character: Character) -> Iterator[Choice]:
    if party.effect:
        yield _choice(LEAVE, "", Text("solar-extra.withdraw"))
        return
    attempt = party.declaration.attempt
    is_extended = conflict.stage is Stage.EXTENDED
    yield _choice(Part.SPEND, "", Text("solar-extra.spend"), chosen=attempt.spend)
    yield from _gifts(party, character, is_extended)
    for pool in character.second_pools(attempt.skill):
        label = Text("solar-extra.pool", pool=pool.words)
        yield _choice(Part.POOL, pool, label, chosen=attempt.pool is pool)
    for effect in character.effects:
        label = Text("solar-extra.effect", effect=shown.effect_words(effect))
        yield _choice(Part.EFFECT, effect.name, label, chosen=effect.name == attempt.effect)
        if is_extended:
            yield _choice(UNLEASH, effect.name, Text("solar-extra.unleash", effect=effect.name))
    again = Text("solar-extra.again")
    yield _choice(Part.BONUS, "", Text("solar-extra.bonus", count=attempt.bonus), note=again)
    yield _choice(Part.PENALTY, "", Text("solar-extra.penalty", count=attempt.penalty), note=again)
    if not is_extended and conflict.characters(party.side)[-1].id != party.id:
        yield _choice(LEAD, "", Text("solar-extra.lead"))
    yield _choice(LEAVE, "", Text("solar-extra.leave"))
    yield _choice(GIVE_UP, "", Text("solar-extra.give-up"))


def _gifts(party: Party, character: Character, is_extended: bool) -> Iterator[Choice]:
    declaration, attempt = party.declaration, party.declaration.attempt
    toggles = {
        "Specialty": (Part.SPECIALTY, attempt.specialty),
        "Synergy": (Part.SYNERGY, attempt.synergy),
        "Whirlwind": (Part.WHIRLWIND, declaration.whirlwind),
    }
    for name, (part, chosen) in toggles.items():
        if gift := character.bound(name, skill=attempt.skill):
            yield _choice(part, "", shown.gift_words(gift), chosen=chosen)
    if is_extended and (gift := character.bound("Caution")):
        chosen = declaration.action is state.Action.CAUTION
        yield _choice(Part.ACTION, state.Action.CAUTION, shown.gift_words(gift), chosen=chosen)
    for gift in dict.fromkeys(character.gifts):
        entry = GIFTS.entries.get(gift.name)
        if gift.name == "Surprise":
            chosen = declaration.surprise is gift.pool
            yield _choice(Part.SURPRISE, gift.pool, shown.gift_words(gift), chosen=chosen)
        elif entry and entry.is_spell and entry.in_conflict and attempt.skill == SORCERY:
            chosen = declaration.spell == gift.name
            yield _choice(Part.SPELL, gift.name, GIFTS.words(gift.name), chosen=chosen)

"""An order to a whole side: its buttons, and the private preview that asks whether to give it."""

from dataclasses import replace

from bot.core.markdown import Markup
from bot.core.refusal import Refusal
from bot.core.reply import Action, Button, Choice, Menu, Reply, Style
from bot.core.text import Text, Words, bold, join, lines, percent, small
from bot.games.britanniam.present import reports
from bot.games.britanniam.present.map import Map
from bot.games.britanniam.present.units import points_words, unit_label, unit_words
from bot.games.britanniam.rules import side_orders
from bot.games.britanniam.rules.battle import Unit
from bot.games.britanniam.rules.combat import REVERSES, SUCCESSES
from bot.games.britanniam.rules.orders import OrderAll, Task
from bot.games.britanniam.rules.referee import Referee
from bot.games.britanniam.rules.side_orders import Proposal
from bot.games.britanniam.rules.unit_orders import PlannedAttack

PROPOSE = Action("wargame.propose")
HOLD = Action("wargame.hold")
WORKING = Action("wargame.working")
CONFIRM = Action("wargame.confirm")
_EMOJI = {Task.ADVANCE: "👣", Task.ATTACK: "⚔️"}


def task_button(ticket: str, task: Task, style: Style = Style.PLAIN) -> Button:
    return Button(Text(f"wargame-all.{task}"), PROPOSE(ticket, task), _EMOJI[task], style)


def preview(referee: Referee, ticket: str, order: OrderAll) -> Reply:
    """The map has the units where they would stand, and a line for each move or attack."""
    before, proposal = referee.battle, side_orders.propose(referee, order)
    held = side_orders.held_back(before, order)
    if not (proposal.units or held):
        raise Refusal(f"wargame-nobody-can.{order.task}")
    listed = {unit.id for unit in (*proposal.units, *held)}
    choices = tuple(
        Choice(unit_label(unit), str(at), chosen=unit in held)
        for at, unit in enumerate(before.army(before.turn))
        if unit.id in listed
    )
    hold = Menu(Text("wargame-menu.hold"), HOLD(ticket, order.task), choices, len(choices), 0)
    paths = (
        *((before.whereabouts(each.before), each.after.at) for each in proposal.marches),
        *((each.attacker.at, each.defender.at) for each in proposal.attacks),
    )
    points = points_words(referee.battle)
    return Reply(
        lines(_text(proposal, order.task), small(points) if points else None),
        rows=(hold, _buttons(ticket, replace(order, shown=proposal.mark), proposal)),
        private=True,
        picture=Map(referee.battle, with_legend=False, arrows=paths),
    )


def working(referee: Referee, order: OrderAll) -> Reply:
    """The dice, modifiers and chances of each attack."""
    proposal = side_orders.propose(referee, order)
    side_orders.check_shown(proposal, order)
    return Reply(reports.previews(proposal.attacks), private=True)


def _buttons(ticket: str, order: OrderAll, proposal: Proposal) -> tuple[Button, ...]:
    args = (ticket, order.task, order.held, order.shown)
    if proposal.attacks:
        roll = Button(Text("wargame-roll"), CONFIRM(*args), "🎲", Style.MAIN)
        return roll, Button(Text("wargame-working"), WORKING(*args), "🔎")
    confirm = Button(Text("wargame-confirm"), CONFIRM(*args), _EMOJI[order.task], Style.MAIN)
    return (confirm,) if proposal.marches else ()


def _text(proposal: Proposal, task: Task) -> Words:
    if not proposal.units:
        return Text(f"wargame-nobody-can.{task}")
    if proposal.marches:
        moved = (each.after for each in proposal.marches)
        cells = (join("\N{NO-BREAK SPACE}", (bold(each.number), "→", each.cell)) for each in moved)
        return lines(Text("wargame-proposal.advance"), join(", ", cells))
    targets: dict[Unit, list[Words]] = {}
    for each in proposal.attacks:
        targets.setdefault(each.defender, []).append(_chance(each))
    listed = (join(" ← ", (unit_words(unit), join(", ", by))) for unit, by in targets.items())
    return lines(Text("wargame-proposal.attack"), *listed)


def _chance(attack: PlannedAttack) -> Words:
    chance, risk = (attack.plan.chance_of(each) for each in (SUCCESSES, REVERSES))
    risked = Text("wargame-risk", chance=percent(risk)) if risk else None
    return join("", (attack.attacker.tag, Markup(" ("), join(", ", (percent(chance), risked)), ")"))

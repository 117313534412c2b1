"""A turn, step by step."""

from bot.core.actor import Actor
from bot.core.markdown import Markup
from bot.core.text import Text, Words, bold, join, lines, small
from bot.games.dbj.present import moves, view
from bot.games.dbj.rules.duel import Action, Deed, Duel
from bot.games.dbj.rules.events import Event, Report, What
from bot.games.dbj.rules.fighter import Fighter

BADGES = (Markup("🟠"), Markup("🟦"))
_SMALL = (What.FURY, What.HIT, What.NO_COMBO, What.COIN, What.ABSORBED, What.HELD)


def tell(report: Report, viewer: Actor) -> Words:
    side = report.duel.side_of(viewer.id)
    if report.secret and report.secret[0] == viewer.id and side is not None:
        fighter = report.duel.duelists[side].fighter
        return Text("dbj-declared", action=moves.action_name(fighter, report.secret[1]))
    return lines(*(_line(report.duel, event) for event in report.events))


def name(duel: Duel, side: int) -> Words:
    return join(" ", (BADGES[side], bold(duel.duelists[side].fighter.name)))


def _line(duel: Duel, event: Event) -> Words:
    own = duel.duelists[event.side]
    told = Text(
        f"dbj-went.{event.how}" if event.what is What.MOVED else f"dbj-event.{event.what}",
        name=name(duel, event.side),
        other=name(duel, 1 - event.side),
        player=view.player(own),
        action=moves.action_name(own.fighter, event.action) if event.action else "",
        amount=event.amount,
        now=event.now,
        gm=event.how,
    )
    if event.action and event.what in (What.STRIKES, What.TRANSFORMED):
        return join(" ", (told, _scene(own.fighter, event.action)))
    return small(told) if event.what in _SMALL else told


def _scene(fighter: Fighter, action: Action) -> Words | None:
    """DBJ's game master describes each action. Players describe their own fighters'."""
    listed = fighter.attacks if action.deed is Deed.ATTACK else fighter.transformations
    return Text(f"dbj-scene.{moves.slug(listed[action.number].name)}") if fighter.shipped else None

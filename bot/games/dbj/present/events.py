"""A move's events in words: all of them, and the few lines that the channel sees first."""

from collections.abc import Iterator, Sequence

from bot.core.actor import Actor
from bot.core.markdown import Markup
from bot.core.text import Text, Words, bold, join, lines, small
from bot.games.dbj.present import moves
from bot.games.dbj.present.arena import fighter_name, player_name
from bot.games.dbj.rules.duel import SIDES, ActionKind, Duel, Event, EventKind, Report

_FEW_EVENTS = 3
_MOST_ACTIONS = 6
_SMALL = (
    EventKind.FURY,
    EventKind.HIT,
    EventKind.NO_COMBO,
    EventKind.COIN,
    EventKind.ABSORBED,
    EventKind.HELD,
)
_ANNOUNCEMENTS = (EventKind.REVEALED, EventKind.CHAINED, EventKind.STRIKES)
_OUTCOMES = (EventKind.HIT, EventKind.MISSED, EventKind.DODGED, EventKind.CANCELLED)
_TERMS = {
    EventKind.IDLE: "dbj-brief.idle",
    EventKind.COMBO: "dbj-verb.combo",
    EventKind.BURST_RESET: "dbj-deed.burst",
    EventKind.BURST_MISSED: "dbj-brief.burst-missed",
    EventKind.KNOCKED_DOWN: "dbj-state.knocked-down",
    EventKind.VULNERABLE: "dbj-state.vulnerable",
}
_ALWAYS_TOLD = (EventKind.SKIPPED, EventKind.COIN, EventKind.BURST_HIT, EventKind.WON)


def tell(report: Report, viewer: Actor) -> Words:
    side = report.duel.side_of(viewer.id)
    if report.secret and report.secret[0] == viewer.id and side is not None:
        return moves.declared_text(report.duel.duelists[side].fighter, report.secret[1])
    return lines(*(_event_line(report.duel, event) for event in report.events))


def summary(report: Report) -> Words | None:
    """A line for each fighter, and the last move's description. `None` if the whole is as short."""
    duel, events = report.duel, report.events
    if len(events) <= _FEW_EVENTS:
        return None
    scenes = [scene for each in events if (scene := _description(duel, each))]
    told = lines(
        *(_fighter_line(duel, side, events) for side in SIDES),
        *map(small, scenes[-1:]),
        *(_event_line(duel, each) for each in events if each.what in _ALWAYS_TOLD),
    )
    return told or None


def _fighter_line(duel: Duel, side: int, events: Sequence[Event]) -> Words | None:
    own = [each for each in events if each.side == side]
    actions = list(_actions(duel, own))
    if len(actions) > _MOST_ACTIONS:
        actions[1 : 2 - _MOST_ACTIONS] = [Markup("…")]
    facts = join(" · ", (_life_lost(own), *actions, _displacement(own)))
    return join(" · ", (fighter_name(duel, side), facts)) if facts else None


def _life_lost(events: Sequence[Event]) -> Words | None:
    harm = sum(each.amount for each in events if each.what is EventKind.DAMAGED)
    return join(" ", (Markup("❤️"), bold(Markup(f"−{harm}")))) if harm else None


def _actions(duel: Duel, events: Sequence[Event]) -> Iterator[Words]:
    """An action is named once, with its outcome if it has one yet."""
    for place, event in enumerate(events):
        if event.what in _TERMS:
            yield Text(_TERMS[event.what])
        elif event.what in _OUTCOMES:
            yield Text(f"dbj-brief.{event.what}", action=_action(duel, event), amount=event.amount)
        elif event.what in _ANNOUNCEMENTS and not any(
            later.action == event.action and later.what in (*_OUTCOMES, EventKind.STRIKES)
            for later in events[place + 1 :]
        ):
            yield _action(duel, event)


def _displacement(events: Sequence[Event]) -> Words | None:
    """A Move or a Dash says it already."""
    steps = [each for each in events if each.what is EventKind.MOVED]
    if all(each.how in (ActionKind.MOVE, ActionKind.DASH) for each in steps):
        return None
    return Text("dbj-brief.moved", amount=steps[0].amount, now=steps[-1].now)


def _event_line(duel: Duel, event: Event) -> Words:
    named_apart = event.what is not EventKind.WON  # That line has the player's name too.
    told = Text(
        f"dbj-went.{event.how}" if event.what is EventKind.MOVED else f"dbj-event.{event.what}",
        name=fighter_name(duel, event.side, apart=named_apart),
        other=fighter_name(duel, 1 - event.side),
        player=player_name(duel.duelists[event.side]),
        action=_action(duel, event),
        amount=event.amount,
        now=event.now,
        gm=event.how,
    )
    if description := _description(duel, event):
        return join(" ", (told, description))
    return small(told) if event.what in _SMALL else told


def _action(duel: Duel, event: Event) -> Words:
    fighter = duel.duelists[event.side].fighter
    return moves.action_name(fighter, event.action) if event.action else ""


def _description(duel: Duel, event: Event) -> Words | None:
    """DBJ's game master describes each action. Players describe their own fighters'."""
    fighter, action = duel.duelists[event.side].fighter, event.action
    has_scene = event.what in (EventKind.STRIKES, EventKind.TRANSFORMED)
    if not (fighter.shipped and action and has_scene):
        return None
    listed = fighter.attacks if action.deed is ActionKind.ATTACK else fighter.transformations
    return Text(f"dbj-scene.{moves.slug(listed[action.number].name)}")

"""A condition with a duration ticks once a round, at the end of its bearer's turn."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.markdown import one_line
from bot.core.names import UnknownName, name_key
from bot.core.refusal import Refusal
from bot.games.initiative.rules.events import Afflicted, Recovered
from bot.games.initiative.rules.fight import Condition, Fighter, Turn
from bot.games.initiative.rules.moves import Afflict
from bot.games.initiative.rules.referee import Referee

MAX_CONDITIONS = 10
MAX_TEXT = 60


def afflict(referee: Referee, move: Afflict) -> None:
    text, fighters = one_line(move.text), referee.named(move.name)
    if not 0 < len(text) <= MAX_TEXT:
        raise Refusal("init-condition-length", limit=MAX_TEXT)
    if move.rounds == 0:
        _cure(referee, fighters, text)
        return
    for fighter in fighters:
        condition, cured = Condition(text, move.rounds), _without(fighter, text)
        if len(cured.suffers) >= MAX_CONDITIONS:
            raise Refusal("init-too-many-conditions", name=fighter.name, limit=MAX_CONDITIONS)
        referee.record(
            Afflicted(replace(cured, conditions=(*cured.conditions, condition)), condition)
        )


def tick(referee: Referee, fighter: Fighter, round_: int) -> None:
    ticked = tuple(
        replace(each, ticked=(*each.ticked, round_))
        if each.rounds_left and round_ not in each.ticked
        else each
        for each in fighter.conditions
    )
    after = replace(fighter, conditions=ticked)
    referee.fight = referee.fight.with_fighter(after)
    for old, new in zip(fighter.conditions, ticked, strict=True):
        if old.rounds_left and not new.rounds_left:
            referee.events.append(Recovered(after, new.text))


def untick(referee: Referee, undone: Sequence[Turn], round_: int) -> None:
    """These turns have not happened after all, and nor has the end of this round."""
    done = set(referee.fight.done)

    def stands(turn: Turn) -> bool:
        return turn in done or (turn.round < round_ and turn not in undone)

    def rewound(fighter: Fighter, condition: Condition) -> Condition:
        ticked = (each for each in condition.ticked if stands(Turn(fighter.id, each)))
        return replace(condition, ticked=tuple(ticked))

    fighters = (
        replace(fighter, conditions=tuple(rewound(fighter, each) for each in fighter.conditions))
        for fighter in referee.fight.fighters
    )
    referee.fight = replace(referee.fight, fighters=tuple(fighters))


def tidied(fighter: Fighter, oldest_round: int) -> Fighter:
    """Without the conditions that expired too long ago to come back."""
    kept = (
        each
        for each in fighter.conditions
        if each.rounds_left != 0 or max(each.ticked) >= oldest_round
    )
    return replace(fighter, conditions=tuple(kept))


def _cure(referee: Referee, fighters: list[Fighter], text: str) -> None:
    bearers = [each for each in fighters if _without(each, text).suffers != each.suffers]
    if not bearers:
        known = (condition.text for each in fighters for condition in each.suffers)
        raise UnknownName("init-unknown-condition", text, known)
    for fighter in bearers:
        referee.record(Recovered(_without(fighter, text), text))


def _without(fighter: Fighter, text: str) -> Fighter:
    others = (each for each in fighter.conditions if name_key(each.text) != name_key(text))
    return replace(fighter, conditions=tuple(others))

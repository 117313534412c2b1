"""What a player is likely to declare, judged only by what everyone can see."""

from bot.games.dbj.rules import actions, arena, turn
from bot.games.dbj.rules.duel import Action, Deed, Duel, Job, Task
from bot.games.dbj.rules.referee import Referee


def reaches(duel: Duel, side: int, action: Action) -> bool:
    """Whether it is an attack that is in range after its Before, if the opponent stands still."""
    if action.deed is not Deed.ATTACK:
        return False
    referee = Referee(duel)
    referee.agenda = [Task(Job.ATTACK, side, action.number)]
    while referee.agenda[0].job is not Job.RANGE:
        if answers := turn.step(referee):
            turn.choose(referee, answers[-1])
    return referee[side].fighter.attacks[action.number].covers(referee.distance)


def is_blocked(duel: Duel, side: int, action: Action) -> bool:
    """Whether it is a Move or Dash that goes nowhere if the opponent stands still."""
    if action.deed not in (Deed.MOVE, Deed.DASH):
        return False
    own, theirs = duel.duelists[side].space, duel.duelists[1 - side].space
    return arena.walk(own, theirs, action.number, passes=action.deed is Deed.DASH) == own


def likely(duel: Duel, side: int) -> list[Action]:
    """Attacks that reach, hardest first, or else steps closer; transformations; Concentrate."""
    legal = actions.legal(duel, side)
    strikes = [each for each in legal if reaches(duel, side, each)]
    strikes.sort(key=lambda each: -duel.duelists[side].fighter.attacks[each.number].damage)
    forms = [each for each in legal if each.deed is Deed.TRANSFORM]
    return [*(strikes or _steps_closer(duel, side, legal)), *forms, Action(Deed.CONCENTRATE)]


def _steps_closer(duel: Duel, side: int, legal: list[Action]) -> list[Action]:
    """The longest Dash that outdoes a Move and stops short of the opponent, and the Move."""
    direction = arena.toward(duel.duelists[side].space, duel.duelists[1 - side].space)
    dashes = [Action(Deed.DASH, direction * length) for length in range(2, duel.distance)]
    moves = [Action(Deed.MOVE, direction)] if duel.distance > 1 else []
    return [each for each in dashes if each in legal][-1:] + moves

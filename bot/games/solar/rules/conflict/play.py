"""(conflict, characters, move, dice) -> (conflict, characters, events), all held by a `Referee`."""

from dataclasses import replace

from bot.core.refusal import Refusal
from bot.games.solar.rules.conflict import declarations, moves, participants, rounds
from bot.games.solar.rules.conflict.events import Locked
from bot.games.solar.rules.conflict.referee import Referee
from bot.games.solar.rules.conflict.state import Action, Exit, Stage


def play(referee: Referee, move: moves.Move) -> None:
    """Apply the move, then go on until someone has to decide something."""
    participants.sync_with_sheets(referee)
    if not referee.events:
        _apply(referee, move)
    elif referee.conflict.question is None and not participants.is_one_sided(referee.conflict):
        _apply_unless_refused(referee, move)
    _advance(referee)


def _apply_unless_refused(referee: Referee, move: moves.Move) -> None:
    """Someone has vanished. A refusal would take that back, and leave everyone waiting for them."""
    before = referee.conflict, dict(referee.characters), list(referee.events)
    try:
        _apply(referee, move)
    except Refusal:
        referee.conflict, referee.characters, referee.events = before


def _apply(referee: Referee, move: moves.Move) -> None:  # noqa: C901 (one line for each move)
    match move:
        case moves.Start():
            if move.extended:
                rounds.begin_round(referee)
            participants.join(referee, move.join)
        case moves.Join():
            participants.join(referee, move)
        case moves.SetGoal():
            participants.set_goal(referee, move)
        case moves.Declare():
            declarations.declare(referee, move)
        case moves.Amend():
            declarations.amend(referee, move)
        case moves.Ready():
            declarations.ready(referee, move)
        case moves.Aim():
            declarations.aim(referee, move)
        case moves.Lead():
            participants.lead(referee, move.name)
        case moves.Unleash():
            participants.unleash(referee, move)
        case moves.Lock():
            _lock(referee)
        case moves.Answer():
            rounds.answer(referee, move.points)
        case moves.Extend():
            _extend(referee)
        case moves.Agree():
            participants.agree(referee)
        case moves.GiveUp():
            participants.give_up(referee, move.name)
        case moves.Leave():
            participants.leave(referee, move.name)
        case moves.Consent():
            participants.consent(referee, move)
        case moves.End():
            _end(referee)


def _advance(referee: Referee) -> None:
    """Go as far as needs no decision: roll when all are ready, then settle the clashes."""
    if referee.conflict.stage is Stage.OVER:
        return
    is_simple = referee.conflict.stage is Stage.SIMPLE
    if referee.conflict.question is None:
        if participants.end_if_settled(referee) or not referee.conflict.is_declaring:
            return
        declarations.reopen_illegal(referee)
        all_ready = all(each.ready for each in referee.conflict.standing())
        if not (all_ready and referee.conflict.has_both_sides):
            return
        (rounds.roll_simple if is_simple else rounds.roll_round)(referee)
    rounds.ask_next(referee)
    if referee.conflict.question is None:
        (rounds.decide_winner if is_simple else rounds.apply_harm)(referee)


def _extend(referee: Referee) -> None:
    if referee.conflict.stage is not Stage.DECIDED:
        raise Refusal("solar-nothing-to-extend")
    if not referee.actor.is_gm and referee.actor.id not in referee.conflict.may_extend:
        raise Refusal("solar-losers-choice")
    rounds.begin_round(referee)


def _end(referee: Referee) -> None:
    if not referee.may_decide_for(referee.conflict.standing()):
        raise Refusal("solar-gm-ends")
    participants.end(referee, referee.conflict.winner)


def _lock(referee: Referee) -> None:
    """Whoever is not ready does as they last proposed, or else what they safely can."""
    referee.require_declaring()
    if not referee.conflict.has_both_sides:
        raise Refusal("solar-needs-both-sides")
    standing = referee.conflict.standing()
    undeclared = (
        each for each in standing if not each.ready or declarations.find_violation(referee, each)
    )
    if not referee.may_decide_for(undeclared):
        raise Refusal("solar-gm-locks")
    referee.events.append(Locked(referee.actor.name))
    # Helpers go last, since whether they may help depends on who attacks them.
    for party in sorted(standing, key=lambda each: each.declaration.action is Action.SUPPORT):
        party = referee.update(declarations.with_valid_targets(referee.conflict, party))
        if declarations.find_violation(referee, party):
            if party.effect:
                referee.put_out(party, Exit.GONE)
                continue
            party = replace(party, declaration=declarations.fallback(referee, party))
        referee.update(replace(party, ready=True))

"""A choice in the middle of a turn: the question and its buttons."""

from itertools import takewhile

from bot.core.reply import Action, Button, Style
from bot.core.text import Text, Words, join, lines, small
from bot.games.dbj.present import moves, telling
from bot.games.dbj.rules import attacks, combos, hints
from bot.games.dbj.rules import duel as state
from bot.games.dbj.rules.duel import Answer, Deed, Duel, Job, Prompt
from bot.games.dbj.rules.fighter import Clause, Verb
from bot.games.dbj.rules.referee import Referee
from bot.table.match_kind import Match

ANSWER = Action("dbj.answer")
_A_ROW = 4


def buttons(match: Match[Duel], prompt: Prompt) -> tuple[tuple[Button, ...], ...]:
    usual = _usual(match.state, prompt)
    answers = [
        Button(
            _answer(match.state, prompt, each),
            ANSWER(match.turn_ticket, number),
            style=Style.MAIN if each == usual else Style.PLAIN,
        )
        for number, each in enumerate(prompt.answers)
    ]
    return tuple(tuple(answers[start : start + _A_ROW]) for start in range(0, len(answers), _A_ROW))


def question(duel: Duel, prompt: Prompt) -> Words:
    task, name = duel.agenda[0], telling.name(duel, prompt.side)
    if task.job is Job.REACT:
        hits = combos.burst_would_hit(Referee(duel), prompt.side)
        return Text("dbj-ask.burst-hits" if hits else "dbj-ask.burst-misses", name=name)
    if task.clause:
        asked = Text("dbj-ask.clause", name=name, clause=moves.clause(task.clause))
        return lines(asked, _the_rest(duel, task.clause))
    own = duel.duelists[prompt.side]
    offered = (
        state.Action(Deed.ATTACK, each.attack)
        for each in prompt.answers
        if each.choice is state.Choice.ATTACK
    )
    facts = (
        small(join(": ", (moves.action_name(own.fighter, each), moves.action_facts(own, each))))
        for each in offered
    )
    return lines(Text("dbj-ask.combo", name=name, distance=duel.distance), *facts)


def _the_rest(duel: Duel, clause: Clause) -> Words | None:
    """What "skip the rest" would skip."""
    task, *later = duel.agenda
    same_trigger = takewhile(lambda each: each.trigger is task.trigger, later)
    rest = [moves.clause(each.clause) for each in same_trigger if each.clause]
    if rest and any(each.verb is Verb.IGNORE for each in clause.options):
        return small(Text("dbj-ask.rest", clauses=join(", ", rest)))
    return None


def _usual(duel: Duel, prompt: Prompt) -> Answer:
    """The first answer, but not a Burst that would miss, nor an attack that is out of range."""
    if duel.agenda[0].job is Job.REACT:
        return prompt.answers[0 if combos.burst_would_hit(Referee(duel), prompt.side) else -1]
    in_range = (
        each
        for each in prompt.answers
        if each.choice is state.Choice.ATTACK
        and hints.reaches(duel, prompt.side, state.Action(Deed.ATTACK, each.attack))
    )
    return next(in_range, prompt.answers[0])


def _answer(duel: Duel, prompt: Prompt, answer: Answer) -> Words:
    if answer.effect:
        clause, words = duel.agenda[0].clause, moves.effect(answer.effect)
        if attacks.spends_burst(Referee(duel), duel.agenda[0], answer):
            words = Text("dbj-by-burst", combo=words)
        return (
            Text("dbj-overload", ki=clause.overload, effect=words)
            if clause and clause.overload
            else words
        )
    if answer.choice is state.Choice.ATTACK:
        return moves.action_name(
            duel.duelists[prompt.side].fighter, state.Action(Deed.ATTACK, answer.attack)
        )
    return Text("dbj-deed.burst" if answer.choice is state.Choice.BURST else "dbj-pass")

"""The buttons and menus with which a player declares an action or makes a choice in mid-turn."""

from itertools import takewhile

from bot.core.reply import Action, Button, Card, Choice, Menu, Reply, Style, Tone, in_rows
from bot.core.text import Text, Words, join, lines, small
from bot.games.dbj.present import moves
from bot.games.dbj.present.arena import BADGES, label
from bot.games.dbj.rules import opponent, play, turn
from bot.games.dbj.rules.duel import (
    SIDES,
    ActionKind,
    Answer,
    AnswerKind,
    Declaration,
    Duel,
    Prompt,
    Referee,
    TaskKind,
)
from bot.games.dbj.rules.fighter import Clause, Fighter, Verb
from bot.table.match_kind import Match
from bot.table.matches import Seen

MENU = Action("dbj.menu")
DECLARE = Action("dbj.declare")
DECLARE_AT_ONCE = Action("dbj.declare-at-once")
ACT = Action("dbj.act")
ACT_AT_ONCE = Action("dbj.act-at-once")
ANSWER = Action("dbj.answer")
READ = "read"
"""The entry of the channel's menu that shows the moves in full, and declares nothing."""
_MAX_SHORTCUTS = 5
_ANSWERS_PER_ROW = 4


def rows(match: Match[Duel], side: int | None = None) -> tuple[tuple[Button, ...] | Menu, ...]:
    """For the channel. A `side` whose declaration reveals the turn gets its actions, at one tap."""
    if match.state.prompt:
        return _answer_buttons(match, match.state.prompt)
    if side is None:
        return ((Button(Text("dbj-declare"), MENU(match.turn_ticket), "🤫", Style.MAIN),),)
    read = Choice(join(" ", ("📜", Text("dbj-menu-read"))), READ)
    menu = _action_menu(match, side, ACT(match.turn_ticket), read)
    return _shortcuts(match, side, ACT_AT_ONCE), menu


def fighter_buttons(match: Match[Duel]) -> tuple[Button, ...]:
    """Each shows a fighter's moves in private."""
    return tuple(
        Button(label(match.state, side), moves.MOVES(match.ticket, side), BADGES[side])
        for side in SIDES
    )


def open_panel(seen: Seen[Duel]) -> Reply:
    side = play.seat_of(seen.match.state, seen.viewer.id)
    play.require_declaring(seen.match.state, side)
    return panel(seen.match, side)


def panel(match: Match[Duel], side: int) -> Reply:
    """The private message in which a player declares."""
    duel, own = match.state, match.state.duelists[side]
    status = Text(
        "dbj-menu-status", space=own.space, distance=duel.distance, ki=own.ki, fury=own.fury
    )
    title = Text("dbj-title", turn=duel.turn)
    card = Card(status, title, footer=Text("dbj-menu-hint"), tone=Tone.SECRET)
    rows = (
        _shortcuts(match, side, DECLARE_AT_ONCE),
        _action_menu(match, side, DECLARE(match.turn_ticket, 0)),
        fighter_buttons(match),
    )
    declared = moves.declared_text(own.fighter, own.declared) if own.declared else None
    return Reply(declared, card, rows, private=True)


def parse_action(value: str) -> Declaration:
    deed, _, number = value.partition("|")
    return Declaration(ActionKind(deed), int(number))


def _value(action: Declaration) -> str:
    return f"{action.deed}|{action.number}"


def _shortcuts(match: Match[Duel], side: int, pressed: Action) -> tuple[Button, ...]:
    fighter = match.state.duelists[side].fighter
    return tuple(
        Button(
            moves.action_name(fighter, action),
            pressed(match.turn_ticket, _value(action)),
            _shortcut_icon(fighter, action),
            Style.PLAIN if place else Style.MAIN,
        )
        for place, action in enumerate(opponent.likely_actions(match.state, side)[:_MAX_SHORTCUTS])
    )


def _shortcut_icon(fighter: Fighter, action: Declaration) -> str | None:
    """Plain attacks go without, so that two fit a phone's row."""
    icon = moves.icon(fighter, action)
    return None if icon == moves.ICONS[ActionKind.ATTACK] else icon


def _action_menu(match: Match[Duel], side: int, picked: str, *last: Choice) -> Menu:
    """At most 24 actions: 12 moves of the fighter's, Barrier, Concentrate, 2 Moves and 8 Dashes."""
    choices = (_choice(match.state, side, each) for each in turn.legal_actions(match.state, side))
    return Menu(Text("dbj-menu-all"), picked, (*choices, *last))


def _choice(duel: Duel, side: int, action: Declaration) -> Choice:
    own = duel.duelists[side]
    name = moves.action_name(own.fighter, action)
    target = "🎯" if opponent.reaches(duel, side, action) else None
    title = join(" ", (moves.icon(own.fighter, action), name, target))
    warning = Text("dbj-about.blocked") if opponent.is_blocked(duel, side, action) else None
    return Choice(title, _value(action), join(" · ", (warning, moves.action_facts(own, action))))


def _answer_buttons(match: Match[Duel], prompt: Prompt) -> tuple[tuple[Button, ...], ...]:
    usual = _suggested_answer(match.state, prompt)
    answers = [
        Button(
            _answer_label(match.state, prompt, each),
            ANSWER(match.turn_ticket, number),
            style=Style.MAIN if each == usual else Style.PLAIN,
        )
        for number, each in enumerate(prompt.answers)
    ]
    return in_rows(answers, _ANSWERS_PER_ROW)


def question(duel: Duel, prompt: Prompt, name: Words) -> Words:
    task = duel.agenda[0]
    if task.job is TaskKind.REACT:
        hits = turn.burst_would_hit(Referee(duel), prompt.side)
        return Text("dbj-ask.burst-hits" if hits else "dbj-ask.burst-misses", name=name)
    if task.clause:
        asked = Text("dbj-ask.clause", name=name, clause=moves.clause_text(task.clause))
        return lines(asked, _skipped_clauses(duel, task.clause))
    own = duel.duelists[prompt.side]
    offered = (each.action for each in prompt.answers if each.action)
    facts = (
        small(join(": ", (moves.action_name(own.fighter, each), moves.action_facts(own, each))))
        for each in offered
    )
    return lines(Text("dbj-ask.combo", name=name, distance=duel.distance), *facts)


def _skipped_clauses(duel: Duel, clause: Clause) -> Words | None:
    """What "skip the rest" would skip."""
    task, *later = duel.agenda
    same_trigger = takewhile(lambda each: each.trigger is task.trigger, later)
    rest = [moves.clause_text(each.clause) for each in same_trigger if each.clause]
    if rest and any(each.verb is Verb.IGNORE for each in clause.options):
        return small(Text("dbj-ask.rest", clauses=join(", ", rest)))
    return None


def _suggested_answer(duel: Duel, prompt: Prompt) -> Answer:
    """The first answer, but not a Burst that would miss, nor an attack that is out of range."""
    if duel.agenda[0].job is TaskKind.REACT:
        return prompt.answers[0 if turn.burst_would_hit(Referee(duel), prompt.side) else -1]
    for each in prompt.answers:
        if each.action and opponent.reaches(duel, prompt.side, each.action):
            return each
    return prompt.answers[0]


def _answer_label(duel: Duel, prompt: Prompt, answer: Answer) -> Words:
    if answer.effect:
        clause, words = duel.agenda[0].clause, moves.effect_text(answer.effect)
        if turn.spends_burst(Referee(duel), duel.agenda[0], answer):
            words = Text("dbj-by-burst", combo=words)
        if clause and clause.overload:
            return Text("dbj-overload", ki=clause.overload, effect=words)
        return words
    if answer.action:
        return moves.action_name(duel.duelists[prompt.side].fighter, answer.action)
    return Text("dbj-deed.burst" if answer.choice is AnswerKind.BURST else "dbj-pass")

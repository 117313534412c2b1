"""What a conflict asks of its players, with every button that the next move needs."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeAlias

from bot.core.markdown import Markup, mention
from bot.core.reply import Action, Button, Reply, Style, in_rows
from bot.core.text import Text, Words, bold, join, lines, small
from bot.games.solar.present import board
from bot.games.solar.rules.character import Character
from bot.games.solar.rules.conflict import events, state
from bot.games.solar.rules.conflict.declarations import lacks_target, targets_for
from bot.games.solar.rules.conflict.state import Conflict, Party, Question, Side, Stage
from bot.table.match_kind import Match

Characters: TypeAlias = Mapping[int, Character]
Row: TypeAlias = tuple[Button, ...]

ALL_READY = Action("conflict.all-ready")
AIM = Action("conflict.aim")
LOCK = Action("conflict.lock")
ANSWER = Action("conflict.answer")
EXTEND = Action("conflict.extend")
AGREE = Action("conflict.agree")
CONSENT = Action("conflict.consent")
_MAX_MENTIONS = 40
_MAX_PARTIES_SHOWN = 5
_MAX_LEAVERS_SHOWN = 3
_MAX_TARGET_BUTTONS = 10


def call(match: Match[Conflict], characters: Characters) -> Reply | None:
    """Pings those whom the conflict is waiting for."""
    conflict = match.state
    if not (conflict.awaited and conflict.has_both_sides):
        return None
    awaited = tuple(conflict.awaited[:_MAX_MENTIONS])
    asked = _asked(conflict, join(", ", map(mention, awaited)))
    text = lines(_situation(conflict, characters), asked)
    return Reply(text, rows=_controls(match), ping=awaited)


def under_the_board(conflict: Conflict, full: Reply) -> Reply:
    """A call that pings nobody, and does not list the parties again."""
    text = small(board.status(conflict)) if conflict.is_declaring else full.text
    return Reply(text, rows=full.rows)


def _situation(conflict: Conflict, characters: Characters) -> Words | None:
    if conflict.question is None:
        is_open = conflict.is_declaring
        return _roster(conflict, conflict.standing(), characters) if is_open else None
    clash = conflict.clashes[conflict.question.clash]
    one, other = (conflict.party(each.party_id) for each in (clash.attacker, clash.target))
    score = bold(Markup(f"{clash.attacker.result} : {clash.target.result}"))
    return lines(
        join(" ", (Markup("⚔️"), one.name, score, other.name)),
        _roster(conflict, [one, other], characters),
    )


def _roster(conflict: Conflict, parties: Sequence[Party], characters: Characters) -> Words:
    """If not all fit, the players' own come first, and then the harmed."""
    awaited = {each.id for each in conflict.awaited_parties}
    present = [(each, characters[each.sheet_id]) for each in parties if each.sheet_id in characters]
    if len(present) > _MAX_PARTIES_SHOWN + 1:
        present.sort(key=lambda pair: (pair[0].private, not any(pair[1].harm)))
    entries = [board.party_line(*pair, is_awaited=pair[0].id in awaited) for pair in present]
    return lines(*board.at_most(_MAX_PARTIES_SHOWN, entries))


def _asked(conflict: Conflict, users: Words) -> Text:
    if question := conflict.question:
        key = "solar-call.bid" if question.most is None else "solar-call.blow"
        return Text(key, name=conflict.party(question.party_id).name, users=users)
    if conflict.stage is Stage.DECIDED:
        return Text("solar-call.extend", users=users)
    if conflict.stage is Stage.SIMPLE:
        return Text("solar-call.simple", users=users)
    awaited = conflict.awaited_parties
    if any(lacks_target(conflict, each) for each in awaited):
        return Text("solar-call.aim", users=users)
    opens = conflict.round == 1 and all(each.declaration.action.attacks for each in awaited)
    return Text("solar-call.first" if opens else "solar-call.declare", users=users)


def _controls(match: Match[Conflict]) -> tuple[Row, ...]:
    conflict, ticket = match.state, match.turn_ticket
    if conflict.stage is Stage.DECIDED:
        extend = Button(Text("solar-extend"), EXTEND(ticket), "⚔️", Style.MAIN)
        return ((extend, Button(Text("solar-accept"), AGREE(ticket))),)
    agree = (Button(Text("solar-agree"), AGREE(ticket), "🤝"),)
    if conflict.question:
        *answers, last = _answers(ticket, conflict.question)
        return (*answers, last + agree * bool(conflict.agreed))
    round_ = (
        board.declare_button(match),
        Button(Text("solar-ready"), ALL_READY(ticket), "✅"),
        Button(Text("solar-lock"), LOCK(ticket), "🔒"),
        *(agree if conflict.round or conflict.agreed else ()),
    )
    joining = board.join_buttons(match) if conflict.round <= 1 else ()
    return tuple(filter(None, (*_consents(match), round_, joining)))


def _answers(ticket: str, question: Question) -> tuple[Row, ...]:
    pass_ = Button(Text("solar-pass"), ANSWER(ticket, 0))
    if question.most is None:
        return ((Button(Text("solar-bid"), ANSWER(ticket, 1), style=Style.MAIN), pass_),)
    blows = (
        Button(Markup(f"+{points}"), ANSWER(ticket, points), "💪")
        for points in range(1, question.most + 1)
    )
    return tuple(blows), (pass_,)


def _consents(match: Match[Conflict]) -> Iterator[Row]:
    """One answer covers all who have asked to leave for one player and side."""
    leaving: dict[tuple[int, Side], list[Party]] = {}
    for party in match.state.characters():
        if party.consents is not None:
            leaving.setdefault((party.owner_id, party.side), []).append(party)
    for first, *others in list(leaving.values())[:_MAX_LEAVERS_SHOWN]:
        names = join(" ", (first.name, f"+{len(others)}" if others else None))
        yield (
            Button(Text("solar-let-leave", name=names), CONSENT(match.ticket, first.id, 1), "🚪"),
            Button(Text("solar-refuse"), CONSENT(match.ticket, first.id, 0)),
        )


def alert(
    match: Match[Conflict], characters: Characters, happened: Sequence[events.Event]
) -> Reply | None:
    """Within a round: pings those whom these events ask something of, or says who is awaited."""
    conflict = match.state
    if _fills_a_side(conflict, happened) and conflict.has_both_sides:
        return call(match, characters)
    pinged = tuple(dict.fromkeys(user for event in happened for user in _concerned(event)))
    pinged = pinged[:_MAX_MENTIONS]
    text = join(", ", map(mention, pinged)) or small(board.status(conflict))
    gathering = (*board.join_buttons(match), board.declare_button(match))
    return Reply(text, rows=() if conflict.has_both_sides else (gathering,), ping=pinged)


def _concerned(event: events.Event) -> tuple[int, ...]:
    match event:
        case events.AskedToLeave():
            return event.opponents
        case events.Agreed():
            return event.missing
        case events.Reopened():
            return (event.party.owner_id,)
    return ()


def _fills_a_side(conflict: Conflict, happened: Sequence[events.Event]) -> bool:
    """Nobody is called until there are opponents, so their arrival makes the first call."""
    joined = {event.party.id for event in happened if isinstance(event, events.Joined)}
    sides = ({each.id for each in conflict.characters(side)} for side in Side)
    return bool(joined) and joined in sides


def target_question(match: Match[Conflict], characters: Characters, party: Party) -> Reply | None:
    """A button for each target that the party could have, unless they are too many."""
    targets = targets_for(match.state, party)
    if len(targets) > _MAX_TARGET_BUTTONS:
        return None
    buttons = tuple(Button(e.name, AIM(match.turn_ticket, party.id, e.id)) for e in targets)
    supports = party.declaration.action is state.Action.SUPPORT
    asked = Text("solar-whom.support" if supports else "solar-whom.attack", name=party.name)
    text = lines(_roster(match.state, targets, characters), asked)
    return Reply(text, rows=in_rows(buttons), private=True)

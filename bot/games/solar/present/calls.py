"""Short messages that ping whoever a conflict is waiting for."""

from collections.abc import Sequence

from bot.core.markdown import mention
from bot.core.reply import Button, Reply, Style
from bot.core.text import Text, Words, join
from bot.games.solar.present.controls import AGREE, CONSENT, controls, declare_button
from bot.games.solar.rules.conflict import events
from bot.games.solar.rules.conflict.state import Conflict, Side, Stage
from bot.table.match_kind import Match

_MENTIONED = 40


def call(match: Match[Conflict]) -> Reply | None:
    conflict = match.state
    if not (conflict.awaited and conflict.has_both_sides):
        return None
    awaited = tuple(conflict.awaited[:_MENTIONED])
    text = _asked(conflict, join(", ", map(mention, awaited)))
    return Reply(text, rows=controls(match), ping=awaited)


def alert(match: Match[Conflict], happened: Sequence[events.Event]) -> Reply | None:
    if _fills_a_side(match.state, happened):
        return call(match)
    for event in happened:
        match event:
            case events.AskedToLeave():
                return _pinging(event.opponents, _consent_buttons(match.ticket, event.party.id))
            case events.Agreed():
                agree = Button(Text("solar-agree"), AGREE(match.turn_ticket), "🤝", Style.MAIN)
                return _pinging(event.missing, (agree,))
    reopened = [event.party.owner_id for event in happened if isinstance(event, events.Reopened)]
    return _pinging(tuple(dict.fromkeys(reopened)), (declare_button(match),)) if reopened else None


def _asked(conflict: Conflict, users: Words) -> Text:
    if question := conflict.question:
        key = "solar-call.bid" if question.most is None else "solar-call.blow"
        return Text(key, name=conflict.party(question.party_id).name, users=users)
    if conflict.stage is Stage.DECIDED:
        return Text("solar-call.extend", users=users)
    if conflict.stage is Stage.SIMPLE:
        return Text("solar-call.simple", users=users)
    return Text("solar-call.first" if conflict.round == 1 else "solar-call.declare", users=users)


def _fills_a_side(conflict: Conflict, happened: Sequence[events.Event]) -> bool:
    """Nobody is called until there are opponents, so their arrival makes the first call."""
    joined = {event.party.id for event in happened if isinstance(event, events.Joined)}
    sides = ({each.id for each in conflict.characters(side)} for side in Side)
    return bool(joined) and joined in sides


def _consent_buttons(ticket: str, party_id: int) -> tuple[Button, ...]:
    return (
        Button(Text("solar-let-go"), CONSENT(ticket, party_id, 1), style=Style.MAIN),
        Button(Text("solar-refuse"), CONSENT(ticket, party_id, 0)),
    )


def _pinging(user_ids: tuple[int, ...], buttons: tuple[Button, ...]) -> Reply:
    pinged = user_ids[:_MENTIONED]
    return Reply(join(", ", map(mention, pinged)), rows=(buttons,), ping=pinged)

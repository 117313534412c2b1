"""Short messages that ping whoever a conflict is waiting for."""

from collections.abc import Sequence

from bot.core.markdown import mention
from bot.core.reply import Button, Reply, Style
from bot.core.text import Text, join
from bot.games.solar.present.controls import AGREE, CONSENT, controls, declare_button
from bot.games.solar.rules.conflict import events
from bot.games.solar.rules.conflict.state import Conflict, Side, Stage
from bot.table.match_kind import Match

_MENTIONED = 40


def call(match: Match[Conflict]) -> Reply | None:
    conflict = match.state
    if not conflict.awaited or not all(conflict.characters(side) for side in Side):
        return None
    awaited = tuple(conflict.awaited[:_MENTIONED])
    users = join(", ", map(mention, awaited))
    if question := conflict.question:
        name = conflict.party(question.party_id).name
        text = Text(
            "solar-call.bid" if question.most is None else "solar-call.blow", name=name, users=users
        )
    else:
        text = Text(
            "solar-call.extend" if conflict.stage is Stage.DECIDED else "solar-call.declare",
            users=users,
        )
    return Reply(text, rows=controls(match), ping=awaited)


def alert(match: Match[Conflict], happened: Sequence[events.Event]) -> Reply | None:
    for event in happened:
        match event:
            case events.AskedToLeave():
                buttons = (
                    Button(
                        Text("solar-let-go"),
                        CONSENT(match.ticket, event.party.id, 1),
                        style=Style.MAIN,
                    ),
                    Button(Text("solar-refuse"), CONSENT(match.ticket, event.party.id, 0)),
                )
                return _pinging(event.opponents, buttons)
            case events.Agreed():
                return _pinging(
                    event.missing, (Button(Text("solar-agree"), AGREE(match.turn_ticket), "🤝"),)
                )
    reopened = [event.party.owner_id for event in happened if isinstance(event, events.Reopened)]
    return _pinging(tuple(dict.fromkeys(reopened)), (declare_button(match),)) if reopened else None


def _pinging(user_ids: tuple[int, ...], buttons: tuple[Button, ...]) -> Reply:
    pinged = user_ids[:_MENTIONED]
    return Reply(join(", ", map(mention, pinged)), rows=(buttons,), ping=pinged)

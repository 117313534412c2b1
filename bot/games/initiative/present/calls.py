"""The short messages that say whose move it is."""

from collections.abc import Sequence

from bot.core.actor import ONLOOKER, Actor
from bot.core.markdown import mention
from bot.core.reply import Reply
from bot.core.text import Text, Words, join, weight
from bot.games.initiative.present import controls, fighters
from bot.games.initiative.rules.events import Event, Joined
from bot.games.initiative.rules.fight import Fight, Fighter
from bot.table.match_kind import Aside, Match

_STATE_ROOM = 400  # The call shares a message with the news, and a cut would lose its ping.


def call(match: Match[Fight]) -> Reply | None:
    fight = match.state
    if fighter := fight.current(ONLOOKER):
        return _ping(match, fighter, _up(fighter))
    if fight.between_rounds:
        first = fight.standing(ONLOOKER)[0]
        return _ping(match, first, Text("init-round-due", user=mention(first.owner_id)))
    return None


def ready_to_begin(match: Match[Fight], events: Sequence[Event]) -> Reply | None:
    """By the time that the opponents are in, the tracker's own button has scrolled away."""
    arrivals = (event.fighter for event in events if isinstance(event, Joined))
    if match.state.round or not any(each.npc and not each.hidden for each in arrivals):
        return None
    return Reply(rows=((controls.advance(match),),))


def after_trial(match: Match[Fight]) -> Reply:
    return Reply(Text("init-tried"), rows=((controls.advance(match),),))


def aside(match: Match[Fight]) -> Aside | None:
    if not (up := match.state.up):
        return None
    owner = Actor(match.state.fighter(up[0].fighter_id).owner_id)
    reply = hidden_call(match, owner)
    return Aside(owner.id, reply) if reply else None


def hidden_call(match: Match[Fight], viewer: Actor) -> Reply | None:
    turn = match.state.turn(viewer)
    if turn is None or not (fighter := match.state.fighter(turn.fighter_id)).hidden:
        return None
    text = Text("init-hidden-up", name=fighters.name(fighter))
    return Reply(text, rows=((controls.end_hidden_turn(match, turn),),), private=True)


def _up(fighter: Fighter) -> Words:
    up = Text("init-up", name=fighters.name(fighter), user=mention(fighter.owner_id))
    state = fighters.state(fighter, ONLOOKER)
    return join(" · ", (up, state if weight(state) <= _STATE_ROOM else None))


def _ping(match: Match[Fight], fighter: Fighter, text: Words) -> Reply:
    buttons = controls.advance(match), controls.view(match, Text("init-see-order"))
    return Reply(text, rows=(buttons,), ping=(fighter.owner_id,))

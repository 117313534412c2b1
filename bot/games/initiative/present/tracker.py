"""The tracker: its live message, turn pings, private views and buttons."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from bot.chat.present.boards import live_card, private_page, waiting_for
from bot.core.actor import ONLOOKER, Actor
from bot.core.markdown import Markup, code, mention
from bot.core.paging import ROOM, page_of
from bot.core.reply import MAX_CHOICES, Action, Button, Choice, Menu, Reply, Style
from bot.core.text import Text, Words, join, lines, weight
from bot.games.initiative.present import attacks
from bot.games.initiative.present.events import tell
from bot.games.initiative.present.fighters import (
    ICONS,
    and_more,
    down_icon,
    fighter_name,
    fighter_state,
    phase_icon,
    sides_text,
)
from bot.games.initiative.rules.events import (
    Asked,
    Declined,
    EonRoll,
    Event,
    FighterEvent,
    Joined,
    Saved,
    Struck,
)
from bot.games.initiative.rules.fight import OFFSETS, Fight, Fighter, Mode, Phase
from bot.table.match_kind import Aside, Match

_MAX_SHOWN = 25
_SHOWN_BEFORE = 3
_MAX_STATE_LENGTH = 400  # It shares a message with the events, and a cut would lose the ping.
_MAX_SUB_FIGHTS = 8
TRY = Action("init.try")
PHASE = Action("init.phase")
PICK = Action("init.pick")
PICK_PAGE = Action("init.pick-page")
JOIN = Action("init.join")
NEXT = Action("init.next")
NEXT_HIDDEN = Action("init.next-hidden")
DELAY = Action("init.delay")
DEATH_SAVE = Action("init.death-save")
VIEW = Action("init.view")
VIEW_PAGE = Action("init.view-page")


def board(match: Match[Fight]) -> Reply:
    fight = match.state
    if match.over:
        body = _window(fight.without_turns()) or Text("init-nobody-joined")
        return Reply(card=live_card(_title(fight), body, Text("init-over"), over=True))
    body = lines(_window(fight) or Text(f"init-empty.{fight.mode}"), *_sub_fights(fight))
    card = live_card(_title(fight), body, _status(fight), over=False)
    controls_row = _next_button(match), _view_button(match, Text("init-view"))
    return Reply(card=card, rows=(*_join_buttons(match), controls_row))


def turn_ping(match: Match[Fight]) -> Reply | None:
    fight = match.state
    if fighter := fight.current(ONLOOKER):
        up = Text("init-up", name=fighter_name(fighter), user=mention(fighter.owner_id))
        state = fighter_state(fighter, ONLOOKER)
        fits = weight(state) <= _MAX_STATE_LENGTH
        return _ping(match, fighter, join(" · ", (up, state if fits else None)))
    if fight.between_rounds:
        first = fight.standing(ONLOOKER)[0]
        return _ping(match, first, Text("init-round-due", user=mention(first.owner_id)))
    return None


def alert(match: Match[Fight], events: Sequence[Event]) -> Reply | None:
    """An attack pings those whom it asks something. Other moves only bring those buttons along."""
    arrivals = (event.fighter for event in events if isinstance(event, Joined))
    if not match.state.round and any(each.npc and not each.hidden for each in arrivals):
        # By the time that the opponents are in, the tracker's own Begin has scrolled away.
        return Reply(rows=((_next_button(match),),))
    seen = (e for e in events if not isinstance(e, FighterEvent) or not e.fighter.hidden)
    if any(map(_is_of_an_attack, seen)):
        return attacks.open_questions(match)
    return replace(attacks.open_questions(match), ping=()) if tell(events, ONLOOKER) else None


def after_trial(match: Match[Fight]) -> Reply:
    return Reply(Text("init-tried"), rows=((_next_button(match),),))


def hidden_turn_aside(match: Match[Fight]) -> Aside | None:
    if not (up := match.state.up):
        return None
    owner = Actor(match.state.fighter(up[0].fighter_id).owner_id)
    reply = _hidden_turn_prompt(match, owner)
    return Aside(owner.id, reply) if reply else None


def private_view(match: Match[Fight], viewer: Actor, number: int = 0) -> Reply:
    """It repeats the prompt for a hidden turn, which a closed DM would have lost."""
    fight = match.state
    entries = _entries(fight, viewer) or [Text(f"init-empty.{fight.mode}")]
    page = private_page(_title(fight), entries, number, lambda to: VIEW_PAGE(match.ticket, to))
    prompt = _hidden_turn_prompt(match, viewer) or Reply()
    if (card := page.card) and viewer.is_gm:
        card = replace(card, footer=join(" · ", (Text("init-view-gm"), card.footer)))
    return replace(page, text=prompt.text, card=card, rows=(*prompt.rows, *page.rows))


def picker(ticket: str, own: list[Fighter], phase: Phase, number: int = 0) -> Reply:
    page = page_of(own, number, MAX_CHOICES)
    choices = tuple(
        Choice(join(" ", (phase_icon(each), each.name)), each.name) for each in page.items
    )
    menu = Menu(Text("init-pick-prompt"), PICK(ticket, phase), choices)
    paging = page.buttons(lambda to: PICK_PAGE(ticket, phase, to))
    return Reply(Text("init-pick", phase=Text(f"phase-{phase}")), rows=(menu, paging), private=True)


def _is_of_an_attack(event: Event) -> bool:
    if isinstance(event, Struck):
        return bool(event.attacker and not event.attacker.hidden)
    return isinstance(event, Asked | Declined | EonRoll | Saved)


def _sub_fights(fight: Fight) -> list[Words | None]:
    shown = [sides_text(*fight.sides(each)) for each in fight.sub_fights[:_MAX_SUB_FIGHTS]]
    heading = join("", (Markup("__"), Text("eon-sub-fights"), Markup("__")))
    return [heading, *shown, and_more(len(fight.sub_fights) - len(shown))] if shown else []


def _title(fight: Fight) -> Words:
    return Text("init-title-round", round=fight.round) if fight.round else Text("init-title")


def _entries(fight: Fight, viewer: Actor) -> list[Words]:
    markers = _markers(fight)
    return [_entry(fight, each, markers[each.id], viewer) for each in fight.order(viewer)]


def _status(fight: Fight) -> Words:
    if fighter := fight.current(ONLOOKER):
        return waiting_for([fighter.name])
    if fight.between_rounds:
        return Text("init-waiting-for-round")
    return Text("init-waiting-for-anyone" if fight.round else "init-waiting-to-begin")


def _window(fight: Fight) -> Words:
    """As many fighters as fit, from a little before whoever is up."""
    order, markers = fight.order(ONLOOKER), _markers(fight)
    current = fight.current(ONLOOKER)
    start = end = order.index(current) if current else 0

    def entry(at: int) -> Words:
        return _entry(fight, order[at], markers[order[at].id], ONLOOKER)

    room = ROOM - sum(map(weight, _sub_fights(fight)))
    size = cache(lambda at: weight(entry(at)))

    def fits(first: int, last: int) -> bool:
        in_range = first >= 0 and last <= len(order) and last - first <= _MAX_SHOWN
        return in_range and sum(map(size, range(first, last))) <= room

    end += fits(start, end + 1)
    for _ in range(_SHOWN_BEFORE):
        start -= fits(start - 1, end)
    while fits(start, end + 1):
        end += 1
    while fits(start - 1, end):
        start -= 1
    return lines(and_more(start), *map(entry, range(start, end)), and_more(len(order) - end))


def _entry(fight: Fight, fighter: Fighter, marker: Markup, viewer: Actor) -> Words:
    reaction = code(fighter.shown_result)
    who = join(" ", (marker, reaction, phase_icon(fighter), fighter_name(fighter)))
    shows_sum = viewer.runs and fight.mode is Mode.PHASED
    total = Markup(f"Σ {OFFSETS[fighter.phase] + fighter.result}") if shows_sum else None
    shows_defence = fighter.defence is not None and fighter.known_to(viewer)
    defence = Markup(f"🛡️ {fighter.defence}") if shows_defence else None
    return join(" · ", (who, total, defence, fighter_state(fighter, viewer), _overtaken(fighter)))


def _markers(fight: Fight) -> dict[int, Markup]:
    """By fighter. Of those that apply, the last counts."""
    return (
        {each.id: Markup("▫️") for each in fight.fighters}
        | {turn.fighter_id: Markup("✅") for turn in fight.done if turn.round == fight.round}
        | {each.id: icon for each in fight.fighters if (icon := down_icon(each))}
        | {turn.fighter_id: Markup("⏳") for turn in fight.up}
    )


def _overtaken(fighter: Fighter) -> Words | None:
    if not (fighter.hidden and fighter.overtaken_in):
        return None
    return Text("init-overtaken", round=fighter.overtaken_in)


def _hidden_turn_prompt(match: Match[Fight], viewer: Actor) -> Reply | None:
    turn = match.state.turn(viewer)
    if turn is None or not (fighter := match.state.fighter(turn.fighter_id)).hidden:
        return None
    text = Text("init-hidden-up", name=fighter_name(fighter))
    action = NEXT_HIDDEN(match.ticket, turn.fighter_id, turn.round)
    button = Button(Text("init-next-hidden"), action, "👻", Style.MAIN)
    return Reply(text, rows=((button,),), private=True)


def _ping(match: Match[Fight], fighter: Fighter, text: Words) -> Reply:
    asked = attacks.open_questions(match)
    buttons = *_turn_buttons(match), _view_button(match, Text("init-see-order"))
    pinged = dict.fromkeys((fighter.owner_id, *asked.ping))
    return Reply(lines(text, asked.text), rows=(*asked.rows, buttons), ping=tuple(pinged))


def _turn_buttons(match: Match[Fight]) -> tuple[Button, ...]:
    fight, ticket = match.state, match.turn_ticket
    fighter, first = fight.current(ONLOOKER), None
    if fighter and fighter.is_dying:
        is_due = fighter.saved_in != fight.round
        first = Button(Text("init-death-save"), DEATH_SAVE(ticket), "🩸", Style.DANGER, is_due)
    elif fighter and attacks.attacks_of(match, fighter):
        first = Button(Text("ruleset-term.attack"), attacks.OPEN(ticket), "⚔️", Style.MAIN)
    delay = Button(Text("init-delay"), DELAY(ticket)) if fight.next_in_phase() else None
    return tuple(filter(None, (first, _next_button(match), delay)))


def _join_buttons(match: Match[Fight]) -> tuple[tuple[Button, ...], ...]:
    """Two phases to a row, since a phone has no room for four."""
    if match.state.mode is Mode.CLASSIC:
        return ((Button(Text("init-join"), JOIN(match.ticket), "🎲"),),)
    phases = tuple(
        Button(Text(f"phase-{phase}"), PHASE(match.ticket, phase), ICONS[phase]) for phase in Phase
    )
    return phases[:2], phases[2:]


def _next_button(match: Match[Fight]) -> Button:
    label = Text("init-next" if match.state.round else "init-begin")
    return Button(label, NEXT(match.turn_ticket), "⏭️", Style.MAIN)


def _view_button(match: Match[Fight], label: Text) -> Button:
    return Button(label, VIEW(match.ticket), "👁️")

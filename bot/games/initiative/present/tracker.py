"""The tracker, the call to whoever is up, and each person's private view."""

from bot.core.actor import ONLOOKER, Actor
from bot.core.markdown import Markup, code, mention
from bot.core.paging import ROOM, page_of, page_of_lines
from bot.core.reply import Action, Button, Card, Choice, Menu, Reply, Style, Tone
from bot.core.text import Text, Words, join, lines, small, weight
from bot.games.initiative.present import fighters
from bot.games.initiative.rules.fight import Fight, Fighter, Mode, Phase
from bot.table.match_kind import Aside, Match

PHASE = Action("init.phase")
PICK = Action("init.pick")
PICK_PAGE = Action("init.pick-page")
JOIN = Action("init.join")
NEXT = Action("init.next")
NEXT_HIDDEN = Action("init.next-hidden")
VIEW = Action("init.view")
VIEW_PAGE = Action("init.view-page")
_WINDOW = 25
_BEHIND = 3
_STATE_ROOM = 400  # The call shares a message with the news, and a cut would lose its ping.


def board(match: Match[Fight]) -> Reply:
    fight = match.state
    body = _window(fight) or Text(f"init-empty.{fight.mode}")
    if match.over:
        return Reply(card=Card(body, _title(fight), footer=Text("init-over"), tone=Tone.SECRET))
    advance = Text("init-next") if fight.round else Text("init-begin")
    steering = (
        Button(advance, NEXT(match.turn_ticket), "⏭️", Style.MAIN),
        Button(Text("init-view"), VIEW(match.ticket), "👁️"),
    )
    card = Card(body, _title(fight), footer=_waiting_for(fight))
    return Reply(card=card, rows=(_ways_in(match), steering))


def call(match: Match[Fight]) -> Reply | None:
    if (fighter := match.state.current(ONLOOKER)) is None:
        return None
    up = Text("init-up", name=fighters.name(fighter), user=mention(fighter.owner_id))
    state = fighters.state(fighter, ONLOOKER)
    text = join(" · ", (up, state if weight(state) <= _STATE_ROOM else None))
    button = Button(Text("init-next"), NEXT(match.turn_ticket), "⏭️", Style.MAIN)
    return Reply(text, rows=((button,),), ping=(fighter.owner_id,))


def hidden_call(match: Match[Fight]) -> Aside | None:
    fight = match.state
    if not fight.up or not (fighter := fight.fighter(fight.up[0].fighter_id)).hidden:
        return None
    action = NEXT_HIDDEN(match.ticket, fighter.id, fight.up[0].round)
    rows = ((Button(Text("init-next-hidden"), action, "👻"),),)
    text = Text("init-hidden-up", name=fighters.name(fighter))
    return Aside(fighter.owner_id, Reply(text, rows=rows, private=True))


def private_view(match: Match[Fight], viewer: Actor, number: int = 0) -> Reply:
    fight = match.state
    page = page_of_lines(_lines(fight, viewer) or [Text(f"init-empty.{fight.mode}")], number)
    footer = join(" · ", (Text("init-view-gm") if viewer.is_gm else None, page.caption))
    card = Card(lines(*page.items), _title(fight), footer=footer, tone=Tone.SECRET)
    return Reply(
        card=card, rows=(page.buttons(lambda to: VIEW_PAGE(match.ticket, to)),), private=True
    )


def picker(ticket: str, own: list[Fighter], phase: Phase, number: int = 0) -> Reply:
    page = page_of(own, number, 25)
    choices = tuple(
        Choice(join(" ", (fighters.icon(each), each.name)), each.name) for each in page.items
    )
    menu = Menu(Text("init-pick-prompt"), PICK(ticket, phase), choices)
    turning = page.buttons(lambda to: PICK_PAGE(ticket, phase, to))
    return Reply(
        Text("init-pick", phase=Text(f"phase-{phase}")), rows=(menu, turning), private=True
    )


def _title(fight: Fight) -> Words:
    return Text("init-title-round", round=fight.round) if fight.round else Text("init-title")


def _waiting_for(fight: Fight) -> Words | None:
    if fighter := fight.current(ONLOOKER):
        return Text("init-waiting-for", name=fighter.name)
    return Text("init-waiting-for-anyone") if fight.round else Text("init-waiting-to-begin")


def _ways_in(match: Match[Fight]) -> tuple[Button, ...]:
    if match.state.mode is Mode.CLASSIC:
        return (Button(Text("init-join"), JOIN(match.ticket), "🎲"),)
    return tuple(
        Button(Text(f"phase-{phase}"), PHASE(match.ticket, phase), fighters.ICONS[phase])
        for phase in Phase
    )


def _window(fight: Fight) -> Words:
    """As many fighters as fit, from a little before whoever is up."""
    order, shown = fight.order(ONLOOKER), _lines(fight, ONLOOKER)
    current = fight.current(ONLOOKER)
    start = end = order.index(current) if current else 0

    def fits(first: int, last: int) -> bool:
        in_range = first >= 0 and last <= len(shown) and last - first <= _WINDOW
        return in_range and sum(map(weight, shown[first:last])) <= ROOM

    end += fits(start, end + 1)
    for _ in range(_BEHIND):
        start -= fits(start - 1, end)
    while fits(start, end + 1):
        end += 1
    while fits(start - 1, end):
        start -= 1
    return lines(_more(start), *shown[start:end], _more(len(shown) - end))


def _more(count: int) -> Words | None:
    return small(Text("init-more", count=count)) if count else None


def _lines(fight: Fight, viewer: Actor) -> list[Words]:
    up = {turn.fighter_id for turn in fight.up}
    current = fight.current(viewer)
    return [
        _line(fight, fighter, viewer, _marker(fight, fighter, current, up))
        for fighter in fight.order(viewer)
    ]


def _marker(fight: Fight, fighter: Fighter, current: Fighter | None, up: set[int]) -> Markup:
    if fighter.id in up:
        return Markup("▶️" if fighter == current else "⏩")
    return Markup("💀" if fighter.defeated else "☑️" if fight.has_acted(fighter) else "▫️")


def _line(fight: Fight, fighter: Fighter, viewer: Actor, marker: Markup) -> Words:
    shows_sum = viewer.runs and fight.mode is Mode.PHASED
    return join(
        " · ",
        (
            join(
                " ",
                (
                    marker,
                    code(str(fighter.reaction)),
                    fighters.icon(fighter),
                    fighters.name(fighter),
                ),
            ),
            Markup(f"Σ {sum(fighter.rank)}") if shows_sum else None,
            fighters.state(fighter, viewer),
        ),
    )

"""A conflict's live message, and the lines in which it shows a party."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from operator import itemgetter

from bot.chat.present.boards import live_card, private_page, see_all, waiting_for
from bot.core.markdown import Markup
from bot.core.paging import page_of_lines
from bot.core.reply import MAX_CHOICES, Action, Button, Choice, Menu, Reply, Style
from bot.core.text import Text, Words, abridged, bold, join, lines, signed, small
from bot.games.solar.present import character as shown
from bot.games.solar.rules.character import Character
from bot.games.solar.rules.conflict import declarations
from bot.games.solar.rules.conflict.state import Conflict, Party, Side, Stage
from bot.games.solar.rules.terms import GIFTS, skill_words
from bot.table.match_kind import Match

JOIN = Action("conflict.join")
JOIN_AS = Action("conflict.join-as")
DECLARE = Action("conflict.declare")
PAGE = Action("conflict.page")
OPEN_PAGES = Action("conflict.pages")
_MAX_AWAITED_NAMED = 6
_SIDE_ICONS = {Side.SUN: "☀️", Side.MOON: "🌙"}
_MAX_TARGETS_NAMED = 5


def board(match: Match[Conflict], characters: Mapping[int, Character]) -> Reply:
    conflict = match.state
    page = page_of_lines(_lines(conflict, characters), 0)
    is_over = conflict.stage is Stage.OVER
    card = live_card(_title(conflict), lines(*page.items), status(conflict), over=is_over)
    if is_over:
        return Reply(card=card)
    # Its buttons change with the round, so none of them may commit anyone to anything in it.
    declare = (declare_button(match),) * conflict.is_declaring
    more = see_all(page, OPEN_PAGES(match.ticket))
    return Reply(card=card, rows=((*join_buttons(match), *declare, *more),))


def _lines(conflict: Conflict, characters: Mapping[int, Character]) -> list[Words]:
    awaited = {each.id for each in conflict.awaited_parties}
    found: list[Words] = []
    for side in Side:
        found.append(_heading(conflict, side))
        found += (
            _party(conflict, each, characters.get(each.sheet_id), is_awaited=each.id in awaited)
            for each in conflict.parties
            if each.side is side and not (each.effect and each.out)
        )
    return found


def _heading(conflict: Conflict, side: Side) -> Words:
    unstated = Text("solar-goal-to-prevent" if conflict.goals else "solar-goal-open")
    trophy = Markup(" 🏆") if conflict.winner is side else None
    goal = conflict.goals.get(side) or unstated
    return join("", (Markup("### "), side_words(side), trophy, Markup(": "), goal))


def _party(
    conflict: Conflict, party: Party, character: Character | None, *, is_awaited: bool
) -> Words:
    if party.out or character is None:
        how = Text(f"solar-exit.{party.out or 'gone'}")
        return join(" ", (Markup("✖️"), party.name, Markup("·"), how))
    state = _state(party, character)
    if conflict.stage is Stage.OVER:
        return join(" · ", (bold(party.name), *state))
    decides = conflict.stage is Stage.SIMPLE and conflict.characters(party.side)[1:][-1:] == [party]
    has_declared = party.ready and conflict.stage is not Stage.DECIDED
    facts = party_line(party, character, is_awaited=is_awaited)
    return lines(
        join(" · ", (facts, Text("solar-decides") if decides else None)),
        small(declaration_words(conflict, party)) if has_declared else None,
    )


def party_line(party: Party, character: Character, *, is_awaited: bool) -> Words:
    name = join(" ", (Markup("⏳" if is_awaited else "✅"), bold(party.name)))
    return join(" ", (name, *_state(party, character), *_extra_dice(party)))


def marked_boxes(character: Character) -> Words:
    by_pool = groupby(character.marks.items(), itemgetter(1))
    runs = ((pool, (str(box) for box, _ in run)) for pool, run in by_pool)
    return Markup(" ".join(f"`{' '.join(boxes)}`{shown.ICONS[pool]}" for pool, boxes in runs))


def at_most(limit: int, entries: Sequence[Words]) -> list[Words]:
    """The rest are counted, unless that would take the room of the only one."""
    if len(entries) <= limit + 1:
        return list(entries)
    return [*entries[:limit], Text("solar-and-more", count=len(entries) - limit)]


def _state(party: Party, character: Character) -> list[Words | None]:
    if party.effect:
        acting = (each for each in character.effects if each.name == party.name)
        return [Text("solar-acting-effect", value=each.value) for each in acting]
    pools = None if party.private else shown.points_left(character)
    return [pools, Markup(f"🩸{marked_boxes(character)}") if any(character.harm) else None]


def _extra_dice(party: Party) -> list[Words]:
    bonus = party.carried + (party.support.dice if party.support else 0)
    return [Markup(f"🎲{signed(dice)}") for dice in (bonus, -party.light_hits) if dice]


def _title(conflict: Conflict) -> Words:
    if conflict.round:
        return Text("solar-title-extended", round=conflict.round)
    return Text("solar-title-simple")


def status(conflict: Conflict) -> Words:
    if conflict.stage is Stage.OVER:
        return Text("solar-status.over")
    if not conflict.has_both_sides:
        return Text("solar-status.needs-sides")
    return waiting_for(abridged([e.name for e in conflict.awaited_parties], _MAX_AWAITED_NAMED))


def join_buttons(match: Match[Conflict]) -> tuple[Button, ...]:
    """While a side is empty, joining it is the next step."""
    empty = next((side for side in Side if not match.state.characters(side)), None)
    return tuple(
        Button(
            Text("solar-join", side=Text(f"solar-side.{side}")),
            JOIN(match.ticket, side),
            _SIDE_ICONS[side],
            Style.MAIN if side is empty else Style.PLAIN,
        )
        for side in Side
        if match.state.is_declaring
    )


def paged(match: Match[Conflict], characters: Mapping[int, Character], number: int) -> Reply:
    entries = _lines(match.state, characters)
    return private_page(_title(match.state), entries, number, lambda to: PAGE(match.ticket, to))


def declare_button(match: Match[Conflict]) -> Button:
    style = Style.MAIN if match.state.has_both_sides else Style.PLAIN
    return Button(Text("solar-declare"), DECLARE(match.turn_ticket), "✏️", style)


def side_words(side: Side) -> Words:
    return join(" ", (Markup(_SIDE_ICONS[side]), Text(f"solar-side.{side}")))


def who_joins(ticket: str, side: Side, names: list[str]) -> Reply:
    choices = tuple(Choice(name, name) for name in names[:MAX_CHOICES])
    menu = Menu(Text("solar-choose"), JOIN_AS(ticket, side), choices)
    return Reply(Text("solar-who-joins", side=side_words(side)), rows=(menu,), private=True)


def declaration_words(conflict: Conflict, party: Party) -> Words:
    declaration, attempt = party.declaration, party.declaration.attempt
    by_id = {each.id: each.name for each in conflict.parties}
    names = [by_id[each] for each in declaration.targets if each in by_id]
    targets = join(", ", abridged(names, _MAX_TARGETS_NAMED)) or "…"
    action = Text(f"solar-declares.{declaration.action}", targets=targets)
    parts = (
        action if conflict.stage is Stage.EXTENDED else None,
        join(": ", (skill_words(attempt.skill), GIFTS.words(declaration.spell))),
        Text("solar-extra.spend") if attempt.spend else None,
        Text("solar-extra.pool", pool=attempt.pool.words) if attempt.pool else None,
        attempt.effect,
        GIFTS.words("Specialty") if attempt.specialty else None,
        GIFTS.words("Synergy") if attempt.synergy else None,
        GIFTS.words("Whirlwind") if declaration.whirlwind or names[1:] else None,
        _surprise(conflict, party),
        Text("solar-extra.bonus", count=attempt.bonus) if attempt.bonus else None,
        Text("solar-extra.penalty", count=attempt.penalty) if attempt.penalty else None,
    )
    return join(" · ", parts)


def _surprise(conflict: Conflict, party: Party) -> Words | None:
    if (pool := party.declaration.surprise) is None:
        return None
    victim = declarations.surprised(conflict, party)
    surprise = Text("solar-extra.surprise", pool=pool.words)
    return join(" → ", (surprise, victim.name if victim else None))

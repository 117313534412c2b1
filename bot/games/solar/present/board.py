"""A conflict's live message."""

from collections.abc import Mapping

from bot.chat.present.boards import live_card, private_page, see_all, waiting_for
from bot.core.markdown import Markup
from bot.core.paging import page_of_lines
from bot.core.reply import Reply
from bot.core.text import Text, Words, bold, join, lines, small
from bot.games.solar.present import character as shown
from bot.games.solar.present.controls import (
    OPEN_PAGES,
    PAGE,
    controls,
    join_buttons,
    side_words,
)
from bot.games.solar.present.declarations import in_words
from bot.games.solar.rules.character import Character
from bot.games.solar.rules.conflict.state import Conflict, Party, Side, Stage
from bot.table.match_kind import Match

_NAMED = 6


def board(match: Match[Conflict], characters: Mapping[int, Character]) -> Reply:
    conflict = match.state
    page = page_of_lines(_lines(conflict, characters), 0)
    is_over = conflict.stage is Stage.OVER
    card = live_card(_title(conflict), lines(*page.items), _status(conflict), over=is_over)
    if is_over:
        return Reply(card=card)
    more = see_all(page, OPEN_PAGES(match.ticket))
    return Reply(card=card, rows=(*controls(match), (*join_buttons(match), *more)))


def paged(match: Match[Conflict], characters: Mapping[int, Character], number: int) -> Reply:
    entries = _lines(match.state, characters)
    return private_page(_title(match.state), entries, number, lambda to: PAGE(match.ticket, to))


def _title(conflict: Conflict) -> Words:
    return (
        Text("solar-title-extended", round=conflict.round)
        if conflict.round
        else Text("solar-title-simple")
    )


def _status(conflict: Conflict) -> Words:
    if conflict.stage is Stage.OVER:
        return Text("solar-status.over")
    if not conflict.has_both_sides:
        return Text("solar-status.needs-sides")
    names = [each.name for each in conflict.awaited_parties]
    return waiting_for((*names[:_NAMED], "…" if names[_NAMED:] else ""))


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
    state = _effect(party, character) if party.effect else _state(party, character)
    if conflict.stage is Stage.OVER:
        return join(" · ", (bold(party.name), *state))
    decides = conflict.stage is Stage.SIMPLE and conflict.characters(party.side)[1:][-1:] == [party]
    name = join(" ", (Markup("⏳" if is_awaited else "✅"), bold(party.name)))
    facts = (name, Text("solar-decides") if decides else None, *state, *_extra_dice(party))
    has_declared = party.ready and conflict.stage is not Stage.DECIDED
    return lines(join(" · ", facts), small(in_words(conflict, party)) if has_declared else None)


def _effect(party: Party, character: Character) -> list[Words | None]:
    return [
        Text("solar-acting-effect", value=each.value)
        for each in character.effects
        if each.name == party.name
    ]


def _state(party: Party, character: Character) -> list[Words | None]:
    pools = None if party.private else shown.points_left(character)
    boxes = " ".join(
        f"`{box}`{shown.ICONS[pool]}" for box, pool in enumerate(character.harm, 1) if pool
    )
    return [pools, Markup(f"🩸{boxes}") if boxes else None]


def _extra_dice(party: Party) -> list[Words]:
    bonus = party.carried + (party.support.dice if party.support else 0)
    return [Markup(f"🎲{shown.signed(dice)}") for dice in (bonus, -party.light_hits) if dice]

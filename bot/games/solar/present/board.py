"""A conflict's live message."""

from collections.abc import Mapping

from bot.core.markdown import Markup
from bot.core.paging import page_of_lines
from bot.core.reply import Button, Card, Reply, Tone
from bot.core.text import Text, Words, bold, join, lines, small
from bot.games.solar.present import character as shown
from bot.games.solar.present.controls import ICONS, JOIN, OPEN_PAGES, PAGE, controls, side_words
from bot.games.solar.present.declarations import in_words
from bot.games.solar.rules.character import Character
from bot.games.solar.rules.conflict.state import Conflict, Party, Side, Stage
from bot.table.match_kind import Match


def board(match: Match[Conflict], characters: Mapping[int, Character]) -> Reply:
    conflict = match.state
    page = page_of_lines(_lines(conflict, characters), 0)
    is_over = conflict.stage is Stage.OVER
    card = Card(
        lines(*page.items),
        _title(conflict),
        footer=_status(conflict),
        tone=Tone.SECRET if is_over else Tone.NEUTRAL,
    )
    if is_over:
        return Reply(card=card)
    joins = [
        Button(
            Text("solar-join", side=Text(f"solar-side.{side}")),
            JOIN(match.ticket, side),
            ICONS[side],
        )
        for side in Side
        if conflict.is_declaring
    ]
    more = [Button(Text("solar-see-all"), OPEN_PAGES(match.ticket), "📜")] * page.has_next
    return Reply(card=card, rows=(*controls(match), (*joins, *more)))


def paged(match: Match[Conflict], characters: Mapping[int, Character], number: int) -> Reply:
    page = page_of_lines(_lines(match.state, characters), number)
    card = Card(lines(*page.items), _title(match.state), footer=page.caption)
    return Reply(card=card, rows=(page.buttons(lambda to: PAGE(match.ticket, to)),), private=True)


def _title(conflict: Conflict) -> Words:
    return (
        Text("solar-title-extended", round=conflict.round)
        if conflict.round
        else Text("solar-title-simple")
    )


def _status(conflict: Conflict) -> Words:
    if conflict.stage in (Stage.OVER, Stage.DECIDED):
        result = (
            Text("solar-status.won", side=side_words(conflict.winner))
            if conflict.winner
            else Text("solar-status.no-winner")
        )
        return join(
            " · ",
            (result, Text("solar-status.may-extend") if conflict.stage is Stage.DECIDED else None),
        )
    if not all(conflict.characters(side) for side in Side):
        return Text("solar-status.needs-sides")
    waiting = (
        [conflict.party(conflict.question.party_id)]
        if conflict.question
        else [each for each in conflict.standing() if not each.ready]
    )
    return Text(
        "solar-status.waiting",
        names=join(", ", (*(each.name for each in waiting[:6]), "…" if waiting[6:] else None)),
    )


def _lines(conflict: Conflict, characters: Mapping[int, Character]) -> list[Words]:
    found: list[Words] = []
    for side in Side:
        goal = conflict.goals.get(side) or Text(
            "solar-goal-to-prevent" if conflict.goals else "solar-goal-open"
        )
        found.append(join("", (Markup("### "), side_words(side), Markup(": "), goal)))
        parties = (
            each
            for each in conflict.parties
            if each.side is side and not (each.effect and each.out)
        )
        found += (_party(conflict, each, characters.get(each.sheet_id)) for each in parties)
    return found


def _party(conflict: Conflict, party: Party, character: Character | None) -> Words:
    if party.out or character is None:
        return join(
            " ", (Markup("✖️"), party.name, Markup("·"), Text(f"solar-exit.{party.out or 'gone'}"))
        )
    decides = conflict.stage is Stage.SIMPLE and conflict.characters(party.side)[1:][-1:] == [party]
    facts = (
        join(" ", (Markup("✅" if party.ready else "⏳"), bold(party.name))),
        Text("solar-decides") if decides else None,
        *(_effect(party, character) if party.effect else _state(party, character)),
    )
    declared = (
        small(in_words(conflict, party))
        if party.ready and conflict.stage in (Stage.SIMPLE, Stage.EXTENDED)
        else None
    )
    return lines(join(" · ", facts), declared)


def _effect(party: Party, character: Character) -> list[Words | None]:
    return [
        Text("solar-acting-effect", value=each.value)
        for each in character.effects
        if each.name == party.name
    ]


def _state(party: Party, character: Character) -> list[Words | None]:
    pools = " ".join(
        f"{shown.ICONS[pool]}{reserve.left}" for pool, reserve in character.pools.items()
    )
    boxes = " ".join(
        f"`{box}`{shown.ICONS[pool]}" for box, pool in enumerate(character.harm, 1) if pool
    )
    dice = party.carried + (party.support.dice if party.support else 0)
    return [
        None if party.private else Markup(pools),
        Markup(f"🩸{boxes}") if boxes else None,
        Markup(f"🎲{shown.signed(dice)}") if dice else None,
        Markup(f"🎲{shown.signed(-party.light_hits)}") if party.light_hits else None,
    ]

"""A recap: a card with the latest of each kind, and a Markdown file with all of it in order."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from itertools import groupby
from operator import attrgetter

from bot.chat.present.dice import rolls_in_brief
from bot.core.markdown import Markup, escape, shorten, timestamp
from bot.core.reply import Card, File, Reply
from bot.core.text import Text, Words, bold, join, lines, small
from bot.rulesets import wording
from bot.table.recaps import MAX_CHANGES, MAX_ROLLS, Kind, Recap, RecapItem, critical_rolls
from bot.table.records import Record

MAX_CHARACTERS = 500_000
"""For the changes, and as many for the criticals."""
_LATEST = 4
_IN_THE_CARD = 150
_LINE_START = re.compile(r"(?m)^(?:-#|#+|-|>) ")
_DISCORDS_OWN = re.compile(
    r"(\\.|`[^`]*`)|<(@|#|t:)(-?[0-9]+)(?::\w)?>|(&(?=#?\w+;)|\$|(?<=www)\.|(?<=\w)@)",
    re.IGNORECASE,
)
_SPAN = re.compile(r"(?:\\.|`[^`]*`|<[^>]*>|\*\*(?:\\.|[^*\\])*\*\*|[^ ])+")


async def recap(
    source: Recap, title: Words, channels: Mapping[int, str], markdown: Callable[[Words], str]
) -> Reply:
    """`channels` has the name of each."""
    happened, is_cut = [], False
    for stream in (source.criticals(), source.changes()):
        room = MAX_CHARACTERS
        async for each in stream:
            line = " · ".join(filter(None, _LINE_START.sub("", markdown(_told(each))).split("\n")))
            if (room := room - len(line)) < 0:
                is_cut = True
                break
            happened.append(replace(each, told=Markup(line)))
    since = Text("recap-from", time=timestamp(source.since))
    if not happened:
        return Reply(lines(since, Text("recap-empty")), private=True)
    happened.reverse()  # So that those of one moment stay in order.
    happened.sort(key=attrgetter("moment"))
    is_cut = is_cut or source.is_cut
    notes = lines(
        Text("recap-cut", changes=MAX_CHANGES, rolls=MAX_ROLLS) if is_cut else None,
        Text("recap-secret") if any(each.is_secret for each in happened) else None,
    )
    heading = join("\n\n", (join(" ", (Markup("#"), title)), since, notes))
    text = markdown(join("\n", (heading, *_days(happened, channels))))
    names = {each.user_id: each.user_name for each in happened}
    file = File("recap.md", f"{_outside_discord(text, names, channels)}\n".encode())
    card = Card(lines(since, *_summary(happened), *map(small, notes.parts)), title)
    return Reply(card=card, file=file, private=True)


def _told(item: RecapItem) -> Words:
    if not isinstance(record := item.told, Record):
        return record
    rolled = critical_rolls(record)
    first = rolled[0].roll
    return join(
        " · ",
        (
            bold(shorten(record.result.character or record.roller_name, 40)),
            shorten(record.result.request.label or record.result.macro or first.label, 40),
            rolls_in_brief([each.roll for each in rolled]),
            wording.outcomes_of(rolled) or wording.natural_of(first),
        ),
    )


def _summary(happened: Sequence[RecapItem]) -> Iterator[Words]:
    """A match counts once, by its latest move."""
    for kind in Kind:
        of_kind = [each for each in happened if each.kind is kind]
        if listed := [*{each.match or at: each for at, each in enumerate(of_kind)}.values()]:
            yield join("", (Markup("\n"), bold(Text(f"recap-count.{kind}", count=len(listed)))))
        for each in listed[-_LATEST:]:
            game = join("", (Text(f"match-{each.match[1]}"), ":")) if each.match else None
            yield join(" ", (Markup("-"), _lock(each), game, _start_of(str(each.told))))


def _start_of(line: str) -> Markup:
    """Cut only where no Markdown is open."""
    if len(line) <= _IN_THE_CARD:
        return Markup(line)
    ends = (span.end() for span in _SPAN.finditer(line) if span.end() <= _IN_THE_CARD)
    return Markup(line[: max(ends, default=0)] + " …")


def _days(happened: Sequence[RecapItem], channels: Mapping[int, str]) -> Iterator[Markup]:
    for (day, channel_id), run in groupby(happened, lambda e: (e.moment.date(), e.channel_id)):
        yield Markup(f"\n## {day} · #{escape(channels[channel_id])}\n")
        for each in run:
            by = f"({escape(each.user_name)})"
            parts = f"- {each.moment:%H:%M} UTC", _lock(each), str(each.told), by
            yield Markup(" ".join(filter(None, parts)))


def _lock(item: RecapItem) -> Markup | None:
    return Markup("🔒") if item.is_secret else None


def _outside_discord(text: str, users: Mapping[int, str], channels: Mapping[int, str]) -> str:
    """Spells out mentions and times, and escapes what only other readers take for markup."""

    def spelt(found: re.Match[str]) -> str:
        inert, sign, number, active = found.groups()
        if sign == "t:":
            return f"{datetime.fromtimestamp(int(number), UTC):%Y-%m-%d %H:%M} UTC"
        if sign:
            name = (users if sign == "@" else channels).get(int(number), number)
            return sign + _outside_discord(escape(name), {}, {})
        return str(inert or f"\\{active}")

    return _DISCORDS_OWN.sub(spelt, text)

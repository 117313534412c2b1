"""Which of Discord's shards a process serves."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from bot.core.refusal import Refusal

_RANGE = re.compile(r"\s*([0-9]{1,5})\s*(?:-\s*([0-9]{1,5})\s*)?")


def parse_ids(text: str) -> list[int]:
    """Reads `0,1`, `0-3`, `0-3,8` and `[0, 1]`."""
    text = text.strip()
    if text.startswith("[") and text.endswith("]"):
        text = text[1:-1]
    return [shard for part in text.split(",") for shard in _range(part)]


def check_ids(ids: Sequence[int], count: int | None) -> None:
    if count is None:
        raise Refusal("shards-need-count")
    if not ids:
        raise Refusal("shards-unreadable")
    if outside := [shard for shard in ids if not 0 <= shard < count]:
        raise Refusal("shard-out-of-range", shard=str(outside[0]), last=str(count - 1))
    if repeated := [shard for shard, times in Counter(ids).items() if times > 1]:
        raise Refusal("shard-repeated", shard=str(repeated[0]))


def written(ids: Sequence[int]) -> str:
    """The shortest text that `parse_ids` reads as these."""
    runs = groupby(enumerate(sorted(ids)), lambda pair: pair[1] - pair[0])
    spans = ([shard for _, shard in run] for _, run in runs)
    return ",".join(f"{span[0]}-{span[-1]}" if span[1:] else str(span[0]) for span in spans)


def _range(part: str) -> range:
    match = _RANGE.fullmatch(part)
    if not match or not (shards := range(int(match[1]), int(match[2] or match[1]) + 1)):
        raise Refusal("shards-unreadable")
    return shards

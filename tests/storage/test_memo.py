import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from bot.storage.memo import LIFETIME, Memo

NOW = datetime(2026, 3, 14, tzinfo=UTC)


def reads(answer):
    async def read():
        return answer

    return read


@pytest.mark.parametrize(
    ("later", "expected"), [(LIFETIME / 2, "old"), (LIFETIME, "new"), (-timedelta(hours=1), "new")]
)
async def test_an_answer_is_kept_for_a_minute(later, expected):
    memo = Memo()
    await memo.recall("key", NOW, reads("old"))
    assert await memo.recall("key", NOW + later, reads("new")) == expected


async def test_a_read_that_a_change_overtakes_is_not_kept():
    memo, begun, changed = Memo(), asyncio.Event(), asyncio.Event()

    async def slowly():
        begun.set()
        await changed.wait()
        return "old"

    overtaken = asyncio.create_task(memo.recall("key", NOW, slowly))
    await begun.wait()
    memo.forget()
    changed.set()
    assert await overtaken == "old"
    assert await memo.recall("key", NOW, reads("new")) == "new"

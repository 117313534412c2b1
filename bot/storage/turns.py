"""The queue in front of the database's own lock."""

import asyncio
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from bot.storage.errors import StorageFault, Trouble


class _Queue(asyncio.Lock):
    last_fault: StorageFault | None = None


class Turns:
    """Those who wait share the fate of a transaction that finds the database locked or gone.

    Each would otherwise wait as long again, and change things after Discord had given up on it.
    """

    def __init__(self) -> None:
        self._queues: WeakValueDictionary[Hashable, _Queue] = WeakValueDictionary()

    @asynccontextmanager
    async def take(self, key: Hashable) -> AsyncIterator[None]:
        queue = self._queues.setdefault(key, _Queue())
        known = queue.last_fault
        async with queue:
            if (fault := queue.last_fault) and fault is not known:
                raise StorageFault(fault.trouble, fault.cause)
            try:
                yield
            except StorageFault as fault:
                if fault.trouble in (Trouble.BUSY, Trouble.UNREACHABLE):
                    queue.last_fault = StorageFault(fault.trouble, fault.cause)
                raise

"""The bot's side of `alea health`. That it answers at all shows that the event loop is alive."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from dataclasses import dataclass
from pathlib import Path

from bot.core import shards
from bot.core.refusal import Refusal
from bot.core.text import Text
from bot.hosting import health
from bot.hosting.backoff import Backoff
from bot.hosting.shard_watch import ShardWatch
from bot.hosting.tracebacks import described
from bot.settings import Settings
from bot.storage.database import Database
from bot.storage.errors import StorageFault
from bot.terminal import say, spoken

log = logging.getLogger(__name__)

_DATABASE_SECONDS = 3  # As long as Discord waits for an answer.


@dataclass(frozen=True)
class Vitals:
    database: Database
    watch: ShardWatch
    backoff: Backoff

    @asynccontextmanager
    async def answering(self, settings: Settings) -> AsyncIterator[None]:
        """A bot that cannot be asked about its health still serves its tables."""
        async with AsyncExitStack() as stack:
            try:
                path = health.socket_path(settings)
                # This replaces a socket that is there: a killed process leaves its own behind.
                stack.enter_context(closing(await asyncio.start_unix_server(self._answer, path)))
                stack.callback(_remove_own, path, path.stat().st_ino)
            except Refusal as refusal:
                log.info(spoken(refusal.text))
            except OSError as error:
                log.warning(say("health-cannot-listen", cause=str(error)))
            yield

    async def _answer(self, _: asyncio.StreamReader, asker: asyncio.StreamWriter) -> None:
        with closing(asker):
            trouble = self.backoff.waiting or await self._database_trouble() or self._shards_down()
            sign = health.UNHEALTHY if trouble else health.HEALTHY
            reason = " ".join(spoken(trouble or Text("health-good")).split())
            asker.write(f"{sign}{reason}\n".encode())

    def _shards_down(self) -> Text | None:
        down = [shard for shard, is_up in self.watch.states().items() if not is_up]
        return Text("health-shards", count=len(down), shards=shards.written(down)) if down else None

    async def _database_trouble(self) -> Text | None:
        try:
            async with asyncio.timeout(_DATABASE_SECONDS), self.database.reading() as store:
                await store.logins.last(0)
        except StorageFault as fault:
            return Text("health-database", cause=fault.cause)
        except Exception as error:
            return Text("health-database", cause=described(error))
        return None


def _remove_own(path: Path, inode: int) -> None:
    """A process that was started to replace this one may have taken the name already."""
    with suppress(OSError):
        if path.stat().st_ino == inode:
            path.unlink()

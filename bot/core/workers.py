"""Worker processes, where slow work holds up nobody's roll.

`multiprocessing` would run the host program's main module again in each, and would leave them
behind after a `kill -9`. These read their jobs from a pipe, and end when it closes.
"""

import asyncio
import atexit
import logging
import os
import pickle
import signal
import subprocess
import sys
import traceback
from collections import Counter
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from typing import IO, Any, ParamSpec, TypeVar, cast
from weakref import WeakValueDictionary

from bot.core import budget
from bot.core.refusal import Refusal

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

MAX_WAITING = 10
MAX_MIB = 512
MAX_SECONDS = 60
"""Only a net for a fault. Each job has its own limit of counted work."""
IDLE_SECONDS = 300
_START = "from bot.core.workers import serve; serve()"
_EVERYONE = object()


class JobError(Exception):
    """A bug in a job. It holds the frames and the error's type, but none of the data."""


class Worker:
    """One process, started on demand and let go when idle, which serves users in turn."""

    def __init__(self) -> None:
        self.process: subprocess.Popen[bytes] | None = None
        self._turns: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()
        self._waiting = Counter[int | None]()
        self._idle: asyncio.TimerHandle | None = None
        atexit.register(self.stop)

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """The function, its arguments and its result must pickle. It may raise a `Refusal`."""
        user_id = budget.user_id()
        if self._waiting[user_id] >= MAX_WAITING:
            raise Refusal("worker-queue-full", limit=MAX_WAITING)
        self._waiting[user_id] += 1
        try:
            # Only one of a user's jobs is in the common queue, so nobody waits for two of them.
            async with self._turn(user_id), self._turn(_EVERYONE):
                result, error = await self._ask(pickle.dumps(partial(work, *args, **kwargs)))
        finally:
            self._waiting -= Counter([user_id])
        if error:
            raise error
        return cast(T, result)

    def stop(self) -> None:
        """End the process. The next job starts another."""
        if process := self.process:
            self.process = None
            process.kill()
            with suppress(OSError), process:
                pass

    def _turn(self, key: Hashable) -> asyncio.Lock:
        return self._turns.setdefault(key, asyncio.Lock())

    async def _ask(self, job: bytes) -> tuple[object, Exception | None]:
        if self._idle:
            self._idle.cancel()
        try:
            async with asyncio.timeout(MAX_SECONDS):
                result, error = await asyncio.to_thread(_exchange, self._started(), job)
            if isinstance(error, MemoryError):
                raise error
        except BaseException as failure:
            self.stop()
            if not isinstance(failure, OSError | EOFError | pickle.UnpicklingError | MemoryError):
                raise
            log.warning("A worker process was lost: %s", type(failure).__name__)
            is_large = isinstance(failure, MemoryError | TimeoutError)
            raise Refusal("worker-overloaded" if is_large else "worker-lost") from None
        self._idle = asyncio.get_running_loop().call_later(IDLE_SECONDS, self.stop)
        return result, error

    def _started(self) -> subprocess.Popen[bytes]:
        if self.process is None or self.process.poll() is not None:
            self.stop()
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-c", _START],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
            )
        return self.process


SLOW = Worker()
"""For odds and files, which can take seconds."""
QUICK = Worker()
"""For pictures, menus and autocomplete, which must never wait for those."""


def _exchange(process: subprocess.Popen[bytes], job: bytes) -> Any:
    jobs, answers = cast(IO[bytes], process.stdin), cast(IO[bytes], process.stdout)
    pickle.dump(job, jobs)
    jobs.flush()
    return pickle.load(answers)


def serve() -> None:
    """A worker process, from its start to its end."""
    jobs, answers, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    for name in (signal.SIGINT, signal.SIGTERM):  # The bot first answers what it has begun.
        signal.signal(name, signal.SIG_IGN)
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MIB * 2**20,) * 2)
        os.nice(15)
    with suppress(EOFError, OSError):
        while True:
            answers.write(_answer(pickle.load(jobs)))
            answers.flush()


def _answer(job: bytes) -> bytes:
    try:
        return pickle.dumps((pickle.loads(job)(), None))
    except (Refusal, MemoryError) as error:
        return pickle.dumps((None, error.with_traceback(None)))
    except Exception as error:
        frames = "".join(traceback.format_tb(error.__traceback__))
        return pickle.dumps((None, JobError(f"{type(error).__name__}, at\n{frames}")))

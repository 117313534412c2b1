"""Counted work: how much one command may do, and how much one user may in a short time.

A step is about what one term of a roll costs. Outside a command nothing is counted.
"""

import asyncio
from collections.abc import Iterator, MutableMapping
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from bot.core.clock import Clock, expiring, wall_clock
from bot.core.refusal import Refusal
from bot.core.text import Text

WINDOW = timedelta(seconds=10)
MAX_COMMANDS = 30
MAX_STEPS = 150_000
"""For one command, and for one user's in a `WINDOW`. The largest single roll fits."""
_BYTES_A_STEP = 60
AT_ONCE = 3
_PAUSE_SECONDS = 0.025  # Time enough for someone else's roll.


class OverBudget(Exception):
    """Ends a command. It is no `Refusal`, which a rule may catch to try something else."""

    def __init__(self, text: Text) -> None:
        super().__init__(text.key)
        self.text = text


@dataclass(slots=True)
class Usage:
    """What one user has asked for lately."""

    user_id: int
    seen: datetime = field(default_factory=wall_clock)
    moments: tuple[datetime, ...] = ()
    """Of the last `MAX_COMMANDS`."""
    steps: int = 0
    """Falls by `MAX_STEPS` in each `WINDOW`."""
    running: int = 0
    queue: asyncio.Lock | None = None
    """Made for a user's first burst."""


@dataclass(slots=True)
class Budget:
    """The work of one command."""

    usage: Usage
    spent: int = 0
    charged: int = 0
    committed: bool = False


_CURRENT: ContextVar[Budget | None] = ContextVar("budget", default=None)


@contextmanager
def counting(usage: Usage) -> Iterator[None]:
    """Everything inside is one command of this user's."""
    token = _CURRENT.set(Budget(usage))
    usage.running += 1
    try:
        yield
    finally:
        usage.running -= 1
        _CURRENT.reset(token)


async def wait_turn() -> None:
    """Beyond `AT_ONCE`, a user's commands begin one by one, with a pause for everyone else's.

    Otherwise a burst would do all its work in one pass of the event loop.
    """
    if (budget := _CURRENT.get()) is None:
        return
    if budget.usage.running <= AT_ONCE:
        await asyncio.sleep(0)  # So that the rest of a burst finds this one running.
    else:
        queue = budget.usage.queue = budget.usage.queue or asyncio.Lock()
        async with queue:
            await asyncio.sleep(_PAUSE_SECONDS)


def spend(steps: int) -> None:
    """Ask before doing this much work. Refuses if the command or its user cannot afford it."""
    if (budget := _CURRENT.get()) is None or budget.committed:
        return
    if budget.spent + steps > MAX_STEPS:
        raise OverBudget(Text("too-much-work"))
    if budget.usage.steps - budget.charged + steps > MAX_STEPS:
        raise OverBudget(Text("too-much-work-lately", seconds=WINDOW.seconds))
    budget.spent += steps
    budget.usage.steps += steps


def charge_for(size: int) -> None:
    """Count bytes that were loaded or stored, against the user's other commands alone.

    Otherwise a match could grow until no command could open it.
    """
    if budget := _CURRENT.get():
        budget.charged += size // _BYTES_A_STEP
        budget.usage.steps += size // _BYTES_A_STEP


def commit() -> None:
    """What has been saved must be shown, so from now on this command is refused nothing."""
    if budget := _CURRENT.get():
        budget.committed = True


def user_id() -> int | None:
    """Whose command is running."""
    return budget.usage.user_id if (budget := _CURRENT.get()) else None


class RateLimit:
    """Counts each user's commands and clicks, and forgets users who have gone quiet."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._recent: MutableMapping[int, Usage] = expiring(WINDOW, lambda: self._now)
        self._now = clock()

    def admit(self, user_id: int) -> AbstractContextManager[None]:
        """Refuses a command or click, or gives the context in which its work is counted."""
        usage = self._usage(user_id)
        if len(usage.moments) == MAX_COMMANDS and _is_recent(usage.moments[0], usage.seen):
            raise Refusal("too-fast", limit=MAX_COMMANDS, seconds=WINDOW.seconds)
        usage.moments = (*usage.moments, usage.seen)[-MAX_COMMANDS:]
        return counting(usage)

    def admit_keystroke(self, user_id: int) -> AbstractContextManager[None]:
        """Autocomplete comes as fast as people type, so only its work is limited."""
        return counting(self._usage(user_id))

    def _usage(self, user_id: int) -> Usage:
        now = self._now = self._clock()
        usage = self._recent.get(user_id) or Usage(user_id, now)
        steps = usage.steps - int(MAX_STEPS * (abs(now - usage.seen) / WINDOW))
        if steps > MAX_STEPS:
            raise Refusal("too-much-work-lately", seconds=WINDOW.seconds)
        usage.steps, usage.seen = max(steps, 0), now
        self._recent[user_id] = usage
        return usage


def _is_recent(moment: datetime, now: datetime) -> bool:
    return now - WINDOW < moment <= now  # A clock that is set back must not lock anyone out.

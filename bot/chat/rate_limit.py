from collections import OrderedDict, deque
from datetime import datetime, timedelta

from bot.core.clock import Clock
from bot.core.refusal import Refusal

COMMANDS = 30
WINDOW = timedelta(seconds=10)


class RateLimit:
    """Counts each user's commands and clicks, and forgets users who have gone quiet."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._recent: OrderedDict[int, deque[datetime]] = OrderedDict()

    def admit(self, user_id: int) -> None:
        now = self._clock()
        self._forget(now)
        moments = self._recent.setdefault(user_id, deque(maxlen=COMMANDS))
        if len(moments) == COMMANDS and _is_recent(moments[0], now):
            raise Refusal("too-fast", limit=COMMANDS, seconds=WINDOW.seconds)
        moments.append(now)
        self._recent.move_to_end(user_id)

    def _forget(self, now: datetime) -> None:
        while self._recent and not _is_recent(next(iter(self._recent.values()))[-1], now):
            self._recent.popitem(last=False)


def _is_recent(moment: datetime, now: datetime) -> bool:
    return now - WINDOW < moment <= now  # A clock that is set back must not lock anyone out.

"""Spares the database a question that every command asks."""

from collections.abc import Awaitable, Callable, Hashable
from datetime import datetime, timedelta
from typing import Generic, TypeVar

T = TypeVar("T")

LIFETIME = timedelta(minutes=1)


class Memo(Generic[T]):
    """Only for what belongs to one server, since each server is served by one process.

    All of it is forgotten once a minute, which bounds its size. On a database that other machines
    may write to, nothing is remembered.
    """

    def __init__(self, *, remembers: bool = True) -> None:
        self._remembers = remembers
        self._answers: dict[Hashable, T] = {}
        self._since: datetime | None = None

    async def recall(self, key: Hashable, now: datetime, read: Callable[[], Awaitable[T]]) -> T:
        if not self._remembers:
            return await read()
        if self._since is None or not self._since <= now < self._since + LIFETIME:
            self._since = now
            self.forget()
        answers = self._answers  # A read that a change overtakes goes into the discarded ones.
        if key not in answers:
            answers[key] = await read()
        return answers[key]

    def forget(self) -> None:
        """Call it after committing a change."""
        self._answers = {}

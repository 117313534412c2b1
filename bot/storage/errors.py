"""How the database fails, in terms that a user or a host can act on."""

from enum import StrEnum

from bot.core.refusal import Refusal


class UnusableDatabase(Refusal):
    """The database cannot be opened as it is. The message tells the host what to do."""


class FaultKind(StrEnum):
    """Why a transaction failed. Each has a message for the user."""

    BUSY = "busy"
    """Something else holds the database's lock."""
    FULL = "full"
    UNREACHABLE = "unreachable"
    """The server is down, or the file cannot be read or written."""
    UNSURE = "unsure"
    """The commit was sent and not confirmed. Only this one may have been saved."""


class StorageFault(Exception):
    """A transaction failed through no fault of the user's or of Alea's, and can be tried again."""

    def __init__(self, kind: FaultKind, cause: str) -> None:
        super().__init__(f"{kind}: {cause}")
        self.kind = kind
        self.cause = cause

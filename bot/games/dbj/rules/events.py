"""What happens in a duel. A declaration is not among these until it is revealed."""

from dataclasses import dataclass
from enum import StrEnum

from bot.games.dbj.rules.duel import Action, Duel


class What(StrEnum):
    CHALLENGED = "challenged"
    BEGAN = "began"
    DECLINED = "declined"
    SKIPPED = "skipped"
    TURN = "turn"
    REVEALED = "revealed"
    IDLE = "idle"
    COIN = "coin"
    MOVED = "moved"
    HELD = "held"
    ROOTED = "rooted"
    IMMOVABLE = "immovable"
    SHIELDED = "shielded"
    TRANSFORMED = "transformed"
    CONCENTRATED = "concentrated"
    STRIKES = "strikes"
    CANCELLED = "cancelled"
    HIT = "hit"
    MISSED = "missed"
    DODGED = "dodged"
    DAMAGED = "damaged"
    ABSORBED = "absorbed"
    FURY = "fury"
    OVERLOADED = "overloaded"
    IGNORED = "ignored"
    KNOCKED_DOWN = "knocked-down"
    VULNERABLE = "vulnerable"
    RECOVERING = "recovering"
    COMBO = "combo"
    NO_COMBO = "no-combo"
    CHAINED = "chained"
    BURST_HIT = "burst-hit"
    BURST_MISSED = "burst-missed"
    BURST_RESET = "burst-reset"
    WON = "won"
    RESIGNED = "resigned"
    CALLED_OFF = "called-off"


@dataclass(frozen=True)
class Event:
    what: What
    side: int = 0
    amount: int = 0
    now: int = 0
    """The space, life, Ki or Fury afterwards."""
    action: Action | None = None
    how: str = ""
    """The kind of movement, or the name of a GM."""


@dataclass(frozen=True)
class Report:
    """A move's events, with the duel that gives them their names."""

    duel: Duel
    events: tuple[Event, ...]
    secret: tuple[int, Action] | None = None
    """The user who declared, and what."""

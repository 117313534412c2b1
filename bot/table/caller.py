"""Who is asking, and where."""

from dataclasses import dataclass, field

from bot.core.refusal import Refusal
from bot.storage.roll_context import StoredChannel


@dataclass(frozen=True)
class Place:
    """A channel or thread, and its server unless it is a DM."""

    guild_id: int | None
    channel_id: int
    parent_id: int | None = None
    """The channel that a thread hangs from."""

    @property
    def lineage(self) -> tuple[int, ...]:
        """The channel, then the one that it inherits game masters and settings from."""
        return (self.channel_id,) if self.parent_id is None else (self.channel_id, self.parent_id)

    @property
    def scope_id(self) -> int:
        """Where sheets belong: the server, or 0 for a user's DMs."""
        return self.guild_id or 0

    @property
    def ids(self) -> dict[str, int | None]:
        """As the parameters of a query."""
        return {**vars(self), "scope_id": self.scope_id}

    def server(self) -> int:
        if self.guild_id is None:
            raise Refusal("server-only")
        return self.guild_id


@dataclass(frozen=True)
class Caller:
    """The user who sent a command, with what Discord says that they may do."""

    id: int
    name: str
    place: Place
    manages_server: bool = False
    role_ids: frozenset[int] = frozenset()
    changed_sheets: set[int] = field(default_factory=set, compare=False)
    """Those that the command has changed outside a match, which may show them."""
    channel: StoredChannel | None = field(default=None, compare=False)
    """As the dispatcher read it for this command."""

    @property
    def ids(self) -> dict[str, int | None]:
        return {**self.place.ids, "user_id": self.id}

    @property
    def holder_id(self) -> int:
        """Whose documents are used here: the server's, or in a DM the caller's."""
        return self.place.guild_id or self.id

    @property
    def owner_ids(self) -> tuple[int, ...]:
        """Whose data a command can change: this server's, and the caller's own."""
        return (self.id,) if self.place.guild_id is None else (self.place.guild_id, self.id)

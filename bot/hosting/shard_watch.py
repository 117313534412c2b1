from bot.chat.client import Alea


class ShardWatch:
    """Which shards have a session. To discord.py, one is open as soon as it has a socket."""

    def __init__(self, bot: Alea) -> None:
        self._bot = bot
        self._connected: set[int] = set()
        bot.add_listener(self._up, "on_shard_connect")
        bot.add_listener(self._up, "on_shard_resumed")
        bot.add_listener(self._down, "on_shard_disconnect")

    def states(self) -> dict[int, bool]:
        """Whether each of this process's shards is connected. Every bot has a shard 0."""
        expected = self._bot.shard_ids or range(self._bot.shard_count or 1)
        open_ones = {number for number, shard in self._bot.shards.items() if not shard.is_closed()}
        working = open_ones & self._connected
        return {shard: shard in working for shard in expected}

    async def _up(self, shard: int) -> None:
        self._connected.add(shard)

    async def _down(self, shard: int) -> None:
        self._connected.discard(shard)

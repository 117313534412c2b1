"""The loopback Discord's websocket, for one shard."""

import itertools

from aiohttp import web
from discord.gateway import DiscordWebSocket as Op

from tests.process.world import BOT, new_id


class Gateway:
    def __init__(self, servers, changed):
        self.logins = []  # The path that each one came in by.
        self._servers = servers
        self._changed = changed
        self._socket = None
        self._sequence = itertools.count(1)

    async def serve(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": Op.HELLO, "d": {"heartbeat_interval": 41_250}})
        async for frame in socket:
            match frame.json()["op"]:
                case Op.HEARTBEAT:
                    await socket.send_json({"op": Op.HEARTBEAT_ACK})
                case Op.IDENTIFY:
                    self._socket = socket
                    await self._welcome(request.url)
        return socket

    async def dispatch(self, event, data):
        frame = {"op": Op.DISPATCH, "t": event, "s": next(self._sequence), "d": data}
        await self._socket.send_json(frame)

    async def hang_up(self, code):
        await self._socket.close(code=code)

    async def _welcome(self, url):
        ready = {
            "user": BOT.json(),
            "guilds": [{"id": server.id, "unavailable": True} for server in self._servers],
            "session_id": new_id(),
            "shard": [0, 1],
            "resume_gateway_url": str(url.with_scheme("ws").with_query(None)),
        }
        await self.dispatch("READY", ready)
        for server in self._servers:
            await self.dispatch("GUILD_CREATE", {**server.json(), "unavailable": False})
        self.logins.append(url.path)
        self._changed()

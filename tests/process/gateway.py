"""The loopback Discord's websockets: one session for each shard that has identified."""

from contextlib import suppress

from aiohttp import web
from discord.gateway import DiscordWebSocket as Op

from tests.process.world import BOT, new_id


class Session:
    """It outlives its socket, so that a shard that resumes is sent what it missed."""

    def __init__(self, socket, shard, count):
        self.id = new_id()
        self.socket = socket
        self.shard = shard
        self.count = count
        self._frames = []

    def serves(self, server):
        """DMs, which have no server, go to shard 0."""
        return self.shard == (server.shard(self.count) if server else 0)

    async def dispatch(self, event, data):
        frame = {"op": Op.DISPATCH, "t": event, "s": len(self._frames) + 1, "d": data}
        self._frames.append(frame)
        with suppress(ConnectionError):
            await self.socket.send_json(frame)

    async def resume(self, socket, last_seen):
        self.socket = socket
        for frame in self._frames[last_seen:]:
            await socket.send_json(frame)
        await self.dispatch("RESUMED", {})


class Gateway:
    def __init__(self, servers, changed):
        self.shard_count = 1  # What Discord recommends to a bot that asks.
        self.servers = servers  # Those that a shard is told of when it identifies.
        self.sessions = {}  # The newest for each shard.
        self.logins = []  # The path that each one came in by.
        self.resumes = []  # The shard of each.
        self._changed = changed

    async def serve(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        with suppress(ConnectionError):  # The bot may be killed at any moment.
            await socket.send_json({"op": Op.HELLO, "d": {"heartbeat_interval": 41_250}})
            async for frame in socket:
                await self._receive(socket, frame.json(), request.url)
        self._changed()
        return socket

    async def dispatch(self, event, data, server=None):
        """Send an event to the shard that has this server."""
        sessions = [each for each in self.sessions.values() if each.serves(server)]
        assert sessions, f"No shard has identified for {server}"
        await sessions[0].dispatch(event, data)

    async def join(self, server):
        """The bot is added to a server, or one comes back after an outage."""
        if server not in self.servers:
            self.servers.append(server)
        await self.dispatch("GUILD_CREATE", server.json(), server)

    async def leave(self, server, *, outage=False):
        """The bot is removed from a server, or with `outage` only cannot reach it."""
        if not outage:
            self.servers.remove(server)
        data = {"id": server.id, **({"unavailable": True} if outage else {})}
        await self.dispatch("GUILD_DELETE", data, server)

    async def hang_up(self, code, shard=0, *, forget=False):
        """Close a shard's socket. With `forget` it cannot resume, and must identify again."""
        session = self.sessions.pop(shard) if forget else self.sessions[shard]
        await session.socket.close(code=code)

    async def _receive(self, socket, frame, url):
        match frame["op"]:
            case Op.HEARTBEAT:
                await socket.send_json({"op": Op.HEARTBEAT_ACK})
            case Op.IDENTIFY:
                await self._welcome(Session(socket, *frame["d"].get("shard", (0, 1))), url)
            case Op.RESUME:
                await self._resume(socket, frame["d"]["session_id"], frame["d"]["seq"])
        self._changed()

    async def _welcome(self, session, url):
        others = {key: each for key, each in self.sessions.items() if each.count == session.count}
        self.sessions = others | {session.shard: session}
        servers = [*filter(session.serves, self.servers)]
        ready = {
            "user": BOT.json(),
            "guilds": [{"id": server.id, "unavailable": True} for server in servers],
            "session_id": session.id,
            "shard": [session.shard, session.count],
            "resume_gateway_url": str(url.with_scheme("ws").with_query(None)),
        }
        await session.dispatch("READY", ready)
        for server in servers:
            await session.dispatch("GUILD_CREATE", {**server.json(), "unavailable": False})
        self.logins.append(url.path)

    async def _resume(self, socket, session_id, last_seen):
        for session in self.sessions.values():
            if session.id == session_id:
                await session.resume(socket, last_seen)
                self.resumes.append(session.shard)
                return
        await socket.send_json({"op": Op.INVALIDATE_SESSION, "d": False})

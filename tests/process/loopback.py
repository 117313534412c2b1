"""A Discord on 127.0.0.1 that a real bot process connects to, and that records what it does."""

import asyncio
import json
from fnmatch import fnmatchcase

from aiohttp import web

from tests.process import failures, interaction
from tests.process.failures import UNKNOWN_INTERACTION, UNKNOWN_WEBHOOK, Plan, json_response
from tests.process.gateway import Gateway
from tests.process.message import Message
from tests.process.watch import Watch
from tests.process.world import BOT, Channel, Server, User, application_json

TOKEN = "loopback.only.not-a-real-token"
_ANSWER = "/api/webhooks/{application}/{token}/messages/{message}"


class Loopback:
    def __init__(self):
        self.server = Server()
        self.channel = Channel(self.server)
        self.requests = []
        self.refused = []  # The requests that got a 401 or 403, which Discord counts against a bot.
        self.syncs = []
        self.posts = []
        self.dms = []
        self.error_page = None  # If set, the answer to every request, as from a broken proxy.
        # While this is clear, callbacks are recorded but the bot is left waiting for the receipt.
        self.responsive = asyncio.Event()
        self.responsive.set()
        self._watch = Watch(lambda: f"The last requests were {self.requests[-10:]}")
        self.until = self._watch.until
        self.gateway = Gateway([self.server], self._watch.changed)
        self._interactions = {}
        self._channels = {}
        self._messages = {}
        self._dm_channels = {}
        self._plans = []

    async def __aenter__(self):
        self._runner = web.AppRunner(self._application(), access_log=None)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        self.responsive.set()
        self.recover()
        await self._runner.cleanup()

    def add_server(self, shard=0, count=1):
        """A channel in another server that the bot is in. Add it before the bot starts."""
        server = Server.on_shard(shard, count)
        self.gateway.servers.append(server)
        return Channel(server)

    def fail(self, pattern, failure, *, times=1, delivered=False):
        """Fail the next requests that match. With `delivered` they take effect all the same."""
        self._plans.append(Plan(pattern, failure, times, delivered))

    def rate_limit(self, pattern):
        """A 429 for the next request that matches, which lasts until `recover`."""
        self._plans.append(Plan(pattern, failures.RATE_LIMITED, 1, False, asyncio.Event()))

    def recover(self):
        for plan in self._plans:
            if plan.held:
                plan.held.set()
        self._plans.clear()

    def dms_to(self, user):
        return [each for each in self.dms if each.channel == self._dm_channels.get(user.id)]

    def expect(self, sent):
        """Be ready for an interaction's answers."""
        self._interactions[sent.id] = sent
        self._channels[sent.channel.id] = sent.channel
        return sent

    async def send(self, sent):
        """Hand an interaction to the bot, without waiting for its answer."""
        self.expect(sent)
        await self.gateway.dispatch("INTERACTION_CREATE", sent.json(), sent.channel.server)
        return sent

    async def ask(self, sent):
        await self.send(sent)
        await self.until(lambda: sent.callback)
        return sent

    async def finish(self, sent):
        """Returns the reply, even if it was deferred."""
        await self.send(sent)
        return await self.until(lambda: sent.reply)

    async def slash(self, user, channel, words, /, **options):
        """Use a command, and return the message that answers it."""
        return (await self.ask(interaction.command(user, channel, words, **options))).reply

    async def click(self, user, message, label):
        return (await self.ask(interaction.click(user, message, label))).reply

    def _application(self):
        application = web.Application(middlewares=[self._receive], client_max_size=10 * 2**20)
        application.add_routes(
            [
                web.get("/gateway", self.gateway.serve),
                web.get("/advertised-gateway", self.gateway.serve),
                web.get("/api/gateway/bot", self._advertise_gateway),
                web.get("/api/users/@me", _always(BOT.json())),
                web.get("/api/oauth2/applications/@me", _always(application_json())),
                web.put("/api/applications/{application}/commands", self._sync),
                web.get("/api/applications/{application}/commands", self._commands),
                web.post("/api/channels/{channel}/messages", self._post),
                web.patch("/api/channels/{channel}/messages/{message}", self._edit),
                web.delete("/api/channels/{channel}/messages/{message}", self._edit),
                web.post("/api/interactions/{id}/{token}/callback", self._call_back),
                web.post("/api/webhooks/{application}/{token}", self._follow_up),
                web.route("*", _ANSWER, self._answer),
                web.post("/api/users/@me/channels", self._open_dm),
            ]
        )
        return application

    @web.middleware
    async def _receive(self, request, handler):
        self.requests.append(f"{request.method} {request.path}")
        if self.error_page:
            return web.Response(text=self.error_page, status=403)
        needs_token = request.path.startswith("/api/") and "token" not in request.match_info
        if needs_token and request.headers.get("Authorization") != f"Bot {TOKEN}":
            return json_response({"code": 0, "message": "401: Unauthorized"}, 401)
        try:
            response = await self._as_planned(request, handler)
            if response.status in (401, 403):
                self.refused.append(f"{request.method} {request.path}")
            return response
        finally:
            self._watch.changed()

    async def _as_planned(self, request, handler):
        for plan in self._plans:
            if plan.times and fnmatchcase(f"{request.method} {request.path}", plan.pattern):
                plan.times -= 1
                if plan.delivered:
                    await handler(request)
                if plan.held:
                    self._watch.changed()
                    await plan.held.wait()
                return plan.failure.response(request)
        return await handler(request)

    async def _advertise_gateway(self, _):
        url = f"ws://127.0.0.1:{self.port}/advertised-gateway"
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return json_response(
            {"url": url, "shards": self.gateway.shard_count, "session_start_limit": limit}
        )

    async def _sync(self, request):
        self.syncs.append(await request.json())
        return await self._commands(request)

    async def _commands(self, _):
        latest = self.syncs[-1] if self.syncs else []
        return json_response([each | {"id": str(10**18 + at)} for at, each in enumerate(latest)])

    async def _post(self, request):
        channel = self._channels[request.match_info["channel"]]
        send = "send_messages_in_threads" if channel.parent else "send_messages"
        body = await _body(request)
        if refusal := _refusal(channel, body, send):
            return refusal.response(request)
        message = Message(channel, body)
        (self.dms if channel in self._dm_channels.values() else self.posts).append(message)
        self._messages[message.id] = message
        return json_response(message.json())

    async def _edit(self, request):
        """Or delete."""
        channel, body = self._channels[request.match_info["channel"]], await _body(request)
        if refusal := _refusal(channel, body):
            return refusal.response(request)
        return _change(request, self._messages.get(request.match_info["message"]), body)

    async def _call_back(self, request):
        sent = self._interactions[request.match_info["token"]]
        if sent.expired:
            return UNKNOWN_INTERACTION.response(request)
        if sent.callback:
            return json_response({"code": 40060, "message": "Already acknowledged"}, 400)
        sent.answer(await _body(request))
        if sent.original:
            self._messages[sent.original.id] = sent.original
        self._watch.changed()
        await self.responsive.wait()
        if sent.reply is None:
            return json_response({"interaction": {"id": sent.id}})
        return json_response({"interaction": {"id": sent.id, "response_message_id": sent.reply.id}})

    async def _follow_up(self, request):
        sent = self._interactions[request.match_info["token"]]
        if not sent.callback:
            return UNKNOWN_WEBHOOK.response(request)
        if sent.loading:  # Deprecated: it edits the original, which stays as public as it was.
            return await self._answer(request)
        if not sent.channel.has_bot and len(sent.followups) == 5:
            return failures.TOO_MANY_FOLLOW_UPS.response(request)
        message = Message(sent.channel, await _body(request))
        sent.followups.append(message)
        self._messages[message.id] = message
        return json_response(message.json())

    async def _answer(self, request):
        """An interaction's token reads, edits and deletes its own messages in any channel."""
        sent = self._interactions[request.match_info["token"]]
        if not (sent.callback and sent.original):
            return UNKNOWN_WEBHOOK.response(request)
        if sent.expired:
            return failures.INVALID_WEBHOOK_TOKEN.response(request)
        own = {each.id: each for each in (sent.original, *sent.followups)}
        message = (own | {"@original": sent.original}).get(
            request.match_info.get("message", "@original")
        )
        body = await _body(request)
        if body and sent.loading and message is sent.loading:
            sent.reply, sent.loading = message, None
        return _change(request, message, body)

    async def _open_dm(self, request):
        user_id = str((await request.json())["recipient_id"])
        channel = self._dm_channels.setdefault(user_id, Channel())
        self._channels[channel.id] = channel
        return json_response({**channel.json(), "recipients": [User("Someone", id=user_id).json()]})


def _refusal(channel, body, *needed):
    if not channel.has_bot or "view_channel" in channel.denied:
        return failures.MISSING_ACCESS
    parts = {"embed_links": body.get("embeds"), "attach_files": body.get("attachments")}
    if channel.denied & {*needed, *filter(parts.get, parts)}:
        return failures.MISSING_PERMISSIONS
    return None


def _change(request, message, body):
    if message is None or message.deleted:
        return failures.UNKNOWN_MESSAGE.response(request)
    if request.method == "DELETE":
        message.deleted = True
        return web.Response(status=204)
    if body:
        message.edit(body)
    return json_response(message.json())


async def _body(request):
    if not request.body_exists:
        return {}
    if request.content_type == "application/json":
        return await request.json()
    return json.loads((await request.post())["payload_json"])


def _always(data):
    async def handler(_):
        return json_response(data)

    return handler

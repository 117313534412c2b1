"""A loopback Discord whose application and daily logins a test can set."""

import asyncio
import json

from aiohttp import web

from tests.process.loopback import Loopback


class Portal(Loopback):
    def __init__(self):
        super().__init__()
        self.application = {"integration_types_config": {"0": {}, "1": {}}}
        self.limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        self.open = asyncio.Event()  # While it is clear, every request waits.
        self.open.set()

    def _application(self):
        application = super()._application()
        application.middlewares.append(self._amend)
        return application

    @web.middleware
    async def _amend(self, request, handler):
        await self.open.wait()
        response = await handler(request)
        amendments = {
            "/api/oauth2/applications/@me": self.application,
            "/api/gateway/bot": {"session_start_limit": self.limit},
        }
        if request.path in amendments:
            response.body = json.dumps(
                json.loads(response.body) | amendments[request.path]
            ).encode()
        return response

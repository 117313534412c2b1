"""Where simcord's page differs from Discord. This relies on the version that is pinned."""

from datetime import datetime
from functools import cache
from itertools import count
from typing import Any

import simcord
from cachetools import cached
from simcord.preview import Preview, _commands, _markdown, _server

from bot.chat.client import Alea
from bot.core.clock import wall_clock

# Opening a menu reloads the pictures. Unless they keep their room, the menu slides away and shuts.
_STYLE = """
.media-lightbox-trigger > img:not([src]) {
    content: linear-gradient(#0000, #0000); width: 100vw; max-width: 100%
}
"""


@cache
def mend() -> None:
    """Draw a command's mention in an embed, and keep menus open below pictures."""
    _markdown._FIELD_POLICIES["embed_description"]["commands"] = True
    # Twice a second it would hash every command's descriptions, which never change here.
    once = cached({}, key=lambda command, path, _: (command["id"], *path))
    _commands.entry_for_leaf = once(_commands.entry_for_leaf)
    serve = _server.PreviewServer._static

    async def with_style(server: Any, request: Any) -> Any:
        response = await serve(server, request)
        if request.path.endswith(".css"):
            response.text += _STYLE
        return response

    _server.PreviewServer._static = with_style  # type: ignore[assignment]


def catch_up(env: simcord.Env) -> None:
    """The simulated clock stands still between commands."""
    behind = wall_clock() - datetime.fromisoformat(env.backend.now_iso())
    env.backend.advance_clock(max(behind.total_seconds(), 0))


def keep_time(env: simcord.Env, bot: Alea, preview: Preview) -> None:
    """Or else the page would date every roll in the future."""

    def tick(*_: object) -> None:
        catch_up(env)
        preview.capture_time = wall_clock()

    bot.dispatcher.observers.append(tick)


def renew_menus(env: simcord.Env, bot: Alea, channel: simcord.ChannelHandle) -> None:
    """The page remembers a menu's pick by its id, and would ignore the same pick made again.

    simcord gives the id 0 to every control that it is sent, so a new menu gets its own here.
    """
    ids = count(1)

    def renew(*_: object) -> None:
        for message in env.backend.messages[channel.id].values():
            for control in (
                each for row in message.components for each in row.get("components", ())
            ):
                if "options" in control and not control.get("id"):
                    control["id"] = next(ids)

    bot.dispatcher.observers.append(renew)

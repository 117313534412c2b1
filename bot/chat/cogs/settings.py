"""/settings"""

from collections.abc import Awaitable, Callable
from typing import TypeAlias

from discord import app_commands

from bot.chat.announce import offer_language
from bot.chat.autocomplete import Suggestions, suggests
from bot.chat.cog import Cog, answers, group, handles
from bot.chat.dispatcher import Dispatcher
from bot.chat.exchange import Exchange
from bot.chat.present import settings as present
from bot.chat.present.rulesets import NO_GAME, game_line
from bot.chat.suggestions import ruleset_names
from bot.core.markdown import mention
from bot.core.names import completions, name_key
from bot.core.paging import MORE
from bot.core.reply import Choice, Reply
from bot.core.text import Text, Words, join
from bot.i18n.languages import Language
from bot.table import channel_settings, game_masters, rulesets
from bot.table.caller import Caller
from bot.table.channel_settings import FOLLOW_SERVER
from bot.table.game import PICTURES

_Page: TypeAlias = Callable[[Caller], Awaitable[Reply]]
_LANGUAGES = [app_commands.Choice(name=value, value=value) for value in present.LANGUAGES]


@suggests
async def option_names(dispatcher: Dispatcher, _: Exchange, typed: str) -> Suggestions:
    return [
        Choice(join(": ", (name, present.question(name))), name)
        for name in completions(typed, dispatcher.services.games.options)
    ]


@suggests
async def option_values(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Suggestions:
    option = dispatcher.services.games.options.get(name_key(exchange.typed("name")))
    if option is None:
        return []
    return [
        Choice(join(": ", (value, present.meaning(option.name, value))), value)
        for value in completions(typed, option.values)
    ]


class SettingsCog(Cog):
    """Shows and changes a channel's language and table options."""

    settings = group("settings")

    @settings.command()
    @answers
    async def show(self, exchange: Exchange) -> None:
        await self.open(exchange)

    @settings.command()
    @app_commands.choices(language=_LANGUAGES)
    @answers
    async def language(self, exchange: Exchange, language: str) -> None:
        await exchange.send(Reply(await self._set_language(exchange, language)))

    @settings.command()
    @app_commands.autocomplete(name=option_names, value=option_values)
    @answers
    async def option(self, exchange: Exchange, name: str, value: str) -> None:
        await exchange.send(Reply(await self._set_option(exchange, name, value)))

    @settings.command()
    @app_commands.autocomplete(name=ruleset_names)
    @answers
    async def game(self, exchange: Exchange, name: str = NO_GAME) -> None:
        await exchange.send(Reply(await self._set_game(exchange, name)))

    @handles(present.GAME)
    async def pick_game(self, exchange: Exchange) -> None:
        if exchange.chosen.startswith(MORE):
            await exchange.update(await self._panel(exchange.caller, int(exchange.chosen)))
        else:
            await self._announce(exchange, await self._set_game(exchange, exchange.chosen))

    @handles(present.OPEN)
    async def open(self, exchange: Exchange) -> None:
        await exchange.send(await self._panel(exchange.caller))

    @handles(present.CLAIM)
    async def claim(self, exchange: Exchange) -> None:
        await game_masters.claim(self.services, exchange.caller)
        await self._announce(exchange, Text("gm-added", user=mention(exchange.caller.id)))
        await offer_language(exchange)

    @handles(present.SPEAK)
    async def accept_language(self, exchange: Exchange, language: Language) -> None:
        await self._announce(exchange, await self._set_language(exchange, language))

    @handles(present.OWN_LANGUAGE)
    async def use_own_language(self, exchange: Exchange) -> None:
        """The welcome is seldom where people play, so a manager's tap is for the whole server."""
        caller, own = exchange.caller, exchange.private_renderer.language
        gm_ids = await self._gm_ids(caller)
        if own is exchange.public_renderer.language:
            page = self._more_options if caller.manages_server else self._panel
            await exchange.send(await page(caller))
        elif caller.id in gm_ids and not caller.manages_server:
            await exchange.send(Reply(await self._set_language(exchange, own)))
        else:
            await exchange.send(Reply(await self._set_server_language(exchange, own)))

    @handles(present.SERVER_LANGUAGE)
    async def pick_server_language(self, exchange: Exchange) -> None:
        news = await self._set_server_language(exchange, Language(exchange.chosen))
        await self._announce(exchange, news, self._more_options)

    @handles(present.LANGUAGE)
    async def pick_language(self, exchange: Exchange) -> None:
        await self._announce(exchange, await self._set_language(exchange, exchange.chosen))

    @handles(present.OPTION)
    async def pick_option(self, exchange: Exchange, _menu: int = 0) -> None:
        name, _, value = exchange.chosen.partition("=")
        news = await self._set_option(exchange, name, value)
        await self._announce(exchange, news, self._more_options)

    @handles(present.SET_PICTURES)
    async def set_pictures(self, exchange: Exchange, value: str) -> None:
        await self._announce(exchange, await self._set_option(exchange, PICTURES.name, value))

    @handles(present.MORE_OPTIONS)
    async def more(self, exchange: Exchange) -> None:
        await exchange.update(await self._more_options(exchange.caller))

    @handles(present.BACK)
    async def back(self, exchange: Exchange) -> None:
        await exchange.update(await self._panel(exchange.caller))

    async def _set_game(self, exchange: Exchange, name: str) -> Words:
        library = await rulesets.library(self.services, exchange.caller)
        game = None if name == NO_GAME else library.named(name)
        await channel_settings.set_game(self.services, exchange.caller, game.id if game else "")
        return game_line(game)

    async def _set_language(self, exchange: Exchange, value: str) -> Words:
        chosen = None if value == FOLLOW_SERVER else Language(value)
        await channel_settings.set_language(self.services, exchange.caller, chosen)
        await self.dispatcher.settings_changed(exchange)
        return present.language_line(chosen)

    async def _set_server_language(self, exchange: Exchange, language: Language) -> Words:
        await channel_settings.set_server_language(self.services, exchange.caller, language)
        await self.dispatcher.settings_changed(exchange)
        return present.server_language_line(language)

    async def _set_option(self, exchange: Exchange, name: str, value: str) -> Words:
        option, value = await channel_settings.set_option(
            self.services, exchange.caller, name, value
        )
        return present.option_lines(option.name, value)

    async def _announce(self, exchange: Exchange, news: Words, page: _Page | None = None) -> None:
        """Bring the panel up to date, and tell the channel what was changed on it."""
        try:
            await self.dispatcher.settings_changed(exchange)
            await exchange.update(await (page or self._panel)(exchange.caller))
        finally:
            await exchange.send(Reply(news))

    async def _panel(self, caller: Caller, page: int = 0) -> Reply:
        library = await rulesets.library(self.services, caller)
        current = await channel_settings.read(self.services, caller)
        return present.panel(library, current, await self._gm_ids(caller), caller, page)

    async def _more_options(self, caller: Caller) -> Reply:
        current = await channel_settings.read(self.services, caller)
        gm_ids = await self._gm_ids(caller)
        return present.more_options(self.services.games, current, gm_ids, caller)

    async def _gm_ids(self, caller: Caller) -> tuple[int, ...]:
        return (await game_masters.roster(self.services, caller.place)).user_ids

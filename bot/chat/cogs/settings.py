"""/settings"""

from discord import app_commands

from bot.chat.cog import Cog, Suggestions, answers, group, suggests
from bot.chat.desk import Desk
from bot.chat.exchange import Exchange
from bot.core.markdown import code
from bot.core.names import completions, name_key
from bot.core.reply import Card, Choice, Reply
from bot.core.text import Text, Words, join, lines, small
from bot.i18n.languages import Language
from bot.table import channel_settings
from bot.table.channel_settings import FOLLOW_SERVER

_LANGUAGES = [
    app_commands.Choice(name=value, value=value) for value in (FOLLOW_SERVER, *map(str, Language))
]


@suggests
async def option_names(desk: Desk, _: Exchange, typed: str) -> Suggestions:
    return [
        Choice(join(": ", (name, Text(f"table-option-{name}"))), name)
        for name in completions(typed, desk.table.games.options)
    ]


@suggests
async def option_values(desk: Desk, exchange: Exchange, typed: str) -> Suggestions:
    option = desk.table.games.options.get(name_key(exchange.typed("name")))
    if option is None:
        return []
    return [
        Choice(join(": ", (value, _meaning(option.name, value))), value)
        for value in completions(typed, option.values)
    ]


class SettingsCog(Cog):
    settings = group("settings")

    @settings.command()
    @answers
    async def show(self, exchange: Exchange) -> None:
        current = await channel_settings.read(self.table, exchange.caller.place)
        body = lines(
            _language_line(current.language),
            *(_option_lines(name, value) for name, value in current.options.items()),
        )
        await exchange.send(Reply(card=Card(body, Text("settings-title")), private=True))

    @settings.command()
    @app_commands.choices(language=_LANGUAGES)
    @answers
    async def language(self, exchange: Exchange, language: str) -> None:
        chosen = None if language == FOLLOW_SERVER else Language(language)
        await channel_settings.set_language(self.table, exchange.caller, chosen)
        exchange.speak(chosen)
        await exchange.send(Reply(_language_line(chosen)))

    @settings.command()
    @app_commands.autocomplete(name=option_names, value=option_values)
    @answers
    async def option(self, exchange: Exchange, name: str, value: str) -> None:
        option, value = await channel_settings.set_option(self.table, exchange.caller, name, value)
        await exchange.send(Reply(_option_lines(option.name, value)))


def _language_line(language: Language | None) -> Words:
    return Text("settings-language", language=Text(f"language-{language or FOLLOW_SERVER}"))


def _option_lines(name: str, value: str) -> Words:
    meaning = join(": ", (Text(f"table-option-{name}"), _meaning(name, value)))
    return lines(join(" = ", (code(name), code(value))), small(meaning))


def _meaning(name: str, value: str) -> Words:
    return Text(f"table-option-{name}.{'from-' * value.isdecimal()}{value}")

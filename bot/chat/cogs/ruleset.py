"""/check and /ruleset, and the buttons of a ruleset's check."""

import discord
from discord import app_commands

from bot.chat.announce import deliver_roll, roll_or_ask
from bot.chat.autocomplete import Suggestions, suggests
from bot.chat.cog import Cog, answers, everywhere, group, handles
from bot.chat.dispatcher import Dispatcher
from bot.chat.exchange import Exchange
from bot.chat.present import rulesets as present
from bot.chat.present.help import as_help
from bot.chat.suggestions import ruleset_choices, ruleset_names
from bot.chat.uploads import read_upload
from bot.core.names import completions
from bot.core.paging import MORE
from bot.core.reply import Choice, Reply
from bot.core.text import Text, join
from bot.rulesets import Library
from bot.rulesets.commands import with_inputs
from bot.table import channel_settings, rolls, ruleset_checks, rulesets
from bot.table.checks import FOLLOW_UP
from bot.table.records import Request, Visibility
from bot.table.ruleset_checks import Picking


@suggests
async def checks_and_fields(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Suggestions:
    """A number that was typed comes first, because Enter takes the first suggestion."""
    known = await ruleset_checks.choices(dispatcher.services, exchange.caller)
    if known.game is None:
        return ruleset_choices(known.library, typed)
    say = exchange.private_renderer.say
    labels = {each.spelt(say): join(": ", (each.name, value)) for each, value in known.rolls}
    for name, check in known.game.checks.items():
        labels.setdefault(name, join(": ", (check.keys.words, check.usage)))
    found = [Choice(labels[name], name) for name in completions(typed, labels)]
    return [typed] if any(map(str.isdigit, typed)) and not found else found


@suggests
async def own_names(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Suggestions:
    library = await rulesets.library(dispatcher.services, exchange.caller)
    return [each for each in ruleset_choices(library, typed) if each.value in library.own]


class CheckCog(Cog):
    """Rolls the channel's game, and follows a check up."""

    @app_commands.command()
    @app_commands.autocomplete(what=checks_and_fields)
    @everywhere
    @answers
    async def check(
        self,
        exchange: Exchange,
        what: str,
        options: str = "",
        visibility: Visibility = Visibility.PUBLIC,
    ) -> None:
        request = await ruleset_checks.request_for(self.services, exchange.caller, what, options)
        await roll_or_ask(self.services, exchange, request, visibility)

    @handles(present.TRY)
    async def first_roll(self, exchange: Exchange, name: str) -> None:
        ruleset = (await rulesets.library(self.services, exchange.caller)).named(name)
        request = Request(present.first_roll(ruleset))
        await roll_or_ask(self.services, exchange, request, Visibility.PUBLIC)

    @handles(present.COMPLETE)
    async def complete(self, exchange: Exchange, visibility: Visibility, sheet: str) -> None:
        given = exchange.entered
        text, label = given.pop(present.ROLL_FIELD), given.pop(present.LABEL_FIELD, "")
        request = Request(with_inputs(text, given), label, sheet=sheet)
        record = await rolls.roll(self.services, exchange.caller, request, visibility)
        await deliver_roll(self.services, exchange, record)

    @handles(FOLLOW_UP)
    async def follow_up(self, exchange: Exchange, token: str, number: int, name: str) -> None:
        made = await ruleset_checks.follow_up(self.services, exchange.caller, token, number, name)
        if isinstance(made, Picking):
            await exchange.send(present.dice_picker(made, present.PICK(token, number, name)))
        else:
            await deliver_roll(self.services, exchange, made)

    @handles(present.PICK)
    async def pick(self, exchange: Exchange, token: str, number: int, name: str) -> None:
        picks = {int(each) for each in exchange.all_chosen}
        made = await ruleset_checks.follow_up(
            self.services, exchange.caller, token, number, name, picks
        )
        assert not isinstance(made, Picking)
        exchange.saved = True
        try:
            await exchange.update(Reply(Text("follow-up-made"), private=True))
        finally:
            await deliver_roll(self.services, exchange, made)


class RulesetCog(Cog):
    """Lists and explains the games, and keeps a server's own files."""

    ruleset = group("ruleset", everywhere=True)

    @ruleset.command(name="list")
    @answers
    async def show_all(self, exchange: Exchange) -> None:
        await exchange.send(present.listed(await self._library(exchange), 0))

    @ruleset.command()
    @app_commands.autocomplete(name=ruleset_names)
    @answers
    async def show(self, exchange: Exchange, name: str) -> None:
        await exchange.send(await self._page(exchange, name))

    @ruleset.command()
    @app_commands.autocomplete(name=ruleset_names)
    @answers
    async def export(self, exchange: Exchange, name: str) -> None:
        file = present.file_of(*await rulesets.source_of(self.services, exchange.caller, name))
        await exchange.send(Reply(Text("ruleset-exported"), file=file, private=True))

    @ruleset.command()
    @answers
    async def upload(self, exchange: Exchange, file: discord.Attachment) -> None:
        await exchange.defer(private=True)
        await rulesets.require_may_upload(self.services, exchange.caller)
        (name, source), code_page = await read_upload(file, rulesets.checked)
        saved = await rulesets.save(self.services, exchange.caller, name, source)
        exchange.saved = True
        ruleset = (await self._library(exchange)).named(name)
        await exchange.send(present.uploaded(ruleset, saved, code_page))

    @ruleset.command()
    @app_commands.autocomplete(name=own_names)
    @answers
    async def delete(self, exchange: Exchange, name: str) -> None:
        name, source = await rulesets.delete(self.services, exchange.caller, name)
        text = Text("ruleset-deleted", name=name)
        await exchange.send(Reply(text, file=present.file_of(name, source), private=True))

    @handles(present.LIST)
    async def turn_list(self, exchange: Exchange, number: int) -> None:
        await exchange.update(present.listed(await self._library(exchange), number))

    @handles(present.BROWSE)
    async def browse(self, exchange: Exchange) -> None:
        if (chosen := exchange.chosen).startswith(MORE):
            await self._turn(exchange, present.browser(await self._library(exchange), int(chosen)))
        else:
            await self._turn(exchange, await self._page(exchange, chosen))

    @handles(present.PAGE)
    async def turn_page(self, exchange: Exchange, name: str, number: int) -> None:
        await self._turn(exchange, await self._page(exchange, name, number))

    @handles(present.PLAY)
    async def play_here(self, exchange: Exchange, name: str) -> None:
        ruleset = (await self._library(exchange)).named(name)
        await channel_settings.set_game(self.services, exchange.caller, ruleset.id)
        await exchange.send(Reply(present.game_line(ruleset)))

    async def _turn(self, exchange: Exchange, page: Reply) -> None:
        """Within the help, which is a layout, a page keeps the way to the other topics."""
        is_help = exchange.clicked_a_layout
        await exchange.update(as_help(self.services.games, page) if is_help else page)

    async def _library(self, exchange: Exchange) -> Library:
        return await rulesets.library(self.services, exchange.caller)

    async def _page(self, exchange: Exchange, name: str, number: int = 0) -> Reply:
        library = await self._library(exchange)
        return present.page(library, library.named(name), number, at_a_table=exchange.at_a_table)

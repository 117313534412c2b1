"""/help"""

from discord import app_commands

from bot.chat.announce import deliver_roll
from bot.chat.autocomplete import Suggestions, suggests
from bot.chat.cog import Cog, answers, everywhere, handles
from bot.chat.dispatcher import Dispatcher
from bot.chat.exchange import Exchange
from bot.chat.present import help as present
from bot.chat.present import rulesets as present_rulesets
from bot.chat.suggestions import ruleset_choices
from bot.core.names import Glossary, UnknownName
from bot.core.reply import Choice, Reply
from bot.table import rolls, rulesets
from bot.table.records import Request, Visibility


@suggests
async def topic_names(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Suggestions:
    library = await rulesets.library(dispatcher.services, exchange.caller)
    games = {each.value: each for each in ruleset_choices(library, "")}
    own = _topics(dispatcher)
    found = Glossary({**own, **library.glossary, **own}).completions(typed)
    return [Choice(present.title(each), each) if each in own else games[each] for each in found]


class HelpCog(Cog):
    """Shows the help pages, and a newcomer's first roll."""

    @app_commands.command()
    @app_commands.autocomplete(topic=topic_names)
    @everywhere
    @answers
    async def help(self, exchange: Exchange, topic: str = present.START) -> None:
        await exchange.send(await self._page(exchange, topic))

    @handles(present.OPEN)
    async def open(self, exchange: Exchange) -> None:
        await exchange.send(await self._page(exchange, present.START))

    @handles(present.PAGE)
    async def turn_to(self, exchange: Exchange, topic: str) -> None:
        await exchange.update(await self._page(exchange, topic))

    @handles(present.TOPIC)
    async def choose(self, exchange: Exchange) -> None:
        await self.turn_to(exchange, exchange.chosen)

    @handles(present.ROLL)
    async def first_roll(self, exchange: Exchange) -> None:
        request = Request(present.FIRST_ROLL)
        record = await rolls.roll(self.services, exchange.caller, request, Visibility.PUBLIC)
        await deliver_roll(self.services, exchange, record)

    async def _page(self, exchange: Exchange, typed: str) -> Reply:
        games, topics = self.services.games, _topics(self.dispatcher)
        if (topic := topics.find(typed)) and topic != present.GAMES:
            return present.page(games, topic, at_a_table=exchange.at_a_table)
        library = await rulesets.library(self.services, exchange.caller)
        if topic:
            page = present_rulesets.browser(library)
        elif name := library.glossary.find(typed):
            page = present_rulesets.page(library, library[name], at_a_table=exchange.at_a_table)
        else:
            raise UnknownName("help-unknown-topic", typed, [*topics, *library.glossary.terms])
        return present.as_help(games, page)


def _topics(dispatcher: Dispatcher) -> Glossary:
    """Each topic, under its name and under its title in every language."""
    topics, spellings = present.topics(dispatcher.services.games), dispatcher.catalog.spellings
    return Glossary({topic: sorted(spellings(present.title(topic).key)) for topic in topics})

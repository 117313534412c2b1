"""/help"""

from discord import app_commands

from bot.chat.cog import Cog, Suggestions, answers, everywhere, handles, suggests
from bot.chat.deliver import deliver_roll
from bot.chat.desk import Desk
from bot.chat.exchange import Exchange
from bot.chat.present import help as present
from bot.core.names import UnknownName, completions, name_key
from bot.core.reply import Choice, Reply
from bot.table import rolls
from bot.table.records import Request, Visibility


@suggests
async def topic_names(desk: Desk, _: Exchange, typed: str) -> Suggestions:
    spellings = _spellings(desk)
    found = dict.fromkeys(spellings[each] for each in completions(typed, spellings))
    return [Choice(present.title(topic), topic) for topic in found]


class HelpCog(Cog):
    @app_commands.command()
    @app_commands.autocomplete(topic=topic_names)
    @everywhere
    @answers
    async def help(self, exchange: Exchange, topic: str = present.START) -> None:
        await exchange.send(self._page(exchange, topic))

    @handles(present.OPEN)
    async def open(self, exchange: Exchange) -> None:
        await exchange.send(self._page(exchange, present.START))

    @handles(present.PAGE)
    async def turn_to(self, exchange: Exchange, topic: str) -> None:
        await exchange.update(self._page(exchange, topic))

    @handles(present.TOPIC)
    async def choose(self, exchange: Exchange) -> None:
        await self.turn_to(exchange, exchange.chosen)

    @handles(present.ROLL)
    async def first_roll(self, exchange: Exchange) -> None:
        request = Request(present.FIRST_ROLL)
        record = await rolls.roll(self.table, exchange.caller, request, Visibility.PUBLIC)
        await deliver_roll(self.table, exchange, record)

    def _page(self, exchange: Exchange, typed: str) -> Reply:
        topic = _spellings(self.desk).get(name_key(typed))
        if topic is None:
            raise UnknownName("help-unknown-topic", typed, present.topics(self.table.games))
        return present.page(self.table.games, topic, at_a_table=exchange.at_a_table)


def _spellings(desk: Desk) -> dict[str, str]:
    """Each topic, under its name and under its title in every language."""
    return {
        name_key(spelling): topic
        for topic in present.topics(desk.table.games)
        for spelling in (topic, *desk.catalog.spellings(present.title(topic).key))
    }

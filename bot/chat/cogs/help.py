"""/help"""

from discord import app_commands

from bot.chat.cog import Cog, Suggestions, answers, everywhere, handles, suggests
from bot.chat.desk import Desk
from bot.chat.exchange import Exchange
from bot.core.names import UnknownName, completions, name_key
from bot.core.reply import Action, Button, Card, Choice, Menu, Reply, Style
from bot.core.text import Text

TOPIC = Action("help.topic")
_SHARED_TOPICS = ("start", "dice", "secrets", "sheets", "macros", "gm")


@suggests
async def topic_names(desk: Desk, _: Exchange, typed: str) -> Suggestions:
    spellings = _spellings(desk)
    found = dict.fromkeys(spellings[each] for each in completions(typed, spellings))
    return [Choice(_title(topic), topic) for topic in found]


class HelpCog(Cog):
    @app_commands.command()
    @app_commands.autocomplete(topic=topic_names)
    @everywhere
    @answers
    async def help(self, exchange: Exchange, topic: str = _SHARED_TOPICS[0]) -> None:
        await exchange.send(self._page(exchange, topic))

    @handles(TOPIC)
    async def choose(self, exchange: Exchange) -> None:
        await exchange.update(self._page(exchange, exchange.chosen))

    def _page(self, exchange: Exchange, typed: str) -> Reply:
        topic = _spellings(self.desk).get(name_key(typed))
        if topic is None:
            raise UnknownName("help-unknown-topic", typed, _topics(self.desk))
        choices = tuple(Choice(_title(each), each) for each in _topics(self.desk))
        trial = {game.name: game.trial for game in self.table.games}.get(topic)
        offered = trial if exchange.at_a_table else None
        buttons = (Button(Text("help-try"), offered(), "🎲", Style.MAIN),) if offered else ()
        return Reply(
            card=Card(Text(f"help-{topic}"), _title(topic)),
            rows=(buttons, Menu(Text("help-more"), TOPIC(), choices)),
            private=True,
        )


def _topics(desk: Desk) -> list[str]:
    return [*_SHARED_TOPICS, *(game.name for game in desk.table.games)]


def _spellings(desk: Desk) -> dict[str, str]:
    """Each topic, under its name and under its title in every language."""
    return {
        name_key(spelling): topic
        for topic in _topics(desk)
        for spelling in (topic, *desk.catalog.spellings(_title(topic).key))
    }


def _title(topic: str) -> Text:
    return Text(f"help-{topic}.title")

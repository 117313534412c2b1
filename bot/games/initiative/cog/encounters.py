"""The answers to `/init load` and `/init encounters`."""

from bot.chat.cog import Cog, handles
from bot.chat.exchange import Exchange
from bot.chat.stage import Stage
from bot.chat.suggestions import documents_of
from bot.core.reply import Action, Card, Reply, Tone
from bot.core.text import Text, join, lines
from bot.games.initiative.actions import encounters
from bot.games.initiative.rules.events import Event
from bot.games.initiative.rules.fight import Fight
from bot.games.initiative.rules.moves import Move
from bot.table.caller import Caller
from bot.table.services import Services

PAGE = Action("init.encounters")

encounter_names = documents_of(encounters.ENCOUNTERS)


async def load_encounter(
    services: Services, stage: Stage[Fight, Move, Event], exchange: Exchange, name: str
) -> None:
    """The answer is private, since anyone can read the options behind a public one."""
    loading = await encounters.loading(services, exchange.caller, name)
    lost = join(", ", loading.without_sheets)
    said = lines(
        Text("encounter-loaded", name=loading.name),
        Text("encounter-no-sheets", names=lost) if lost else None,
    )
    if loading.move.start:
        await stage.start(exchange, loading.move, Reply(said, private=True))
        return
    async with stage.making(exchange, loading.move) as played:
        knows_more = played.own != played.public
        await exchange.send(Reply(lines(said, played.own if knows_more else None), private=True))


async def encounter_list(services: Services, caller: Caller, number: int = 0) -> Reply:
    page = await encounters.page(services, caller, number)
    body = lines(*page.items) or Text("encounter-none")
    card = Card(body, Text("encounter-list"), footer=page.caption, tone=Tone.SECRET)
    return Reply(card=card, rows=(page.buttons(PAGE),), private=True)


class EncounterCog(Cog):
    """Turns the pages of a GM's saved encounters."""

    @handles(PAGE)
    async def turn_page(self, exchange: Exchange, number: int) -> None:
        await exchange.update(await encounter_list(self.services, exchange.caller, number))

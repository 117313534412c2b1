"""/mydata"""

from contextlib import aclosing

from bot.chat.cog import Cog, answers, group, handles
from bot.chat.exchange import Exchange
from bot.chat.present.sheets import confirmation
from bot.core.refusal import Refusal
from bot.core.reply import Action, Reply
from bot.core.text import Text
from bot.table import personal

ERASE = Action("mydata.erase")
MAX_PARTS = 4  # With the refusal, the five follow-ups that a user-installed app may send.


class PersonalDataCog(Cog):
    """Exports or deletes all that is stored about the caller."""

    mydata = group("mydata", everywhere=True)

    @mydata.command()
    @answers
    async def export(self, exchange: Exchange) -> None:
        await exchange.defer(private=True)
        sent = 0
        async with aclosing(personal.parts(self.services, exchange.caller.id)) as parts:
            async for file in parts:
                if sent == MAX_PARTS:
                    raise Refusal("mydata-too-large")
                sent += 1
                text = Text("mydata-part", number=sent) if sent > 1 else Text("mydata-exported")
                await exchange.send(Reply(text, file=file, private=True))

    @mydata.command()
    @answers
    async def delete(self, exchange: Exchange) -> None:
        await exchange.send(confirmation(Text("mydata-really"), Text("mydata-erase"), ERASE()))

    @handles(ERASE)
    async def erase(self, exchange: Exchange) -> None:
        await exchange.acknowledge()
        await personal.erase(self.services, exchange.caller.id)
        await exchange.update(Reply(Text("mydata-erased"), private=True))

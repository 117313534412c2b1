"""/mydata"""

from bot.chat.cog import Cog, answers, group, handles
from bot.chat.exchange import Exchange
from bot.chat.present.sheets import CANCEL
from bot.core.refusal import Refusal
from bot.core.reply import Action, Button, Reply, Style
from bot.core.text import Text
from bot.table import personal

ERASE = Action("mydata.erase")


class PersonalDataCog(Cog):
    mydata = group("mydata", everywhere=True)

    @mydata.command()
    @answers
    async def export(self, exchange: Exchange) -> None:
        await exchange.defer(private=True)
        file = await personal.export(self.table, exchange.caller.id)
        if len(file.content) > personal.MAX_EXPORT_BYTES:
            raise Refusal("mydata-too-large")
        await exchange.send(Reply(Text("mydata-exported"), file=file, private=True))

    @mydata.command()
    @answers
    async def delete(self, exchange: Exchange) -> None:
        buttons = (
            Button(Text("mydata-erase"), ERASE(), "🗑️", Style.DANGER),
            Button(Text("cancel"), CANCEL()),
        )
        await exchange.send(Reply(Text("mydata-really"), rows=(buttons,), private=True))

    @handles(ERASE)
    async def erase(self, exchange: Exchange) -> None:
        await exchange.acknowledge()
        await personal.erase(self.table, exchange.caller.id)
        await exchange.update(Reply(Text("mydata-erased"), private=True))

"""/odds"""

from dataclasses import replace

from discord import app_commands

from bot.chat.cog import Cog, answers, everywhere
from bot.chat.exchange import Exchange
from bot.chat.present import odds as present
from bot.chat.suggestions import notation, sheet_names
from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.core.text import Text
from bot.core.work import off_the_loop
from bot.dice import Names, odds
from bot.dice.tree import Comparison
from bot.table.notation import reach


class OddsCog(Cog):
    @app_commands.command(name="odds")
    @app_commands.autocomplete(dice=notation, versus=notation, sheet=sheet_names)
    @everywhere
    @answers
    async def show(
        self,
        exchange: Exchange,
        dice: str,
        target: int | None = None,
        versus: str = "",
        share: bool = False,
        sheet: str = "",
    ) -> None:
        # Always in private at first: after a public deferral, a refusal would be public too.
        await exchange.defer(private=True)
        async with self.table.database.reading() as store:
            names = [
                (await reach(self.table, store, exchange.caller, text, sheet)).names
                for text in (dice, versus)
            ]
        # One user's questions wait for each other, so that nobody else waits for more than one.
        async with self.desk.lock(("odds", exchange.caller.id)):
            reply = await off_the_loop(_answer, dice, target, versus, *names)
        await exchange.send(
            Reply(Text("odds-shared"), private=True) if share else replace(reply, private=True)
        )
        if share:
            await exchange.send(reply)


def _answer(text: str, target: int | None, versus: str, names: Names, versus_names: Names) -> Reply:
    own, other = (
        odds(text, names=names),
        odds(versus, names=versus_names) if versus.strip() else None,
    )
    if (own.target and target is not None) or (other and other.target):
        raise Refusal("odds-two-targets")
    if target is not None:
        own = replace(own, target=Comparison(">=", target), notation=f"{own.notation} >= {target}")
    return present.shown(own, other)

"""/odds"""

from dataclasses import replace
from functools import partial

from discord import app_commands

from bot.chat.cog import Cog, answers, everywhere
from bot.chat.exchange import Exchange
from bot.chat.present import odds as present
from bot.chat.suggestions import any_roll, notation, sheet_names
from bot.core import workers
from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.core.text import Text
from bot.rulesets import commands
from bot.rulesets.commands import Notation
from bot.table.notation import context_for


class OddsCog(Cog):
    """Gives a roll's chances without rolling it."""

    @app_commands.command(name="odds")
    @app_commands.autocomplete(dice=any_roll, versus=notation, sheet=sheet_names)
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
        context = await context_for(self.services, exchange.caller, f"{dice};{versus}", sheet)
        with context.explaining():
            own, other = (commands.only_roll(each, context.meanings) for each in (dice, versus))
            if isinstance(own, Notation) and isinstance(other, Notation):
                job = partial(present.answer, own.text, target, other.text, own.names)
            elif isinstance(own, Notation) or target is not None or versus.strip():
                raise Refusal("odds-check-alone")
            else:
                job = partial(present.of_check, own.check, own.inputs)
            reply = await workers.SLOW.run(job)
        if share:
            await exchange.send(Reply(Text("odds-shared"), private=True))
            await exchange.send(reply)
        else:
            await exchange.send(replace(reply, private=True))

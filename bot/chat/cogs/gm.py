"""/gm"""

import discord
from discord import app_commands

from bot.chat.announce import offer_language, send_copies
from bot.chat.cog import Cog, answers, group, handles
from bot.chat.exchange import Exchange
from bot.chat.present import asks as present
from bot.chat.present.settings import game_masters_line
from bot.chat.suggestions import notation
from bot.core.markdown import code, mention
from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.core.text import Text, lines
from bot.table import asks, game_masters
from bot.table.records import Request


class GameMasterCog(Cog):
    """Names a channel's GMs, and lets them ask everyone for a roll."""

    gm = group("gm")

    @gm.command()
    @answers
    async def claim(self, exchange: Exchange) -> None:
        await game_masters.claim(self.services, exchange.caller)
        await exchange.send(Reply(Text("gm-added", user=mention(exchange.caller.id))))
        await offer_language(exchange)

    @gm.command()
    @answers
    async def add(self, exchange: Exchange, user: discord.User) -> None:
        if user.bot:
            raise Refusal("no-bots")
        await game_masters.add(self.services, exchange.caller, user.id)
        await exchange.send(Reply(Text("gm-added", user=mention(user.id))))

    @gm.command()
    @answers
    async def remove(self, exchange: Exchange, user: discord.User) -> None:
        await game_masters.remove(self.services, exchange.caller, user.id)
        await exchange.send(Reply(Text("gm-removed", user=mention(user.id))))

    @gm.command()
    @answers
    async def role(self, exchange: Exchange, role: discord.Role | None = None) -> None:
        role_id = role.id if role else None
        await game_masters.limit_to_role(self.services, exchange.caller, role_id)
        await exchange.send(Reply(_who_may_claim(role_id)))

    @gm.command(name="list")
    @answers
    async def show(self, exchange: Exchange) -> None:
        roster = await game_masters.roster(self.services, exchange.caller.place)
        listed = game_masters_line(roster.user_ids)
        await exchange.send(Reply(lines(listed, _who_may_claim(roster.role_id)), private=True))

    @gm.command()
    @app_commands.autocomplete(dice=notation)
    @answers
    async def ask(
        self, exchange: Exchange, dice: str, label: str = "", blind: bool = False
    ) -> None:
        ask = await asks.pose(self.services, exchange.caller, Request(dice, label), blind=blind)
        if not blind:
            await exchange.send(present.ask_message(ask))
            return
        await exchange.send(Reply(Text("ask-posted", dice=code(dice)), private=True))
        if message_id := await exchange.post(present.ask_message(ask)):
            exchange.saved = True
            exchange.keep_editable(message_id)
            await asks.remember_message(self.services, exchange.caller, ask.token, message_id)

    @handles(present.ANSWER)
    async def answer(self, exchange: Exchange, token: str) -> None:
        record = await asks.answer(self.services, exchange.caller, token)
        await self._refresh(exchange, token)
        if record.is_secret:
            await send_copies(self.services, exchange, record)

    @handles(present.VIEW)
    async def view(self, exchange: Exchange, token: str) -> None:
        ask = await asks.view(self.services, exchange.caller, token)
        await exchange.send(present.to_gm(ask, exchange.caller.id))

    @handles(present.REVEAL)
    async def reveal(self, exchange: Exchange, token: str) -> None:
        await asks.reveal(self.services, exchange.caller, token)
        await self._refresh(exchange, token)
        await exchange.send(Reply(Text("ask-revealed", name=exchange.caller.name)))

    async def _refresh(self, exchange: Exchange, token: str) -> None:
        exchange.saved = True
        await exchange.acknowledge()

        async def update() -> None:
            await exchange.update(present.ask_message(await asks.read(self.services, token)))

        await self.dispatcher.merge_edit(token, update)

    @gm.command()
    @answers
    async def dm(self, exchange: Exchange, copies: bool) -> None:
        await game_masters.want_copies(self.services, exchange.caller, copies)
        text = Text("gm-copies-on" if copies else "gm-copies-off")
        await exchange.send(Reply(text, private=True))
        if copies and not await exchange.whisper(exchange.caller.id, Reply(Text("gm-copies-test"))):
            await exchange.send(Reply(Text("gm-copies-blocked"), private=True))


def _who_may_claim(role_id: int | None) -> Text:
    if role_id is None:
        return Text("gm-role-none")
    return Text("gm-role-set", role=game_masters.role_mention(role_id))

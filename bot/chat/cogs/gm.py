"""/gm"""

import discord

from bot.chat.cog import Cog, answers, group
from bot.chat.exchange import Exchange
from bot.core.markdown import mention
from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.core.text import Text, join, lines
from bot.table import game_masters


class GameMasterCog(Cog):
    gm = group("gm")

    @gm.command()
    @answers
    async def claim(self, exchange: Exchange) -> None:
        await game_masters.claim(self.table, exchange.caller)
        await exchange.send(Reply(Text("gm-added", user=mention(exchange.caller.id))))

    @gm.command()
    @answers
    async def add(self, exchange: Exchange, user: discord.User) -> None:
        if user.bot:
            raise Refusal("no-bots")
        await game_masters.add(self.table, exchange.caller, user.id)
        await exchange.send(Reply(Text("gm-added", user=mention(user.id))))

    @gm.command()
    @answers
    async def remove(self, exchange: Exchange, user: discord.User) -> None:
        await game_masters.remove(self.table, exchange.caller, user.id)
        await exchange.send(Reply(Text("gm-removed", user=mention(user.id))))

    @gm.command()
    @answers
    async def role(self, exchange: Exchange, role: discord.Role | None = None) -> None:
        role_id = role.id if role else None
        await game_masters.limit_to_role(self.table, exchange.caller, role_id)
        await exchange.send(Reply(_who_may_claim(role_id)))

    @gm.command(name="list")
    @answers
    async def show(self, exchange: Exchange) -> None:
        roster = await game_masters.roster(self.table, exchange.caller.place)
        users = join(", ", map(mention, roster.user_ids))
        listed = Text("gm-list", users=users) if users else Text("gm-list-empty")
        await exchange.send(Reply(lines(listed, _who_may_claim(roster.role_id)), private=True))

    @gm.command()
    @answers
    async def dm(self, exchange: Exchange, copies: bool) -> None:
        await game_masters.want_copies(self.table, exchange.caller, copies)
        await exchange.send(
            Reply(Text("gm-copies-on" if copies else "gm-copies-off"), private=True)
        )
        if copies and not await exchange.whisper(exchange.caller.id, Reply(Text("gm-copies-test"))):
            await exchange.send(Reply(Text("gm-copies-blocked"), private=True))


def _who_may_claim(role_id: int | None) -> Text:
    if role_id is None:
        return Text("gm-role-none")
    return Text("gm-role-set", role=game_masters.role_mention(role_id))

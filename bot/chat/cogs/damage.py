"""Apply as damage: a game's button, and a command on any roll's message."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import discord
from discord import app_commands

from bot.chat.cog import Cog, handles
from bot.chat.exchange import Exchange, refused
from bot.chat.present import damage as present
from bot.chat.present.damage import Share
from bot.chat.stage import Stage
from bot.core.damage import Damage
from bot.core.names import name_key
from bot.core.refusal import Refusal
from bot.core.text import Text
from bot.i18n.languages import Language
from bot.table import damage
from bot.table.damage import Offer


class DamageCog(Cog):
    """Applies a posted roll to fighters in the channel's tracker."""

    def menus(self) -> Iterator[app_commands.ContextMenu]:
        key = "menu-apply-damage"
        name = self.dispatcher.catalog.plain(Text(key), Language.ENGLISH)
        yield app_commands.ContextMenu(name=name, callback=self.from_message, extras={"key": key})

    async def from_message(
        self, interaction: discord.Interaction, message: discord.Message
    ) -> None:
        async def work(exchange: Exchange) -> None:
            if message.author != interaction.client.user:
                raise Refusal("damage-not-a-roll")
            token = await damage.first_roll(self.services, _tokens(message))
            offer = await damage.offer(self.services, exchange.caller, token)
            await exchange.send(present.picker(offer, _likeliest(offer, offer.blows)))

        await self.dispatcher.answer(interaction, work)

    @handles(present.APPLY)
    async def apply(self, exchange: Exchange, token: str) -> None:
        """Targets that are named as in the tracker need no picking."""
        offer = await damage.offer(self.services, exchange.caller, token)
        known = {name_key(name) for name in offer.targets}
        named = [blow for blow in offer.blows if name_key(blow.target) in known]
        others = [blow for blow in offer.blows if blow not in named]
        if named:
            try:
                await self._deal(exchange, offer, named, token)
            except Refusal as refusal:  # "Applied already" must not bar the way to the others.
                await exchange.send(refused(refusal.text))
        if others:
            await exchange.send(present.picker(offer, _likeliest(offer, others)))

    @handles(present.PICKER)
    async def change(
        self, exchange: Exchange, token: str, part: int, share: Share, number: int
    ) -> None:
        offer = await self._offer(exchange, token, part)
        await exchange.update(present.picker(offer, part, share, number))

    @handles(present.PART)
    async def choose_part(self, exchange: Exchange, token: str, share: Share) -> None:
        part = int(exchange.chosen)
        await exchange.update(present.picker(await self._offer(exchange, token, part), part, share))

    @handles(present.TARGET)
    async def choose_target(self, exchange: Exchange, token: str, part: int, share: Share) -> None:
        offer = await self._offer(exchange, token, part)
        blow = replace(share.of(offer.blows[part]), target=exchange.chosen)
        # Each roll of `3#1d4+1` can hit the same fighter, but a game's check is one blow a target.
        mark = token if offer.record.result.check else f"{token}.{part}"
        await self._deal(exchange, offer, [blow], mark)

    async def _offer(self, exchange: Exchange, token: str, part: int) -> Offer:
        offer = await damage.offer(self.services, exchange.caller, token)
        if part >= len(offer.blows):
            raise Refusal("draft-stale")
        return offer

    async def _deal(
        self, exchange: Exchange, offer: Offer, blows: Sequence[Damage], mark: str
    ) -> None:
        stage = Stage(self.dispatcher, offer.tracker)
        await stage.play(exchange, offer.tracker.hit(blows, mark), discreet=True)


def _likeliest(offer: Offer, blows: Sequence[Damage]) -> int:
    """In `1d20+5; 2d6+3` the damage comes last. A game's check begins with its main blow."""
    return offer.blows.index(blows[0]) if offer.record.result.check else len(offer.blows) - 1


def _tokens(message: discord.Message) -> list[str]:
    """Every button under a roll, a game's own too, has the roll's token as its first argument."""
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    actions = ((control.custom_id or "").split(":") for row in rows for control in row.children)
    return list(dict.fromkeys(parts[1] for parts in actions if len(parts) > 1))

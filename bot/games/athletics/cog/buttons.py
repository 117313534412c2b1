"""The buttons under a technique, their forms, and those on the help page and /play."""

from dataclasses import replace

from bot.chat.announce import deliver_roll
from bot.chat.cog import Cog, handles
from bot.chat.exchange import Exchange
from bot.chat.present.panels import NORMAL, view_of
from bot.chat.present.rolls import to_viewer
from bot.core.reply import Reply
from bot.core.text import Text
from bot.games.athletics.actions import edit, roll
from bot.games.athletics.present import cards
from bot.games.athletics.rules.checks import AdvantageMode
from bot.games.athletics.rules.techniques import Opening, Spread
from bot.table.records import Record


class TechniqueCog(Cog):
    """Shows the GM's forms, and rewrites the card with what was entered."""

    @handles(cards.TRY)
    async def trial(self, exchange: Exchange) -> None:
        record = await roll.roll_example(self.services, exchange.caller)
        await deliver_roll(self.services, exchange, record)
        await exchange.send(Reply(Text("athletics-tried"), private=True))

    @handles(cards.TIERS)
    async def tiers(self, exchange: Exchange, state: str) -> None:
        view = view_of(state)
        advantage = None if view.mode == NORMAL else AdvantageMode(view.mode)
        given = roll.AthleteOptions(f"#{view.sheet_id}")
        await exchange.send(await roll.tier_table(self.services, exchange.caller, given, advantage))

    @handles(cards.BONUS)
    async def ask_bonus(self, exchange: Exchange, token: str) -> None:
        technique = await edit.current_technique(self.services, exchange.caller, token)
        await exchange.show_form(cards.bonus_form(token, technique))

    @handles(cards.BONUS_GIVEN)
    async def give_bonus(self, exchange: Exchange, token: str) -> None:
        record = await edit.give_bonus(self.services, exchange.caller, token, exchange.entered)
        await self._rewrite(exchange, record)

    @handles(cards.AREA)
    async def ask_area(self, exchange: Exchange, token: str, spread: Spread) -> None:
        technique = await edit.current_technique(self.services, exchange.caller, token)
        await exchange.show_form(cards.area_form(token, technique, spread))

    @handles(cards.AREA_GIVEN)
    async def give_area(self, exchange: Exchange, token: str, spread: Spread) -> None:
        record = await edit.give_area(
            self.services, exchange.caller, token, spread, exchange.entered
        )
        await self._rewrite(exchange, record)

    @handles(cards.REMOVE_AREA)
    async def remove_area(self, exchange: Exchange, token: str) -> None:
        record = await edit.remove_area(self.services, exchange.caller, token)
        await self._rewrite(exchange, record)

    @handles(cards.OPENING)
    async def ask_opening(self, exchange: Exchange, token: str) -> None:
        old = await edit.current_technique(self.services, exchange.caller, token, roller_too=True)
        await exchange.show_form(cards.opening_form(token, old))

    @handles(cards.OPENING_GIVEN)
    async def give_opening(self, exchange: Exchange, token: str) -> None:
        opening = Opening(exchange.entered["opening"])
        record = await edit.give_opening(self.services, exchange.caller, token, opening)
        await self._rewrite(exchange, record)

    @handles(cards.ALLOW)
    async def allow(self, exchange: Exchange, token: str) -> None:
        record = await edit.allow(self.services, exchange.caller, token)
        await self._rewrite(exchange, record)

    async def _rewrite(self, exchange: Exchange, record: Record) -> None:
        shown = to_viewer(self.services.games, record)
        await exchange.update(replace(shown, private=record.is_secret))

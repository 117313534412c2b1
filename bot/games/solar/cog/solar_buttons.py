"""The buttons, menus and forms under what `/solar` says."""

from bot.chat.cog import Cog, handles
from bot.chat.exchange import Exchange
from bot.chat.present import sheets
from bot.core.reply import Field, Form, Reply
from bot.core.text import Text
from bot.games.solar.actions import approval, checking, context, gifts, guiding, paths, upkeep
from bot.games.solar.actions.checking import Asked
from bot.games.solar.cog.replies import deliver_gift, fading, show_progress
from bot.games.solar.present import character, checks, guide
from bot.games.solar.present import upkeep as menus
from bot.games.solar.rules.checks import Attempt


class SolarButtons(Cog):
    @handles(character.GUIDE)
    async def begin_guide(self, exchange: Exchange, sheet_id: int) -> None:
        sheet, _ = await context.read(self.table, exchange.caller, f"#{sheet_id}")
        await show_progress(
            self.table, exchange, await guiding.create(self.table, exchange.caller, sheet.name)
        )

    @handles(character.SPEND)
    async def spend(self, exchange: Exchange, sheet_id: int) -> None:
        await show_progress(
            self.table, exchange, await guiding.advance(self.table, exchange.caller, f"#{sheet_id}")
        )

    @handles(guide.CHOOSE)
    async def choose(self, exchange: Exchange, purpose: str, token: str, _menu: int) -> None:
        await self._answer(exchange, purpose, token, exchange.chosen)

    @handles(guide.TYPE)
    async def open_form(self, exchange: Exchange, purpose: str, token: str) -> None:
        await exchange.show_form(guide.form(purpose, token))

    @handles(guide.TYPED)
    async def typed(self, exchange: Exchange, purpose: str, token: str) -> None:
        await self._answer(exchange, purpose, token, exchange.entered["text"])

    @handles(guide.BACK)
    async def back(self, exchange: Exchange, purpose: str, token: str, steps: int) -> None:
        await self._answer(exchange, purpose, token, None, steps)

    @handles(guide.APPROVE)
    async def approve(
        self, exchange: Exchange, author_id: int, mark: str, token: str, approved: int
    ) -> None:
        told = await approval.decide(
            self.table, exchange.caller, author_id, mark, token, approved=bool(approved)
        )
        await exchange.send(Reply(told))

    @handles(character.AWARDS)
    async def awards(self, exchange: Exchange, sheet_id: int) -> None:
        await exchange.send(await paths.menu(self.table, exchange.caller, f"#{sheet_id}"))

    @handles(menus.EARN)
    async def earn(self, exchange: Exchange, sheet_id: int, mark: str, _menu: int) -> None:
        change = await paths.earn_chosen(
            self.table, exchange.caller, sheet_id, mark, exchange.chosen
        )
        await exchange.send(sheets.changed(change))

    @handles(menus.LEDGER)
    async def turn_ledger(self, exchange: Exchange, sheet_id: int, number: int) -> None:
        sheet, found = await context.read(self.table, exchange.caller, f"#{sheet_id}")
        await exchange.update(menus.ledger(sheet_id, sheet.name, found, number))

    @handles(menus.KEEP)
    async def keep(self, exchange: Exchange, sheet_id: int) -> None:
        await exchange.send(
            fading(await upkeep.keep(self.table, exchange.caller, sheet_id, exchange.chosen))
        )

    @handles(menus.RESOLVE)
    async def resolve(self, exchange: Exchange, sheet_id: int, mark: str) -> None:
        outcome = await gifts.resolve(
            self.table, exchange.caller, Asked(Attempt(), f"#{sheet_id}"), mark
        )
        await deliver_gift(self.table, exchange, outcome)

    @handles(checks.RECORD)
    async def name_effect(self, exchange: Exchange, token: str, quality: int) -> None:
        _, outcome = await checking.recordable(self.table, exchange.caller, token)
        await context.read(self.table, exchange.caller, f"#{outcome.sheet_id}")
        field = Field("name", Text("solar-effect-name"), outcome.about)
        await exchange.show_form(
            Form(Text("solar-record"), checks.RECORD_AS(token, quality), (field,))
        )

    @handles(checks.RECORD_AS)
    async def record_effect(self, exchange: Exchange, token: str, quality: int) -> None:
        name = exchange.entered["name"]
        change = await checking.record_effect(
            self.table, exchange.caller, token, name, quality=bool(quality)
        )
        await exchange.send(sheets.changed(change))

    async def _answer(
        self, exchange: Exchange, purpose: str, token: str, given: str | None, back: int = 0
    ) -> None:
        progress = await guiding.answer(self.table, exchange.caller, purpose, token, given, back)
        await show_progress(self.table, exchange, progress, in_place=True)

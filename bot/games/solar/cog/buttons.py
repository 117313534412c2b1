"""What follows a click on one of /solar's replies, on a sheet, or on /play."""

from dataclasses import replace

from bot.chat.announce import deliver_roll
from bot.chat.cog import Cog, handles
from bot.chat.exchange import Exchange
from bot.chat.present import sheets
from bot.chat.present.panels import view_of
from bot.core.reply import Field, Form, Reply
from bot.core.text import Text
from bot.games.solar.actions import advancement, checks, conflicts, context, gifts, recovery
from bot.games.solar.actions.checks import CheckRequest
from bot.games.solar.cog.commands import deliver_gift, show_progress, start_creation, with_keep_menu
from bot.games.solar.present import character as shown
from bot.games.solar.present import dialogue
from bot.games.solar.present import recovery as resting
from bot.games.solar.present.checks import RECORD, RECORD_AS, TRIAL
from bot.games.solar.rules.checks import Attempt
from bot.games.solar.rules.terms import Pool
from bot.games.solar.sheet import character_in
from bot.table.changes import Changed
from bot.table.records import Visibility


class SolarButtons(Cog):
    """The handlers of the `solar.*` buttons, menus and forms."""

    @handles(TRIAL)
    async def trial(self, exchange: Exchange) -> None:
        record = await checks.check(self.services, exchange.caller, CheckRequest(Attempt("2")))
        await deliver_roll(self.services, exchange, record)
        await exchange.send(dialogue.invitation())

    @handles(RECORD)
    async def name_effect(self, exchange: Exchange, token: str, quality: int) -> None:
        _, outcome = await checks.recordable(self.services, exchange.caller, token)
        field = Field("name", Text("solar-effect-name"), outcome.about)
        await exchange.show_form(Form(Text("solar-record"), RECORD_AS(token, quality), (field,)))

    @handles(RECORD_AS)
    async def record_effect(self, exchange: Exchange, token: str, quality: int) -> None:
        name = exchange.entered["name"]
        change = await checks.record_effect(
            self.services, exchange.caller, token, name, quality=bool(quality)
        )
        await exchange.retire(RECORD)
        await exchange.send(sheets.changed(change))

    @handles(shown.RESOLVE)
    async def resolve_pending(self, exchange: Exchange, sheet_id: int, digest: str) -> None:
        request = CheckRequest(Attempt(), f"#{sheet_id}")
        outcome = await gifts.resolve(self.services, exchange.caller, request, digest)
        await exchange.retire(shown.RESOLVE)
        await deliver_gift(self.services, exchange, outcome)

    @handles(shown.GUIDE)
    async def begin_guide(self, exchange: Exchange, sheet_id: int) -> None:
        sheet, _ = await context.read(self.services, exchange.caller, f"#{sheet_id}")
        await start_creation(self.services, exchange, sheet.name)

    @handles(dialogue.BEGIN)
    async def begin(self, exchange: Exchange) -> None:
        await start_creation(self.services, exchange, "")

    @handles(dialogue.FIRST_FORM)
    async def first_form(self, exchange: Exchange) -> None:
        await exchange.show_form(await advancement.first_form(self.services, exchange.caller))

    @handles(dialogue.NAMED)
    async def named(self, exchange: Exchange) -> None:
        progress = await advancement.begin(self.services, exchange.caller, exchange.entered)
        await show_progress(exchange, progress, in_place=exchange.clicked_in_private)

    @handles(dialogue.SECOND_FORM)
    async def second_form(self, exchange: Exchange, token: str) -> None:
        form = await advancement.second_form(self.services, exchange.caller, token)
        await exchange.show_form(form)

    @handles(dialogue.COMPLETED)
    async def completed(self, exchange: Exchange, token: str) -> None:
        step = await advancement.complete(self.services, exchange.caller, token, exchange.entered)
        await show_progress(exchange, step, in_place=True)

    @handles(shown.SPEND)
    async def spend(self, exchange: Exchange, sheet_id: int) -> None:
        progress = await advancement.advance(self.services, exchange.caller, f"#{sheet_id}")
        await show_progress(exchange, progress)

    @handles(dialogue.CHOOSE)
    async def choose(self, exchange: Exchange, purpose: str, token: str, _menu: int) -> None:
        await self._answer(exchange, purpose, token, exchange.chosen)

    @handles(dialogue.ANSWER)
    async def press(self, exchange: Exchange, purpose: str, token: str, given: str) -> None:
        await self._answer(exchange, purpose, token, given)

    @handles(dialogue.TYPE)
    async def open_form(self, exchange: Exchange, purpose: str, token: str) -> None:
        await exchange.show_form(dialogue.text_form(purpose, token))

    @handles(dialogue.TYPED)
    async def typed(self, exchange: Exchange, purpose: str, token: str) -> None:
        await self._answer(exchange, purpose, token, exchange.entered["text"])

    @handles(dialogue.BACK)
    async def back(self, exchange: Exchange, purpose: str, token: str, steps: int) -> None:
        await self._answer(exchange, purpose, token, None, steps)

    @handles(dialogue.APPROVE)
    async def approve(
        self, exchange: Exchange, author_id: int, digest: str, token: str, approved: int
    ) -> None:
        told = await advancement.decide(
            self.services, exchange.caller, author_id, digest, token, approved=bool(approved)
        )
        await exchange.retire(dialogue.APPROVE)
        await exchange.send(Reply(told))

    @handles(dialogue.REPLACE_GROUP)
    async def replace_group(self, exchange: Exchange, token: str) -> None:
        made = await conflicts.finish_group(self.services, exchange.caller, token, replaces=True)
        await exchange.update(made)

    @handles(dialogue.ADD_TO_GROUP)
    async def add_to_group(self, exchange: Exchange, token: str) -> None:
        made = await conflicts.finish_group(self.services, exchange.caller, token, replaces=False)
        await exchange.update(made)

    @handles(shown.AWARDS)
    async def awards(self, exchange: Exchange, sheet_id: int) -> None:
        await exchange.send(
            await advancement.award_menu(self.services, exchange.caller, f"#{sheet_id}")
        )

    @handles(shown.EARN)
    async def earn(self, exchange: Exchange, sheet_id: int, digest: str, _menu: int) -> None:
        change = await advancement.earn_chosen(
            self.services, exchange.caller, sheet_id, digest, exchange.chosen
        )
        if isinstance(change, Reply):
            await exchange.update(change)
        else:
            await exchange.retire(shown.EARN)
            await exchange.send(sheets.changed(change))

    @handles(shown.TURN)
    async def turn(self, exchange: Exchange, sheet_id: int, digest: str, at: int) -> None:
        change = await advancement.turn(self.services, exchange.caller, sheet_id, digest, at)
        await exchange.retire(shown.TURN, sheets.CANCEL)
        await exchange.send(sheets.changed(change))

    @handles(shown.LEDGER)
    async def turn_ledger(self, exchange: Exchange, sheet_id: int, number: int) -> None:
        sheet, found = await context.read(self.services, exchange.caller, f"#{sheet_id}")
        await exchange.update(shown.ledger(sheet_id, sheet.name, found, number))

    @handles(shown.KEEP)
    async def keep(self, exchange: Exchange, sheet_id: int) -> None:
        change = await recovery.keep(self.services, exchange.caller, sheet_id, exchange.chosen)
        await exchange.retire(shown.KEEP)
        await exchange.send(with_keep_menu(change))

    @handles(shown.RECOVER)
    async def recover(self, exchange: Exchange, state: str) -> None:
        reference = f"#{view_of(state).sheet_id}"
        sheet, character = await recovery.resting(self.services, exchange.caller, reference)
        show = exchange.update if exchange.clicked_in_private else exchange.send
        await show(resting.panel(state, sheet.name, character))

    @handles(resting.REFRESH)
    async def refresh(self, exchange: Exchange, state: str, pool: Pool) -> None:
        view = view_of(state)
        is_secret = view.visibility is not Visibility.PUBLIC
        change = await recovery.refresh(
            self.services, exchange.caller, f"#{view.sheet_id}", pool, in_secret=is_secret
        )
        await _recovered(exchange, state, change)

    @handles(resting.HEAL)
    async def heal(self, exchange: Exchange, state: str, box: int) -> None:
        reference = f"#{view_of(state).sheet_id}"
        change = await recovery.heal(self.services, exchange.caller, reference, box)
        await _recovered(exchange, state, change)

    @handles(resting.KEEP)
    async def keep_in_panel(self, exchange: Exchange, state: str) -> None:
        sheet_id = view_of(state).sheet_id
        change = await recovery.keep(self.services, exchange.caller, sheet_id, exchange.chosen)
        await _recovered(exchange, state, change)

    async def _answer(
        self, exchange: Exchange, purpose: str, token: str, given: str | None, back: int = 0
    ) -> None:
        progress = await advancement.answer(
            self.services, exchange.caller, purpose, token, given, back
        )
        await show_progress(exchange, progress, in_place=True)


async def _recovered(exchange: Exchange, state: str, change: Changed) -> None:
    """A GM's change is not announced, so the panel tells of it."""
    panel = resting.panel(state, change.sheet.name, character_in(change.sheet.content))
    exchange.saved = True
    try:
        await exchange.update(replace(panel, text=change.told) if change.private else panel)
    finally:
        if not change.private:
            await exchange.send(Reply(change.told))

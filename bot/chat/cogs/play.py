"""/play, /panel and /rest"""

from dataclasses import replace
from functools import partial

from discord import app_commands

from bot.chat.announce import deliver_roll, roll_or_ask
from bot.chat.autocomplete import Suggestions, suggests
from bot.chat.cog import Cog, answers, everywhere, handles
from bot.chat.dispatcher import Dispatcher
from bot.chat.exchange import Exchange
from bot.chat.present import panels as present
from bot.chat.present.panels import NORMAL, View, view_of
from bot.chat.present.sheets import PLAY
from bot.chat.suggestions import rest_choices, sheet_names
from bot.core.names import checked_name
from bot.core.paging import MORE
from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.core.text import Words
from bot.table import panels
from bot.table.game import Tap
from bot.table.panels import GameCheck, PlayPanel
from bot.table.records import Request, Visibility
from bot.table.sheets import counter_changes
from bot.table.sheets.sheet_rolls import Listed


@suggests
async def rests(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Suggestions:
    return await rest_choices(dispatcher, exchange, exchange.typed("sheet"), typed)


class PlayCog(Cog):
    """A character's panel. Its controls name their sheet, and each tap checks whose it is."""

    @app_commands.command()
    @app_commands.autocomplete(sheet=sheet_names)
    @everywhere
    @answers
    async def play(self, exchange: Exchange, sheet: str = "") -> None:
        replies = [] if sheet else await panels.match_panels(self.services, exchange.caller)
        if not replies:
            shown = await panels.play_panel(self.services, exchange.caller, sheet)
            replies = [present.play_panel(shown, View(shown.sheet.id))]
        for reply in replies:
            await exchange.send(reply)

    @app_commands.command()
    @app_commands.autocomplete(kind=rests, sheet=sheet_names)
    @everywhere
    @answers
    async def rest(
        self, exchange: Exchange, kind: str = "", party: bool = False, sheet: str = ""
    ) -> None:
        if party and sheet:
            raise Refusal("rest-party-or-sheet")
        rested = await counter_changes.rest(
            self.services, exchange.caller, kind, sheet, party=party
        )
        await exchange.send(Reply(rested.told, private=rested.private))

    @handles(PLAY)
    async def open(self, exchange: Exchange, sheet_id: int) -> None:
        name = "" if sheet_id == present.ACTIVE else f"#{sheet_id}"
        shown = await panels.play_panel(self.services, exchange.caller, name)
        await exchange.send(present.play_panel(shown, View(shown.sheet.id)))

    @handles(present.SHOW)
    async def show(self, exchange: Exchange, state: str) -> None:
        await self._show(exchange, view_of(state))

    @handles(present.ROLL)
    async def roll(self, exchange: Exchange, state: str, mark: str) -> None:
        shown = await self._play_panel(exchange, view := view_of(state))
        if (roll := shown.roll(mark)).partners:
            await exchange.update(present.partners(roll, view))
        else:
            await self._roll(exchange, shown, view, [roll])

    @handles(present.ROLL_CHOSEN)
    async def roll_chosen(self, exchange: Exchange, state: str) -> None:
        if exchange.chosen.startswith(MORE):
            await self._show(exchange, replace(view_of(state), rolls_page=int(exchange.chosen)))
        else:
            await self.roll(exchange, state, exchange.chosen)

    @handles(present.ROLL_WITH)
    async def roll_with(self, exchange: Exchange, state: str, mark: str, _place: str) -> None:
        shown = await self._play_panel(exchange, view := view_of(state))
        roll = shown.roll(mark)
        chosen = [each for each in roll.partners if each.text == exchange.chosen]
        await self._roll(exchange, shown, view, [roll, *chosen])

    @handles(present.COUNT)
    async def count(self, exchange: Exchange, state: str, mark: str, amount: str) -> None:
        if amount == present.ANY_AMOUNT:
            await self._ask_amount(exchange, view_of(state), mark)
        else:
            await self._count(exchange, view_of(state), mark, amount)

    @handles(present.COUNT_CHOSEN)
    async def count_chosen(self, exchange: Exchange, state: str) -> None:
        if exchange.chosen.startswith(MORE):
            await self._show(exchange, replace(view_of(state), counters_page=int(exchange.chosen)))
        else:
            await self.count(exchange, state, *exchange.chosen.split())

    async def _ask_amount(self, exchange: Exchange, view: View, mark: str) -> None:
        shown = await self._play_panel(exchange, view)
        fields = (
            each.field for each in shown.counters if counter_changes.mark_of(each.field) == mark
        )
        if (field := next(fields, None)) is None:
            raise Refusal("panel-stale")
        await exchange.show_form(present.amount_form(shown.kind.label(field), view, mark))

    @handles(present.AMOUNT_GIVEN)
    async def count_amount(self, exchange: Exchange, state: str, mark: str) -> None:
        await self._count(exchange, view_of(state), mark, exchange.entered[present.AMOUNT_FIELD])

    @handles(present.REST)
    async def take_rest(self, exchange: Exchange, state: str, kind: str) -> None:
        view = view_of(state)
        rested = await counter_changes.rest(
            self.services, exchange.caller, kind, f"#{view.sheet_id}"
        )
        await self._tell(exchange, view, rested.told, private=rested.private)

    async def _play_panel(self, exchange: Exchange, view: View) -> PlayPanel:
        return await panels.play_panel(self.services, exchange.caller, f"#{view.sheet_id}")

    async def _show(self, exchange: Exchange, view: View) -> None:
        await exchange.update(present.play_panel(await self._play_panel(exchange, view), view))

    async def _count(self, exchange: Exchange, view: View, mark: str, amount: str) -> None:
        caller = exchange.caller
        made = await counter_changes.change_marked(
            self.services, caller, view.sheet_id, mark, amount
        )
        await self._tell(exchange, view, made.told, private=made.private)

    async def _tell(self, exchange: Exchange, view: View, told: Words, *, private: bool) -> None:
        """A player's changes are announced, however they were made."""
        exchange.saved = True
        try:
            await self._show(exchange, view)
        finally:
            if not private:
                await exchange.send(Reply(told))

    async def _roll(
        self, exchange: Exchange, shown: PlayPanel, view: View, named: list[Listed]
    ) -> None:
        """Redrawing the panel clears its menu and its advantage, and shows what the roll cost."""
        reset = partial(self._show, exchange, replace(view, mode=NORMAL))
        mode = view.mode if view.mode in shown.modes else None
        if isinstance(check := named[0], GameCheck):
            tap = Tap(shown.sheet, check.text, mode, view.visibility)
            record = await check.roller(self.services, exchange.caller, tap)
            exchange.saved = True
            try:
                await reset()
            finally:
                await deliver_roll(self.services, exchange, record)
            return
        if mode and mode not in shown.advantage:
            raise Refusal("play-mode-unfit", mode=shown.modes[mode], name=check.name)
        words = [each.spelt(exchange.public_renderer.say) for each in named]
        text = " ".join([*words, shown.advantage[mode]] if mode else words)
        request = Request(text, sheet=shown.sheet.reference)
        await roll_or_ask(self.services, exchange, request, view.visibility, redraw=reset)


class PanelCog(Cog):
    """Posts buttons for a whole table. Each rolls with the sheet of whoever presses it."""

    @app_commands.command()
    @answers
    async def panel(self, exchange: Exchange, rolls: str = "", title: str = "") -> None:
        title = title and checked_name(title)
        if rolls.strip():
            listed, dialect = await panels.table_rolls(self.services, exchange.caller, rolls)
            await exchange.send(present.for_a_table(title, listed, dialect))
        else:
            await self.post(exchange, title=title)

    @handles(present.POST)
    async def post(self, exchange: Exchange, *, title: str = "") -> None:
        game, own = await panels.game_rolls(self.services, exchange.caller)
        await exchange.send(present.for_a_game(title, game, own))

    @handles(present.TABLE_ROLL)
    async def roll(self, exchange: Exchange, _place: int, dialect: str, text: str) -> None:
        name = exchange.clicked_label
        request = Request(text, "" if name.casefold() == text.casefold() else name)
        await roll_or_ask(self.services, exchange, request, Visibility.PUBLIC, dialect)

    @handles(present.TABLE_CHOSEN)
    async def roll_chosen(self, exchange: Exchange, _place: int, name: str) -> None:
        game, own = await panels.game_rolls(self.services, exchange.caller, name)
        say = exchange.public_renderer.say
        named = (each.spelt(say) for each in own if each.text == exchange.chosen)
        request = Request(next(named, exchange.chosen))
        # Drawn again, so that the same choice can be made twice running.
        again = partial(exchange.update, present.for_a_game(exchange.clicked_title, game, own))
        await roll_or_ask(self.services, exchange, request, Visibility.PUBLIC, redraw=again)

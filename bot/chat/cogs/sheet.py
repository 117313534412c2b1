"""/sheet"""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

import discord
from discord import app_commands

from bot.chat.autocomplete import Suggestions, suggests
from bot.chat.cog import Cog, answers, group, handles
from bot.chat.dispatcher import Dispatcher
from bot.chat.exchange import Exchange, refused
from bot.chat.present import sheets as present
from bot.chat.suggestions import (
    any_fields,
    attack_names,
    counter_names,
    old_fields,
    rest_choices,
    sheet_names,
    systems,
)
from bot.chat.uploads import import_file
from bot.core.budget import OverBudget
from bot.core.damage import AttackKind, OnSave, SheetAttack
from bot.core.refusal import Refusal
from bot.core.reply import Choice, File, Reply
from bot.core.text import Text, lines
from bot.storage.errors import StorageFault
from bot.table import rulesets
from bot.table.changes import Changed
from bot.table.sheets import attacks, bestiary, counter_changes, editing, files, importing, lookup
from bot.table.sheets.sheet import Sheet
from bot.table.sheets.types import SheetType


@suggests
async def resets(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Suggestions:
    rests = await rest_choices(dispatcher, exchange, exchange.typed("name"), typed)
    return [*rests, Choice(Text("rest.none"), counter_changes.NO_REST)]


class SheetCog(Cog):
    """Makes, edits, imports and exports character sheets."""

    sheet = group("sheet", everywhere=True)

    @sheet.command()
    @app_commands.autocomplete(system=systems)
    @answers
    async def create(self, exchange: Exchange, name: str, system: str = "") -> None:
        change = await editing.create(self.services, exchange.caller, name, system)
        await exchange.send(present.created(await self._type(exchange, change.sheet), change))

    @sheet.command()
    @app_commands.autocomplete(name=sheet_names)
    @answers
    async def show(self, exchange: Exchange, name: str = "") -> None:
        sheet = await lookup.read(self.services, exchange.caller, name)
        await exchange.send(present.shown(await self._type(exchange, sheet), sheet))

    @handles(present.PAGE)
    async def turn_page(self, exchange: Exchange, sheet_id: int, number: int) -> None:
        sheet = await self._by_id(exchange, sheet_id)
        await exchange.update(present.shown(await self._type(exchange, sheet), sheet, number))

    @handles(present.SHARE)
    async def share(self, exchange: Exchange, sheet_id: int, number: int) -> None:
        sheet = await self._by_id(exchange, sheet_id)
        kind = await self._type(exchange, sheet)
        await exchange.send(present.shown(kind, sheet, number, private=False))

    @sheet.command(name="list")
    @answers
    async def show_all(self, exchange: Exchange) -> None:
        await exchange.send(await self._list(exchange, 0))

    @handles(present.LIST_PAGE)
    async def turn_list(self, exchange: Exchange, number: int) -> None:
        await exchange.update(await self._list(exchange, number))

    @handles(present.BESTIARY)
    async def turn_bestiary(self, exchange: Exchange, number: int) -> None:
        names = await bestiary.names(self.services, exchange.caller)
        await exchange.update(present.bestiary(names, number))

    @handles(present.CLEAR)
    async def clear_bestiary(self, exchange: Exchange) -> None:
        count = await bestiary.size(self.services, exchange.caller)
        await exchange.update(present.confirm_clearing(count))

    @handles(present.REALLY_CLEAR)
    async def really_clear(self, exchange: Exchange) -> None:
        told = await bestiary.clear(self.services, exchange.caller)
        await exchange.update(Reply(told, private=True))

    @sheet.command()
    @app_commands.autocomplete(name=sheet_names)
    @answers
    async def use(self, exchange: Exchange, name: str) -> None:
        sheet = await editing.use(self.services, exchange.caller, name)
        await exchange.send(Reply(Text("sheet-in-use", name=sheet.name), private=True))

    @sheet.command(name="set")
    @app_commands.autocomplete(field=any_fields, name=sheet_names)
    @answers
    async def set_field(self, exchange: Exchange, field: str, value: str, name: str = "") -> None:
        change = await editing.set_field(self.services, exchange.caller, name, field, value)
        await exchange.send(present.changed(change))

    @handles(present.SET_INSTEAD)
    async def set_instead(self, exchange: Exchange, sheet_id: int, mark: str, value: str) -> None:
        change = await editing.set_instead(self.services, exchange.caller, sheet_id, mark, value)
        await exchange.send(present.changed(change))

    @sheet.command()
    @app_commands.autocomplete(field=old_fields, name=sheet_names)
    @answers
    async def unset(self, exchange: Exchange, field: str, name: str = "") -> None:
        change = await editing.unset_field(self.services, exchange.caller, name, field)
        await exchange.send(present.changed(change))

    @sheet.command()
    @app_commands.autocomplete(name=sheet_names)
    @answers
    async def edit(self, exchange: Exchange, name: str = "") -> None:
        await self._show_form(exchange, await lookup.read(self.services, exchange.caller, name))

    @handles(present.EDIT)
    async def open_form(self, exchange: Exchange, sheet_id: int) -> None:
        await self._show_form(exchange, await self._by_id(exchange, sheet_id))

    @handles(present.SAVE)
    async def save_form(self, exchange: Exchange, sheet_id: int, mark: str) -> None:
        save = partial(editing.rewrite, self.services, exchange.caller, sheet_id, mark)
        if change := await _from_form(exchange, save):
            await exchange.send(present.changed(change))

    @handles(present.FILL_IN)
    async def fill_in(self, exchange: Exchange, sheet_id: int) -> None:
        kind = await self._type(exchange, sheet := await self._by_id(exchange, sheet_id))
        if (chosen := exchange.chosen).startswith(present.OPTIONS):
            await exchange.send(present.options_menu(kind, sheet, chosen[1:]))
        else:
            say = exchange.private_renderer.say
            await exchange.show_form(present.group_form(kind, sheet, chosen, say))

    @handles(present.SAVE_GROUP)
    async def save_group(self, exchange: Exchange, sheet_id: int, mark: str, group: str) -> None:
        save = partial(editing.fill_in, self.services, exchange.caller, sheet_id, mark, group)
        if change := await _from_form(exchange, save):
            await exchange.send(present.filled_in(await self._type(exchange, change.sheet), change))

    @handles(present.CHOOSE)
    async def choose(self, exchange: Exchange, sheet_id: int, field: str) -> None:
        chosen = exchange.all_chosen
        change = await editing.choose(self.services, exchange.caller, sheet_id, field, chosen)
        await exchange.send(present.filled_in(await self._type(exchange, change.sheet), change))

    @sheet.command()
    @app_commands.autocomplete(field=any_fields, reset=resets, name=sheet_names)
    @app_commands.rename(maximum="max")
    @answers
    async def counter(
        self, exchange: Exchange, field: str, maximum: str, reset: str = "", name: str = ""
    ) -> None:
        change = await counter_changes.make(
            self.services, exchange.caller, name, field, maximum, reset
        )
        await exchange.send(present.changed(change))

    @sheet.command()
    @app_commands.autocomplete(attack=attack_names, cost=counter_names, name=sheet_names)
    @answers
    async def attack(
        self,
        exchange: Exchange,
        attack: str,
        damage: str,
        to_hit: str = "",
        save: str = "",
        dc: str = "",
        name: str = "",
        on_save: OnSave = "half",
        cost: str = "",
        kind: AttackKind = "melee",
    ) -> None:
        typed = SheetAttack(attack, damage, to_hit, save, dc, on_save, cost, kind)
        change = await attacks.save(self.services, exchange.caller, name, typed)
        await exchange.send(present.changed(change))

    @handles(present.MAKE_COUNTER)
    async def make_counter(self, exchange: Exchange, sheet_id: int, mark: str) -> None:
        change = await counter_changes.make_marked(self.services, exchange.caller, sheet_id, mark)
        await exchange.send(present.changed(change))

    @sheet.command()
    @app_commands.autocomplete(name=sheet_names)
    @answers
    async def rename(self, exchange: Exchange, name: str, new_name: str) -> None:
        change = await editing.rename(self.services, exchange.caller, name, new_name)
        await exchange.send(present.changed(change))

    @sheet.command()
    @app_commands.autocomplete(name=sheet_names)
    @answers
    async def give(self, exchange: Exchange, name: str, user: discord.User) -> None:
        if user.bot:
            raise Refusal("no-bots")
        change = await editing.give(
            self.services, exchange.caller, name, user.id, user.display_name
        )
        await exchange.send(present.changed(change))

    @sheet.command()
    @app_commands.autocomplete(name=sheet_names)
    @answers
    async def delete(self, exchange: Exchange, name: str) -> None:
        sheet = await editing.deletable(self.services, exchange.caller, name)
        await exchange.send(present.confirm_deletion(sheet))

    @handles(present.DELETE)
    async def really_delete(self, exchange: Exchange, sheet_id: int) -> None:
        change = await editing.delete(self.services, exchange.caller, sheet_id)
        await exchange.update(Reply(change.told, private=True))

    @handles(present.CANCEL)
    async def cancel(self, exchange: Exchange) -> None:
        await exchange.update(Reply(Text("cancelled"), private=True))

    @sheet.command()
    @app_commands.autocomplete(name=sheet_names)
    @answers
    async def export(self, exchange: Exchange, name: str = "") -> None:
        sheet = await lookup.read(self.services, exchange.caller, name)
        text = Text("sheet-exported", name=sheet.name)
        file = files.exported(sheet, self.services.games.sheets)
        await exchange.send(Reply(text, file=file, private=True))

    @sheet.command(name="import")
    @app_commands.autocomplete(system=systems)
    @answers
    async def import_sheet(
        self,
        exchange: Exchange,
        file: discord.Attachment,
        name: str = "",
        system: str = "",
        bestiary: bool | None = None,
    ) -> None:
        await import_file(self.services, exchange, file, name, system, bestiary)

    @handles(present.UPDATE)
    async def update(self, exchange: Exchange, token: str) -> None:
        change = await importing.update(self.services, exchange.caller, token)
        await exchange.update(present.updated(await self._type(exchange, change.sheet), change))
        if not change.private:
            await exchange.send(present.changed(change))

    @handles(present.OVERWRITE)
    async def overwrite(self, exchange: Exchange, token: str) -> None:
        change = await importing.overwrite(self.services, exchange.caller, token)
        await exchange.update(present.imported(await self._type(exchange, change.sheet), change))
        if not change.private:
            await exchange.send(present.changed(change))

    @handles(present.KEEP_BOTH)
    async def keep_both(self, exchange: Exchange, token: str) -> None:
        change = await importing.keep_both(self.services, exchange.caller, token)
        await exchange.update(present.imported(await self._type(exchange, change.sheet), change))

    @handles(present.DISCARD)
    async def discard(self, exchange: Exchange, token: str) -> None:
        await importing.discard(self.services, exchange.caller, token)
        await exchange.update(Reply(Text("cancelled"), private=True))

    async def _type(self, exchange: Exchange, sheet: Sheet) -> SheetType:
        return await rulesets.sheet_type(self.services, exchange.caller, sheet.system)

    async def _by_id(self, exchange: Exchange, sheet_id: int) -> Sheet:
        return await lookup.read(self.services, exchange.caller, f"#{sheet_id}")

    async def _show_form(self, exchange: Exchange, sheet: Sheet) -> None:
        kind = await self._type(exchange, sheet)
        await exchange.show_form(present.form(kind, sheet, exchange.private_renderer.say))

    async def _list(self, exchange: Exchange, number: int) -> Reply:
        sheets = await lookup.listing(self.services, exchange.caller)
        types = await rulesets.sheet_types(self.services, exchange.caller)
        monsters = await bestiary.size(self.services, exchange.caller)
        return present.listed(types, sheets, exchange.caller.id, number, monsters)


async def _from_form(
    exchange: Exchange, save: Callable[[str], Awaitable[Changed]]
) -> Changed | None:
    """Discord has closed the form, and with it what was typed, so a refusal hands that back."""
    text = "\n".join(exchange.entered.values())
    typed = File("sheet.txt", text.encode(errors="replace"))
    try:
        return await save(text)
    except (Refusal, OverBudget) as refusal:
        reply = refused(lines(refusal.text, Text("sheet-form-kept")))
        await exchange.send(replace(reply, file=typed))
    except StorageFault:
        await exchange.send(Reply(Text("form-returned"), file=typed, private=True))
        raise
    return None

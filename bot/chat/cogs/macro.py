"""/macro"""

from discord import app_commands

from bot.chat.autocomplete import Suggestions, suggests
from bot.chat.cog import Cog, answers, group, handles
from bot.chat.dispatcher import Dispatcher
from bot.chat.exchange import Exchange
from bot.chat.present.boards import private_page
from bot.chat.suggestions import notation
from bot.core.markdown import code
from bot.core.names import completions
from bot.core.reply import Action, Card, Reply
from bot.core.text import Text, Words, bold, join, lines, small
from bot.dice import DEFAULT_DIALECT
from bot.table import macros
from bot.table.macros import Macro, Scope

PAGE = Action("macro.page")


@suggests
async def macro_names(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Suggestions:
    known = await macros.listing(dispatcher.services, exchange.caller)
    return completions(typed, (macro.name for macro in known))


class MacroCog(Cog):
    """Saves, lists and deletes named rolls."""

    macro = group("macro", everywhere=True)

    @macro.command()
    @app_commands.autocomplete(dice=notation)
    @answers
    async def save(
        self, exchange: Exchange, name: str, dice: str, scope: Scope = Scope.PERSONAL
    ) -> None:
        new, old = await macros.save(self.services, exchange.caller, Macro(name, dice, scope))
        text = lines(
            Text("macro-saved", name=new.name, dice=_notation(new)),
            small(Text("macro-replaced", dice=_notation(old))) if old else None,
        )
        await exchange.send(Reply(card=Card(text), private=scope is not Scope.SERVER))

    @macro.command(name="list")
    @answers
    async def show(self, exchange: Exchange) -> None:
        await exchange.send(await self._page(exchange, 0))

    @handles(PAGE)
    async def turn_page(self, exchange: Exchange, number: int) -> None:
        await exchange.update(await self._page(exchange, number))

    @macro.command()
    @app_commands.autocomplete(name=macro_names)
    @answers
    async def delete(self, exchange: Exchange, name: str, scope: Scope | None = None) -> None:
        old = await macros.delete(self.services, exchange.caller, name, scope)
        text = Text("macro-deleted", name=old.name, dice=_notation(old))
        await exchange.send(Reply(card=Card(text), private=old.scope is not Scope.SERVER))

    async def _page(self, exchange: Exchange, number: int) -> Reply:
        known = await macros.listing(self.services, exchange.caller)
        entries = [_line(macro) for macro in known] or [Text("macro-none")]
        return private_page(Text("macro-list"), entries, number, PAGE)


def _line(macro: Macro) -> Words:
    shared = None if macro.scope is Scope.PERSONAL else Text(f"macro-of-{macro.scope}")
    return join(" ", (bold(macro.name), _notation(macro), shared))


def _notation(macro: Macro) -> Words:
    dialect = None if macro.dialect == DEFAULT_DIALECT else f"({macro.dialect})"
    return join(" ", (code(macro.notation), dialect))

"""/undo"""

from discord import app_commands

from bot.chat.autocomplete import Suggestions, suggests
from bot.chat.cog import Cog, answers, everywhere, handles
from bot.chat.dispatcher import Dispatcher
from bot.chat.exchange import Exchange
from bot.chat.present import clocks
from bot.chat.present.sheets import CANCEL
from bot.chat.stage import Stage
from bot.core.markdown import Markup, mention, timestamp
from bot.core.names import completions
from bot.core.reply import Action, Button, Card, Choice, Reply, Style, Tone
from bot.core.text import Text, Words, first_lines, join
from bot.table import undo
from bot.table.clocks import CLOCKS
from bot.table.undo import Undoable, Undone, Vote

CONFIRM = Action("undo.confirm")
AGREE = Action("undo.agree")
_LINES = 10
_MENTIONED = 40


@suggests
async def topics(dispatcher: Dispatcher, _: Exchange, typed: str) -> Suggestions:
    found = completions(typed, undo.topics(dispatcher.services))
    return [Choice(Text(f"match-{topic}"), topic) for topic in found]


class UndoCog(Cog):
    """Takes back the last move or sheet change, after asking."""

    @app_commands.command()
    @app_commands.autocomplete(game=topics)
    @everywhere
    @answers
    async def undo(self, exchange: Exchange, game: str = "") -> None:
        change = await undo.last(self.services, exchange.caller, game)
        confirm = Button(Text("undo-confirm"), CONFIRM(change.token), "↩️", Style.DANGER)
        rows = ((confirm, Button(Text("cancel"), CANCEL())),)
        card = _card(change, change.known)
        question = Text("undo-question", time=timestamp(change.moment, "R"))
        await exchange.send(Reply(question, card, rows, private=True))

    @handles(CONFIRM)
    async def confirm(self, exchange: Exchange, token: str) -> None:
        outcome = await undo.take_back(self.services, exchange.caller, token)
        if isinstance(outcome, Vote):
            await exchange.update(Reply(Text("undo-asked"), private=True))
            await exchange.send(_ballot(outcome))
        else:
            card = _card(outcome.change, outcome.change.known)
            await exchange.update(Reply(Text("undo-done"), card, private=True))
            await self._announce(exchange, outcome)

    @handles(AGREE)
    async def agree(self, exchange: Exchange, token: str) -> None:
        outcome = await undo.take_back(self.services, exchange.caller, token)
        if isinstance(outcome, Vote):
            await exchange.update(_ballot(outcome))
        else:
            await exchange.update(Reply(Text("undo-agreed")))
            await self._announce(exchange, outcome)

    async def _announce(self, exchange: Exchange, undone: Undone) -> None:
        exchange.saved = True
        change = undone.change
        if change.public or (undone.kind and not undone.quiet):
            text = Text("undo-announced", name=exchange.caller.name)
            await exchange.send(Reply(text, _card(change, change.public)))
        for clock in CLOCKS.restored(undone.restored):
            await exchange.send(clocks.drawn(clock))
        if undone.kind and undone.match:
            stage = Stage(self.dispatcher, undone.kind)
            if not undone.quiet:
                await stage.call(exchange, undone.match)
            if undone.changes_board:
                await stage.refresh(exchange, undone.match.id)
        elif undone.message_id:
            await exchange.delete(undone.message_id)
            if undone.call_id:
                await exchange.set_controls(undone.call_id, ())
        where = Markup(f"<#{exchange.caller.place.channel_id}>")
        for move in undone.dropped:
            text = Text("undo-dropped", name=exchange.caller.name, channel=where)
            await exchange.whisper(move.author_id, Reply(text, _card(move, move.known)))


def _card(change: Undoable, told: Words | None) -> Card:
    unnamed = Text("undo-unnamed", game=Text(f"match-{change.topic}"))
    return Card(first_lines(told or unnamed, _LINES), author=change.author_name, tone=Tone.SECRET)


def _ballot(vote: Vote) -> Reply:
    users = join(", ", map(mention, vote.missing[:_MENTIONED]))
    agree = Button(Text("undo-agree"), AGREE(vote.change.token), "↩️")
    card = _card(vote.change, vote.change.public)
    ping = vote.missing[:_MENTIONED] if vote.first else ()
    return Reply(Text("undo-vote", users=users), card, ((agree,),), ping=ping)

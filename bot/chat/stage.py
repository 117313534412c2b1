"""Shows matches in their channel: each move, the call to whoever is next, and the live message."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from typing import Generic

from bot.chat.cog import Cog
from bot.chat.dispatcher import Dispatcher
from bot.chat.exchange import Exchange
from bot.chat.present.boards import details_button
from bot.chat.present.dice_pictures import picture_of
from bot.core.markdown import Markup
from bot.core.refusal import Refusal
from bot.core.reply import BUTTONS_A_ROW, MAX_ROWS, Button, Menu, Reply, Rows
from bot.core.text import Text, Words, lines
from bot.table import matches
from bot.table.match_kind import E, M, Match, MatchKind, S
from bot.table.matches import Played, Posted, Seen


class Stage(Generic[S, M, E]):
    """Plays one kind of match in a channel: makes the move, tells it, and updates the board."""

    def __init__(self, dispatcher: Dispatcher, kind: MatchKind[S, M, E]) -> None:
        self._dispatcher = dispatcher
        self._services = dispatcher.services
        self._kind = kind

    async def start(self, exchange: Exchange, move: M, first: Reply | None = None) -> None:
        """`first` answers a private deferral, after which the board can be public."""
        played = await matches.start(self._services, exchange.caller, self._kind, move)
        exchange.saved = True
        if first:
            await exchange.send(first)
        board = self._kind.board(played.match)
        try:
            await self._replace(exchange, played.match.id, await exchange.send(board))
        finally:
            await self.call(exchange, played.match)
            await self._send_aside(exchange, played)
        await self._catch_up(exchange, played.match)

    async def play(
        self, exchange: Exchange, move: M, ticket: str | None = None, *, discreet: bool = False
    ) -> None:
        """Make a move and answer with it. `discreet` says that the options may hold a secret."""
        played = await self._make(exchange, move, ticket)
        news = self._news(played)
        if news and not (discreet and played.own != played.public):
            message_id = await exchange.send(news)
            if played.secret:
                await exchange.send(Reply(played.secret, private=True))
            await self._follow_up(exchange, played, news, message_id)
        else:
            await exchange.send(Reply(played.own or Text("match-noted"), private=True))
            await self._broadcast(exchange, played)

    @asynccontextmanager
    async def making(
        self, exchange: Exchange, move: M, ticket: str | None = None
    ) -> AsyncIterator[Played[S, E]]:
        """Make a move from a panel, which the block updates. The channel is told come what may."""
        played = await self._make(exchange, move, ticket)
        try:
            yield played
        except Refusal:  # Someone else's move has ended the panel's turn since.
            await exchange.update(Reply(Text("match-noted"), private=True))
        except Exception:  # The explanation comes after the channel's messages, which can be slow.
            await exchange.acknowledge(thinking=True)
            raise
        finally:
            await self._broadcast(exchange, played)

    async def see(self, exchange: Exchange, ticket: str | None = None) -> Seen[S]:
        return await matches.see(self._services, exchange.caller, self._kind, ticket)

    async def show(self, exchange: Exchange) -> None:
        """Move the live message to the bottom of the channel."""
        match = (await self.see(exchange)).match
        await self._replace(exchange, match.id, await exchange.send(self._kind.board(match)))
        await self._catch_up(exchange, match)

    async def nudge(self, exchange: Exchange) -> None:
        match = await matches.nudge(self._services, exchange.caller, self._kind)
        await self.call(exchange, match, Text("match-nudged", name=exchange.caller.name))

    async def call(self, exchange: Exchange, match: Match[S], words: Words = "") -> None:
        """Call whoever is next, in a message that takes over the controls."""
        if words or self._kind.call(match):
            await self.send_call(exchange, match, self.resumed(match, words))

    async def send_call(self, exchange: Exchange, match: Match[S], call: Reply) -> None:
        await self._pass_controls(exchange, match, call, await exchange.send(call))

    def resumed(self, match: Match[S], words: Words) -> Reply:
        """These words, and the call to whoever is next."""
        call = self._kind.finale(match) if match.over else self._kind.call(match)
        return replace(call, text=lines(words, call.text)) if call else Reply(words)

    async def refresh(self, exchange: Exchange, match_id: int) -> None:
        """Bring the live message up to date, or post it again if that cannot be done."""
        await self._dispatcher.merge_edit(match_id, partial(self._edit_board, exchange, match_id))

    async def _make(self, exchange: Exchange, move: M, ticket: str | None) -> Played[S, E]:
        played = await matches.play(self._services, exchange.caller, self._kind, move, ticket)
        exchange.saved = True
        return played

    async def _broadcast(self, exchange: Exchange, played: Played[S, E]) -> None:
        news = self._news(played)
        await self._follow_up(exchange, played, news, await exchange.post(news) if news else None)

    async def _pass_controls(
        self,
        exchange: Exchange,
        match: Match[S],
        sent: Reply,
        message_id: int | None,
        move: str | None = None,
    ) -> None:
        if message_id is None or not self._kind.controls_follow:
            return
        exchange.keep_editable(message_id)
        has_controls = any(row and row != details_button(move) for row in sent.rows)
        newest, place = Posted(message_id, move) if has_controls else None, exchange.caller.place
        if stale := await matches.pass_controls(self._services, place, match, newest):
            await exchange.set_controls(stale.id, details_button(stale.move))

    async def _edit_board(self, exchange: Exchange, match_id: int) -> None:
        if (latest := await matches.latest(self._services, self._kind, match_id)) is None:
            return
        match, old_id = latest
        board = self._kind.board(match)
        if old_id and await exchange.edit(old_id, board):
            return
        live_id = await matches.live_message(self._services, match_id)
        if live_id == old_id:  # Or else `show` has replaced it since.
            await self._replace(exchange, match_id, await exchange.post(board))

    async def _replace(self, exchange: Exchange, match_id: int, new_id: int | None) -> None:
        if new_id is None:
            return
        exchange.keep_editable(new_id)
        async with self._dispatcher.lock(match_id):
            old_id = await matches.live_message(self._services, match_id)
            await matches.remember_message(self._services, exchange.caller, match_id, new_id)
        if old_id:
            await exchange.delete(old_id)

    async def _catch_up(self, exchange: Exchange, shown: Match[S]) -> None:
        """A move that was made while this board was on its way has edited the old one."""
        latest, board = await matches.latest(self._services, self._kind, shown.id), self._kind.board
        if latest and latest[0] != shown and board(latest[0]) != board(shown):
            await self.refresh(exchange, shown.id)

    def _news(self, played: Played[S, E]) -> Reply | None:
        kind, match, summary = self._kind, played.match, played.summary
        told = summary or played.public or ""
        if played.before is None or played.before.stamp != match.stamp:
            news = self.resumed(match, told)
            if not news.text:
                return None
        elif (alert := kind.alert(match, played.events)) or told:
            alert = alert or Reply()
            call = kind.call(match) if kind.controls_follow and not match.over else None
            rows = _merged(alert.rows, call.rows if call else ())
            news = replace(alert, text=lines(told, alert.text), rows=rows)
        else:
            return None
        if summary:
            return _with_button(news, *details_button(played.token))
        return replace(news, dice=partial(picture_of, *played.open_rolls)) if told else news

    async def _follow_up(
        self, exchange: Exchange, played: Played[S, E], news: Reply | None, news_id: int | None
    ) -> None:
        await self._send_aside(exchange, played)
        # An edit shows as "(edited)", so a move that changes nothing in view makes none.
        kind, before = self._kind, played.before
        if played.public or before is None or kind.board(before) != kind.board(played.match):
            await self.refresh(exchange, played.match.id)
        if news:
            move = played.token if played.summary else None
            await self._pass_controls(exchange, played.match, news, news_id, move)

    async def _send_aside(self, exchange: Exchange, played: Played[S, E]) -> None:
        aside = None if played.match.over else self._kind.aside(played.match)
        if aside is None or (played.before and aside == self._kind.aside(played.before)):
            return
        if aside.user_id == exchange.caller.id:
            await exchange.send(aside.reply)
        else:  # A button in a DM would not know its channel.
            where = Markup(f"<#{exchange.caller.place.channel_id}>")
            await exchange.whisper(aside.user_id, Reply(lines(where, aside.reply.text)))


def _merged(first: Rows, second: Rows) -> Rows:
    """As many as a message takes, without what the first have already."""
    taken = {e.action for row in first for e in ((row,) if isinstance(row, Menu) else row)}
    rest = (
        (() if row.action in taken else row)
        if isinstance(row, Menu)
        else tuple(each for each in row if each.action not in taken)
        for row in second
    )
    return tuple(filter(None, (*first, *rest)))[:MAX_ROWS]


def _with_button(reply: Reply, button: Button) -> Reply:
    """At the end of the last row if that has room, or else in one of its own."""
    *rows, last = tuple(filter(None, reply.rows)) or ((),)
    if isinstance(last, Menu) or len(last) == BUTTONS_A_ROW:
        return replace(reply, rows=(*rows, last, (button,))[:MAX_ROWS])
    return replace(reply, rows=(*rows, (*last, button)))


class MatchCog(Cog, Generic[S, M, E]):
    """The base of a game's cog. Set `kind`, and make moves through `stage`."""

    kind: MatchKind[S, M, E]

    @property
    def stage(self) -> Stage[S, M, E]:
        return Stage(self.dispatcher, self.kind)


async def refresh_trackers(dispatcher: Dispatcher, exchange: Exchange) -> None:
    """After any command: a fighter's hit points may have changed on its sheet."""
    if changed := exchange.caller.changed_sheets:
        exchange.saved = True
        for kind, match_id in await matches.showing(dispatcher.services, exchange.caller, changed):
            await Stage(dispatcher, kind).refresh(exchange, match_id)

"""/deck"""

from collections.abc import Iterable

from discord import app_commands

from bot.chat.autocomplete import suggests_text
from bot.chat.cog import Cog, answers, group, handles
from bot.chat.dispatcher import Dispatcher
from bot.chat.exchange import Exchange
from bot.chat.present import decks as present
from bot.chat.suggestions import documents_of
from bot.core.names import UnknownName, completions, name_key
from bot.core.reply import Reply
from bot.core.text import Text, small
from bot.dice.cards import Pack, Use
from bot.table import decks
from bot.table.decks import DECKS, MAX_DRAW, Done, Named
from bot.table.documents import Handle

deck_names = documents_of(DECKS)


def _held(exchange: Exchange, found: Named) -> dict[str, str]:
    """The caller's cards, by their names in the caller's language."""
    deck, say = found.value, exchange.private_renderer.say
    return {say(decks.card_name(deck, card)): card for card in deck.hand(exchange.caller.id)}


@suggests_text
async def cards_in_hand(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Iterable[str]:
    found = await decks.read(dispatcher.services, exchange.caller, exchange.typed("name"))
    return completions(typed, _held(exchange, found))


class DeckCog(Cog):
    """Draws cards, openly or into a hand that only its holder sees."""

    deck = group("deck", everywhere=True)

    @deck.command()
    @answers
    async def create(
        self,
        exchange: Exchange,
        kind: Pack | None = None,
        cards: str = "",
        name: str = "",
        secret: bool = False,
    ) -> None:
        deck = decks.new_deck(kind, cards)
        usual = Text("deck-name.tarot" if kind is Pack.TAROT else "deck-name")
        name = name or exchange.public_renderer.say(usual)
        done = await decks.create(self.services, exchange.caller, name, deck, secret=secret)
        if cards and not secret:  # Anyone can read the options behind a public answer.
            await exchange.send(Reply(Text("match-noted"), private=True))
            await self._tell_table(exchange, done)
        else:
            await exchange.send(present.result(done.deck, done.told))

    @deck.command()
    @app_commands.autocomplete(name=deck_names)
    @answers
    async def draw(
        self,
        exchange: Exchange,
        count: app_commands.Range[int, 1, MAX_DRAW] = 1,
        hand: bool = False,
        name: str = "",
    ) -> None:
        await self._draw(exchange, name, count, hand=hand)

    @handles(present.DRAW)
    async def draw_one(self, exchange: Exchange, handle: Handle) -> None:
        await self._draw(exchange, handle, 1, hand=False)

    @handles(present.TAKE)
    async def take_one(self, exchange: Exchange, handle: Handle) -> None:
        await self._draw(exchange, handle, 1, hand=True)

    @handles(present.TAKE_MORE)
    async def take_another(self, exchange: Exchange, handle: Handle) -> None:
        done = await decks.draw(self.services, exchange.caller, handle, 1, hand=True)
        await self._update_hand(exchange, done)

    @deck.command()
    @app_commands.autocomplete(name=deck_names)
    @answers
    async def hand(self, exchange: Exchange, name: str = "") -> None:
        await self._show_hand(exchange, name)

    @handles(present.HAND)
    async def open_hand(self, exchange: Exchange, handle: Handle) -> None:
        await self._show_hand(exchange, handle)

    @deck.command()
    @app_commands.autocomplete(card=cards_in_hand, name=deck_names)
    @answers
    async def play(self, exchange: Exchange, card: str, name: str = "") -> None:
        await self._use(exchange, name, card, Use.PLAY)

    @deck.command()
    @app_commands.autocomplete(card=cards_in_hand, name=deck_names)
    @answers
    async def reveal(self, exchange: Exchange, card: str, name: str = "") -> None:
        await self._use(exchange, name, card, Use.REVEAL)

    @deck.command()
    @app_commands.autocomplete(card=cards_in_hand, name=deck_names)
    @answers
    async def discard(self, exchange: Exchange, card: str, name: str = "") -> None:
        await self._use(exchange, name, card, Use.DISCARD)

    @handles(present.USE)
    async def pick(self, exchange: Exchange, handle: Handle, use: Use) -> None:
        done = await decks.use(self.services, exchange.caller, handle, exchange.chosen, use)
        await self._update_hand(exchange, done)

    @deck.command()
    @app_commands.autocomplete(name=deck_names)
    @answers
    async def shuffle(self, exchange: Exchange, hands: bool = False, name: str = "") -> None:
        done = await decks.shuffle(self.services, exchange.caller, name, hands=hands)
        await self._answer(exchange, done)

    @handles(present.SHUFFLE)
    async def shuffle_discards(self, exchange: Exchange, handle: Handle) -> None:
        done = await decks.shuffle(self.services, exchange.caller, handle, hands=False)
        await self._answer(exchange, done)

    @deck.command()
    @app_commands.autocomplete(name=deck_names)
    @answers
    async def show(self, exchange: Exchange, name: str = "") -> None:
        await exchange.send(present.table(await decks.read(self.services, exchange.caller, name)))

    @deck.command()
    @app_commands.autocomplete(name=deck_names)
    @answers
    async def delete(self, exchange: Exchange, name: str) -> None:
        done = await decks.delete(self.services, exchange.caller, name)
        await exchange.send(Reply(done.told, private=done.deck.secret))

    async def _draw(self, exchange: Exchange, name: str, count: int, *, hand: bool) -> None:
        done = await decks.draw(self.services, exchange.caller, name, count, hand=hand)
        await self._answer(exchange, done)

    async def _show_hand(self, exchange: Exchange, name: str) -> None:
        found = await decks.read(self.services, exchange.caller, name)
        await exchange.send(present.hand(found, exchange.caller.id))

    async def _use(self, exchange: Exchange, name: str, typed: str, use: Use) -> None:
        held = _held(exchange, await decks.read(self.services, exchange.caller, name))
        card = held.get(typed) or {name_key(k): v for k, v in held.items()}.get(name_key(typed))
        if card is None:
            raise UnknownName("deck-not-in-hand", typed, held)
        done = await decks.use(self.services, exchange.caller, name, card, use)
        await self._answer(exchange, done)

    async def _answer(self, exchange: Exchange, done: Done) -> None:
        if done.own:
            await exchange.send(present.hand(done.deck, exchange.caller.id))
            await self._tell_table(exchange, done)
        else:
            await exchange.send(present.result(done.deck, done.told))

    async def _update_hand(self, exchange: Exchange, done: Done) -> None:
        await exchange.update(present.hand(done.deck, exchange.caller.id))
        await self._tell_table(exchange, done)

    async def _tell_table(self, exchange: Exchange, done: Done) -> None:
        """What happens within a hand takes one line, so that the hand stays in sight."""
        if not done.deck.secret:
            told = Reply(small(done.told)) if done.own else present.result(done.deck, done.told)
            await exchange.post(told)

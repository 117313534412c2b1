"""A channel's decks. Anyone draws and plays; making one and collecting hands is for the GMs."""

from dataclasses import dataclass, replace
from typing import TypeAlias

from bot.core.formats import Format
from bot.core.markdown import Markup
from bot.core.names import checked_name
from bot.core.refusal import Refusal
from bot.core.text import Text, Words, bold, join, lines
from bot.dice.cards import PACKS, SUITS, Deck, Pack, Use
from bot.storage.store import Store
from bot.table.caller import Caller
from bot.table.changes import Change, changing
from bot.table.documents import Documents, Found, Scope, Shares, require_keeper_if_any
from bot.table.services import Services

MAX_DECKS = 25
MAX_CARDS = 200
MAX_DRAW = 15

DECKS: Documents[Deck] = Documents(
    "deck",
    Format(Deck),
    Scope.CHANNEL,
    max_count=MAX_DECKS,
    keepers_only=False,
    shares=Shares(lambda deck, user_id: {"hand": [*deck.hand(user_id)]}, Deck.without),
)
Named: TypeAlias = Found[Deck]


@dataclass(frozen=True)
class Done:
    """A deck after a step, and what to tell of that."""

    deck: Named
    told: Words
    own: Words | None = None
    """For its author, who may know more."""


def card_name(deck: Deck, card: str) -> Words:
    if deck.pack is None:
        return card
    suit, _, rank = card.partition("-")
    if suit in ("major", "joker"):
        return Text(f"card-{suit}.is-{rank}")
    if deck.pack is Pack.TAROT:
        value = Markup(rank) if rank.isdecimal() else Text(f"tarot-card.{rank}")
        return Text("tarot-card", rank=value, suit=Text(f"tarot-card.{suit}"))
    value = Markup(rank) if rank.isdecimal() else Text(f"playing-card.{rank}")
    return Text("playing-card", rank=value, suit=Text(f"playing-card.{suit}"))


def card_face(deck: Deck, card: str) -> Words:
    sign = SUITS.get(card.partition("-")[0]) if deck.pack else None
    return join(" ", (Markup(sign or "🃏"), bold(card_name(deck, card))))


def new_deck(pack: Pack | None, typed: str) -> Deck:
    """Of the cards that were typed, between semicolons or else commas, or of a pack."""
    if not typed.strip():
        return Deck(pack or Pack.STANDARD, PACKS[pack or Pack.STANDARD])
    if pack:
        raise Refusal("deck-kind-or-cards")
    names = [each for each in typed.split(";" if ";" in typed else ",") if each.strip()]
    if not 2 <= len(names) <= MAX_CARDS:
        raise Refusal("deck-size", limit=MAX_CARDS)
    return Deck(None, tuple(map(checked_name, names)))


async def read(services: Services, caller: Caller, name: str) -> Named:
    async with services.database.reading() as store:
        return await _find(store, caller, name)


async def create(
    services: Services, caller: Caller, name: str, deck: Deck, *, secret: bool
) -> Done:
    async with changing(services, caller) as change:
        await require_keeper_if_any(change.store, caller)
        made = Found(await DECKS.free_name(change.store, caller, name), secret, deck)
        return await _save(change, made, deck, Text("deck-made", name=caller.name, deck=made.name))


async def delete(services: Services, caller: Caller, name: str) -> Done:
    async with changing(services, caller) as change:
        await require_keeper_if_any(change.store, caller)
        await change.remove(DECKS, found := await DECKS.require(change.store, caller, name))
        told = Text("deck-deleted", deck=found.name)
        await change.log_documents(told, private=found.secret)
        return Done(found, told)


async def draw(services: Services, caller: Caller, name: str, count: int, *, hand: bool) -> Done:
    async with changing(services, caller) as change:
        found = await _find(change.store, caller, name)
        deck, drawn = found.value.draw(count, change.dice, caller.id if hand else None)
        faces = [card_face(deck, card) for card in drawn]
        if hand:
            told = Text("deck-drawn-to-hand", name=caller.name, deck=found.name, count=count)
            return await _save(change, found, deck, told, lines(told, *faces))
        told = Text("deck-drawn", name=caller.name, deck=found.name)
        return await _save(change, found, deck, lines(told, *faces))


async def use(services: Services, caller: Caller, name: str, card: str, how: Use) -> Done:
    async with changing(services, caller) as change:
        found = await _find(change.store, caller, name)
        deck = found.value.use(caller.id, card, how)
        told = Text(f"deck-used.{how}", name=caller.name, deck=found.name)
        shown = lines(told, card_face(deck, card))
        if how is Use.REVEAL:  # Nothing has changed, so there is nothing to undo.
            return Done(found, shown)
        if how is Use.PLAY:
            return await _save(change, found, deck, shown, reveals=True)
        return await _save(change, found, deck, told, shown)


async def shuffle(services: Services, caller: Caller, name: str, *, hands: bool) -> Done:
    async with changing(services, caller) as change:
        found = await _find(change.store, caller, name)
        if hands:
            await require_keeper_if_any(change.store, caller)
        key = "deck-collected" if hands else "deck-shuffled"
        told = Text(key, name=caller.name, deck=found.name)
        return await _save(change, found, found.value.shuffled(hands=hands), told)


async def _find(store: Store, caller: Caller, name: str) -> Named:
    """Unnamed, the only one here."""
    if not name.strip():
        match await DECKS.listed(store, caller):
            case []:
                raise Refusal("deck-none")
            case [only]:
                name = only.handle
            case several:
                raise Refusal("deck-which", names=join(", ", (each.name for each in several)))
    return await DECKS.require(store, caller, name)


async def _save(
    change: Change,
    found: Named,
    deck: Deck,
    told: Words,
    own: Words | None = None,
    *,
    reveals: bool = False,
) -> Done:
    await change.save(DECKS, found.name, deck, secret=found.secret)
    await change.log_documents(told, private=found.secret, own=own, reveals=reveals)
    return Done(replace(found, value=deck), told, own)

"""Decks of cards. A pile has no order that could leak: each draw picks one of its cards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import chain, product
from typing import Self, TypeVar

from bot.core.refusal import Refusal
from bot.dice.randomness import Dice

T = TypeVar("T")
MAX_HAND = 25

SUITS = {"spades": "♠️", "hearts": "♥️", "diamonds": "♦️", "clubs": "♣️"}
_PIPS = ("ace", *map(str, range(2, 11)))
_STANDARD = tuple(map("-".join, product(SUITS, (*_PIPS, "jack", "queen", "king"))))
_MINOR_ARCANA = product(
    ("wands", "cups", "swords", "pentacles"), (*_PIPS, "page", "knight", "queen", "king")
)


class Pack(StrEnum):
    """The cards that Alea has names for. Each is stored as `suit-rank`."""

    STANDARD = "standard"
    JOKERS = "jokers"
    TAROT = "tarot"


PACKS = {
    Pack.STANDARD: _STANDARD,
    Pack.JOKERS: (*_STANDARD, *(f"joker-{colour}" for colour in ("red", "black"))),
    Pack.TAROT: (*(f"major-{number}" for number in range(22)), *map("-".join, _MINOR_ARCANA)),
}


class Use(StrEnum):
    """What can be done with a card in hand."""

    PLAY = "play"
    REVEAL = "reveal"
    DISCARD = "discard"


def deal(pile: Sequence[T], dice: Dice) -> tuple[T, tuple[T, ...]]:
    """A card at random, and the others."""
    at = dice.roll(len(pile)) - 1
    return pile[at], (*pile[:at], *pile[at + 1 :])


@dataclass(frozen=True)
class Deck:
    """Where each card is. Without a `pack`, the cards are names that someone typed."""

    pack: Pack | None
    pile: tuple[str, ...]
    face_up: tuple[str, ...] = ()
    face_down: tuple[str, ...] = ()
    hands: Mapping[int, tuple[str, ...]] = field(default_factory=dict)

    def hand(self, user_id: int) -> tuple[str, ...]:
        return self.hands.get(user_id, ())

    def draw(self, count: int, dice: Dice, user_id: int | None) -> tuple[Self, list[str]]:
        """Into a user's hand, or else face up."""
        if count > len(self.pile):
            raise Refusal("deck-too-few", count=len(self.pile))
        if user_id and len(self.hand(user_id)) + count > MAX_HAND:
            raise Refusal("deck-hand-full", limit=MAX_HAND)
        pile, drawn = self.pile, []
        for _ in range(count):
            card, pile = deal(pile, dice)
            drawn.append(card)
        if user_id:
            return replace(self, pile=pile)._holding(user_id, [*self.hand(user_id), *drawn]), drawn
        return replace(self, pile=pile, face_up=(*self.face_up, *drawn)), drawn

    def use(self, user_id: int, card: str, use: Use) -> Self:
        """A card that is only revealed stays in the hand."""
        if card not in (hand := [*self.hand(user_id)]):
            raise Refusal("deck-card-gone")
        if use is Use.REVEAL:
            return self
        hand.remove(card)
        if use is Use.PLAY:
            return replace(self, face_up=(*self.face_up, card))._holding(user_id, hand)
        return replace(self, face_down=(*self.face_down, card))._holding(user_id, hand)

    def shuffled(self, *, hands: bool) -> Self:
        """With all discards back in the pile, and perhaps the hands too."""
        held = chain(*self.hands.values()) if hands else ()
        pile = (*self.pile, *self.face_up, *self.face_down, *held)
        return replace(self, pile=pile, face_up=(), face_down=(), hands={} if hands else self.hands)

    def without(self, user_id: int) -> Self:
        return replace(self, face_down=self.face_down + self.hand(user_id))._holding(user_id, ())

    def _holding(self, user_id: int, hand: Sequence[str]) -> Self:
        hands = {**self.hands, user_id: tuple(hand)}
        return replace(self, hands={user: cards for user, cards in hands.items() if cards})

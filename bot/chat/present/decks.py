"""A deck as the table sees it, and a hand as its holder does."""

from bot.core.markdown import mention
from bot.core.reply import Action, Button, Card, Choice, Menu, Reply, Style, Tone
from bot.core.text import Text, Words, abridged, join, lines
from bot.dice.cards import Deck, Use
from bot.table.decks import Named, card_face, card_name

DRAW = Action("deck.draw")
TAKE = Action("deck.take")
TAKE_MORE = Action("deck.more")
HAND = Action("deck.hand")
USE = Action("deck.use")
SHUFFLE = Action("deck.shuffle")
_LAST_DISCARDS = 10
_HANDS_SHOWN = 30


def result(found: Named, told: Words, title: Words | None = None) -> Reply:
    """With the usual next steps."""
    deck, handle = found.value, found.handle
    buttons = [
        Button(Text("deck-button.draw"), DRAW(handle), style=Style.MAIN),
        Button(Text("deck-button.take"), TAKE(handle)),
    ]
    if deck.hands:
        buttons.append(Button(Text("deck-button.hand"), HAND(handle)))
    if deck.face_up or deck.face_down:
        buttons.append(Button(Text("deck-button.shuffle"), SHUFFLE(handle)))
    tone = Tone.SECRET if found.secret else Tone.NEUTRAL
    card = Card(told, title, footer=_counts(deck), tone=tone)
    return Reply(card=card, rows=(tuple(buttons),), private=found.secret)


def table(found: Named) -> Reply:
    """Of the pile, the hands and what lies face down, only how many."""
    deck = found.value
    held = [Text("deck-holds", user=mention(user), count=len(e)) for user, e in deck.hands.items()]
    newest = [card_face(deck, card) for card in reversed(deck.face_up[-_LAST_DISCARDS:])]
    body = lines(
        *abridged(held, _HANDS_SHOWN),
        Text("deck-face-up") if newest else Text("deck-nothing-up"),
        *newest,
    )
    return result(found, body, found.name)


def hand(found: Named, user_id: int) -> Reply:
    deck = found.value
    cards = deck.hand(user_id)
    choices = tuple(Choice(card_name(deck, card), card) for card in dict.fromkeys(cards))
    menus = (Menu(Text(f"deck-menu.{use}"), USE(found.handle, use), choices) for use in Use)
    more = Button(Text("deck-button.take"), TAKE_MORE(found.handle), style=Style.MAIN)
    body = lines(*(card_face(deck, card) for card in cards)) or Text("deck-hand-empty")
    title = join(" · ", (found.name, Text("deck-button.hand")))
    card = Card(body, title, footer=_counts(deck), tone=Tone.SECRET)
    return Reply(card=card, rows=(*(menus if cards else ()), (more,)), private=True)


def _counts(deck: Deck) -> Text:
    return Text("deck-counts", pile=len(deck.pile), discards=len(deck.face_up + deck.face_down))

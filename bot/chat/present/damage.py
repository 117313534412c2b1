"""Choosing whom a roll's damage goes to."""

from enum import StrEnum

from bot.core.damage import Damage
from bot.core.paging import page_of
from bot.core.reply import MAX_CHOICES, Action, Button, Choice, Menu, Reply, Style
from bot.core.text import Text, Words, join
from bot.table.damage import Offer

APPLY = Action("damage.apply")
PICKER = Action("damage.picker")
PART = Action("damage.part")
TARGET = Action("damage.target")


class Share(StrEnum):
    """How much of a roll a target takes."""

    FULL = "full"
    HALF = "half"
    HEAL = "heal"

    def of(self, blow: Damage) -> Damage:
        if self is Share.HEAL:
            return Damage(-blow.amount)
        return blow.of_size(blow.amount // 2) if self is Share.HALF else blow


def apply_button(token: str) -> Button:
    """For any game whose `CheckKind` has `blows`."""
    return Button(Text("damage-apply"), APPLY(token), "🩸", Style.MAIN)


def picker(offer: Offer, part: int, share: Share = Share.FULL, number: int = 0) -> Reply:
    token, page = offer.record.token, page_of(offer.targets, number, MAX_CHOICES)
    targets = Menu(
        Text("damage-whom"),
        TARGET(token, part, share),
        tuple(Choice(name, name) for name in page.items),
    )
    nearby = list(enumerate(offer.blows))[max(part - MAX_CHOICES // 2, 0) :][:MAX_CHOICES]
    parts = Menu(
        Text("damage-which"),
        PART(token, share),
        tuple(Choice(_words(blow), str(at)) for at, blow in nearby),
    )
    shares = tuple(
        Button(
            Text(f"damage-share.{each}"),
            PICKER(token, part, each, page.number),
            style=Style.MAIN if each is share else Style.PLAIN,
        )
        for each in Share
    )
    turning = page.buttons(lambda to: PICKER(token, part, share, to))
    blow = share.of(offer.blows[part])
    key = "damage-heal-whom" if share is Share.HEAL else "damage-harm-whom"
    rows = (targets, parts if len(nearby) > 1 else (), (*shares, *turning))
    return Reply(Text(key, what=_words(blow)), rows=rows, private=True)


def _words(blow: Damage) -> Words:
    return join(" · ", (str(abs(blow.amount)), (blow.target or blow.label)[:60], blow.condition))

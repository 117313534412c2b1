"""Plays duels through the bot, in English."""

import discord

from bot.i18n.catalog import Catalog
from tests.i18n.sources import PACKAGE

LOCALES = PACKAGE / "games" / "dbj" / "locales"
CATALOG = Catalog([LOCALES])


def newest(person, label):
    return [seen for seen in person.sees if label in seen.buttons][-1]


def board(person):
    return [seen for seen in person.sees if seen.embed.title and not seen.private][-1]


def menu_of(seen):
    return next(each for each in seen.controls if isinstance(each, discord.SelectMenu))


async def details(person):
    """The whole of the newest move that was told in short."""
    return await person.click(newest(person, "Details"), "Details")


async def declare(person, value):
    return await person.pick(await person.click(newest(person, "Declare"), "Declare"), value)


async def press(person, label):
    await person.press(newest(person, label), label)
    return person.sees[-1]


async def stomp(ann, other):
    """Ann ends up next to the other, and is asked: Combo or Knock Down?"""
    await declare(ann, "dash|2")
    await declare(other, "move|-1")
    await declare(ann, "attack|0")
    await declare(other, "concentrate|0")

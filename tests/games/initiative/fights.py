"""What the tests of fights share."""

import re

from bot.core.actor import ONLOOKER, Actor
from bot.games.initiative.match.kind import INITIATIVE
from bot.games.initiative.rules import moves
from bot.games.initiative.rules.fight import Fight, Mode
from bot.games.initiative.rules.play import play
from tests.scripted import ScriptedDice

GM = Actor(1, "Gina", is_gm=True)


class Bout:
    """Plays the rules directly, saving and loading after every move."""

    def __init__(self, dice=None, rerolls=False, **reactions):
        self.fight = Fight(Mode.PHASED)
        self.dice = dice or ScriptedDice()
        self.rerolls = rerolls
        for name, reaction in reactions.items():
            self.add(name, reaction)

    def __call__(self, move, actor=GM):
        fight, events = play(self.fight, move, actor, self.dice, rerolls=self.rerolls)
        self.fight = INITIATIVE.format.load(INITIATIVE.format.dump(fight))
        return events

    def add(self, name, reaction, hp="10", **options):
        return self(moves.Add(moves.Recruit(name, str(reaction), hit_points=hp), **options))

    def turns(self, count):
        """Who is up, as the players see it, after each of so many presses of Next."""
        seen = []
        for _ in range(count):
            self(moves.Next(in_public=True))
            seen.append(self.up)
        return " ".join(seen)

    def named(self, name):
        return next(each for each in self.fight.fighters if each.name == name)

    @property
    def up(self):
        return f"{self.fight.current(ONLOOKER).name}{self.fight.round}"

    def order(self, viewer=ONLOOKER):
        return [fighter.name for fighter in self.fight.order(viewer)]


def tracker(person):
    (board,) = [seen for seen in person.sees if "My view" in seen.buttons]
    return board


def order(seen):
    return re.findall(r"\*\*(.+?)\*\*", seen.embed.description)


async def totals(person):
    return [int(each) for each in re.findall(r"\*\*(\d+)\*\*", (await person("history")).text)]


async def character(person, name, system, attacks=(), **fields):
    """Each attack is the options of `/sheet attack`."""
    replies = [await person("sheet create", name=name, system=system)]
    for field, value in fields.items():
        replies.append(await person("sheet set", field=field, value=f"={value}", name=name))
    replies += [await person("sheet attack", name=name, **each) for each in attacks]
    assert not [each for each in replies if "⚠️" in each]


async def attack(person, weapon, target, **options):
    return await person("attack", **{"with": weapon}, target=target, **options)


def last(person):
    """The newest message that the whole channel sees."""
    return [seen for seen in person.sees if not seen.private][-1]


LONGSWORD = {"attack": "Longsword", "damage": "1d8+3 slashing", "to_hit": "+5"}
FIREBALL = {"attack": "Fireball", "damage": "2d6 fire", "save": "dex", "dc": "15", "cost": "slots3"}
SCIMITAR = {"attack": "Scimitar", "damage": "1d6+2 slashing", "to_hit": "+4"}


async def skirmish(party, *, ac=15, hp="7", goblins=2, **goblin):
    """Ann's Mira is up, ahead of the GM's goblins."""
    gm = party.gm
    await gm("gm claim")
    await gm("settings game", name="dnd5e")
    await character(party.ann, "Mira", "dnd5e", [LONGSWORD, FIREBALL], hp="20/20", ac=16, caster=5)
    await character(gm, "Goblin", "dnd5e", [SCIMITAR], **{"dex": 14} | goblin)
    await gm("init start")
    await party.ann("init join", roll="20")
    await gm("init add", name="Goblin", count=goblins, roll="10", hp=hp, ac=ac)
    return await gm("init next")


async def hit_points(party, name):
    view = await party.gm.click(tracker(party.gm), "My view")
    line = next(each for each in view.text.splitlines() if f"**{name}**" in each)
    return line.partition("♥ ")[2].split()[0]

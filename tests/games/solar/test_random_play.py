"""Three people who type and click whatever comes to mind, through the real commands."""

import random

import discord
import pytest
from discord import AppCommandOptionType as Type

from tests.games.solar.characters import sheet
from tests.scripted import SeededDice

GIFTS = (
    "Mighty Blow (Fighting); Tenacity (Vigor); Whirlwind (Fighting); Surprise (Reason); "
    "Synergy (Fighting, Sorcery); Caution (Fighting); Preparation (Reason); Contacts; "
    "Destruction (Sorcery); Quality Work (Sorcery); Talent (halo, Reason, 1); Alchemy; Eyes; "
    "Summoning; Fire; Healing; Doors; Enchantment; Transformation"
)
ODD = ["0", "-1", "²", "#1", "#other", "(", ",", "*_`", "x" * 100, "\u200b", "Sprache ()", "1/1/1"]
NAMES = ["Tova", "Ulf", "Goblin", "Goblin 1", "Kämpfen", "Will", "Golem"]
EDITS = [
    ("Vigor", "0/5"),
    ("Reason", "9"),
    ("Harm", "6 Vigor"),
    ("Effects", "Golem (2, Vigor); Ulf (10, Reason, +1)"),
    ("Gifts", "Fire"),
    ("Gifts", GIFTS),
    ("Paths", "Faith; Faith (Orcus); Love (1, 1)"),
]
# Left to an even chance, no conflict would last a round.
WEIGHTS = {"declare": 6, "lock": 5, "join": 4, "start": 3, "cast": 3} | dict.fromkeys(
    ("end", "concede", "leave", "dismiss"), 0.2
)


class Monkey:
    def __init__(self, party, seed):
        self.chance = random.Random(seed)
        self.people = [party.ann, party.bob, party.gm]
        tree = party.env.bot.tree
        self.commands = [
            each for name in ("solar", "conflict") for each in tree.get_command(name).commands
        ]

    async def move(self):
        person = self.chance.choice(self.people)
        kind = self.chance.choices([self.command, self.click, self.meddle], [8, 12, 1])[0]
        result = await kind(person)
        if result and result.modal:
            fields = (each["component"] for each in result.modal["components"])
            await person.submit(result, **{each["custom_id"]: self.entry(each) for each in fields})
        assert result is None or result.acknowledged

    def entry(self, field):
        offered = [each["value"] for each in field.get("options", ())]
        value = self.chance.choice(offered or ODD + NAMES)
        return [value] if field["type"] == discord.ComponentType.select.value else value

    async def command(self, person):
        weights = [WEIGHTS.get(each.name, 1) for each in self.commands]
        (command,) = self.chance.choices(self.commands, weights)
        name, options = command.qualified_name, {}
        for option in command.parameters:
            if option.required or self.chance.random() < 0.15:
                options[option.name] = await self.value(person, name, option)
        return await person.start(name, **options)

    async def value(self, person, command, option):
        if option.choices:
            return self.chance.choice(option.choices).value
        if option.type is Type.boolean:
            return True
        if option.type is Type.integer:
            return self.chance.randint(option.min_value, min(option.max_value, 6))
        offered = option.autocomplete and await person.suggestions(command, option.name)
        is_sensible = offered and self.chance.random() < 0.85
        return self.chance.choice(offered if is_sensible else ODD + NAMES)

    async def click(self, person):
        recent = [seen for seen in person.sees if seen.controls][-3:]
        seen = self.chance.choice(recent)
        control = self.chance.choice([each for each in seen.controls if not each.disabled])
        if isinstance(control, discord.Button):
            return await person.member.click(seen.message, custom_id=control.custom_id)
        value = self.chance.choice(control.options).value
        return await person.member.select(seen.message, [value], custom_id=control.custom_id)

    async def meddle(self, person):
        name, (field, value) = self.chance.choice(NAMES[:4]), self.chance.choice(EDITS)
        command, options = self.chance.choice(
            [
                *[("sheet set", {"field": field, "value": value})] * 4,
                ("sheet unset", {"field": self.chance.choice(["Fighting", "Gifts", "Effects"])}),
                ("sheet give", {"name": name, "user": self.chance.choice(self.people)}),
                ("sheet delete", {"name": name}),
                ("undo", {}),
            ]
        )
        return await person.start(command, **options)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.slow
async def test_nothing_that_people_do_ends_in_an_apology(party, errors, monkeypatch, seed):
    monkeypatch.setattr(party.dice, "roll", SeededDice(seed).roll)
    fields = {"Fighting": 2, "Sorcery": 2, "Effects": "Golem (3, Reason)", "Paths": "Wrath"}
    await sheet(party.ann, "Tova", Gifts=GIFTS, XP=30, **fields)
    await sheet(party.bob, "Ulf", Gifts=GIFTS, **fields)
    await party.gm("solar npcs", name="Goblin", skills="Fighting 1", count=2)
    await party.gm("settings language", language=("en", "de")[seed % 2])
    await party.ann("conflict start", goal="the crown", extended=seed % 3 == 0)
    await party.gm("conflict join", side="moon", sheet="Goblin")
    monkey = Monkey(party, seed)
    for _ in range(100):
        await monkey.move()
        assert not errors

"""The sheets of Blades, Savage Worlds, Ironsworn, Dragonbane and Fate, against their rules."""

import pytest

from bot.rulesets import shipped
from bot.rulesets.schema import LANGUAGES

SCOUNDREL = {"hunt": "2", "study": "1", "prowl": "1", "stress": "3"}
HERO = {"agility": "d8", "strength": "d6", "vigor": "d8", "fighting": "d10"}
KNIGHT = {"str": "16", "con": "13", "agl": "8", "weapons": "Swords"}


@pytest.fixture
def player(party):
    async def with_sheet(game, fields):
        await party.ann("sheet create", name="Mira", system=game)
        for field, value in fields.items():
            assert "⚠️" not in await party.ann("sheet set", field=field, value=value)
        return party.ann

    return with_sheet


@pytest.mark.parametrize(
    ("game", "fields", "typed", "faces", "shown"),
    [
        ("blades", SCOUNDREL, "hunt", [2, 5], "Partial success · 5"),
        ("blades", SCOUNDREL, "sway", [6, 3], "Failure · 3"),
        ("blades", SCOUNDREL, "sway +1", [6], "Success · 6"),
        ("blades", SCOUNDREL, "push hunt", [1, 2, 6], "Stress 3 → 5 / 9"),
        ("blades", SCOUNDREL, "insight", [2, 4], "Stress 3 → 5 / 9"),
        ("blades", SCOUNDREL, "resist insight", [6, 6], "Stress 3 → 2 / 9"),
        ("blades", SCOUNDREL, "vice", [6, 2], "Stress 3 → 1 / 9"),
        ("blades", SCOUNDREL, "vice", [6, 4], "Overindulged"),
        ("swade", HERO, "fighting", [(10, 9), (6, 2)], "Success with a raise · 9"),
        ("swade", HERO, "hacking", [(4, 3), (6, 5)], "Failure · 3"),
        ("swade", HERO, "stealth +1", [(4, 3), (6, 2)], "Success · 4"),
        ("swade", {"wounds": "2", "fatigue": "1"}, "smarts", [(4, 3), (6, 5)], "Failure · 2"),
        ("swade", HERO, "soak", [(8, 5), (6, 2)], "Bennies 3 → 2 / 10"),
        ("swade", HERO | {"weapon": "d10"}, "damage", [(6, 3), (6, 4)], "· 7"),
        ("swade", HERO | {"armor": "2"}, "@parry*100+@toughness", [], "## 708"),
        ("ironsworn", {"iron": "3"}, "iron +1", [(6, 2), 5, 6], "Weak hit · 6"),
        ("ironsworn", {"momentum": "0", "setback": "4"}, "wits", [4, 1, 2], "Miss · 1"),
        ("ironsworn", {"hp": "-3"}, "endure harm", [4, 1, 2], "Strong hit · 6"),
        ("ironsworn", {"supply": "-1"}, "supply", [1, 5, 5], "Miss · 5"),
        ("ironsworn", {"debilities": "wounded, cursed"}, "@{momentum max}", [], "## 8"),
        ("dragonbane", KNIGHT, "swords", [14], "Success · 14"),
        ("dragonbane", KNIGHT, "axes", [8], "Failure · 8"),
        ("dragonbane", KNIGHT | {"dazed": "1"}, "Undvika", [4, 5], "Failure · 5"),
        ("dragonbane", KNIGHT | {"dazed": "1"}, "bows boon", [4], "Success · 4"),
        ("dragonbane", KNIGHT, "death", [13], "Death rolls passed 0 → 1 / 3"),
        ("dragonbane", {"sickly": "1"}, "death", [2, 20], "Death rolls failed 0 → 2 / 3"),
        ("dragonbane", {"wp": "-7"}, "recover_wp", [(6, 4)], "WP 3 → 7 / 10"),
        ("dragonbane", KNIGHT | {"robust": "1"}, "@hp*10+@str_die", [], "## 154"),
        ("fate", {"fight": "3"}, "fight vs 2", [2, 2, 3, 3], "Success with style · 5"),
        ("fate", {}, "lore +2", [1, 2, 2, 2], "Rolled · 1"),
        ("fate", {"will": "2"}, "@{mental3 max}*10+@{mental4 max}", [], "## 10"),
    ],
)
async def test_a_roll_follows_the_rules(party, player, game, fields, typed, faces, shown):
    ann = await player(game, fields)
    party.dice.load(*faces)
    assert shown in await ann("roll", dice=typed)


@pytest.mark.parametrize(
    ("game", "fields", "typed", "faces", "button", "shown"),
    [
        ("swade", {}, "notice", [2, 3, 3, 5], "Benny", "Bennies 3 → 2"),
        ("fate", {}, "notice", [2, 2, 2, 2], "Invoke: +2", "Fate points 3 → 2"),
        ("ironsworn", {"momentum": "8"}, "edge", [1, 5, 7], "Burn momentum", "Momentum 8 → 2"),
        (
            "ironsworn",
            {"momentum": "6", "debilities": "shaken"},
            "edge",
            [1, 5, 7],
            "Burn momentum",
            "Momentum 6 → 1 / 9",
        ),
    ],
)
async def test_a_follow_up_is_paid_for(party, player, game, fields, typed, faces, button, shown):
    ann = await player(game, fields)
    party.dice.load(*faces)
    assert shown in await ann.click(await ann("roll", dice=typed), button)


@pytest.mark.parametrize(
    ("game", "fields", "kind", "refilled"),
    [
        ("swade", {"bennies": "5", "wounds": "1"}, "", "Bennies 5 → 3 / 10"),
        ("fate", {"fp": "0", "physical2": "1"}, "scene", "Physical stress 2 1 → 0 / 1"),
        ("fate", {"fp": "0", "refresh": "2"}, "", "Fate points 0 → 2 / 10"),
        ("fate", {"fp": "5", "mental1": "1"}, "", "Mental stress 1 1 → 0 / 1"),
        ("dragonbane", {"hp": "-4", "angry": "1"}, "shift", "HP 6 → 10 / 10 · Angry 1 → 0 / 1"),
    ],
)
async def test_a_rest_refills_what_the_rules_say(player, game, fields, kind, refilled):
    ann = await player(game, fields)
    assert (await ann("rest", kind=kind)).text.splitlines()[1] == f"**Mira** · {refilled}"


async def test_a_scoundrel_pushes_an_action_from_the_panel(party, player):
    ann = await player("blades", SCOUNDREL)
    play = await ann.click(await ann("play"), "Advantage")
    actions = await ann.click(play, "Push yourself")
    party.dice.load(1, 2, 3, 5)
    await ann.choose(actions, "hunt")
    assert "Partial success · 5" in party.bob.sees[-1]
    assert "Stress 3 → 5 / 9" in party.bob.sees[-1]


@pytest.mark.parametrize("game", ["blades", "swade", "ironsworn", "dragonbane", "fate"])
def test_each_name_is_in_five_languages_and_finds_its_roll(game):
    rules = shipped()[game].sheet
    assert all(each.name.keys() == {*LANGUAGES} for each in rules.named.values())
    for name, (named, _) in rules.rolls.items():
        assert {*map(rules.roll_glossary.find, named.name.values())} == {name}

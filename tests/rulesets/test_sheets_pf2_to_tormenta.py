"""The sheets of Pathfinder, Call of Cthulhu, Vampire, The Dark Eye and Tormenta20, in play."""

import discord
import pytest

ROGUE = {"dex": "4", "wis": "1", "level": "5", "trained": "Athletics", "expert": "Stealth, Reflex"}
KINDRED = {"wits": "3", "awareness": "2", "composure": "2", "resolve": "3", "hunger": "2"}
HERO = {"MU": "14", "KL": "12", "IN": "13", "GE": "15", "KO": "11", "Sinnesschärfe": "7"}
LADINO = {"des": "3", "level": "7", "trained": "Furtividade", "drilled": "Pontaria"}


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
        ("pf2", ROGUE, "stealth", [10], "Rolled · 23"),
        ("pf2", ROGUE, "stealth vs 13", [10], "Critical success · 23"),
        ("pf2", ROGUE, "athletics 18", [10], "Failure · 17"),
        ("pf2", ROGUE, "thievery", [20], "one degree better"),
        ("pf2", ROGUE, "perception fortune", [3, 10], "Rolled · 18"),
        ("pf2", ROGUE, "ranged -5 ac 16", [10], "Success · 16"),
        ("pf2", ROGUE | {"stealth": "2"}, "stealth", [10], "Rolled · 12"),
        ("pf2", ROGUE | {"armor": "2", "dex_cap": "3"}, "@ac", [], "## 22"),
        ("coc7", {}, "spot hidden", [2, 5], "Success · 25"),
        ("coc7", {"dex": "65"}, "dodge", [3, 3], "Failure · 33"),
        ("coc7", {"edu": "80"}, "Muttersprache", [1, 6], "Extreme success · 16"),
        ("coc7", {"listen": "60"}, "listen bonus=1", [9, 3, 10], "Hard success · 30"),
        ("coc7", {"starting luck": "45"}, "luck", [46], "Failure · 46"),
        ("coc7", {"con": "55", "siz": "70"}, "@hp", [], "## 12"),
        ("coc7", {"mythos": "7"}, "@{sanity max}", [], "## 92"),
        ("coc7", {"str": "30"}, "unarmed", [(3, 3)], "## 2"),
        ("coc7", {"str": "75"}, "unarmed", [(3, 3), (4, 4)], "## 7"),
        ("coc7", {"str": "154"}, "unarmed", [(3, 3), (6, 6)], "## 9"),
        ("coc7", {"str": "155"}, "unarmed", [(3, 3), (6, 6), (6, 2)], "## 11"),
        ("vtm5", KINDRED, "wits awareness", [10, 2, 3, 4, 10], "Messy critical"),
        ("vtm5", KINDRED, "awareness + wits 3", [6, 6, 3, 4, 1], "Bestial failure"),
        ("vtm5", KINDRED, "wits auspex +1", [1, 1, 2, 2], "Total failure"),
        ("vtm5", KINDRED, "frenzy 2", [6, 1, 1, 1, 1, 1, 1], "Failure"),
        ("dsa5", HERO, "Sinnesschärfe", [12, 13, 13], "Quality level: 3"),
        ("dsa5", HERO, "perception -1", [12, 13, 13], "Quality level: 2"),
        ("dsa5", HERO | {"conditions": "1"}, "stealth", [14, 2, 2], "Failure"),
        ("dsa5", HERO, "KO", [12], "Failure · 12"),
        ("dsa5", HERO, "dodge", [8], "Success · 8"),
        ("dsa5", HERO, "initiative", [(6, 4)], "## 19"),
        ("dsa5", HERO, "@hp", [], "## 27"),
        ("tormenta20", LADINO, "Furtividade", [10], "Rolled · 20"),
        ("tormenta20", LADINO | {"armor penalty": "-2"}, "acrobacia cd 15", [10], "Failure · 14"),
        ("tormenta20", LADINO, "pontaria vs 20", [10], "Hit · 20"),
        ("tormenta20", LADINO | {"armor": "2"}, "@defesa", [], "## 15"),
    ],
)
async def test_a_roll_by_name_follows_the_rules(party, player, game, fields, typed, faces, shown):
    ann = await player(game, fields)
    party.dice.load(*faces)
    assert shown in await ann("roll", dice=typed)


@pytest.mark.parametrize(
    ("game", "fields", "typed", "faces", "shown"),
    [
        ("pf2", {"dying": "2"}, "recovery", [11], "Dying 2 → 3 / 4"),
        ("pf2", {"dying": "1"}, "recovery", [11], "Dying 1 → 0 / 4 · Wounded 0 → 1 / 3"),
        ("pf2", {"wounded": "1"}, "recovery", [11], "Dying 0 → 3 / 4"),
        ("coc7", {"pow": "65"}, "sanity 1 d6", [66, (6, 4)], "Sanity 65 → 61 / 99"),
        ("coc7", {"sanity": "40", "pow": "65"}, "san 1 d6", [40], "Sanity 40 → 39 / 99"),
        ("coc7", {}, "sanity 0 d10", [100], "Sanity 50 → 40 / 99"),
        ("vtm5", {}, "rouse", [5], "Hunger 1 → 2 / 5"),
        ("vtm5", {"stains": "2"}, "remorse", [5], "Humanity 7 → 6 / 10 · Stains 2 → 0 / 10"),
        ("vtm5", {"stains": "1"}, "remorse", [5, 6], "Stains 1 → 0 / 10"),
        ("dsa5", {"hp": "10"}, "regenerate +1", [(6, 4)], "LP 10 → 15 / 21"),
        ("dsa5", {"AsP": "10/30"}, "AsP regenerieren", [(6, 4)], "AE 10 → 14 / 30"),
    ],
)
async def test_an_outcome_changes_a_counter(party, player, game, fields, typed, faces, shown):
    ann = await player(game, fields)
    party.dice.load(*faces)
    assert shown in await ann("roll", dice=typed)


@pytest.mark.parametrize(
    ("game", "fields", "typed", "faces", "button", "shown"),
    [
        ("pf2", {}, "will", [2, 15], "Hero Point", "Hero Points 1 → 0 / 3"),
        ("pf2", {"dying": "3"}, "recovery", [2, 13], "Hero Point", "Dying 4 → 2 / 4"),
        ("coc7", {}, "listen", [3, 2], "Luck", "Luck 50 → 38 / 99"),
        ("coc7", {"luck": "11"}, "listen", [3, 2], "Luck", "has 11 left"),
        ("vtm5", {}, "wits resolve", [2, 2, 6], "Willpower", "Willpower 2 → 1 / 2"),
        ("dsa5", {}, "dodge", [9, 2], "Fate point: reroll", "Fate points 3 → 2 / 3"),
        ("dsa5", {}, "law", [2, 2, 2], "Fate point: +1 quality", "Fate points 3 → 2 / 3"),
    ],
)
async def test_a_follow_up_is_paid_for(party, player, game, fields, typed, faces, button, shown):
    ann = await player(game, fields)
    party.dice.load(*faces)
    assert shown in await ann.click(await ann("roll", dice=typed), button)


@pytest.mark.parametrize(
    ("game", "fields", "shown"),
    [
        ("pf2", {"con": "2", "level": "3", "hp": "10/40"}, "HP 10 → 16 / 40"),
        ("pf2", {"con": "-1", "hp": "1/9", "focus": "0/2"}, "1 → 2 / 9 · Focus Points 0 → 2"),
        ("coc7", {"hp": "4", "mp": "1"}, "HP 4 → 5 / 10 · Magic points 1 → 10 / 10"),
        ("vtm5", KINDRED | {"willpower": "0"}, "Willpower 0 → 3 / 5"),
        ("tormenta20", {"level": "7", "pv": "1/50", "pm": "0/5"}, "1 → 8 / 50 · Mana 0 → 5"),
        ("tormenta20", {"level": "7", "pv": "1/50", "lodging": "Ruim"}, "HP 1 → 4 / 50"),
    ],
)
async def test_a_rest_gives_back_what_the_game_says(player, game, fields, shown):
    ann = await player(game, fields)
    assert shown in await ann("rest")


async def test_a_play_panel_pairs_an_attribute_with_any_skill(party, player):
    ann = await player("vtm5", KINDRED)
    asked = await ann.click(await ann("play"), "Wits")
    assert len([each for each in asked.controls if isinstance(each, discord.SelectMenu)]) == 2
    party.dice.load(6, 6, 6, 6, 2)
    await ann.pick(asked, "awareness")
    assert party.bob.sees[-1].embed.title == "Wits + Awareness"

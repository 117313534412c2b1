"""Counters and rests, and the hit points that a sheet shares with a fight."""

import json

import pytest


@pytest.fixture
async def ann(party):
    await party.ann("sheet create", name="Mira")
    await party.ann("sheet set", field="hp", value="20/38")
    return party.ann


async def change(person, field, value):
    return await person("sheet set", field=field, value=value)


async def value_of(person, notation):
    return int((await person("roll", dice=notation)).embed.description.split()[1])


@pytest.mark.parametrize(
    ("typed", "faces", "told"),
    [
        ("-5", (), "20 → 15 / 38"),
        ("−50", (), "20 → 0 / 38"),
        ("+2d4+2", (1, 3), "20 → 26 / 38"),
        ("+50", (), "20 → 38 / 38"),
        ("-1d8-1", (5,), "20 → 16 / 38"),
        ("=7", (), "20 → 7 / 38"),
        ("30/40", (), "20 → 30 / 40"),
        ("+5 temp", (), "20 → 20 (+5) / 38"),
    ],
)
async def test_an_amount_changes_a_counter_within_its_range(party, ann, typed, faces, told):
    party.dice.load(*faces)
    assert told in await change(ann, "hp", typed)


async def test_an_unclear_amount_changes_nothing(ann):
    for typed, cause in {
        "-6-4": "ambiguous",
        "-7 half": "`half`",
        "-5 temp": "`temp`",
        "=39": "from 0 to 38",
        "50/40": "from 0 to 40",
        "+1d": "",
        "full": "",
        "temp 5": "",
    }.items():
        assert cause in (await change(ann, "hp", typed)).refusal
    assert (await value_of(ann, "@hp"), await value_of(ann, "@{hp max}")) == (20, 38)


async def test_temporary_hit_points_go_first_do_not_stack_and_end_with_a_long_rest(ann):
    await change(ann, "hp", "+5 temp")
    assert "20 (+5) / 38" in await change(ann, "hp", "+3 temp")
    assert "20 (+5) → 20 (+2) / 38" in await change(ann, "hp", "-3")
    assert "nothing to refill" in await ann("rest", kind="short")
    assert "20 (+2) → 38 / 38" in await ann("rest")


@pytest.mark.parametrize(
    ("current", "most"),
    [("hp", "maxhp"), ("KP", "max KP"), ("хиты", "макс хиты"), ("PV", "PV máx")],
)
async def test_two_fields_are_one_counter(party, current, most):
    ann = party.ann
    await ann("sheet import", file=("a.csv", f"field,value\n{current},20\n{most},38\n".encode()))
    assert "20 → 38 / 38" in await change(ann, current, "+99")
    assert await value_of(ann, f"@{{{most}}} + @maxhp + @{current}") == 3 * 38


async def test_another_fraction_is_a_counter_only_when_asked(ann):
    made = await change(ann, "luck", "3/4")
    assert await value_of(ann, "@luck*4") == 3
    await ann.click(made, "Make it a counter")
    assert await value_of(ann, "@luck*4") == 12
    assert "has 3 left, and this takes 4" in (await change(ann, "luck", "-4")).refusal


async def test_a_maximum_follows_its_formula_across_an_export(party, ann):
    await change(ann, "level", "3")
    assert "6 / 6" in await ann("sheet counter", field="ki", max="@level*2", reset="short")
    await change(ann, "ki", "-1")
    away = party.elsewhere(party.bob)
    await away("sheet import", file=await (await ann("sheet export")).file())
    await change(away, "level", "+1")
    assert "ki 5 → 8 / 8" in await away("rest", kind="kurz")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"max": "1d6"}, "without dice"),
        ({"max": "1000001"}, "without dice"),
        ({"max": "5/20"}, "must come to a number"),
        ({"max": "1+" * 50 + "1"}, "longer than 100"),
        ({"max": "@nothing"}, "nothing"),
        ({"max": "3", "reset": "shrot"}, "no rest called"),
    ],
)
async def test_a_bad_counter_is_not_made(ann, options, cause):
    assert cause in (await ann("sheet counter", field="ki", **options)).refusal
    assert "ki" not in await ann("sheet show")


@pytest.mark.parametrize("most", ["+2", "@{ki max}+2", "@ki+2"])
async def test_a_maximum_that_starts_from_itself_changes_once(ann, most):
    await ann("sheet counter", field="ki", max="3")
    assert "3 / 5" in await ann("sheet counter", field="ki", max=most)
    await change(ann, "ki", "-1")
    assert await value_of(ann, "@{ki max}") == 5


async def test_a_part_of_hit_points_is_no_counter_of_its_own(ann):
    for field in ("maxhp", "temp hp"):
        assert "cannot be a counter" in (await ann("sheet counter", field=field, max="3")).refusal


async def test_a_games_counter_needs_a_maximum_and_starts_afresh_when_unset(party):
    ann = party.ann
    await ann("sheet create", name="Mira", system="dnd5e")
    assert "give both" in (await change(ann, "hp", "+5")).refusal
    await change(ann, "hp", "20/38")
    assert "HP 20 → 38 / 38" in await ann("sheet unset", field="hp")


async def test_an_import_names_the_rests_and_formulas_that_it_cannot_use(ann):
    rules = [{"field": "ki", "max": "1d", "reset": "kurz"}, {"field": "luck", "reset": "weekly"}]
    fields = {"ki": "1/3", "luck": "1/3"}
    sheet = {"format": "alea-sheet", "version": 1, "name": "Ulf", "fields": fields}
    file = ("a.json", json.dumps(sheet | {"counters": rules}).encode())
    assert "`ki: 1d` · `luck: weekly`" in await ann("sheet import", file=file)
    assert (await ann("rest", kind="short")).text.endswith("**Ulf** · ki 1 → 3 / 3")


async def test_a_gm_rests_the_party_in_one_command_and_one_undo(party, ann):
    await party.bob("sheet create", name="Ulf")
    await party.bob("sheet counter", field="rage", max="3", reset="short")
    await party.bob("sheet counter", field="arrows", max="20")
    for field in ("rage", "arrows"):
        await change(party.bob, field, "-2")
    await party.gm("sheet create", name="Dragon")
    await change(party.gm, "hp", "1/200")
    assert "Only a GM" in (await ann("rest", party=True)).refusal

    rested = await party.gm("rest", party=True)

    assert rested.text.splitlines()[1:] == [
        "**Mira** · hp 20 → 38 / 38",
        "**Ulf** · rage 1 → 3 / 3",
    ]
    await party.gm.click(await party.gm("undo"), "Undo")
    assert (await value_of(ann, "@hp"), await value_of(party.bob, "@rage")) == (20, 1)


async def test_a_fight_and_a_sheet_share_hit_points_which_outlast_it(party, ann):
    gm = party.gm
    tracker = await gm("init start", mode="classic")
    await ann("init join", roll="5")
    await gm("init hp", name="Mira", amount="-4")
    assert await value_of(ann, "@hp") == 16
    await change(ann, "hp", "-6")
    assert "10/38" in next(each for each in ann.sees if each.message.id == tracker.message.id)
    await party.restart()
    await gm("init hp", name="Mira", amount="-99")
    await gm.click(await gm("undo"), "Undo")
    assert await value_of(ann, "@hp") == 10
    await gm("init hp", name="Mira", amount="-99")
    await gm("init end")
    await gm("init start", mode="classic")
    assert "0/38" in await ann("init join", roll="5")


@pytest.mark.parametrize(
    ("options", "target", "left"),
    [
        ({"sheet": "Ogre"}, "Ogre", 50),
        ({}, "Ogre", 59),
        ({"sheet": "Ogre", "count": 2}, "Ogre 1", 59),
    ],
)
async def test_only_one_fighter_added_with_a_sheet_shares_it(party, options, target, left):
    gm = party.gm
    await gm("sheet create", name="Ogre")
    await change(gm, "hp", "59/59")
    await gm("init start", mode="classic")
    await gm("init add", name="Ogre", roll="5", **options)
    assert "50/59" in await gm("init hp", name=target, amount="-9")
    assert await value_of(gm, "@hp") == left
    assert "59" not in await party.ann("init show")


async def test_a_fighter_goes_on_when_its_sheet_is_deleted(party, ann):
    await party.gm("init start", mode="classic")
    await ann("init join", roll="5")
    await change(ann, "hp", "-5")
    await ann.click(await ann("sheet delete", name="Mira"), "Delete")
    assert "14/38" in await party.gm("init hp", name="Mira", amount="-1")

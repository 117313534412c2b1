"""What could be misread, give a secret away or outgrow a message."""

import pytest

from bot.i18n.languages import Language


async def damage(party, *faces, **options):
    party.dice.load(*faces)
    return await party.ann("athletics damage", **{"strength": 24} | options)


@pytest.mark.parametrize(
    ("check", "result"),
    [("-1", 3), ("−1", 3), ("- 1", 3), ("＋2", 6), ("@athletics", 9), ("@{Athletics} - 1", 8)],
)
async def test_a_signed_check_is_a_bonus(party, check, result):
    await party.ann("sheet create", name="Ogre", system="athletics")
    await party.ann("sheet set", field="Athletics", value="5")
    assert f"→ **{result}**" in await damage(party, (20, 4), check=check)
    party.dice.load((20, 4))
    assert f"## {result} " in await party.ann("athletics object", difficulty=5, check=check)


@pytest.mark.parametrize("check", ["1d20+5 door", "1d20+5 ! door", "+5 # door", "heave"])
async def test_a_label_does_not_swallow_an_objects_difficulty(party, check):
    await party.ann("macro save", name="heave", dice="1d20+5 # door")
    party.dice.load((20, 10))
    assert "15 · ✅" in await party.ann("athletics object", difficulty=15, check=check)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"check": "2#1d20"}, "one roll"),
        ({"unarmed": "1d4; 1d6"}, "one roll"),
        ({"target": "Orc: 2#1d20", "difficulty": 12}, "one roll"),
        ({"target": "Orc: 1d20+@dex", "difficulty": 12}, "Orc: +3"),
        ({"save": "14", "difficulty": 12}, "`difficulty`"),
        ({"save": "D" * 31, "difficulty": 12}, "30"),
        ({"steps": "grab lift throw"}, "commas"),
        ({"steps": "3 steps"}, "commas"),
        ({"target": "x" * 51}, "50"),
    ],
)
async def test_no_refusal_waits_for_the_dice_and_so_tells_of_a_blind_check(party, options, cause):
    assert cause in (await damage(party, visibility="blind", **options)).refusal


@pytest.mark.parametrize("steps", ["grab, throw,", "grab → throw", "grab -> throw", " 2 "])
async def test_steps_are_counted_as_meant(party, steps):
    assert "Takes 2 attacks" in await damage(party, 1, check="12, 12", steps=steps)


@pytest.mark.parametrize(
    ("condition", "line"),
    [
        ("Knocked prone", "open: prone"),
        ("сбита с ног", "open: prone"),
        ("Ошеломлён", "open: stunned"),
        ("paralyzed", "open: incapacitated"),
        ("без сознания", "open: incapacitated"),
        ("сбит с толку", "no opening"),
        ("захватчик", "no opening"),
        ("not prone", "no opening"),
        ("не схвачен", "no opening"),
    ],
)
async def test_which_conditions_in_the_tracker_are_an_opening(party, condition, line):
    await party.gm("init start", mode="classic")
    await party.gm("init add", name="Orc", roll="1")
    await party.gm("init condition", name="Orc", text=condition)
    assert line in await damage(party, 1, check="12", target="Orc")


async def test_a_target_needs_an_opening_once_its_area_is_left_out(party):
    assert "no opening" in await damage(party, 1, check="12", target="Orc, Elf", area="splash")


async def test_the_form_does_not_roll_a_negative_save_again(party):
    seen = await damage(party, 1, 1, (20, 1), check="16", target="Imp: -3", difficulty=10)
    form = await party.gm.press(seen, "Hit an area")
    filled = form.modal["components"][0]["component"]["value"]
    later = await party.gm.submit(form, targets=filled, difficulty="12")
    assert "→ **-2**" in later
    assert "Save against 12:" in later


async def test_the_table_shows_no_negative_damage(party):
    assert "**21–25** · `0`" in await party.ann("athletics table", strength=6)


async def test_it_works_in_a_dm(party):
    party.dice.load(2)
    assert "2 damage" in await party.ann.in_dm("athletics damage", check="12", strength=12)


@pytest.mark.parametrize("language", Language)
async def test_the_largest_technique_keeps_every_target_and_its_last_line(party, language):
    many = "+".join(["1d20"] * 20)
    seen = await damage(
        party,
        *[20] * 100,
        *[12] * 106,
        *[20] * 400,
        check=many,
        strength=30,
        size="colossal",
        steps=",".join(["*" * 40] * 5),
        extra_dice=100,
        extra_damage=10_000,
        condition="*" * 60,
        rounds=1000,
        save="*" * 30,
        difficulty=100,
        opening="none",
        target=",".join(f"{number:02}{'*' * 48}: {many}" for number in range(20)),
        label="*" * 200,
    )
    assert seen.text.count("• ") == 20
    assert seen.text.endswith("._")
    assert not seen.embed.description.endswith("…")

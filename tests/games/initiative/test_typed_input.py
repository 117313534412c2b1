"""What is typed is read as it was meant, or refused with the cause."""

import pytest


@pytest.fixture
async def ann(party):
    await party.gm("init start")
    await party.ann("init add", name="Mule", roll="1", hp="20/30")
    return party.ann


async def view(person):
    return (await person.click(await person("init show"), "My view")).text


async def test_an_unclear_amount_is_refused_and_changes_nothing(ann):
    causes = {
        "-5 temp": "`temp`",
        "-7 half": "`half`",
        "-7 [half]": "`half`",
        "-1d6 halbiert + 2": "`halbiert`",
        "-7 fire resisted": "`resisted`",
        "-7 fire, 3 cold": "`3`",
        "-7 fire, 7 cold": "`7`",
        "-7 hp (50%)": "`50`",
        "-7 [1/2]": "`1`",
        "12/20 temp": "`temp`",
        "12／20 temp": "`temp`",
        "5 temp temp": "`temp`",
        "5" + " temp" * 1100: "1,000 characters",
        "40 max": "max",
        "5 damage": "harms",
        "5 fire": "harms",
        "+5 Schaden": "harms",
        "-5 heal": "harms",
        "-6-4": "ambiguous",
        "−6 − 4": "ambiguous",
        "-6+4": "ambiguous",
        "-6-1d4": "ambiguous",
        "-1d8-1d6": "ambiguous",
        "+2-5": "ambiguous",
        "--5": "ambiguous",
        "-7 vs 5": "Give an amount",
        "-3; 4": "several rolls",
    }
    for amount, cause in causes.items():
        assert cause in (await ann("init hp", name="Mule", amount=amount)).refusal, amount
    assert "`temp`" in (await ann("init add", name="Cat", roll="1", hp="5 temp")).refusal
    assert "♥ 20/30" in await view(ann)


async def test_a_change_of_hit_points_shows_its_working(party, ann):
    await ann("sheet create", name="Tova")
    await ann("sheet set", field="bite", value="1d8 nasty")
    party.dice.load(5, 5)
    for amount, shown in {
        "-1d8-1": "16/30 · `1d8 - 1` [5] - 1 → **4** · −4",
        "-(6-4)": "18/30 · `6 - 4` 6 - 4 → **2** · −2",
        "-7/2": "17/30 · `7 / 2` 7 / 2 → **3** · −3",
        "-7 Fire": "13/30 · −7 Fire",
        "+3 hp": "23/30 · +3 hp",
        "-(2 fire + 2 cold)": "−4",
        "-@bite-1": "→ **4** · −4",
    }.items():
        assert (await ann("init hp", name="Mule", amount=amount)).text.endswith(shown)
        await ann("init hp", name="Mule", amount="20")


async def test_decimals_break_a_tie(party, ann):
    await ann("init join", roll="15.12")
    assert "**15.18**" in await party.bob("init join", roll="15.18")
    await party.restart()
    assert "`15.18` **Bob** · Σ 15.18\n▫️ `15.12` **Ann**" in await view(party.gm)


async def test_t6_in_a_phased_fight_agrees_with_an_eon_check(party, ann):
    await ann("sheet create", name="Åsa", system="eon")
    await ann("sheet set", field="svärd", value="3T6+2")
    for value, faces, read in (
        ("@svärd-1T6", [6, 1, 1, 1], "`Ob2d6 + 2`"),
        ("svärd + 2", [1, 1, 1, 1], "`Ob4d6`"),
        ("1T6+5", [1, 1], "`Ob2d6 + 1`"),
    ):
        party.dice.load(*faces * 2)
        assert read in await ann("eon check", value=value)
        assert read in await ann("init attack", kind="melee", dice=value)
    party.dice.load(1, 1, 6, 2, 2)
    both = await ann("init attack", kind="melee", dice="@svärd-1T6 vs 4 hugg; 1T6*2")
    assert "hugg: `Ob2d6 + 2 >= 4`" in both
    assert "**8**" in both
    party.dice.load(6, 1, 2, 6)
    assert "**3** · ♥ 6/6" in await ann("init add", name="Varg", roll="1T6", hp="1T6")


async def test_an_eon_check_is_applied_as_damage(party, ann):
    party.dice.load(5, 4)
    checked = await party.bob("eon check", value="2T6+1")
    picker = await party.gm.on_message("Apply as damage", checked)
    assert "♥ 10/30" in await party.gm.pick(picker, "Mule")
    picker = await ann.click(await ann.click(checked, "Apply"), "Half")
    assert "♥ 15/30" in await ann.pick(picker, "Mule")

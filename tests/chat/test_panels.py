"""`/play`, `/panel`, and the sheets that rulesets declare."""

import discord
import pytest

from bot.rulesets import shipped
from tests.scripted import SeededDice

WITH_SHEETS = [name for name, ruleset in shipped().items() if ruleset.sheet]


@pytest.fixture
async def ann(party):
    await party.ann("sheet create", name="Mira", system="dnd5e")
    fields = {"dex": "16", "level": "5", "caster": "5", "hp": "38", "skills": "Stealth"}
    for field, value in fields.items():
        await party.ann("sheet set", field=field, value=value)
    return party.ann


def menus(seen):
    return [each for each in seen.controls if isinstance(each, discord.SelectMenu)]


def offered(seen, label):
    return next(o.value for menu in menus(seen) for o in menu.options if o.label == label)


async def open_form(person, seen, group):
    (menu,) = menus(seen)
    return await person.member.select(seen.message, [group], custom_id=menu.custom_id)


async def test_forms_and_menus_lead_to_a_right_roll(party):
    ann = party.ann
    await party.gm("settings game", name="dnd5e")
    made = await ann("sheet create", name="Mira")
    form = await open_form(ann, made, "abilities")
    saved = await ann.submit(form, fields="Strength: 8\nDexterity: 16")
    skills = await ann.choose(saved, "@skills")
    play = await ann.click(await ann.choose(skills, "acrobatics"), "Play")
    party.dice.load((20, 11))
    await ann.pick(play, offered(play, "Acrobatics"))
    assert (ann.sees[-1].embed.title, "· 16" in ann.sees[-1]) == ("Acrobatics", True)


@pytest.mark.parametrize(
    ("typed", "faces", "shown"),
    [
        ("stealth", [10], "Rolled · 16"),
        ("Heimlichkeit +2 vs 19", [10], "Failure · 18"),
        ("sleight of hand adv", [4, 10], "Rolled · 13"),
        ("dex save dc 13", [10], "Success · 13"),
        ("stealth bonus=1", [10], "Rolled · 11"),
        ("str", [10], "Rolled · 10"),
        ("1d20+@stealth+@dex", [10], "## 32"),
    ],
)
async def test_a_sheet_rolls_by_name(party, ann, typed, faces, shown):
    party.dice.load(*faces)
    assert shown in await ann("roll", dice=typed)


async def test_a_set_field_wins_over_its_formula_and_a_macro_over_both(party, ann):
    changed = await ann("sheet set", field="stealth", value="9")
    assert changed.text == "**Mira** · Stealth `+9`"
    await ann("sheet set", field="dex", value="8")
    assert "## 9" in await ann("roll", dice="@stealth")
    await ann("sheet unset", field="stealth")
    assert "## 2" in await ann("roll", dice="@stealth")
    await ann("macro save", name="stealth", dice="77")
    assert "## 77" in await ann("roll", dice="stealth")


async def test_a_number_needs_a_game_to_give_it_dice(party):
    ann = party.ann
    await ann("sheet create", name="Mira")
    await ann("sheet set", field="spot", value="50")
    assert "`1d20+@spot`" in (await ann("roll", dice="spot")).refusal
    await party.gm("settings game", name="coc7")
    party.dice.load((10, 4), (10, 4))
    assert "Success · 44" in await ann("roll", dice="spot")


async def test_a_roll_costs_and_changes_counters(party, ann):
    await ann("sheet set", field="hp", value="=0")
    party.dice.load(1)
    failed = await ann("roll", dice="death")
    assert "Death saves failed 0 → 2 / 3" in failed
    assert failed.buttons == ["Roll again"]
    party.dice.load(20, (8, 5))
    assert "HP 0 → 1 / 38 · Death saves failed 2 → 0 / 3" in await ann("roll", dice="death")
    assert "HP 1 → 6 / 38 · Hit dice 5 → 4 / 5" in await ann("roll", dice="recover")


async def test_a_follow_up_is_paid_for_and_replaces_what_the_first_roll_changed(party, ann):
    await ann("sheet set", field="inspiration", value="+1")
    party.dice.load(2, 3, 15, 15)
    first, second = [await ann("roll", dice="death") for _ in range(2)]
    again = await ann.click(second, "Inspiration")
    assert (
        "Inspiration 1 → 0 / 1 · Death saves passed 0 → 1 / 3 · Death saves failed 2 → 1" in again
    )
    assert "has 0 left" in (await ann.click(first, "Inspiration")).refusal


async def test_a_blind_roll_changes_nothing_that_would_give_it_away(party, ann):
    party.dice.load(1)
    await ann("roll", dice="death", visibility="blind")
    assert "## 0" in await ann("roll", dice="@death_failures")


async def test_initiative_is_a_bonus_in_a_channel_with_a_game(party, ann):
    await party.gm("settings game", name="dnd5e")
    await party.gm("init start")
    party.dice.load((20, 10))
    assert "**13**" in await ann("init join")


async def test_a_saved_roll_and_a_slot_are_one_tap_each_after_a_restart(party, ann):
    await ann("macro save", name="Rapier", dice="1d20+@dex_mod+@prof", scope="sheet")
    play = await ann("play")
    await party.restart()
    party.dice.load(10)
    await ann.click(play, "Rapier")
    assert "## 16" in party.bob.sees[-1]
    assert "**1st-level slots** 3 / 4" in await ann.click(play, "− 1st-level slots")
    assert "1st-level slots 4 → 3 / 4" in party.bob.sees[-1]
    assert "30 / 38" in await ann.submit(await ann.press(play, "± ♥"), amount="-8")
    assert "38 / 38" in await ann.click(play, "Long rest")


async def test_a_sanity_button_asks_what_is_at_stake(party):
    ann = party.ann
    await ann("sheet create", name="Harvey", system="coc7")
    form = await ann.press(await ann("play"), "Sanity")
    party.dice.load((100, 77), (6, 4))
    assert "Sanity 50 → 46" in await ann.submit(
        form, passed="1", failed="d6", **{"the roll": "Sanity"}
    )


async def test_advantage_lasts_one_roll_and_secrecy_stays(party, ann):
    play = await ann.click(await ann.click(await ann("play"), "Normal"), "Open")
    party.dice.load(3, 17)
    play = await ann.click(play, "Stealth")
    assert {"Normal", "To the GM"} <= {*play.buttons}
    assert "· 23" in ann.screen
    assert "· 23" not in party.bob.screen


async def test_a_play_panel_is_useless_once_its_sheet_is_anothers(party, ann):
    play = await ann("play")
    await ann("sheet give", name="Mira", user=party.bob)
    for label in ("Stealth", "− 2nd-level slots", "± ♥", "Long rest", "Sheet", "Normal"):
        assert "not yours to use" in (await ann.click(play, label)).refusal


async def test_a_public_play_button_shows_the_sheet_to_nobody_else(party):
    made = await party.ann("sheet create", name="Mira", system="dnd5e")
    assert "not yours to use" in (await party.bob.click(made, "Play")).refusal
    assert "not yours to use" in (await party.bob.choose(made, "@skills")).refusal


async def test_a_tables_panel_rolls_with_the_sheet_of_whoever_presses_it(party, ann):
    panel = await party.gm("panel", rolls="Sneak: 1d20+@dex_mod; 1d8", title="Tonight")
    await party.restart()
    party.dice.load(10, (8, 4))
    seen = await ann.click(panel, "Sneak")
    assert (seen.embed.title, "## 13" in seen) == ("Sneak", True)
    assert "sheet" in (await party.bob.click(panel, "Sneak")).refusal
    assert "## 4" in await party.bob.click(panel, "1d8")


@pytest.mark.parametrize(
    ("rolls", "cause"),
    [("", "no game"), ("A: 1d", "1d"), ("1;" * 26, "1 to 25"), ("A: 1" + "+1" * 36, "not fit")],
)
async def test_a_bad_panel_is_not_posted(party, rolls, cause):
    assert cause in (await party.gm("panel", rolls=rolls)).refusal


async def test_a_panel_without_rolls_offers_the_channels_game(party, ann):
    await party.gm("settings game", name="dnd5e")
    panel = await party.gm("panel")
    party.dice.load(10)
    await ann.pick(panel, "stealth")
    assert "Rolled · 16" in party.bob.sees[-1]


async def test_recent_rolls_are_suggested_before_the_sheets(party, ann):
    party.dice.load(1)
    await ann("roll", dice="1d4+7")
    assert (await ann.suggestions("roll", "dice"))[:2] == ["1d4+7", "Perception"]
    assert "Stealth" in await ann.suggestions("roll", "dice", "stea")
    assert await ann.suggestions("check", "what", "sleight") == ["Sleight of Hand"]


@pytest.mark.slow
@pytest.mark.parametrize("game", WITH_SHEETS)
async def test_each_shipped_sheet_fills_in_rolls_rests_and_travels(party, game):
    ann, away = party.ann, party.elsewhere(party.bob)
    party.dice.roll = SeededDice(1).roll
    made = await ann("sheet create", name="Mira", system=game)
    for option in menus(made)[0].options:
        if not option.value.startswith("@"):
            form = await open_form(ann, made, option.value)
            (box,) = form.modal["components"][0].get("components") or [
                form.modal["components"][0]["component"]
            ]
            assert "same values" in await ann.submit(form, fields=box["value"])
    rules = shipped()[game].sheet
    for name, (_, roll) in rules.rolls.items():
        partners = [g.fields[0].id for g in rules.keys.groups if g.id in roll.partners]
        result = await ann.start("roll", dice=" ".join([name, *partners[:1]]))
        text = "" if result.modal else ann.sees[-1].text
        assert "⚠️" not in text or "left, and this takes" in text, name
    assert "💤" in await ann("rest")
    assert "Sheet" in (await ann("play")).buttons
    exported = await (await ann("sheet export")).file()
    await away("sheet import", file=exported)
    assert await (await away("sheet export")).file() == exported

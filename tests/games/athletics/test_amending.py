"""What a GM changes after the roll, and what is remembered of it."""

from dataclasses import replace

import pytest

from bot.core.reply import Tone
from bot.games.athletics.check import outcome_of, result_of
from bot.table import rolls
from bot.table.records import RESULT
from tests.games.athletics.techniques import damage, total
from tests.personal_data import delete, everything


async def test_the_trial_always_reaches_the_additions_whatever_the_sheets(no_gm):
    ann = no_gm.ann
    for name, system in (("Imp", "athletics"), ("Ogre", "athletics"), ("Tova", "generic")):
        await ann("sheet create", name=name, system=system)
    no_gm.dice.load((20, 1), (8, 3), (8, 4))
    tried = await ann.click(await ann("help", topic="athletics"), "Try it")
    assert (total(tried), tried.buttons) == (7, ["Bonus", "Hit an area", "Splash"])
    assert "`/athletics damage`" in tried.followups[0]


@pytest.mark.parametrize(
    ("options", "left"),
    [
        ({"area": "splash", "target": "Wizard, Warlock"}, ["• Wizard: **14**"]),
        ({"difficulty": 10, "target": "Orc: 15"}, ["• Orc: **14**"]),
        ({"difficulty": 10, "target": "Orc: 15, Elf: 3"}, []),
    ],
)
async def test_an_area_is_removed_and_the_rest_stays(party, options, left):
    seen = await damage(party, [3, 4], condition="prone", **options)
    assert "Only a GM" in (await party.ann.click(seen, "Remove area")).refusal
    plain = await party.gm.click(seen, "Remove area")
    assert [line for line in plain.text.splitlines() if line.startswith("•")] == left
    assert (total(plain), "prone" in plain) == (14, True)
    assert plain.buttons == ["Bonus", "Hit an area", "Splash"]


async def test_an_area_is_removed_only_once(party):
    gm = party.gm
    await damage(party, [3, 4], area="splash", visibility="blind")
    notice = gm.sees[-1]
    first, second = await gm.click(notice, "View"), await gm.click(notice, "View")
    await gm.click(first, "Remove area")
    assert "nothing to remove" in (await gm.click(second, "Remove area")).refusal


async def test_the_gms_area_makes_up_for_a_missing_opening(party):
    seen = await damage(party, [1, 1], target="Troll")
    later = await party.gm.submit(await party.gm.press(seen, "Splash"), targets="Troll, Elf")
    assert "open: the GM allows it" in later


async def test_a_condition_without_damage_is_a_success(party):
    assert (await damage(party, [], 18, 6, condition="prone")).embed.colour.value == Tone.GOOD.value
    assert (await damage(party, [], 18, 6)).embed.colour.value == Tone.BAD.value


async def test_an_amendment_keeps_no_name(party):
    seen = await damage(party, [1, 1], target="Troll")
    assert "Amended after the roll" in await party.gm.click(seen, "Allow it")
    await delete(party.gm)
    assert "Gina" not in await everything(party)


async def test_a_stored_name_loads_unshown_and_goes_at_the_next_amendment(party):
    gm = party.gm
    await damage(party, [1, 1], target="Troll", visibility="blind")
    notice = gm.sees[-1]
    token = notice.controls[0].custom_id.split(":")[1]
    async with party.services.database.writing() as store:
        row = await rolls.stored(store, token)
        signed = replace(outcome_of(RESULT.load(row.result)), amended_by="Zelda")
        row.result = RESULT.dump(result_of(signed, "", ""))
    assert "Zelda" in await everything(party)

    viewed = await gm.click(notice, "View")
    assert ("Amended" in viewed, "Zelda" in viewed) == (True, False)
    await gm.click(viewed, "Allow it")
    assert "Zelda" not in await everything(party)


async def test_removing_the_area_takes_its_opening_away(party):
    seen = await damage(party, [1, 1], target="Troll")
    later = await party.gm.submit(await party.gm.press(seen, "Splash"), targets="Troll, Elf")
    removed = await party.gm.click(later, "Remove area")
    assert ("no opening" in removed, "Allow it" in removed.buttons) == (True, True)


async def test_the_roller_names_an_opening_afterwards_and_a_gm_can_take_it_back(party):
    await party.gm("init start", mode="classic")
    seen = await damage(party, [1, 1], target="Troll")
    assert seen.buttons == ["Apply", "Bonus", "Hit an area", "Splash", "Opening", "Allow it"]
    assert "Only a GM" in (await party.bob.click(seen, "Opening")).refusal
    named = await party.ann.submit(await party.ann.press(seen, "Opening"), opening="grappled")
    assert "open: grappled" in named
    form = await party.gm.press(named, "Opening")
    assert "no opening" in await party.gm.submit(form, opening="none")

"""Making a character with the two forms."""

import pytest

from tests.games.solar.characters import FIRST_FORM, SECOND_FORM, sheet


async def first(person, **changes):
    entries = FIRST_FORM | {name.replace("_", "-"): value for name, value in changes.items()}
    return await person.submit(await person.start("solar create"), **entries)


async def second(person, step, **changes):
    return await person.submit(await person.press(step, "Go on"), **SECOND_FORM | changes)


def prefilled(shown):
    fields = (each["component"] for each in shown.modal["components"])
    return {
        each["custom_id"]: each.get("value")
        or [option["value"] for option in each.get("options", ()) if option.get("default")]
        for each in fields
    }


async def test_two_forms_make_a_character_and_no_question_repeats_the_sheet(party):
    step = await second(party.ann, await first(party.ann))
    assert step.embed.description == "**XP** 25\n### What do you spend XP on?"
    shown = await party.ann.click(step, "Done")
    for part in ("Sorcery 2", "Streetwise 1", "**Reason** 6/6", "Will 2", "Enchantment", "Wrath"):
        assert part in shown


@pytest.mark.parametrize("name", ["\u200b", "Taken"])
async def test_a_refused_name_loses_no_other_entry(party, name):
    ann = await sheet(party.ann, "Taken")
    refused = await first(ann, name=name)
    assert refused.refusal
    assert prefilled(await ann.press(refused, "Make a character"))["best-skill"] == ["Sorcery"]


async def test_the_first_form_opens_again_as_it_was_filled_in(party):
    form = await party.ann.press(await first(party.ann), "Change")
    assert prefilled(form) == {
        name: [value] if isinstance(value, str) and name != "name" else value
        for name, value in FIRST_FORM.items()
    }
    assert "Lore 2" in await party.ann.submit(form, **FIRST_FORM | {"best-skill": ["Lore"]})


async def test_only_the_entries_that_clash_are_asked_for_again(party):
    ann = party.ann
    step = await first(ann, best_skill=["Etiquette"], size_vigor="7")
    assert "chosen twice" in step
    step = await ann.pick(step, "Music")
    assert "no point for Reason" in step
    step = await second(ann, await ann.click(step, "2"), gift=["Contacts"])
    assert "one gift or one spell" in step
    shown = await ann.click(await ann.pick(step, "Contacts"), "Done")
    for part in ("Etiquette 2", "Music 1", "Streetwise 1", "**Reason** 1/1", "Contacts", "Wrath"):
        assert part in shown


async def test_a_gift_that_no_skill_fits_is_asked_for_again(party):
    ann = party.ann
    step = await first(ann, best_skill=["Lore"])
    entries = {"origin": "Human of Lenap", "passive": "Will Reaction", "path": ["War"]}
    step = await ann.submit(await ann.press(step, "Go on"), gift=["Whirlwind"], **entries)
    assert "Whirlwind needs" in step
    assert "The sheet is saved" in await ann.pick(step, "Fire")


async def test_creation_goes_back_takes_typed_answers_and_fills_a_blank_sheet(party):
    ann = party.ann
    blank = await ann("sheet create", name="Tova", system="solar")
    form = await ann.press(blank, "Create step by step")
    assert prefilled(form)["name"] == "Tova"
    entries = FIRST_FORM | {"name": "Tova", "best-skill": ["#other"], "good-skills": ["Lore"]}
    step = await ann.submit(await ann.press(await ann.submit(form, **entries), "Type it"), text="X")
    form = await ann.press(await ann.click(step, "Start over"), "Make a character")
    step = await ann.submit(form, **entries)
    await party.restart()
    step = await ann.submit(await ann.press(step, "Type it"), text="Cooking")
    step = await ann.click(await ann.pick(await ann.pick(step, "instinct"), "Riding"), "Back")
    await second(ann, await ann.pick(await ann.pick(step, "Music"), "Sailing"))
    shown = await ann("sheet show", name="Tova")
    assert "Cooking 2" in shown
    assert "Riding" not in shown


async def test_a_second_form_that_is_out_of_date_does_not_open(party):
    step = await first(party.ann)
    await party.ann("solar create")
    assert "replaced since" in (await party.ann.click(step, "Go on")).refusal

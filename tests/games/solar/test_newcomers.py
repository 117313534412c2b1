import re
from pathlib import Path

import discord

from bot.games.solar.rules import sheet_fields
from tests.games.solar.characters import FIRST_FORM, character, faces, sheet
from tests.games.solar.conflicts import board

MANUAL = Path(__file__).parents[3] / "docs" / "solar-fantasy.md"


def blue(seen):
    buttons = (each for each in seen.controls if isinstance(each, discord.Button))
    return [each.label for each in buttons if each.style is discord.ButtonStyle.primary]


async def test_the_trial_rolls_and_leads_on_to_a_character(no_gm):
    ann = no_gm.ann
    no_gm.dice.load(*faces("+00"))
    rolled = await ann.click(await ann("help", topic="solar"), "Try it")
    assert "## 3 · Great" in rolled
    form = await ann.press(rolled.followups[0], "Make a character")
    step = await ann.submit(form, **FIRST_FORM)
    assert step.buttons == ["Go on", "Change"]
    assert step.message.id == rolled.followups[0].message.id


async def test_the_board_leads_through_a_simple_conflict(party):
    gm, ann = party.gm, await sheet(party.ann, "Tova", Fighting=2)
    await gm("solar npcs", name="Goblin", skills="Fighting 0", count=2)
    assert blue(await ann("conflict start", goal="the crown")) == ["Join Moon"]
    call = await gm.click(board(gm), "Join Moon")
    assert set(call.pinged) == {ann.id, gm.id}
    assert blue(call) == blue(board(ann)) == ["Declare"]
    assert board(ann).embed.footer.text == "Waiting for Tova, Goblin 1, Goblin 2"

    party.dice.load(*faces("000 +00 0000"))
    decided = await gm.click(call, "Roll now")
    assert "Sun 🏆" in board(ann)
    assert board(ann).embed.footer.text == "Waiting for Goblin 1, Goblin 2"
    closing = (await gm.click(decided, "Accept")).text.splitlines()[-1]
    assert closing == "🏁 **☀️ Sun wins the conflict.** `/conflict start` begins the next."
    assert board(ann).embed.footer.text == "The conflict is over"
    assert not re.search("[⏳✅🎲]", board(ann).text)


async def test_a_gm_with_several_groups_is_asked_which_joins(party):
    gm, ann = party.gm, await sheet(party.ann, "Tova", Fighting=2)
    for name in ("Goblin", "Orc"):
        await gm("solar npcs", name=name, skills="Fighting 0", count=2)
    asked = await gm.click(await ann("conflict start", goal="the crown"), "Join Moon")
    assert asked.private
    await gm.pick(asked, "Goblin")
    assert board(ann).embed.footer.text == "Waiting for Tova, Goblin 1, Goblin 2"


async def test_the_panel_asks_for_a_target_and_has_one_blue_button(party):
    gm, ann = party.gm, await sheet(party.ann, "Tova", Fighting=2)
    await gm("solar npcs", name="Goblin", skills="Fighting 0", count=2)
    await ann("conflict start", goal="the crown", extended=True)
    panel = await ann.click(await gm("conflict join", side="moon"), "Declare")
    assert "Choose whom" in panel
    assert blue(panel) == ["Ready"]


async def test_a_raise_names_the_rank(party):
    ann = await sheet(party.ann, "Tova", Sorcery=2)
    (menu, *_) = (await ann.click(await ann("solar advance"), "Raise a skill")).controls
    assert {each.label: each.description for each in menu.options}[
        "Sorcery 2 → 3"
    ] == "15 XP · master"


def test_the_manuals_sheet_can_be_copied_in():
    example = re.search("```text\n(.+?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1]
    fields = dict(line.split(": ") for line in example.splitlines())
    assert sheet_fields.fields(character(**fields)).items() >= fields.items()

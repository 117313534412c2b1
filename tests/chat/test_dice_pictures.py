"""A roll's headline and colour, and the picture of its dice."""

import io

import discord
import pytest
from PIL import Image

from bot.chat.present.dice_pictures import MAX_DRAWN
from bot.core.reply import Tone
from bot.drawing import die, symbols
from bot.rulesets import shipped


@pytest.fixture
async def pictured(party):
    await party.gm("settings option", name="pictures", value="on")
    return party


def described(seen):
    (attachment,) = seen.message.attachments
    assert seen.embed.image.url
    return attachment.description.removeprefix("The dice: ")


def pictures_seen_by(person):
    return [described(seen) for seen in person.sees if seen.message.attachments]


@pytest.mark.parametrize(
    ("dice", "faces", "headline", "tone"),
    [
        ("1d20+5", [9], "## 14", Tone.NEUTRAL),
        ("1d20+5", [20], "## 25 · Natural 20", Tone.GOOD),
        ("1d20+5", [1], "## 6 · Natural 1", Tone.BAD),
        ("1d20+5 vs 15", [10], "## 15 · ✅ Success", Tone.GOOD),
        ("1d20+5 vs 30", [20], "## 25 · ❌ Failure\n**Natural 20**", Tone.BAD),
        ("1d20 vs 10; 1d8", [12, 3], "## 12\N{NO-BREAK SPACE}✅ · 3", Tone.GOOD),
        ("30#1d20 vs 10", [12] * 11 + [2] * 19, "## ✅ 11 of 30", Tone.NEUTRAL),
        ("coc7 50", [4, 2], "## ✅ ", Tone.GOOD),
        ("dnd5e 5", [20], "## Rolled · 25\n**Natural 20**", Tone.GOOD),
        ("dnd5e 5", [1], "## Rolled · 6\n**Natural 1**", Tone.BAD),
        ("dragonbane 12", [1], "## ✅ Dragon", Tone.GOOD),
        ("2#1d20", [1, 20], "## 1 · 20", Tone.NEUTRAL),
    ],
)
async def test_the_result_is_the_headline(party, dice, faces, headline, tone):
    party.dice.load(*faces)
    seen = await party.ann("roll", dice=dice)
    assert seen.embed.description.startswith(headline)
    assert seen.embed.colour.value == tone.value
    assert not seen.message.attachments


@pytest.mark.parametrize(
    ("dice", "faces"), [("dnd5e 5", [20]), ("a5e 5 mode=advantage", [3, 20]), ("2#1d20", [4, 20])]
)
async def test_a_natural_20_shows(party, dice, faces):
    party.dice.load(*faces)
    assert "Natural 20" in await party.ann("roll", dice=dice)


@pytest.mark.parametrize(
    ("dice", "faces", "description"),
    [
        ("1d20 adv", [3, 20], "d20: 3 (dropped), d20: 20 (stands out)"),
        ("3d10>=8f1", [8, 5, 1], "d10: 8 (counts), d10: 5, d10: 1 (counts against)"),
        ("1d6!", [6, 2], "d6: 6 (exploded), d6: 2"),
        ("1d6!!", [6, 2], "d6: 6 (exploded), d6: 2"),
        ("1d6r1", [1, 4], "d6: 1 (dropped), d6: 4"),
        ("{1d4, 1d8}k1", [2, 7], "d4: 2 (dropped), d8: 7"),
        ("3dF", [1, 2, 3], "dF: −1, dF: 0, dF: 1"),
        ("1d7; 1d12", [7, 1], "d7: 7, d12: 1"),
        ("genesys 1", [4], "green: success success"),
        ("daggerheart 1", [10, 4], "d12: 10, Fear d12: 4"),
    ],
)
async def test_a_picture_has_each_die_and_its_marks(pictured, dice, faces, description):
    pictured.dice.load(*faces)
    seen = await pictured.ann("roll", dice=dice)
    assert described(seen) == description
    assert seen.embed.description.startswith("## ")
    assert Image.open(io.BytesIO((await seen.file())[1])).getbbox()
    assert not seen.followups


async def test_an_answer_to_the_gm_shows_a_natural_20(party):
    asked = await party.gm("gm ask", dice="1d20+3")
    party.dice.load(20)
    assert "**23** · Natural 20" in await party.ann.click(asked, "Roll")


async def test_a_checks_special_dice_look_different(pictured):
    pictured.dice.load(3, 3)
    seen = await pictured.ann("roll", dice="vtm5 2 hunger=1")
    image = Image.open(io.BytesIO((await seen.file())[1])).convert("L")
    size = image.height
    plain, hungry = (image.crop((x, 0, x + size, size)).tobytes() for x in (0, size))
    assert plain != hungry


async def test_a_random_tables_20_does_not_stand_out(pictured):
    form = await pictured.gm.start("table create")
    await pictured.gm.submit(form, name="Omens", entries="\n".join("abcdefghijklmnopqrst"))
    pictured.dice.load(20)
    assert described(await pictured.ann("table roll", name="Omens")) == "d20: 20"


async def test_many_dice_are_drawn_in_part_and_none_not_at_all(pictured):
    pictured.dice.load(*[2] * 500)
    many = described(await pictured.ann("roll", dice="500d6"))
    assert many == "d6: 2, " * MAX_DRAWN + "and more"
    assert not (await pictured.ann("roll", dice="2+2")).message.attachments


@pytest.mark.parametrize(("visibility", "roller_sees"), [("gm", True), ("blind", False)])
async def test_a_secret_rolls_picture_is_as_secret(pictured, visibility, roller_sees):
    pictured.dice.load(13)
    await pictured.ann("roll", dice="1d20", visibility=visibility)
    assert pictures_seen_by(pictured.ann) == ["d20: 13"] * roller_sees
    notice = pictured.bob.sees[-1]
    await pictured.bob.click(notice, "View")
    await pictured.restart()
    viewed = await pictured.gm.click(notice, "View")
    assert (viewed.private, described(viewed)) == (True, "d20: 13")
    assert pictures_seen_by(pictured.bob) == []
    await pictured.gm.click(notice, "Reveal")
    assert pictures_seen_by(pictured.bob) == ["d20: 13"]


async def test_without_attach_files_a_roll_is_only_text(pictured):
    channel = pictured.guild.create_text_channel(
        "bare",
        overwrites={pictured.guild.default_role: discord.PermissionOverwrite(attach_files=False)},
    )
    await pictured.manager.at(channel)("settings option", name="pictures", value="on")
    pictured.dice.load(13)
    seen = await pictured.ann.at(channel)("roll", dice="1d20")
    assert ("## 13" in seen, seen.message.attachments) == (True, [])


def test_every_mark_changes_a_face():
    plain = die.Face(6, ("4",))
    marked = [plain._replace(badges=(each,)) for each in die.Badge]
    faces = [plain, plain._replace(dropped=True), *marked]
    faces += [plain._replace(sides=sides) for sides in (4, 7, 8, 10, 12, 20, 100)]
    assert len({die.drawn(face, 70).convert("L").tobytes() for face in faces}) == len(faces)


def test_every_shipped_symbol_can_be_drawn():
    icons = {icon for game in shipped().values() for face in game.symbols.shown for _, icon in face}
    assert len(icons) > 8
    assert [icon for icon in icons if not symbols.can_draw(icon)] == []

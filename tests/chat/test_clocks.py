import io

from PIL import Image

from bot.drawing.clock import ClockFace
from bot.table.clocks import MAX_CLOCKS
from tests.personal_data import delete, everything


async def undo(person):
    return await person.click(await person("undo"), "Undo")


async def test_one_tap_moves_a_clock_even_after_a_restart(party):
    clock = await party.gm("clock create", name="Alarm", segments=6, filled=2)
    assert not clock.private
    assert clock.message.attachments[0].description == "Alarm: 2 of 6 filled"
    await party.restart()
    await party.gm.press(clock, "+")
    assert "3 of 6 filled" in party.ann.sees[-1]
    assert "takes a GM" in (await party.ann.click(clock, "−")).refusal
    await undo(party.gm)
    assert "**Alarm** 2 → 3 / 6" in party.ann.screen
    assert party.ann.sees[-1].message.attachments[0].description == "Alarm: 2 of 6 filled"
    assert "**Alarm** ●●○○○○ 2 / 6" in await party.ann("clock list")


async def test_a_clock_stops_at_both_ends_and_is_anyones_without_a_gm(no_gm):
    ann = no_gm.ann
    assert "at most 4" in (await ann("clock create", name="Heist", filled=5)).refusal
    await ann("clock create", name="Heist")
    assert "0 / 4 already" in (await ann("clock tick", name="heist", amount=-1)).refusal
    assert "4 of 4" in await no_gm.bob("clock tick", name="heist", amount=9)
    assert "here already" in (await ann("clock create", name="HEIST")).refusal
    assert "Only a GM" in (await ann("clock create", name="Doom", secret=True)).refusal


async def test_a_player_gets_the_same_answers_whether_or_not_there_is_a_secret_clock(party):
    ann, gm = party.ann, party.gm

    async def answers():
        commands = ("clock show", "clock tick", "clock reveal", "clock delete")
        found = [await ann(command, name="Doom") for command in commands]
        found += [await ann("clock list"), await ann("undo"), await ann("undo", game="document")]
        return [each.text for each in found], await ann.suggestions("clock show", "name")

    await gm("clock create", name="Alarm")
    before, screen = await answers(), party.bob.screen
    secret = await gm("clock create", name="Doom", secret=True)
    await gm.press(secret, "+")
    await gm("clock tick", name="Doom")
    await undo(gm)
    assert await answers() == before
    assert party.bob.screen == screen
    assert "Doom** ●○○○ 1 / 4 🔒" in await gm("clock list")


async def test_a_secret_clock_is_for_this_channels_gms_until_it_is_revealed(party):
    secret = await party.gm("clock create", name="Doom", secret=True)
    away = party.bob.at(party.guild.create_text_channel("away"))
    await away("gm claim")
    assert "no clock called" in (await away("clock show", name="Doom")).refusal
    await party.gm("gm add", user=party.ann)
    assert (await party.ann("clock show", name="Doom")).private
    await party.gm.press(secret, "Reveal")
    assert "Doom\n0 of 4" in party.bob.sees[-1]
    assert "open already" in (await party.gm("clock reveal", name="Doom")).refusal
    await undo(party.gm)
    assert await party.bob.suggestions("clock show", "name") == []
    assert await party.gm.suggestions("clock show", "name") == ["Doom"]


async def test_a_former_gm_cannot_undo_a_secret_change(party):
    await party.gm("clock create", name="Doom", secret=True)
    await party.manager("gm remove", user=party.gm)
    assert "nothing here" in (await party.gm("undo")).refusal


async def test_the_limit_holds_for_an_undo_too(party):
    gm = party.gm
    await party.gm("gm add", user=party.ann)
    for number in range(MAX_CLOCKS):
        await gm("clock create", name=f"Clock {number}")
    assert "room for 25" in (await gm("clock create", name="More")).refusal
    await gm("clock delete", name="Clock 0")
    asked = await gm("undo")
    await party.ann("clock create", name="More")
    assert "room for 25" in (await gm.click(asked, "Undo")).refusal


async def test_a_channels_clock_outlasts_its_makers_data(party):
    await party.gm("clock create", name="Alarm")
    await delete(party.gm)
    assert str(party.gm.id) not in await everything(party)
    assert "1 of 4" in await party.ann("clock tick", name="Alarm")


def test_a_clock_fills_clockwise_from_the_top():
    def quarters(filled):
        image = Image.open(io.BytesIO(ClockFace(4, filled, "").draw(str)))
        return [image.getpixel(at)[0] > 150 for at in ((110, 50), (110, 110), (50, 110), (50, 50))]

    assert [quarters(filled) for filled in range(5)] == [
        [at < filled for at in range(4)] for filled in range(5)
    ]

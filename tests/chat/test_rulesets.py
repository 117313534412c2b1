"""Checks of rulesets, as players and GMs meet them."""

import asyncio
import json
import zipfile
from io import BytesIO

import pytest

from bot.core import budget
from bot.i18n.languages import Language
from bot.rulesets import loader, shipped
from bot.table import rulesets
from bot.table.caller import Caller, Place
from bot.table.ruleset_checks import follow_up
from tests.personal_data import delete
from tests.rulesets.files import HEIST, file, steps
from tests.scripted import SeededDice


def heist(old="", new="", encoding="utf-8"):
    return "heist.toml", HEIST.replace(old, new).encode(encoding)


async def upload(person, *change):
    return await person("ruleset upload", file=heist(*change))


async def test_a_check_leads_with_its_outcome(party):
    party.dice.load((10, 4), (10, 2), (10, 4))
    seen = await party.ann("roll", dice="coc7 50 bonus=1 spot hidden")
    assert seen.embed.title == "spot hidden"
    assert seen.embed.description.splitlines() == [
        "## ✅ Hard success · 24",
        "Tens [40, 20✓] · Units [4]",
        "_Call of Cthulhu 7e · Skill 50 · Bonus 1_",
    ]
    party.dice.load(10, 10, 1)
    assert "Critical success" in await party.bob.click(seen, "Roll again")
    assert "`coc7 50 bonus=1` → **24** ✅ Hard success" in await party.bob("history")
    assert "**d10**" in await party.ann("luck")


async def test_checks_mix_with_repeats_dice_macros_and_fields(party):
    ann = party.ann
    await ann("sheet create", name="Mira")
    await ann("sheet set", field="prowl", value="1")
    await ann("macro save", name="sneak", dice="blades @prowl; 1d8 knife")
    assert "still needs" in (await ann("macro save", name="bad", dice="blades")).refusal
    party.dice.load(6, 7, 2, 3)
    seen = await ann("roll", dice="sneak", repeat=2)
    assert seen.embed.author.name == "Mira (Ann)"
    assert "**✅ Success · 6** ← [6]\n`1d8` knife\n**7** ← [7]" in seen
    assert "**❌ Failure · 2**" in seen
    await ann("macro save", name="blades", dice="1d4")
    party.dice.load((4, 3))
    assert "## 3" in await ann("roll", dice="blades")


async def test_a_hundred_checks_keep_their_totals(party):
    party.dice.roll = SeededDice(1).roll
    seen = await party.ann("roll", dice="100#vtm5 20 5 9")
    assert seen.text.count("✅ **") + seen.text.count("❌ **") == 100


async def test_a_gm_asks_for_a_check(party):
    asked = await party.gm("gm ask", dice="blades 1")
    party.dice.load(4)
    assert "**Ann** **✅ Partial success · 4** ← [4]" in await party.ann.click(asked, "Roll")


async def test_only_the_roller_follows_up_and_only_once_also_after_a_restart(party):
    await upload(party.gm)
    party.dice.load(1, 4)
    failed = await party.ann("roll", dice="heist 2 the vault")
    await party.restart()
    assert "Only whoever made" in (await party.gm.click(failed, "Push")).refusal
    party.dice.load(6)
    pushed = await party.ann.click(failed, "Push")
    assert "## ✅ Clean · 1\n**alarm: 1**\n🔁 Push · [1, ~~4~~ 6✓]" in pushed
    assert (pushed.embed.title, pushed.buttons) == ("the vault", ["Roll again"])
    await party.restart()
    assert "only once" in (await party.ann.click(failed, "Push")).refusal
    assert "Failure" in await party.ann("history")


async def test_each_of_several_checks_has_its_own_follow_up(party):
    await upload(party.gm)
    party.dice.load(2, 5, 3, 6, 2)
    seen = await party.ann("roll", dice="3#heist 1")
    assert seen.buttons == ["Roll again", "Push 1", "Push 3"]
    assert "~~3~~ 6" in await party.ann.click(seen, "Push 3")
    assert "~~2~~ 2" in await party.ann.click(seen, "Push 1")


async def test_willpower_rerolls_the_chosen_dice(party):
    party.dice.load(2, 2, 2, 2, 10, 10)
    seen = await party.ann("roll", dice="vtm6h1 vs 5")
    asked = await party.ann.click(seen, "Willpower")
    (menu,) = asked.controls
    assert (asked.private, menu.max_values) == (True, 3)
    assert [each.label for each in menu.options] == ["Dice: 2"] * 3 + ["Dice: 10"]
    party.dice.load(7, 1)
    await party.ann.member.select(asked.message, ["1", "3"], custom_id=menu.custom_id)
    assert "Messy critical" in party.bob.sees[-1]
    assert "[~~2~~ 7✓, 2, ~~2~~ 1, 2, 10✓]" in party.bob.sees[-1]
    assert "only once" in (await party.ann.click(seen, "Willpower")).refusal


async def test_a_single_die_to_pick_needs_no_menu(party):
    party.dice.load(3, 18)
    seen = await party.ann("roll", dice="dnd5e 2 vs 15")
    assert "Success · 20" in await party.ann.click(seen, seen.buttons[-1])


async def test_a_follow_up_is_as_secret_as_its_roll(party):
    await upload(party.gm)
    party.dice.load(4, 6)
    secret = await party.ann("roll", dice="heist 1", visibility="gm")
    await party.gm("gm add", user=party.bob)
    assert (await party.ann.click(secret, "Push")).private
    assert "Clean" not in party.bob.screen
    assert "secret" in (await party.bob.click(party.bob.sees[-1], "View")).refusal
    assert "Clean" in await party.gm.click(party.bob.sees[-2], "View")
    party.dice.load(4)
    assert (await party.ann("roll", dice="heist 1", visibility="blind")).buttons == ["Roll again"]


async def test_a_changed_file_alters_no_past_roll(party):
    await upload(party.gm)
    party.dice.load(4, 5)
    failed = await party.ann("roll", dice="heist 1")
    await party.ann("roll", dice="heist 1", visibility="gm")
    notice = party.bob.sees[-1]
    replaced = await upload(party.gm, '"Clean"', '"Slick"')
    assert "revision 2" in replaced
    assert await replaced.file() == heist()
    assert "changed or deleted" in (await party.ann.click(failed, "Push")).refusal
    deleted = await party.gm("ruleset delete", name="One Last Heist")
    assert b"Slick" in (await deleted.file())[1]
    assert "## ✅ Clean" in await party.gm.click(notice, "View")
    assert (await party.ann("roll", dice="heist 1")).refusal


async def test_an_upload_is_its_servers_alone_and_hides_a_shipped_game(party):
    assert "takes a GM" in (await upload(party.ann)).refusal
    assert "takes the place" in await upload(party.manager, '"heist"', '"blades"')
    party.dice.load(5, 5, 5)
    assert "Clean" in await party.ann("roll", dice="blades 1")
    assert "Partial" in await party.elsewhere(party.ann)("roll", dice="blades 1")
    assert "takes a GM" in (await party.ann("ruleset delete", name="blades")).refusal
    await party.gm("ruleset delete", name="blades")
    assert "Partial" in await party.ann("roll", dice="blades 1")
    assert "comes with Alea" in (await party.gm("ruleset delete", name="blades")).refusal


async def test_in_a_dm_the_files_are_the_users(party):
    await party.ann.in_dm("ruleset upload", file=heist(encoding="utf-16"))
    party.dice.load(5)
    assert "Clean" in await party.ann.in_dm("check", what="heist 1")
    assert (await party.bob.in_dm("roll", dice="heist 1")).refusal
    await delete(party.ann)
    assert await party.host.sql("SELECT * FROM documents") == []


async def test_a_bad_file_replaces_nothing(party, monkeypatch):
    await upload(party.gm)
    assert "steps.total.value" in (await upload(party.gm, "count(", "cuont(")).refusal
    with monkeypatch.context() as patched:
        patched.setattr(rulesets, "MAX_FORMULAS", 10)
        assert "no room for its formulas" in (await upload(party.gm)).refusal
    monkeypatch.setattr(rulesets, "MAX_FILES", 1)
    assert "no room" in (await upload(party.gm, '"heist"', '"other"')).refusal
    assert await (await party.ann("ruleset export", name="HEIST")).file() == heist()


async def test_an_exported_game_uploads_as_it_is(party):
    file = await (await party.ann("ruleset export", name="Blades in the Dark")).file()
    assert "is saved" in await party.gm("ruleset upload", file=file)


async def test_an_upload_is_in_its_authors_data_and_outlasts_them(party):
    await upload(party.gm)
    await party.gm("mydata export")
    archive = zipfile.ZipFile(BytesIO((await party.gm.sees[-1].file())[1]))
    (document,) = json.loads(archive.read("data.json"))["documents"]
    assert document["content"]["data"]["text"] == HEIST
    await delete(party.gm)
    assert await party.host.sql("SELECT author_id FROM documents") == [(None,)]


async def test_a_files_words_stay_text(party):
    await upload(party.gm, 'name = "Clean"', 'name = "@everyone **[x](http://a.b)"')
    party.dice.load(5)
    seen = await party.ann("roll", dice="heist 1")
    assert "@\u200beveryone \\*\\*\\[x\\](http\\://a.b)" in seen


async def test_check_rolls_the_channels_game(party):
    ann = party.ann
    assert "no game yet" in (await ann("check", what="50")).refusal
    assert (await ann("settings game", name="coc7")).refusal
    assert "Call of Cthulhu" in await party.gm("settings game", name="coc7")
    await ann("sheet create", name="Harvey", system="generic")
    await ann("sheet set", field="Spot Hidden", value="60")
    await ann("sheet set", field="job", value="reporter")
    assert await ann.suggestions("check", "what", "spo") == ["Spot Hidden"]
    assert await ann.suggestions("check", "what", "45") == ["45"]
    party.dice.load(5, 5, 9, 1, 5)
    seen = await ann("check", what="spot hidden")
    assert (seen.embed.title, seen.embed.author.name) == ("Spot Hidden", "Harvey (Ann)")
    assert "## ✅ Success · 55" in seen
    seen = await ann("check", what="45", options="bonus=1 listen", visibility="self")
    assert seen.private
    assert "## ✅ Hard success · 15" in seen
    assert "Did you mean **Spot Hidden**" in (await ann("check", what="spot hiden")).refusal
    await party.gm("settings game")
    assert "no game yet" in (await ann("check", what="50")).refusal


async def test_a_missing_input_is_asked_for_in_a_form(party):
    await party.gm("settings game", name="pf2")
    form = await party.ann.start("check", what="7", options="# climb", visibility="gm")
    await party.restart()
    party.dice.load(20)
    seen = await party.ann.submit(form, **{"dc": " 18", "the roll": "pf2 7 # climb"})
    assert (seen.private, seen.embed.title) == (True, "climb")
    assert "Critical success · 27" in seen


async def test_set_up_reaches_every_game(party):
    panel, offered = await party.gm("settings show"), set()
    for _ in range(len(shipped()) // 23 + 1):
        *games, more = panel.controls[0].options
        offered |= {each.value for each in games}
        panel = await party.gm.pick(panel, more.value)
    assert offered == shipped().keys()
    panel = await party.gm.pick(panel, "blades")
    assert "Blades in the Dark" in panel
    assert "Blades in the Dark" in party.bob.sees[-1]
    assert "**none**" in await party.gm.pick(panel, "-")


async def test_help_finds_a_game_and_offers_a_first_roll(no_gm):
    ann = no_gm.ann
    assert await ann.suggestions("help", "topic", "cthulhu") == ["coc7"]
    finder = await ann.click(await ann("help"), "Find your game")
    page = await ann.pick(finder, "blades")
    assert "`blades pool`" in page
    assert "Unofficial" in page
    no_gm.dice.load(6, 6)
    assert "Critical success" in await ann.click(page, page.buttons[0])
    await no_gm.manager.click(
        await no_gm.manager("help", topic="blades"), "Play it in this channel"
    )
    assert "Blades in the Dark" in await ann("settings show")


async def test_the_list_has_every_game(party):
    await upload(party.gm)
    first = await party.ann("ruleset list")
    text = first.text + (await party.ann.click(first, "Next")).text
    assert first.embed.description.startswith("`heist` One Last Heist (uploaded here)")
    assert [name for name in shipped() if f"`{name}`" not in text] == []


@pytest.mark.slow
async def test_every_games_page_and_first_roll_fit_discord(party):
    party.dice.roll = SeededDice(1).roll
    for name in shipped():
        page = await party.ann("ruleset show", name=name)
        assert "## " in await party.ann.click(page, page.buttons[0])


@pytest.mark.parametrize("language", [Language.GERMAN])
async def test_a_check_is_told_in_the_channels_language(party, language):
    await upload(party.gm)
    party.dice.load(2)
    seen = await party.ann("roll", dice="heist 1")
    assert "Fehlschlag" in seen
    assert "Ein letzter Coup" in seen


async def test_odds_give_each_outcome_and_note(party):
    await upload(party.gm)
    seen = await party.ann("odds", dice="heist 2")
    assert "✅ Clean: 55.6% (5/9)\n❌ Failure: 44.4% (4/9)" in seen
    assert "alarm: 30.6% (11/36)" in seen
    assert seen.embed.image.url
    assert "no `target`" in (await party.ann("odds", dice="heist 2", target=1)).refusal
    assert (await party.ann("odds", dice="2#heist 2")).refusal


async def test_two_presses_at_once_follow_up_once(party):
    await upload(party.gm)
    party.dice.load(2, 3)
    seen = await party.ann("roll", dice="heist 1")
    _, token, number, name = seen.controls[-1].custom_id.split(":")
    caller = Caller(party.ann.id, "Ann", Place(party.guild.id, party.channel.id))
    presses = (follow_up(party.services, caller, token, int(number), name) for _ in range(2))
    results = await asyncio.gather(*presses, return_exceptions=True)
    assert sorted(type(each).__name__ for each in results) == ["Record", "Refusal"]


async def test_check_is_not_misled_by_aliases_macros_or_repeats(party):
    await party.gm("settings game", name="sr6")
    assert (await party.ann.start("check", what=shipped()["sr6"].default.keys.id)).modal
    await party.ann("macro save", name="sr6", dice="1d4")
    party.dice.load(5, 5, 6, 1)
    assert "Shadowrun" in await party.ann("check", what="2")
    assert "**❌ Failure · 1**" in await party.ann("check", what="2#blades 1")


async def test_the_history_gives_no_total_anothers_outcome(party):
    party.dice.load(4, 2)
    await party.ann("roll", dice="blades 1; 1d6")
    assert "Partial" not in await party.ann("history")
    assert "blades 1" in (await (await party.ann("history", export=True)).file())[1].decode()


def entries(key, count, rest):
    listed = (f'{{ id = "{key[0]}{at}", name = "{"*" * 80}", {rest} }}' for at in range(count))
    return f"{key} = [{', '.join(listed)}]\n"


async def test_the_largest_check_is_shown_but_not_a_hundred_times(party):
    party.dice.roll = SeededDice(1).roll
    check = (
        entries("inputs", 12, "min = 0")
        + entries("steps", 49, 'roll = "20d1000"').replace("]", ', { id = "total", value = 1 }]')
        + entries("notes", 30, "value = 1")
        + entries("follow_ups", 5, "pick = 3, reroll = { s0 = true, s1 = true }")
    )
    await party.gm("ruleset upload", file=("test.toml", file(check).encode()))
    assert "still needs" in (await party.ann("check", what="test")).refusal
    seen = await party.ann("roll", dice="test" + " 1" * 12)
    asked = await party.ann.member.click(seen.message, custom_id=seen.controls[-1].custom_id)
    assert len(asked.response.message.components[0].children[0].options) == 25
    wordy = file(steps("1d6") + entries("notes", 30, "value = 1"))
    await party.gm("ruleset upload", file=("test.toml", wordy.encode()))
    assert "too much work" in (await party.ann("roll", dice="100#test")).refusal


async def test_a_menu_offers_each_face_before_more_of_one(party):
    check = steps("30d6") + 'follow_ups = [{ id = "push", pick = 30, reroll = { dice = true } }]'
    await party.gm("ruleset upload", file=("test.toml", file(check).encode()))
    party.dice.load(*[6] * 29, 1)
    asked = await party.ann.click(await party.ann("roll", dice="test"), "Push")
    assert asked.controls[0].options[-1].label == "Dice: 1"


async def test_reading_the_files_is_charged_to_nobody(party, monkeypatch):
    await upload(party.gm)
    party.services.rulesets.clear()
    charged, read = [], loader.read
    monkeypatch.setattr(loader, "read", lambda text: charged.append(budget.user_id()) or read(text))
    await party.ann("ruleset list")
    assert charged == [None]

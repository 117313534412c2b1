import re
from datetime import timedelta

import discord
import pytest

from bot.chat.present import recaps as present
from bot.table import recaps


async def recap(person, **options):
    """The message and the file."""
    seen = await person("campaign recap", **options)
    assert seen.private
    return seen.text, (await seen.file())[1].decode() if seen.message.attachments else ""


async def test_a_recap_tells_of_fights_criticals_rests_and_changes(party):
    ann, gm = party.ann, party.gm
    assert "no fights" in (await recap(ann))[0]
    await ann("sheet create", name="Mira")
    await ann("sheet set", field="hp", value="20/38")
    party.dice.load(20, 7, 6, 6, 12)
    await ann("roll", dice="1d20+5", label="Leap")
    await ann("roll", dice="1d20+5", label="Stroll")
    await ann("roll", dice="blades 2", label="Spot")
    await gm("init start", mode="classic")
    await ann("init join", roll="1d20")
    await gm("init next")
    await gm("init end")
    await ann("rest")

    message, file = await recap(party.bob)
    for heading in ("Fights: 1", "fumbles: 2", "Rests: 1", "Changes: 2"):
        assert heading in message
    assert re.search(r"(?s)^# Recap.*## 2026-03-14 · #table.*Leap.*Spot.*Round 1.*20 → 38", file)
    assert "Stroll" not in file
    assert not re.search("<[@#t]|-# ", file)


async def test_a_roll_on_a_table_is_no_critical(party):
    await party.gm("table import", file=("Weather.txt", b"1-19: Sun\n20: Hail"))
    party.dice.load((20, 20))
    assert "Hail" in await party.ann("table roll", name="Weather")
    assert "no fights" in (await recap(party.ann))[0]


async def test_two_histories_that_differ_only_in_secrets_read_the_same(party, monkeypatch):
    monkeypatch.setattr(recaps, "MAX_CHANGES", 4)
    monkeypatch.setattr(recaps, "MAX_ROLLS", 1)
    party.clock.step = timedelta(0)

    async def history(secrets):
        channel = party.guild.create_text_channel("same")
        gm, ann, bob = (each.at(channel) for each in (party.gm, party.ann, party.bob))
        await gm("gm claim")
        await gm("init start", mode="classic")
        await gm("init add", name="Orc", roll="5", hp="40" if secrets else "20")
        party.dice.load(20)
        await ann("roll", dice="1d20")
        if secrets:
            party.dice.load(20, 1, 20)
            await gm("sheet create", name="Dragon")
            await gm("init add", name="Lurker", roll="9", hidden=True)
            await gm("gmroll", dice="1d20")
            await bob("roll", dice="1d20", visibility="blind")
            await ann("roll", dice="1d20", visibility="self")
        await gm("init next")
        await gm("init end")
        return await recap(bob), await recap(gm)

    (plain, _), (with_secrets, of_the_gm) = await history(False), await history(True)
    assert plain == with_secrets
    assert "Orc" in plain[1]
    assert re.search("🔒.*Lurker", of_the_gm[1])


async def test_an_undone_move_is_left_out_with_its_rolls(party):
    await party.gm("init start", mode="classic")
    party.dice.load(20)
    await party.ann("init join", roll="1d20")
    assert "fumbles: 1" in (await recap(party.bob))[0]
    await party.gm.click(await party.gm("undo"), "Undo")
    message, file = await recap(party.bob)
    assert "fumbles" not in message
    assert "Ann" not in file


async def test_only_channels_and_threads_that_the_asker_can_read_count(party):
    closed = discord.PermissionOverwrite(view_channel=False)
    opened = discord.PermissionOverwrite(view_channel=True)
    overwrites = {
        party.guild.default_role: closed,
        party.gm.member: opened,
        party.ann.member: opened,
    }
    den = party.guild.create_text_channel("den", overwrites=overwrites)
    await party.gm("campaign join", name="Westmarch")
    await party.gm.at(den)("campaign join", name="Westmarch")
    await party.ann.at(den)("sheet create", name="Spy")
    await party.ann.at(await party.thread())("sheet create", name="Mira")
    whispers = await party.env.bot.get_channel(party.channel.id).create_thread(name="whispers")
    await whispers.add_user(discord.Object(party.manager.id))
    await party.env.settle()
    await party.manager.at(party.channel.threads[-1])("sheet create", name="Traitor")

    for person, known in ((party.bob, {"Mira"}), (party.ann, {"Mira", "Spy"})):
        for text in ((await recap(person))[1], (await person("campaign party")).text):
            assert {name for name in ("Mira", "Spy", "Traitor") if name in text} == known
    assert str(den.id) not in await party.bob("campaign show")


async def test_what_users_typed_stays_text_in_the_file(party):
    await party.gm("campaign join", name="<img src=x>")
    await party.ann("sheet create", name="[a](http://b) &lt; www.c.de <t:1> `")
    _, file = await recap(party.bob)
    assert r"# Recap · \<img src=x>" in file
    assert r"\[a\](http\://b) \&lt; www\.c.de \<t:1> \`" in file


@pytest.mark.parametrize(
    ("since", "found"), [("2d", 1), ("1 Woche", 2), ("47 ч", 1), ("2026-03-14", 2), ("ALL", 2)]
)
async def test_since_sets_how_far_back_it_looks(party, since, found):
    await party.ann("sheet create", name="Old")
    party.clock.now += timedelta(days=3)
    await party.ann("sheet create", name="New")
    assert f"Changes: {found}" in (await recap(party.ann, since=since))[0]


async def test_a_time_that_cannot_be_read_is_refused(party):
    for since in ("3", "soon", "3 moons", "2026-02-30", "99999d"):
        assert "hours, days or weeks" in (await party.ann("campaign recap", since=since)).refusal
    assert "not begun" in (await party.ann("campaign recap", since="2030-01-01")).refusal
    assert await party.ann.suggestions("campaign recap", "since", "3") == ["3h", "3d", "3w"]


@pytest.mark.parametrize(
    ("module", "limit", "value"), [(recaps, "MAX_CHANGES", 1), (present, "MAX_CHARACTERS", 60)]
)
async def test_a_limit_leaves_out_the_oldest_and_says_so(party, monkeypatch, module, limit, value):
    monkeypatch.setattr(module, limit, value)
    await party.ann("sheet create", name="Ancient" * 5)
    await party.ann("sheet create", name="New")
    message, file = await recap(party.ann)
    assert "oldest is left out" in message
    assert "New" in file
    assert "Ancient" not in file

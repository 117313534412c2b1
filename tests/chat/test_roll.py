import re

import pytest


async def test_a_roll_shows_who_rolled_how_it_was_read_each_die_and_the_total(party):
    party.dice.load(2, 6, 5, 3)
    seen = await party.ann("roll", dice="4W6k3 + 1", label="Strength")
    assert not seen.private
    assert (seen.embed.author.name, seen.embed.title) == ("Ann", "Strength")
    total, read, working, note = seen.embed.description.splitlines()
    assert re.fullmatch(r"`4d6kh?3 ?\+ ?1`", read)
    assert re.findall(r"\d", working) == list("26531")
    assert "~~2~~" in working or "~~**2**~~" in working
    assert total == "## 15"
    assert "`k3` keeps the highest 3" in note
    assert party.bob.sees[-1].text == seen.text


@pytest.mark.parametrize(
    ("dice", "faces", "shown"),
    [
        ("1d20+5 vs 15", [10], "## 15 · ✅ Success"),
        ("1d20+5 vs 15", [9], "## 14 · ❌ Failure"),
        ("1d20+5", [20], "Natural 20"),
        ("1d20+5 dis", [1, 12], "Natural 1"),
        ("3d6>=5", [5, 6, 1], "## 2 successes"),
        ("3d6>=5", [5, 2, 1], "## 1 success"),
        ("1d6/2", [5], "5/2, rounded down"),
        ("1d6*1000", [5], "## 5000"),
    ],
)
async def test_the_result_is_spelled_out(party, dice, faces, shown):
    party.dice.load(*faces)
    assert shown in await party.ann("roll", dice=dice)


async def test_repeats_and_parts_each_have_a_total(party):
    party.dice.load(1, 2, 3, 4)
    seen = await party.ann("roll", dice="1d20+10 attack; 1d6+20 damage", repeat=2)
    totals = re.findall(r"^\*\*(\d+)\*\*", seen.text, re.MULTILINE)
    assert len(totals) == 4
    assert sum(map(int, totals)) == 70
    assert "attack" in seen
    assert "damage" in seen


@pytest.mark.parametrize(
    ("dice", "count", "rolls"),
    [
        ("10000d1000000", 10_000, 1),
        ("100#100d1000000 * 1000000", 10_000, 100),
        ("100#100d10>=2", 10_000, 100),
        (";".join(f"d{n} # *_*" for n in range(100, 190)), 90, 90),
        ("+".join(["d9[**]"] * 140), 140, 1),
    ],
    ids=["many dice", "huge totals", "counts", "many parts", "many terms"],
)
async def test_a_long_roll_keeps_every_total(party, dice, count, rolls):
    party.dice.load(*[9] * count)
    seen = await party.ann("roll", dice=dice, label="*" * 200)
    assert len(re.findall(r"^(\*\*|## )\d+", seen.embed.description, re.MULTILINE)) >= rolls
    assert not seen.embed.description.endswith("\n…")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"dice": "1d20 2d6"}, "2d6"),
        ({"dice": "10001d6"}, "10,000"),
        ({"dice": "1d6", "repeat": 101}, "100"),
        ({"dice": "1+" * 500 + "1"}, "1,000"),
        ({"dice": "1d6", "label": "x" * 201}, "200"),
    ],
)
async def test_bad_input_is_refused_in_private_and_not_stored(party, options, cause):
    assert cause in (await party.ann("roll", **options)).refusal
    assert "no rolls" in await party.ann("history")


async def test_a_label_cannot_ping_or_fake_a_result(party):
    party.dice.load(1, 1)
    seen = await party.ann(
        "roll", dice=f"2#1d4 # @everyone {party.bob.mention} **20** [a](http://b)"
    )
    assert not seen.message.mention_everyone
    assert seen.pinged == []
    assert r"\*\*20\*\*" in seen
    assert r"\[a\]" in seen
    assert "@everyone" not in seen


async def test_anyone_can_roll_again_after_a_restart(party):
    party.dice.load(3, 18)
    first = await party.ann("roll", dice="1d20+1", label="Jump")
    await party.restart()
    again = await party.bob.click(first, "Roll again")
    assert (again.embed.author.name, again.embed.title) == ("Bob", "Jump")
    assert "## 19" in again
    assert "## 4" in party.bob.sees[-2]


async def test_rolling_works_in_direct_messages(party):
    party.dice.load(5)
    assert "## 5" in await party.ann.in_dm("roll", dice="d6")
    assert "**5**" in await party.ann.in_dm("history")
    assert "no GM" in (await party.ann.in_dm("roll", dice="d6", visibility="gm")).refusal

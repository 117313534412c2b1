import io
import zipfile

import pytest

from bot.random_tables.table import MAX_COUNT

ROAD = "Road (d6)\n1-3 [[2d6]] wolves\n4-5 A pedlar with [[Gems]]\n6 Rain"
GEMS = "Gems\n- a ruby\n- [[/r d4]] opals"


async def upload(person, text, **options):
    return await person("table import", file=("table.txt", text.encode()), **options)


async def paste(person, text, name="", **options):
    return await person.submit(
        await person.start("table create", **options), name=name, entries=text
    )


async def test_a_pasted_table_rolls_its_dice_and_other_tables_after_a_restart(party):
    saved = await paste(party.gm, ROAD)
    assert saved.private
    assert "Saved the table **Road**. Entries: 3." in saved
    assert "do not exist yet, and stay text until they do: `Gems`" in saved
    assert "❗" not in await upload(party.gm, GEMS)
    assert await party.ann.suggestions("table roll", "name", "ro") == ["Road"]

    party.dice.load((6, 2), (6, 3), (6, 4), (6, 5), (2, 2), (4, 3))
    rolled = await party.ann("table roll", name="road", count=2)
    assert not rolled.private
    assert "**2** · 7 wolves\n_2d6 → 7_\n**5** · A pedlar with 3 opals" in rolled

    await party.restart()
    party.dice.load(6, 6)
    assert "**6** · Rain\n**6** · Rain" in await party.bob.click(rolled, "Roll again")
    assert "Road: 7 wolves, A pedlar" in await party.bob("history")


async def test_a_blind_roll_is_viewed_and_revealed_even_when_its_table_is_gone(party):
    await upload(party.gm, ROAD)
    party.dice.load(6, 6)
    sent = await party.ann("table roll", name="Road", visibility="blind")
    notice = party.bob.sees[-1]
    assert "Rain" not in party.ann.screen + (await party.ann("history")).text
    assert (await party.bob.click(notice, "View")).refusal
    assert "Rain" not in await party.ann.click(sent, "Roll again")
    await party.gm("table delete", name="Road")
    assert "Rain" in await party.gm.click(notice, "View")
    await party.gm.click(notice, "Reveal")
    assert "Rain" in party.bob.screen
    assert "no table called" in (await party.ann.click(sent, "Roll again")).refusal


async def test_a_secret_table_is_its_authors_alone(party):
    await upload(party.gm, ROAD)
    await upload(party.gm, GEMS)
    assert "Secret" in await upload(party.gm, GEMS, secret=True)
    assert "Secret" in await upload(party.gm, GEMS)
    assert "Gems 🔒" in await party.gm("table list")
    for person in (party.ann, party.manager):
        assert "Gems" not in await person("table list")
        assert await person.suggestions("table show", "name") == ["Road"]
        for command in ("roll", "show", "export"):
            assert "no table called" in (await person(f"table {command}", name="Gems")).refusal
    party.dice.load(4, 4, 1, 1)
    assert "ruby" not in await party.ann("table roll", name="Road")
    assert "ruby" in await party.gm("table roll", name="Road")
    assert (await party.gm.click(await party.gm("table show", name="Gems"), "Roll")).private

    form = await party.gm.start("table create", name="Gems")
    assert "Secret" in await party.gm.submit(form, name="Jewels", entries=GEMS)
    await upload(party.gm, GEMS, secret=False)
    assert "ruby" in await party.ann("table show", name="Gems")


async def test_only_a_gm_changes_a_servers_tables_and_anyone_their_own(party):
    await upload(party.gm, GEMS)
    assert "takes a GM" in (await upload(party.ann, ROAD)).refusal
    assert "takes a GM" in (await party.ann("table create")).refusal
    assert "takes a GM" in (await party.ann("table delete", name="Gems")).refusal
    assert "Saved" in await party.ann.in_dm("table import", file=("a.txt", ROAD.encode()))
    assert "Gems" not in await party.ann.in_dm("table list")
    assert "no tables here" in await party.elsewhere(party.gm)("table list")


async def test_an_edit_and_a_deletion_are_undone(party):
    gm = party.gm
    await upload(gm, GEMS)
    form = await gm.start("table create", name="gems")
    assert "1: a ruby" in str(form.modal)
    assert "Replaced" in await gm.submit(form, name="Gems", entries="jet\njade")
    await gm("table delete", name="Gems")
    for entry in ("jade", "ruby"):
        await gm.click(await gm("undo"), "Undo")
        assert entry in await party.ann("table show", name="Gems")


async def test_faults_are_named_and_play_out_as_told(party):
    saved = await upload(party.gm, "Odd (d6)\n1-2 A\n2-3 B\n6 [[Even]]")
    assert "no entry: `4–5`" in saved
    assert "several entries: `2`" in saved
    assert "`Even` → `Odd` → `Even`" in await upload(party.gm, "[[odd]]", name="Even")
    party.dice.load(2, 4)
    assert "A · B\n**4** · _no entry_" in await party.ann("table roll", name="Odd", count=2)
    party.dice.load(*[6, 1] * 10, 6)
    assert "depth is 20" in (await party.ann("table roll", name="Odd")).refusal


async def test_the_work_of_one_command_is_limited(party):
    await upload(party.gm, "[[1]]" * 60, name="Ones")
    assert "limit is 20" in (await party.ann("table roll", name="Ones", count=21)).refusal
    party.dice.load(*[1] * 17)
    assert "too many rolls" in (await party.ann("table roll", name="Ones", count=20)).refusal


async def test_long_entries_are_paged_and_their_rolls_fit_one_message(party):
    saved = await upload(party.gm, "\n".join(c + "*" * 1499 for c in "ab"), name="*" * 100)
    assert "b\\*" in await party.gm.click(saved, "Next")
    party.dice.load(*[1] * (MAX_COUNT + 1))
    assert "Shortened" not in await party.ann("table roll", name="*" * 100)
    rolled = await party.ann("table roll", name="*" * 100, count=MAX_COUNT)
    assert rolled.text.count("**1** · a") == MAX_COUNT
    assert "Shortened" in rolled


async def test_imported_text_stays_text_and_its_export_imports_back(party):
    entry = "=SUM(A1) @everyone <@1> **bold** [link](https://example.com)"
    first = await upload(party.gm, entry, name="# Odd/one")
    party.dice.load(1)
    rolled = await party.ann("table roll", name="# Odd/one")
    assert r"\*\*bold\*\* \[link\](https\://example.com)" in rolled
    assert "@everyone" not in rolled
    file = await (await party.ann("table export", name="# Odd/one")).file()
    assert file[0] == "Odd-one.txt"
    again = await party.gm("table import", file=file)
    assert "Replaced" in again
    assert again.embed == first.embed


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Rain\nFog", "needs a name"),
        ("Wind (d6)\n1. Calm\n2.", "Line 3 has a number"),
        ("Wind (d0)\n1. Calm", "cannot be rolled with `d0`"),
        (" ", "no entries"),
    ],
)
async def test_a_paste_that_is_no_table_is_refused_with_its_cause(party, text, cause):
    assert cause in (await paste(party.gm, text)).refusal
    assert "no tables here" in await party.gm("table list")


async def test_a_secret_table_is_part_of_its_authors_data(party):
    await upload(party.gm, GEMS, secret=True)
    _, content = await (await party.gm("mydata export")).file()
    assert b"a ruby" in zipfile.ZipFile(io.BytesIO(content)).read("data.json")


async def test_a_roll_that_could_tell_of_a_secret_table_is_private_unless_asked(party):
    gm = party.gm
    await upload(gm, "Road\n- A pedlar with [[Gems]]\n- [[Gems]]")
    party.dice.load(1, 1, 1, 1, 1, 1, 1)
    earlier = await party.ann("table roll", name="Road")
    await upload(gm, GEMS, secret=True)
    rolled = [await gm("table roll", name=name) for name in ("Gems", "Road")]
    rolled.append(await gm.click(earlier, "Roll again"))
    assert all(each.private and "ruby" in each for each in rolled)
    assert "ruby" not in await party.ann("history")
    assert "ruby" not in party.ann.screen
    assert not (await gm("table roll", name="Gems", visibility="public")).private

"""What a conflict's newest message says and offers."""

import pytest

from tests.games.solar.characters import faces, sheet
from tests.games.solar.conflicts import board


@pytest.fixture
async def call(party):
    """Tova and Ulf against two goblins, in round 1."""
    await sheet(party.ann, "Tova", Fighting=2, Harm="4 Reason")
    await sheet(party.bob, "Ulf", Fighting=1)
    await party.gm("solar npcs", name="Goblin", skills="Fighting 1", count=2, pools="7/7/7")
    await party.ann("conflict start", goal="the crown", extended=True)
    joined = await party.bob("conflict join", side="sun")
    return await party.gm.click(joined, "Join Moon")


async def first_round(party, dice="000 000 000 000"):
    await party.ann("conflict declare", target="Goblin 1")
    await party.bob("conflict declare", action="prepare")
    party.dice.load(*faces(dice))
    return await party.gm("conflict declare", name="Goblin", target="Tova")


async def test_the_call_shows_harm_pools_and_who_is_awaited_but_no_gms_pools(party, call):
    assert "⏳ **Tova** 💪5 🐾5 🧠5 🩸`4`🧠\n⏳ **Ulf** 💪5 🐾5 🧠5\n⏳ **Goblin 1**\n" in call
    declared = await party.bob("conflict declare", action="prepare")
    assert "Waiting for Tova, Goblin 1, Goblin 2" in declared
    assert "✅ **Ulf**" in await party.bob("conflict nudge")


async def test_ready_asks_for_each_missing_target_and_then_declares(party, call):
    gm = party.gm
    assert "pick a target" in call
    assert "to attack" not in call
    asked = await gm.click(call, "Ready")
    assert (asked.private, asked.buttons) == (True, ["Tova", "Ulf"])
    asked = await gm.click(asked, "Ulf")
    assert "Whom does **Goblin 2** attack?" in asked
    await party.restart()
    await gm.click(asked, "Tova")
    assert "**Goblin 1** attacks Ulf" in party.ann.sees[-1]
    assert "**Goblin 2** attacks Tova" in party.ann.sees[-1]
    assert "Waiting for Tova, Ulf" in party.ann.sees[-1]


async def test_ready_opens_the_panel_when_the_targets_are_too_many_for_buttons(party, call):
    await party.gm("solar npcs", name="Rat", skills="Fighting 0", count=9)
    joined = await party.gm("conflict join", side="moon", sheet="Rat")
    assert "… and 5 more" in joined
    assert "Choose whom" in await party.ann.click(joined, "Ready")


async def test_a_lone_opponent_needs_no_picking(party):
    ann, bob = await sheet(party.ann, "Tova", Fighting=2), await sheet(party.bob, "Ulf", Lore=1)
    call = await bob.click(await ann("conflict start", goal="win", extended=True), "Join Moon")
    assert "press **Ready** to attack" in call
    assert "**Tova** attacks Ulf" in await ann.click(call, "Ready")


async def test_a_round_leads_with_what_changed_and_keeps_its_dice_behind_details(party, call):
    report = await first_round(party)
    assert report.text.splitlines()[:5] == [
        "🩸 **Goblin 1**: 1 harm from Tova",
        "🩸 **Tova**: 1 harm from Goblin 2",
        "🎲 **Ulf**: +1 next round",
        "-# 🎲 Tova: **2** · Ulf: **1** · Goblin 1: **1** · Goblin 2: **1**",
        "**Round 2**",
    ]
    details = await party.bob.click(report, "Details")
    assert details.private
    assert "Box 1: a penalty die next round" in details


async def test_nothing_from_a_finished_round_declares_for_the_next(party, call):
    ann = party.ann
    asked, panel = await ann.click(call, "Ready"), await party.bob.click(call, "Declare")
    panel = await party.bob.click(panel, "Prepare")
    report = await first_round(party)
    assert "turn is over" in (await ann.click(asked, "Goblin 2")).refusal
    assert "turn is over" in (await party.bob.click(panel, "Ready")).refusal
    with_ready = [seen for seen in party.gm.sees if "Ready" in seen.buttons]
    assert [seen.text for seen in with_ready] == [report.text]
    assert board(ann).embed.footer.text == "Waiting for Tova, Ulf, Goblin 1, Goblin 2"


async def test_show_brings_the_buttons_down_and_pings_nobody(party, call):
    await party.ann("conflict show")
    newest = party.bob.sees[-1]
    assert ("Ready" in newest.buttons, newest.pinged) == (True, [])
    assert sum("Ready" in seen.buttons for seen in party.bob.sees) == 1


async def test_a_wish_to_leave_can_be_answered_under_later_moves_until_it_is(party, call):
    await party.bob("conflict leave")
    refused = await party.gm.click(await first_round(party), "Refuse")
    assert refused.buttons == ["Declare", "Ready", "Roll now", "Agree to end"]


async def test_agreeing_ends_it_and_shows_where_the_harm_fell(party, call):
    newest = await first_round(party)
    for person in (party.ann, party.bob, party.gm):
        newest = await person.click(newest, "Agree to end")
    assert "🩸 **Tova** `1`💪 `2`🧠\n🩸 **Goblin 1** `1`💪\n🏁" in newest
    assert not newest.buttons


async def test_a_crowds_round_is_as_short_as_a_small_one(party, call):
    gm = party.gm
    await gm("solar npcs", name="Rat", skills="Fighting 1", count=20)
    await gm("conflict join", side="moon", sheet="Rat")
    await gm("conflict declare", name="Rat", action="prepare")
    report = await first_round(party, "000" * 24)
    assert len(report.text.splitlines()) == 14
    assert "⏳ **Goblin 1** 🩸`1`💪" in report


async def test_a_question_shows_the_clash_and_what_there_is_to_spend(party):
    ann = await sheet(party.ann, "Tova", Fighting=2, Gifts="Mighty Blow (Fighting)")
    await sheet(party.bob, "Ulf", Fighting=1)
    await party.bob.click(await ann("conflict start", goal="win", extended=True), "Join Moon")
    party.dice.load(*faces("+00 000"))
    asked = await party.gm("conflict lock")
    assert "⚔️ Tova **3 : 1** Ulf\n⏳ **Tova** 💪5" in asked
    assert "Pass" in (await party.bob("conflict agree")).buttons


async def replace_goblins(gm):
    await gm.click(await gm("solar npcs", name="Goblin", skills="Fighting 1", count=2), "Replace")


async def test_ready_asks_nothing_about_a_replaced_group(party, call):
    gm = party.gm
    await gm("solar npcs", name="Rat", skills="Fighting 1", count=2)
    call = await gm("conflict join", side="moon", sheet="Rat")
    await replace_goblins(gm)
    assert (await party.ann.click(call, "Ready")).buttons == ["Rat 1", "Rat 2"]
    assert "Whom does **Rat 1** attack?" in await gm.click(call, "Ready")


async def test_ready_ends_a_conflict_whose_last_opponents_were_replaced(party, call):
    await replace_goblins(party.gm)
    assert "Sun wins" in await party.ann.click(call, "Ready")


async def test_recovery_offers_no_buttons_that_the_conflict_forbids(party, call):
    ann = party.ann
    refusal = (await ann("solar heal")).refusal
    assert (await ann("solar refresh")).refusal == refusal
    assert (await ann.click(await ann("play", sheet="Tova"), "Recover")).refusal == refusal

import pytest

from tests.games.solar.characters import faces, sheet
from tests.games.solar.conflicts import board


@pytest.fixture
async def fight(party):
    await sheet(party.ann, "Tova", Fighting=2, Gifts="Mighty Blow (Fighting)")
    await sheet(party.bob, "Ulf", Fighting=1)
    await party.bob.click(await party.ann("conflict start", goal="the crown"), "Join Moon")
    return party


async def test_an_illegal_declaration_is_refused_with_its_rule(fight):
    ann = fight.ann
    assert "passive skill" in (await ann("conflict declare", skill="Will")).refusal
    assert "not listed" in (await ann("conflict declare", skill="Riding")).refusal
    assert "not yours" in (await ann("conflict declare", name="Ulf")).refusal
    await ann("sheet set", field="Elan", value="-5")
    assert "the pool holds 0" in (await ann("conflict declare", spend=True)).refusal
    assert "declared by Gina" in await fight.gm("conflict declare", name="Ulf")


async def test_undo_restores_the_conflict_and_the_sheets_together(fight):
    ann, bob, gm = fight.ann, fight.bob, fight.gm
    fight.dice.load(*faces("000 000"))
    await bob.click(await gm("conflict lock"), "Extend")
    await ann("conflict declare", spend=True)
    before = [await (await each("sheet export")).file() for each in (ann, bob)], board(ann).text
    fight.dice.load(*faces("00000 000"))
    hit = await bob("conflict declare")
    await fight.restart()
    assert "takes 3 harm" in await ann.click(await ann.click(hit, "+2"), "Details")
    for _ in range(2):
        await gm.click(await gm("undo"), "Undo")
    assert (
        [await (await each("sheet export")).file() for each in (ann, bob)],
        board(ann).text,
    ) == before


async def test_one_players_click_does_not_void_anothers_panel(fight):
    ann, bob = fight.ann, fight.bob
    ours, theirs = [await each.click(board(each), "Declare") for each in (ann, bob)]
    await bob.click(theirs, "Ready")
    ours = await ann.pick(ours, "spend|")
    fight.dice.load(*faces("0000 000"))
    await ann.click(ours, "Ready")
    assert "+1 for a pool point" in await bob.click(bob.sees[-1], "Details")
    assert "Ulf (Bob)" in await ann("history")


async def test_a_new_conflict_replaces_one_that_nobody_extended(fight):
    assert "already" in (await fight.ann("conflict start", goal="more")).refusal
    fight.dice.load(*faces("000 000"))
    decided = await fight.gm("conflict lock")
    await fight.bob("conflict start", goal="more")
    assert "new start" in (await fight.bob.click(decided, "Extend")).refusal


async def test_a_deleted_sheet_leaves_the_conflict(fight):
    await fight.bob.click(await fight.bob("sheet delete", name="Ulf"), "Delete")
    assert "Sun wins the conflict" in await fight.ann("conflict ready")


@pytest.mark.slow
async def test_a_crowd_fits_discords_limits_and_keeps_its_pools_private(party):
    gm, ann = party.gm, await sheet(party.ann, "Tova", Fighting=4)
    await gm("solar npcs", name="*" * 90, skills="Fighting 0", count=40, pools="77/2/2")
    await ann("conflict start", goal="survive", extended=True)
    await gm("conflict join", side="moon", sheet="*" * 90)
    await gm("conflict declare", name="*" * 90, action="prepare")
    assert "💪77" not in await ann.click(board(ann), "See the rest")
    panel = await ann.pick(await ann.click(board(ann), "Declare"), "more|1")
    party.dice.load(*faces("000" * 41))
    await ann.click(await ann.pick(panel, "target|#41"), "Ready")
    assert set(party.bob.sees[-1].pinged) == {ann.id, gm.id}
    assert "Deleted 40" in await gm("solar dismiss", name="*" * 90)


async def test_a_group_joins_with_its_newcomers_and_is_let_go_with_one_answer(party):
    gm, ann = party.gm, await sheet(party.ann, "Tova", Fighting=1)
    await ann("conflict start", goal="survive", extended=True)
    await gm("solar npcs", name="Goblin", skills="Fighting 0", count=2)
    await gm("conflict join", side="moon", sheet="Goblin")
    asked = await gm("solar npcs", name="Goblin", skills="Fighting 0", count=2)
    assert "conflict now: 2" in asked
    await gm.click(asked, "Add")
    joined = await gm("conflict join", side="moon", sheet="Goblin")
    assert [f"Goblin {number}** joins" in joined for number in (2, 3, 4)] == [False, True, True]
    assert "already" in (await gm("conflict join", side="moon", sheet="Goblin")).refusal
    leaving = await gm("conflict leave", name="Goblin")
    assert "Sun wins the conflict" in await ann.click(leaving, "Let Goblin 1 +3 go")


async def test_the_board_and_a_nudge_follow_a_sheet_that_is_renamed_and_given_away(fight):
    await fight.ann("conflict ready")
    await fight.bob("sheet rename", name="Ulf", new_name="Orm")
    await fight.bob("sheet give", name="Orm", user=fight.manager)
    assert "Waiting for Orm" in await fight.ann("conflict show")
    assert (await fight.ann("conflict nudge")).pinged == [fight.manager.id]


async def test_versatility_pays_from_the_chosen_pool_in_a_spell_and_in_the_panel(party):
    gifts = "Fire; Versatility (Sorcery, Vigor)"
    ann, bob = await sheet(party.ann, "Tova", Sorcery=2, Gifts=gifts), party.bob
    await sheet(bob, "Ulf", Fighting=1)
    party.dice.load(*faces("000  000 000"))
    assert "1 Vigor for Fire" in await ann("solar cast", spell="Fire", pool="vigor")
    call = await bob.click(await ann("conflict start", goal="the crown"), "Join Moon")
    panel = await ann.pick(await ann.click(call, "Declare"), "spell|Fire")
    await ann.click(await ann.pick(panel, "pool|vigor"), "Ready")
    assert "1 Vigor for Fire" in await bob.click(await bob("conflict ready"), "Details")

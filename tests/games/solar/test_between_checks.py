"""Healing, refreshing, keeping a check, and turning from a path."""

from datetime import timedelta

import pytest

from bot.core.refusal import Refusal
from bot.games.solar.rules import harm, sheet_fields
from bot.games.solar.rules.character import Payer
from bot.games.solar.rules.terms import Pool
from tests.games.solar.characters import boxes, character, faces, pools, sheet, stored


def healed(made, box):
    payer = Payer(made)
    harm.heal_naturally(payer, box)
    return stored(payer.character)


@pytest.fixture
def mending():
    """Two of box 5 are paid."""
    return healed(character(Vigor=2, Harm="5 Vigor"), 5)


def test_what_was_paid_falls_with_its_harm(mending):
    assert (boxes(mending), pools(mending)[0], harm.owed(mending, 5)) == ({5: "vigor"}, 0, 3)
    fallen = harm.collapse(harm.mark(mending, 3, Pool.REASON)[0])
    assert (harm.owed(fallen, 1), harm.owed(fallen, 2), harm.owed(fallen, 5)) == (1, 0, 5)
    assert boxes(healed(fallen, 2)) == {1: "reason"}


def test_what_was_paid_never_counts_for_new_harm(mending):
    for cleared in (harm.heal_up_to(mending, 9), sheet_fields.without_field(mending, "Harm")):
        assert harm.owed(harm.mark(cleared, 5, Pool.VIGOR)[0], 5) == 5
    assert harm.owed(sheet_fields.with_field(mending, "Harm", "5 Reason"), 5) == 5
    assert harm.owed(sheet_fields.with_field(mending, "Harm", "1 Reason; 5 Vigor"), 5) == 3


@pytest.mark.parametrize(("vigor", "key"), [("0/2", "after-refresh"), ("0", "no-pool")])
def test_a_refresh_is_advised_only_if_it_would_help_healing(vigor, key):
    with pytest.raises(Refusal, match=key):
        healed(character(Vigor=vigor, Harm="5 Vigor"), 5)


@pytest.mark.parametrize(("vigor", "key"), [("0/3", "pool-short"), ("2", "pool-small")])
def test_a_refresh_is_advised_only_if_it_would_cover_a_cost(vigor, key):
    with pytest.raises(Refusal, match=key):
        Payer(character(Vigor=vigor)).pay("Contacts", Pool.VIGOR, 3)


async def test_one_panel_heals_across_refreshes_and_a_restart(party):
    ann = await sheet(party.ann, "Tova", Vigor=2, Harm="3 Vigor", Effects="Rope (2, Vigor)")
    begun = await ann("solar heal")
    assert "after a refresh: 1" in begun
    assert "Paid towards healing box 3: 2" in await ann("sheet show")
    assert (await party.bob.click(begun, "Recover")).refusal
    panel = await ann.click(begun, "Recover")
    assert panel.private
    assert "Harm 3: 1 Vigor to pay" in panel
    assert [each.label for each in panel.controls if not each.disabled] == ["Refresh Vigor", "Back"]
    await party.restart()
    panel = await ann.pick(await ann.click(panel, "Refresh Vigor"), "Rope")
    panel = await ann.click(panel, "Heal 3")
    assert "heals the harm in: 3" in party.bob.sees[-1]
    assert "Heal 3" not in panel.buttons
    play = await ann.click(panel, "Back")
    assert ("**Vigor** 0/2" in play, "Rope" in play) == (True, True)


async def test_a_gms_character_recovers_unannounced(party):
    gm = await sheet(party.gm, "Knoob", Vigor="0/2")
    assert "refreshes" in await gm.click(await gm("solar refresh"), "Refresh Vigor")
    assert "Knoob" not in party.bob.screen


@pytest.mark.parametrize(
    ("extra", "working"),
    [
        ("bonus", "Rank 1, dice `+` `0` `−` (dropped: −)"),
        ("penalty", "Rank 1, dice `0` `−` `−` (dropped: +)"),
    ],
)
async def test_dropped_dice_and_the_rank_stand_apart(party, extra, working):
    party.dice.load(*faces("+0--"))
    assert working in await party.ann("solar check", skill="1", **{extra: 1})


async def test_a_check_is_kept_by_its_player_and_soon(party):
    ann = await sheet(party.ann, "Tova", Lore=2)
    party.dice.load(*faces("000"))
    check = await ann("solar check", skill="Lore")
    assert "Only the player of **Tova**" in (await party.bob.click(check, "Keep as effect")).refusal
    party.clock.now += timedelta(minutes=14)
    form = await ann.press(check, "Keep as effect")
    party.clock.now += timedelta(minutes=1)
    assert "15 minutes" in (await ann.submit(form, name="Map")).refusal
    assert "15 minutes" in (await ann.click(check, "Keep as effect")).refusal
    assert "**Reason** 5/5" in await ann("sheet show")


async def test_keeping_a_secret_check_leaves_its_other_buttons(party):
    ann = await sheet(party.ann, "Tova", Lore=2)
    party.dice.load(*faces("000"))
    check = await ann("solar check", skill="Lore", visibility="self")
    kept = await ann.submit(await ann.press(check, "Keep as effect"), name="Map")
    assert kept.buttons == [each for each in check.buttons if each != "Keep as effect"] != []
    assert "Map" not in party.bob.screen


async def test_turning_from_a_path_is_asked_about_first(party):
    ann = await sheet(party.ann, "Tova", Paths="War; Gold")
    assert "Nothing has changed" in await ann.click(
        await ann("solar abandon", path="War"), "Cancel"
    )
    typed = await ann("solar abandon", path="War")
    picked = await ann.pick(await ann("solar xp"), "0|0")
    assert "**XP** 0" in await ann("sheet show")
    await party.restart()
    assert not (await ann.click(picked, "Turn from it")).controls
    assert "turns from the path of War" in party.bob.sees[-1]
    assert (await ann.click(typed, "Turn from it")).refusal

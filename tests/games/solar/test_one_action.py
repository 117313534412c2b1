"""An extended conflict gives each character one action a round, and other edges of the source."""

import pytest

from bot.games.solar.rules.conflict import moves
from bot.games.solar.rules.conflict.state import Side
from tests.games.solar.characters import character, faces, sheet
from tests.games.solar.conflicts import Quarrel


@pytest.fixture
async def fight(party):
    gifts = "Healing; Destruction (Sorcery)"
    await sheet(party.ann, "Tova", Fighting=2, Sorcery=3, Gifts=gifts, Harm="1 Vigor")
    await sheet(party.bob, "Ulf", Fighting=1, Effects="Ward (2, Reason)")
    started = await party.ann("conflict start", goal="the crown", extended=True)
    await party.bob.click(started, "Join Moon")
    return party


async def test_support_in_an_extended_conflict_must_be_declared(fight):
    outsider = await sheet(fight.join("Cleo"), "Siv", Sorcery=1)
    for helper in (fight.ann, outsider):
        asked = await helper("solar support", skill="Sorcery", target="Tova")
        assert "supporting is an action" in asked.refusal


async def test_a_second_action_takes_a_gm(fight):
    ann = fight.ann
    assert "one action a round" in (await ann("solar cast", spell="Healing")).refusal
    assert "one action" in (await ann("solar gift", gift="Destruction", target="Ulf")).refusal
    fight.dice.load(*faces("000 000"))
    check = await ann("solar check", skill="Sorcery")
    kept = await ann.submit(await ann.press(check, "Keep as effect"), name="Shield")
    assert "one action a round" in kept.refusal
    assert "heals the harm in: 1" in await fight.gm("solar cast", spell="Healing", sheet="Tova")


async def test_a_gms_character_is_helped_through_the_gm_and_not_betrayed(party):
    await sheet(party.ann, "Leri", Sorcery=3)
    await sheet(party.gm, "Knoob", Lore=0)
    real, made_up = [
        (await party.ann("solar support", skill="Sorcery", target=name)).refusal
        for name in ("Knoob", "Zzyzx")
    ]
    assert real == made_up.replace("Zzyzx", "Knoob")
    assert "can do this for you" in real
    party.dice.load(*faces("0--"))
    assert "Knoob" in await party.gm("solar support", skill="Sorcery", target="Knoob", sheet="Leri")


async def test_a_summoned_beings_last_xp_is_said_to_be_the_gms(party):
    ann = await sheet(party.ann, "Leri", Sorcery=2, Gifts="Summoning")
    party.dice.load(*faces("-00"))
    await ann("solar cast", spell="Summoning", about="Imp")
    assert "10 for the GM" in await ann("solar advance", what="Vigor", sheet="Imp")
    assert "your share" in (await ann("solar advance", what="Vigor", sheet="Imp")).refusal


async def test_a_listed_skill_that_is_missing_is_no_typo(party):
    ann = await sheet(party.ann, "Leri", Lore=0)
    assert "Did you mean" not in (await ann("solar check", skill="Riding")).refusal


async def test_a_tie_that_was_bid_for_says_so(party):
    await sheet(party.ann, "Tova", Fighting=2, Gifts="Tenacity (Vigor)")
    await sheet(party.bob, "Ulf", Fighting=2, Vigor=0)
    await party.bob.click(await party.ann("conflict start", goal="the crown"), "Join Moon")
    party.dice.load(*faces("000 000"))
    asked = await party.gm("conflict lock")
    assert "2 : 2, +1 Tenacity" in await party.ann.click(asked, asked.buttons[0])


def test_a_surprised_helper_is_no_link_in_the_chain():
    goblins = {name: character(Fighting=1) for name in ("B", "C")}
    witch = character(Fighting=2, Gifts="Surprise (Reason)")
    quarrel = Quarrel({"A": witch}, goblins, extended=False)
    quarrel.declare("A", target="B", surprise=True)
    quarrel(moves.Lock(), "000 ++0")
    assert quarrel.conflict.winner is Side.MOON

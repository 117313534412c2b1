"""A GM who gets no DM still learns of each hidden turn, and the players of nothing."""

import pytest

from bot.core.actor import Actor
from bot.core.refusal import Refusal
from bot.games.initiative.rules import moves
from tests.games.initiative.fights import Bout


@pytest.fixture
async def ambush(party):
    """Ann has ended her turn, so the Lurker's runs alongside Bob's."""
    party.env.inject_error("POST", "/users/@me/channels", status=403, code=50007, times=None)
    await party.gm("init start")
    await party.ann("init join", roll="12")
    await party.bob("init join", roll="5")
    assert "DMs are closed" in await party.gm("init add", name="Lurker", roll="9", hidden=True)
    await party.gm("init next")
    await party.ann("init next")
    assert not party.gm.dms
    return party


async def test_the_view_holds_the_call_that_a_closed_dm_lost(ambush):
    gm, ann = ambush.gm, ambush.ann
    call = ann.sees[-1]
    assert (await ann.click(call, "See order")).buttons == []
    before = ann.screen
    view = await gm.click(call, "See order")
    assert "**Lurker** acts now" in view
    assert (await gm.click(view, "End the hidden turn")).private
    assert "acts now" not in await gm.click(call, "See order")
    assert ann.screen == before
    assert "Lurker" not in before


async def test_the_view_tells_of_a_hidden_turn_that_a_player_ended(ambush):
    gm, ann, bob = ambush.gm, ambush.ann, ambush.bob
    call = await bob("init next")
    assert "its turn in round 1 passed" in await gm.click(call, "See order")
    await ann("init next")
    await gm("init next")
    assert "passed" not in await gm.click_late(call, "See order")
    await bob("init next")
    await ann("init next")
    await bob("init next")
    await gm("init reveal", name="Lurker")
    await bob.click(bob.sees[-1], "See order")
    assert "passed" not in bob.screen


@pytest.mark.parametrize("started", [False, True])
def test_the_limit_counts_only_the_fighters_that_someone_sees(started):
    bout, ann = Bout(), Actor(2, "Ann", started=started)
    bout.add("Lurker", 1, count=200, hidden=True)
    bout(moves.Join(moves.Recruit("Ann", "1")), ann)
    bout(moves.Add(moves.Recruit("Rat", "1"), count=199), ann)
    with pytest.raises(Refusal, match="init-too-many"):
        bout(moves.Add(moves.Recruit("Rat", "1")), ann)
    with pytest.raises(Refusal, match="init-too-many"):
        bout(moves.Reveal("Lurker 1"))
    bout(moves.Remove("Rat 1"))
    bout(moves.Reveal("Lurker 1"))
    assert len(bout.order()) == 200

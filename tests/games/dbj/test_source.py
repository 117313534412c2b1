"""Sentences of DBJ's text that no worked turn shows, played through the bot."""

from tests.games.dbj.channel import board, declare, details, press


async def duel(party, first, second):
    await party.bob.pick(await party.ann("dbj duel", opponent=party.bob, fighter=first), second)


async def turn(party, anns, bobs):
    await declare(party.ann, anns)
    await declare(party.bob, bobs)
    return await details(party.gm)


async def test_the_more_dextrous_moves_first_and_only_a_dash_changes_sides(party):
    await duel(party, "Nappa", "Faísca")
    told = (await turn(party, "move|1", "dash|-3")).text
    assert told.index("dashes from 7 to 4") < told.index("has no room, and stays on 3")
    assert "dashes from 3 to 5" in await turn(party, "dash|1", "concentrate|0")


async def test_both_concentrate_at_once_each_for_their_spirit(party):
    await duel(party, "Nappa", "Iara")
    told = await turn(party, "concentrate|0", "concentrate|0")
    assert "**Nappa** concentrates: +3 Ki, now 6" in told
    assert "**Iara** concentrates: +4 Ki, now 7" in told


async def test_a_miss_gives_half_of_mind_in_fury_too(party):
    await duel(party, "Nappa", "Faísca")
    told = await turn(party, "attack|0", "attack|1")
    assert told.text.count("It misses") == 2
    assert "**Nappa** gains 1 Fury" in told
    assert "**Faísca** gains 2 Fury" in told


async def test_giants_sequence_passes_a_neighbour_turns_round_and_pays_for_its_combo(party):
    await duel(party, "Nappa", "Faísca")
    await turn(party, "move|1", "dash|-2")
    told = await turn(party, "attack|2", "concentrate|0")
    assert "advances from 4 to 6.\n-# It hits, at distance 1" in told
    assert "starts a Combo for 1 Ki" in told
    faster = ["Storm of Blows", "Megaton Throw", "Ki Burst"]
    assert (await press(party.bob, "Pass")).buttons == faster


async def test_a_burst_resets_every_cooldown_but_its_own_which_will_shortens(party):
    await duel(party, "Faísca", "Nappa")
    await turn(party, "attack|3", "move|-1")
    assert "Flash (3)" in board(party.gm)
    await turn(party, "attack|0", "concentrate|0")
    await press(party.bob, "Pass")
    assert "Flash" in (await press(party.ann, "Ki Burst")).buttons
    await press(party.ann, "Afterimage")
    assert "Turns to wait: Ki Burst (7), Afterimage (2)_" in board(party.gm)

"""A fighter and a duel on `/play`."""

from tests.games.dbj.channel import board, press
from tests.scripted import SeededDice


async def test_a_fighter_shows_its_numbers_and_duels_at_one_tap(party):
    ann, party.dice.roll = party.ann, SeededDice(3).roll
    await ann("dbj build", name="Kale")
    play = await ann("play")
    assert ("❤️" in play, play.buttons) == (True, ["Duel the bot", "Sheet"])
    await party.restart()
    await ann.press(play, "Duel the bot")
    assert "Kale" in board(party.bob)


async def test_a_fighter_that_was_given_away_cannot_be_sent_into_a_duel(party):
    await party.ann("dbj build", name="Kale")
    play = await party.ann("play")
    await party.ann("sheet give", name="Kale", user=party.bob)
    assert "not yours to use" in (await party.ann.click(play, "Duel the bot")).refusal


async def test_a_duelist_needs_no_sheet_to_accept_and_declare(party):
    ann, bob, party.dice.roll = party.ann, party.bob, SeededDice(3).roll
    await ann("dbj duel", opponent=bob)
    challenge = await bob("play")
    assert (challenge.private, challenge.buttons) == (True, ["Accept", "Decline", "Nappa"])
    await press(bob, "Accept")
    panel = await bob("play")
    assert panel.private
    assert "Ki Barrier" in await bob.pick(panel, "barrier|0")
    assert "Ki Barrier" not in ann.screen
    assert "sheet" in (await party.gm("play")).refusal

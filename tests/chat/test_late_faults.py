"""Faults that no test can time from outside, raised by commands made for the purpose."""

import pytest
from discord import app_commands

from bot.chat.cog import answers, handles
from bot.chat.exchange import Exchange
from bot.chat.stage import MatchCog
from bot.core.refusal import Refusal
from bot.core.reply import Action, Button, Reply
from bot.games.initiative.match.kind import INITIATIVE
from bot.games.initiative.rules import moves
from bot.storage.errors import FaultKind, StorageFault

MOVE = Action("saboteur.move")


class Saboteur(MatchCog):
    kind = INITIATIVE
    error = None

    @app_commands.command()
    @answers
    async def early(self, exchange: Exchange) -> None:
        raise self.error

    @app_commands.command()
    @answers
    async def controls(self, exchange: Exchange) -> None:
        await exchange.send(Reply("A panel", rows=((Button("Move", MOVE()),),), private=True))

    @handles(MOVE)
    async def move(self, exchange: Exchange) -> None:
        async with self.stage.making(exchange, moves.Next()):
            raise self.error


@pytest.fixture
async def saboteur(party):
    bot = party.env.bot
    await bot.add_cog(cog := Saboteur(bot.dispatcher))
    bot._router.add(cog)
    await bot.tree.sync()
    return cog


@pytest.fixture
async def fight(party):
    await party.gm("init start")
    await party.ann("init join", roll="3")
    return party


@pytest.mark.parametrize("trouble", FaultKind)
async def test_only_an_unconfirmed_commit_may_have_changed_something(party, saboteur, trouble):
    saboteur.error = StorageFault(trouble, "the driver's words")
    reason = (await party.ann("early")).refusal
    assert ("nothing was changed" in reason) == (trouble is not FaultKind.UNSURE)
    assert ("may or may not be saved" in reason) == (trouble is FaultKind.UNSURE)


async def test_a_panel_that_cannot_be_read_after_its_move_keeps_the_ping(fight, saboteur):
    saboteur.error = StorageFault(FaultKind.UNREACHABLE, "gone")
    answer = await fight.gm.click(await fight.gm("controls"), "Move")
    assert "This is saved, so do not repeat it" in answer.refusal
    assert fight.bob.sees[-1].pinged == [fight.ann.id]


async def test_a_panel_that_another_move_overtook_does_not_deny_its_own(fight, saboteur):
    saboteur.error = Refusal("match-turn-over")
    answer = await fight.gm.click(await fight.gm("controls"), "Move")
    assert answer.text == "Done."
    assert fight.bob.sees[-1].pinged == [fight.ann.id]


async def test_observers_learn_each_outcome_by_name(party, saboteur, errors):
    seen = []
    party.env.bot.dispatcher.observers.append(lambda name, outcome, _: seen.append((name, outcome)))
    party.dice.load(1, 2)
    await party.ann.click(await party.ann("roll", dice="d6"), "Roll again")
    for saboteur.error in (Refusal("gm-only"), StorageFault(FaultKind.BUSY, ""), KeyError()):
        await party.ann("early")
    errors.pop()

    assert seen == [
        ("roll", "ok"),
        ("roll.again", "ok"),
        ("early", "refused"),
        ("early", "fault"),
        ("early", "error"),
    ]

"""A match's controls are under its newest message, and under no older one."""

from datetime import timedelta

import pytest

from tests.games.initiative.fights import attack, skirmish


def with_next(person):
    """The messages that offer Next, apart from the tracker."""
    return [each.text for each in person.sees if "Next" in each.buttons and not each.embed.title]


@pytest.fixture
async def fight(party):
    await skirmish(party)
    return party


async def test_each_message_takes_the_controls_from_the_last(fight):
    gm, ann = fight.gm, fight.ann
    await fight.restart()
    await gm("init hp", name="Goblin 1", amount="-1")
    hurt = ann.sees[-1]
    assert with_next(ann) == [hurt.text]
    call = await ann.click(hurt, "Next")
    assert with_next(ann) == [call.text]
    nudge = await ann("init nudge")
    assert with_next(ann) == [nudge.text]
    await gm("init end")
    assert with_next(ann) == []


async def test_an_undo_and_a_reminder_take_them_too(fight):
    gm, ann = fight.gm, fight.ann
    await gm("settings option", name="reminder", value="12")
    await gm("init next")
    await gm.click(await gm("undo"), "Undo")
    assert with_next(ann) == [ann.sees[-1].text]
    last = ann.sees[-1].message.id
    fight.clock.now += timedelta(hours=13)
    await fight.env.advance_time(60)
    assert ann.sees[-1].message.id != last
    assert with_next(ann) == [ann.sees[-1].text]


async def test_a_hidden_move_leaves_the_controls_where_they_are(fight):
    before = [(each.text, each.buttons) for each in fight.ann.sees]
    await fight.gm("init add", name="Lurker", roll="1", hidden=True)
    assert [(each.text, each.buttons) for each in fight.ann.sees] == before


async def test_a_question_follows_the_moves_until_it_is_answered(fight):
    gm, ann = fight.gm, fight.ann
    await gm("init add", name="Wolf", roll="5", hp="11")
    fight.dice.load((20, 9), (8, 2))
    asked = await attack(ann, "Longsword", "Wolf")
    await gm("init hp", name="Goblin 1", amount="-1")
    (again,) = [each for each in ann.sees if "Apply" in each.buttons]
    assert asked.text.splitlines()[-1] in again
    assert fight.env.backend.get_message(fight.channel.id, again.message.id).ping_user_ids == []
    await gm.click(again, "Apply")
    assert not any("Apply" in each.buttons for each in ann.sees)


async def test_a_message_without_controls_is_never_edited(party):
    await party.gm("init start", mode="classic")
    joined = await party.ann("init join", roll="15")
    await party.bob("init join", roll="5")
    (now,) = (seen for seen in party.gm.sees if seen.message.id == joined.message.id)
    assert now.message.edited_at is None

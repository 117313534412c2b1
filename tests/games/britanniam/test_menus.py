import discord
import pytest

from bot.core.refusal import Refusal
from bot.games.britanniam.rules import unit_orders
from bot.games.britanniam.rules.orders import Attack
from tests.games.britanniam.channel import begin, board, orders_panel, press, values
from tests.games.britanniam.fields import Field, line, scenario

REFUSE_MOVES = """
    CREATE TRIGGER broken BEFORE UPDATE ON matches BEGIN SELECT RAISE(ABORT, 'broken'); END
"""


def latest_panel(person):
    return [seen for seen in person.sees if seen.private][-1]


async def pick(person, value):
    await person.pick(latest_panel(person), value)
    return latest_panel(person)


def blue(seen):
    styles = ((getattr(each, "style", None), each) for each in seen.controls)
    return [each.label for style, each in styles if style is discord.ButtonStyle.primary]


async def test_the_blue_button_is_the_next_step(party):
    await party.ann("wargame start")
    assert blue(board(party.ann)) == ["Command the Britons"]
    assert board(party.ann).embed.footer.text == "Waiting for the Britons"
    assert "**Romans** ✅" in board(party.ann)
    assert blue(await press(party.bob, "Command the Britons")) == ["Begin"]
    assert blue(board(party.ann)) == ["Begin"]
    assert blue(await press(party.bob, "Begin")) == ["Advance all"]
    assert "**Romans** ⏳" in board(party.ann)


async def test_the_panel_goes_on_to_the_next_unit_by_itself(party):
    ann = party.ann
    await begin(party, ruleset="campaign")
    panel = await orders_panel(ann)
    assert "**Legion (formation)** · 🟥1, 2, 3, 4" in panel
    assert panel.message.attachments
    assert "Move 6 · Range 1 · Attack 2 · Defence 2" in await pick(ann, "unit|R6|")
    assert "**🟥6 Roman riders**" in await pick(ann, "move|R6|L4")
    assert values(latest_panel(ann))[0] == "target|R6|B6 "
    await ann.press(await pick(ann, "target|R6|B6 "), "Back")
    assert "**🟥6 Roman riders**" in latest_panel(ann)
    party.dice.load(1, 1, 1, 1)
    await ann.press(await pick(ann, "target|R6|B6 "), "Roll it")
    assert "**🟥7 Roman riders**" in latest_panel(ann)
    assert latest_panel(ann).text.startswith("No losses.")
    assert ann.sees[-1].buttons == ["Advance all", "Orders", "End turn"]
    for value in ("face|R7|N", "face|Legion|N", "face|R5|N"):
        panel = await pick(ann, value)
    assert blue(panel) == ["End turn"]
    await ann.press(panel, "End turn")
    assert not latest_panel(ann).controls


@pytest.mark.sqlite
async def test_a_roll_that_was_not_saved_can_be_tried_again(party, errors):
    await begin(party)
    shown = await party.ann("wargame attack", units="R2", target="B8")
    await party.host.sql(REFUSE_MOVES)
    party.dice.load(*[1] * 14)
    assert (await party.ann.click(shown, "Roll it")).refusal
    errors.clear()
    await party.host.sql("DROP TRIGGER broken")
    await party.ann.press(shown, "Roll it")
    assert party.bob.screen.count("No effect") == 1


@pytest.mark.parametrize(("units", "target"), [("R1", "B1"), ("R", "")])
def test_a_confirmed_attack_is_rolled_only_once(units, target):
    armies = (*line("R", "cohort", 12, 2, "N"), *line("B", "foot", 12, 1, "S"))
    field = Field(scenario("landing", *armies))
    intents = unit_orders.planned_attacks(field.referee(), Attack(units, target))
    field(
        order := Attack(units, target, shown=unit_orders.plans_fingerprint(intents)),
        *[1] * 5 * len(intents),
    )
    with pytest.raises(Refusal, match=r"attacked-already|odds-changed"):
        field(order)


async def test_only_a_gm_skips_a_turn(party):
    await begin(party)
    assert "Only a GM" in (await party.bob("wargame skip")).refusal
    await party.gm("wargame skip")
    skipped = party.bob.sees[-1]
    assert "Gina ends the turn of the Romans" in skipped
    assert skipped.pinged == [party.bob.id]


@pytest.mark.parametrize(("faces", "colour"), [((6, 6), 0x2DA160), ((1, 1), 0xD83C3E)])
async def test_a_hit_is_green_and_a_miss_red(party, faces, colour):
    party.dice.load(*faces)
    rolled = await party.ann(
        "wargame skirmish", attacker="artillery", defender="chariots", ruleset="battle"
    )
    assert rolled.embed.colour.value == colour

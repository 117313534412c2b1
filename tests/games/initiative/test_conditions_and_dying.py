from dataclasses import replace

import pytest

from bot.games.initiative.rules import moves
from tests.games.initiative.fights import Bout, attack, character, last, order, skirmish, tracker


def has(bout, name):
    return [each.text for each in bout.named(name).in_effect]


@pytest.mark.parametrize(
    ("afflict", "lasts"),
    [
        (moves.Afflict("A", "x", 1), 4),
        (moves.Afflict("B", "x", 1), 2),
        (moves.Afflict("B", "x", until="A"), 4),
        (moves.Afflict("B", "x", until="A", at_start=True), 3),
        (moves.Afflict("B", "x", at_start=True), 1),
        (moves.Afflict("B", "x", 2, until="C", at_start=True), 5),
    ],
)
def test_a_condition_put_on_in_the_first_turn_ends_at_its_moment(afflict, lasts):
    bout = Bout(A=3, B=2, C=1)
    bout.turns(1)
    bout(afflict)
    bout.turns(lasts - 1)
    assert has(bout, afflict.name) == ["x"]
    bout.turns(1)
    assert has(bout, afflict.name) == []
    bout(moves.Back())
    assert has(bout, afflict.name) == ["x"]


def test_a_condition_outlives_the_fighter_that_it_waited_for():
    bout = Bout(A=3, B=2, C=1)
    bout.turns(1)
    bout(moves.Afflict("B", "x", until="C"))
    bout(moves.Remove("C"))
    bout.turns(2)
    assert has(bout, "B") == []


def test_delay_steps_back_and_nobody_acts_twice():
    bout = Bout(A=3, B=2, C=1)
    bout.turns(1)
    bout(moves.Delay())
    assert bout.up == "B1"
    assert bout.turns(5) == "A1 C1 B2 A2 C2"


async def test_the_last_cannot_delay_and_a_result_can_be_set(party):
    ping = await skirmish(party, goblins=1)
    assert "not yours" in (await party.bob.click(ping, "Delay")).refusal
    assert "**Goblin** is up" in await party.ann.click(ping, "Delay")
    await party.gm("init next")
    assert "Nobody is left" in (await party.ann("init delay")).refusal
    await party.ann("init set", name="Mira", roll="15.12")
    assert "`15.12` **Mira**" in tracker(party.ann)


async def test_lowest_can_go_first(party):
    await party.gm("init start", mode="classic", order="lowest")
    for name, roll in (("A", "9"), ("B", "2.5"), ("C", "2.1")):
        await party.gm("init add", name=name, roll=roll)
    assert order(tracker(party.gm)) == ["C", "B", "A"]


@pytest.mark.parametrize(
    ("game", "fields", "first"), [("dnd5e", {"dex": 18}, "Mira"), ("pf2", {"dex": 4}, "Orc")]
)
async def test_a_tie_goes_by_the_game(party, game, fields, first):
    await party.gm("gm claim")
    await party.gm("settings game", name=game)
    await character(party.ann, "Mira", game, **fields)
    await party.gm("init start")
    joins = [party.ann("init join", roll="9"), party.gm("init add", name="Orc", roll="9")]
    for each in joins[::-1] if first == "Mira" else joins:
        await each
    assert order(tracker(party.ann))[0] == first
    await party.gm("init move", name=first, direction="down")
    assert order(tracker(party.ann))[1] == first


@pytest.mark.parametrize(("game", "sides", "total"), [("dnd5e", 20, 4), ("dsa5", 6, 12)])
async def test_initiative_is_the_games_roll(party, game, sides, total):
    await character(party.ann, "Mira", game)
    await party.ann("init start", mode="classic")
    party.dice.load((sides, 4))
    await party.ann("init join")
    assert f"`{total}` **Mira**" in tracker(party.ann)


async def test_cards_are_dealt_each_round_and_a_joker_reshuffles(party):
    await party.gm("gm claim")
    await party.gm("settings game", name="swade")
    await party.gm("init start")
    party.dice.load((54, 52), (53, 1))
    await party.ann("init join")
    await party.gm("init add", name="Thug", count=2)
    assert "`A♠` **Ann**\n▫️ `2♣` **Thug 1**\n▫️ `2♣` **Thug 2**" in tracker(party.ann)
    party.dice.load((52, 1), (51, 51), (54, 1), (53, 1))
    for _ in range(4):
        await party.gm("init next")
    assert "`🃏` **Thug 1**" in tracker(party.ann)
    for _ in range(3):
        await party.gm("init next")
    assert not party.dice.left


async def test_bless_and_poison_change_attacks_and_ordinary_rolls(party):
    await skirmish(party, hp="30")
    await party.ann("init condition", name="Mira", text="Bless")
    party.dice.load((20, 8), (4, 2), (8, 1))
    said = await attack(party.ann, "Longsword", "Goblin 1")
    assert "Hit" in said
    assert "[8], Bless +[2], Bonus 5 → **15**" in said
    await party.gm("init condition", name="Mira", text="vergiftet")
    party.dice.load((20, 18), (20, 3))
    assert "vergiftet dis" in await party.ann("roll", dice="stealth")
    party.dice.load((20, 3), (4, 4))
    assert "Rolled · 7" in await party.ann("roll", dice="wis save")
    party.dice.load((20, 2), (4, 1))  # Advantage and disadvantage cancel.
    assert "Miss" in await attack(party.ann, "Longsword", "Goblin 1", options="adv")
    assert "rid of" in await party.gm("init condition", name="Mira", text="poisoned", rounds=0)


async def test_a_condition_of_ones_own_has_its_effect(party):
    await skirmish(party, hp="30")
    refused = await party.ann("init condition", name="Mira", text="x", effect="attack wildly")
    assert "what `wildly` does" in refused.refusal
    await party.ann("init condition", name="Mira", text="rage", effect="damage +2")
    await party.gm("init condition", name="Goblin 1", text="prone")
    party.dice.load((20, 1), (20, 10), (8, 1))
    assert "**−6** slashing" in await attack(party.ann, "Longsword", "Goblin 1")


async def dying_mira(party, amount="-20"):
    """Her turn has come round again."""
    await skirmish(party, goblins=1)
    await party.ann("init next")
    assert "**Mira** is dying" in await party.gm("init hp", name="Mira", amount=amount)
    return await party.gm("init next")


async def test_a_dying_character_keeps_her_turn_and_saves_once(party):
    ping = await dying_mira(party)
    assert "**Mira** is up" in ping
    assert "cannot attack" in (await attack(party.ann, "Longsword", "Goblin")).refusal
    party.dice.load((20, 10))
    assert "Death saves passed 0 → 1 / 3" in await party.ann.click(ping, "Death save")
    assert "this round's death save" in (await party.ann.click_late(ping, "Death save")).refusal
    assert "back in the fight" in await party.gm("init hp", name="Mira", amount="+4")
    assert "passed** 0 / 3" in await party.ann("sheet show")


@pytest.mark.parametrize(
    ("faces", "fate"),
    [([20], "back in the fight"), ([1, 9], "is dead"), ([10, 2, 11, 19], "is stable")],
)
async def test_death_saves_end_one_of_three_ways(party, faces, fate):
    ping = await dying_mira(party)
    for face in faces:
        party.dice.load(face)
        said = await party.ann.click(ping, "Death save")
        await party.gm("init next")
        ping = await party.gm("init next")
    assert fate in said


async def test_damage_at_zero_is_a_failure_and_a_critical_two(party):
    await dying_mira(party)
    party.dice.load((20, 2), (20, 15), (6, 1))
    await attack(party.gm, "Scimitar", "Mira", name="Goblin")
    assert "failed 0 → 1 / 3" in last(party.ann)
    party.dice.load(20, 20, 1, 1)
    await attack(party.gm, "Scimitar", "Mira", name="Goblin")
    assert "**Mira** is dead" in last(party.ann)


async def test_massive_damage_kills_outright(party):
    await skirmish(party)
    assert "**Mira** is dead" in await party.gm("init hp", name="Mira", amount="-40")


@pytest.mark.parametrize(
    ("damage", "face", "kept"), [(4, 10, True), (4, 9, False), (24, 11, False)]
)
async def test_damage_asks_whoever_concentrates_for_the_save(party, damage, face, kept):
    await skirmish(party)
    await party.ann("sheet set", field="hp", value="40/40")
    await party.ann("init condition", name="Mira", text="concentrating")
    asked = await party.gm("init hp", name="Mira", amount=f"-{damage}")
    assert f"a save of {max(10, damage // 2)}" in asked
    assert asked.pinged == [party.ann.id]
    assert "not yours" in (await party.bob.click(asked, "Save: Mira")).refusal
    party.dice.load((20, face))
    await party.ann.click(asked, "Save: Mira")
    assert ("concentrating" in tracker(party.ann)) is kept


async def test_a_monster_saves_for_its_concentration_at_once(party):
    await skirmish(party, hp="30")
    await party.gm("init condition", name="Goblin 1", text="concentration")
    party.dice.load(15, 1, (20, 3))
    assert "is rid of: concentration" in await attack(party.ann, "Longsword", "Goblin 1")


def test_delaying_for_a_latecomer_gains_no_place():
    bout = Bout(A=3, B=2, C=1)
    bout.turns(2)
    bout.add("D", 9)
    bout(moves.Delay())
    assert bout.up == "D1"
    assert bout.turns(5) == "B1 C1 D2 A2 B2"


async def test_saves_left_from_an_earlier_fight_do_not_count(party):
    await skirmish(party)
    await party.ann("sheet set", field="death_successes", value="=3")
    assert "**Mira** is dying" in await party.gm("init hp", name="Mira", amount="-20")


async def test_a_critically_failed_save_is_dying_2_in_pathfinder(party):
    blast = {"attack": "Blast", "damage": "6", "save": "reflex", "dc": "15"}
    await character(party.ann, "Mira", "pf2", [blast], hp="10/10", dying=3)
    await party.ann("init start", mode="classic")
    await party.ann("init join", roll="5")
    party.dice.load(1)
    await attack(party.ann, "Blast", "Mira")
    assert "**Dying** 2 / 4" in await party.ann("sheet show")


@pytest.mark.parametrize("amount", ["-20", "=0"])
async def test_concentration_ends_at_zero(party, amount):
    await skirmish(party)
    await party.ann("init condition", name="Mira", text="concentrating")
    assert "rid of: concentrating" in await party.gm("init hp", name="Mira", amount=amount)


def test_nobody_is_left_dying_by_rules_that_are_gone():
    bout = Bout(A=3, B=2)
    bout.fight = bout.fight.with_fighters([replace(bout.named("A"), lingers=True)])
    bout(moves.Hurt("A", "=0"))
    assert bout.turns(2) == "B1 B2"

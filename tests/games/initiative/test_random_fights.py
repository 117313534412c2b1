"""Seeded fights in each game, saved and loaded at every move."""

import random
from collections import Counter
from dataclasses import replace

import pytest
from pydantic_core import to_jsonable_python

from bot.core.actor import ONLOOKER, Actor
from bot.core.damage import Damage, SheetAttack
from bot.core.refusal import Refusal
from bot.core.text import dump_words
from bot.games.initiative.match.kind import INITIATIVE
from bot.games.initiative.rules import moves
from bot.games.initiative.rules.events import Struck, TurnEnded
from bot.games.initiative.rules.fight import Mode, Phase
from bot.games.initiative.sheet import EON_SHEET
from bot.rulesets import shipped
from bot.table.match_kind import Match, Scene
from bot.table.sheets import counters
from bot.table.sheets.ruleset_sheet import RulesetSheet
from bot.table.sheets.sheet import Content, Sheet
from tests.scripted import SeededDice

GM, ANN, BOB = Actor(1, "Gina", is_gm=True), Actor(2, "Ann"), Actor(3, "Bob")
GAMES = {  # To hit, a save and its DC, and the options and conditions to try.
    "dnd5e": ("+5", "dex", "13", ["adv", "+1d4"], ["bless", "concentrating", "prone"]),
    "pf2": ("melee+5", "reflex", "13", ["fortune", "-5"], ["frightened", "prone"]),
    "tormenta20": ("+5 x3", "will", "13", ["dis"], ["shaken"]),
    "dragonbane": ("14", "evade", "", ["boon", "banes=2"], ["wet"]),
    "swade": ("d8", "vigor", "4", ["+2"], ["distracted", "shaken"]),
    "eon": ("3T6+1", "", "", ["tungt", "snabbt", "grupp"], ["wet"]),
}
NAMES = ("Ann", "Bob", "Orc 1", "Orc 2", "Orc", "Rat", "Spy")


class Table:
    def __init__(self, game, seed, option):
        self.game, self.dice, self.option = game, SeededDice(seed), option
        self.kind = EON_SHEET if game == "eon" else RulesetSheet(shipped()[game])
        to_hit, save, dc, *_ = GAMES[game]
        attacks = [SheetAttack("hit", "1d6+1 cold", to_hit), SheetAttack("cure", "1d6 healing")]
        attacks += [SheetAttack("blast", "2d4 fire", save=save, dc=dc)] * bool(save)
        fields = {"Undvika": "3T6"} | ({} if game == "dragonbane" else {"hp": "12/12"})
        content = counters.settled(self.kind, Content(), Content(fields, attacks=tuple(attacks)))
        self.sheets = {
            e.id: Sheet(e.id, 0, e.id, "", e.name, game, content) for e in (GM, ANN, BOB)
        }
        start = moves.Start(Mode.PHASED) if game == "eon" else moves.Start(Mode.CLASSIC, game)
        self.fight = INITIATIVE.begin(start, self.scene(GM)).state
        for each in (ANN, BOB):
            recruit = moves.Recruit(each.name, hit_points="10/12", sheet_id=each.id)
            self(moves.Join(replace(recruit, shares_hit_points=True, shares_counters=True)), each)
        self(moves.Add(moves.Recruit("Orc", hit_points="15", sheet_id=GM.id), count=2), GM)
        self(moves.Add(moves.Recruit("Rat")), GM)
        self(moves.Add(moves.Recruit("Spy", hit_points="9", sheet_id=GM.id), hidden=True), GM)

    def scene(self, actor):
        options = {"reroll": "never", "damage": self.option}
        return Scene(actor, self.dice, options, self.sheets, shipped(), {self.game: self.kind})

    def __call__(self, move, actor):
        move = INITIATIVE.logged_move(type(move).__name__, to_jsonable_python(move))
        step = INITIATIVE.play(self.fight, move, self.scene(actor))
        self.fight = INITIATIVE.format.load(INITIATIVE.format.dump(step.state))
        assert self.fight == step.state
        for sheet_id, content in step.sheets.items():
            old = self.sheets[sheet_id]
            content = counters.settled(self.kind, old.content, content)
            self.sheets[sheet_id] = replace(old, content=content)
        return step


def any_move(chance, table):
    *_, options, conditions = GAMES[table.game]
    name, other = chance.choices(NAMES, k=2)
    weapon, ask = (
        chance.choice(["hit", "hit", "blast", "cure"]),
        chance.choice([None, *table.fight.asks]),
    )
    option = chance.choice(["", *options]) * (weapon == "hit")
    return chance.choice(
        [
            *[moves.AttackWith(weapon, (other,), option, name)] * 5,
            *[moves.Next(in_public=True)] * 3,
            *[moves.Answer((ask and ask.id) or 0, chance.choice(["yes", "no", "0", "0 kontring"]))]
            * 3,
            moves.DeathSave(),
            moves.DeathSave(),
            moves.Delay(),
            moves.Hurt(name, chance.choice(["-7", "+9", "12"])),
            moves.Afflict(name, chance.choice(conditions), chance.choice([None, 0, 1]), other),
            moves.Strike((Damage(3, other),), str(chance.random())),
            chance.choice(
                [moves.Engage(other, name), moves.Swap(name), moves.SetPhase(Phase.RANGED, name)]
            ),
        ]
    )


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("seed", "option"), [(1, "at-once"), (2, "gm")])
def test_a_random_fight_keeps_its_invariants(game, seed, option):
    chance, table, acted, struck = random.Random(seed), Table(game, seed, option), Counter(), 0
    monsters_sheet = table.sheets[GM.id]
    for _ in range(400):
        before = table.fight
        try:
            step = table(any_move(chance, table), chance.choice([GM, GM, ANN, BOB]))
        except Refusal:
            continue
        fight = table.fight
        struck += any(isinstance(each, Struck) for each in step.events)
        ended = [each.fighter.id for each in step.events if isinstance(each, TurnEnded)]
        acted.update(turn for turn in before.up if turn.fighter_id in ended)
        assert INITIATIVE.with_sheets(fight, table.sheets) == fight
        assert all(0 <= e.health.left <= e.health.full for e in fight.fighters if e.health)
        assert all(bool(each.fate) == each.is_down for each in fight.fighters)
        assert not any(fight.fighter(turn.fighter_id).defeated for turn in fight.up)
        engaged = [each for sub in fight.sub_fights for each in sub.attackers + sub.defenders]
        assert len(engaged) == len({*engaged})
        assert not any(fight.fighter(each).defeated for each in engaged)
        for sub in fight.sub_fights:
            assert sorted(map(len, (sub.attackers, sub.defenders)))[0] == 1
        match = Match(1, fight, "token", "stamp", sheets=table.sheets)
        shown = [
            INITIATIVE.board(match),
            INITIATIVE.call(match),
            INITIATIVE.alert(match, step.events),
        ]
        assert "Spy" not in repr([shown, dump_words(INITIATIVE.tell(step.events, ONLOOKER))])
        assert all(each.secret for each in step.credited if "Spy" in repr(each))
    assert table.sheets[GM.id] == monsters_sheet
    assert set(acted.values()) == {1}
    assert struck > 10

"""The last battle's morale test: first the army's value, then each unit's."""

from collections.abc import Collection
from dataclasses import dataclass

from bot.dice import Dice
from bot.games.britanniam.rules.battle import Battle, State, Unit
from bot.games.britanniam.rules.tables import Side

_DISSOLVES_AT = -1


@dataclass(frozen=True)
class UnitTest:
    unit: Unit
    modifiers: dict[str, int]
    value: int

    @property
    def dissolves(self) -> bool:
        return self.value <= _DISSOLVES_AT


@dataclass(frozen=True)
class ArmyTest:
    side: Side
    faces: tuple[int, ...]
    modifiers: dict[str, int]
    value: int
    units: tuple[UnitTest, ...]


def lost_this_round(battle: Battle, side: Side) -> list[Unit]:
    return [
        each
        for each in battle.losses(side)
        if each.state is State.DESTROYED and each.lost_in == battle.round
    ]


def test(
    battle: Battle,
    side: Side,
    dice: Dice,
    far: Collection[str],
    flanked: Collection[str],
    *,
    all_losses: bool,
) -> ArmyTest:
    """`far` and `flanked` name the units that are two widths from any enemy, or have one behind."""
    losses, ours, theirs = battle.losses(side), len(battle.army(side)), len(battle.army(side.other))
    faces = tuple(dice.roll(6) for _ in (losses if all_losses else lost_this_round(battle, side)))
    modifiers = _applying(
        {
            "outnumbering": ours >= 2 * theirs,
            "outnumbered": -(theirs >= 2 * ours),
            "losses": -(len(losses) // 4),
            "leaders": -sum(each.leader is not None for each in losses),
        }
    )
    value = (min(faces) + 1) // 2 + sum(modifiers.values())
    units = tuple(
        _unit_test(unit, value, unit.id in far, unit.id in flanked) for unit in battle.army(side)
    )
    return ArmyTest(side, faces, modifiers, value, units)


def _unit_test(unit: Unit, army_value: int, is_far: bool, is_flanked: bool) -> UnitTest:
    modifiers = _applying(
        {
            "shaken": -(unit.state is State.SHAKEN),
            "far": is_far,
            "enemy-behind": -is_flanked,
            "elite": unit.legionaries or unit.batavians,
            "british-infantry": -(unit.type == "british-infantry"),
        }
    )
    return UnitTest(unit, modifiers, army_value + sum(modifiers.values()))


def _applying(modifiers: dict[str, int]) -> dict[str, int]:
    return {name: int(amount) for name, amount in modifiers.items() if amount}

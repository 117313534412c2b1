"""Units, armies and battles in words. A player's own names are never translated."""

from collections.abc import Sequence

from bot.core.markdown import Markup
from bot.core.text import Text, Words, bold, join
from bot.games.britanniam.rules import rounds, tactics
from bot.games.britanniam.rules.battle import (
    CAMPAIGN_MOVES,
    FORMATIONS,
    Battle,
    Role,
    Ruleset,
    Side,
    Stage,
    State,
    Terrain,
    Unit,
    War,
    type_words,
)
from bot.games.britanniam.rules.grid import FACINGS
from bot.games.britanniam.rules.scenarios import shipped

ARROWS = dict(zip(FACINGS, "↑↗→↘↓↙←↖", strict=True))
NAMED = 30
"""The most units that one line lists."""
_PLAIN = "\ufe0e"  # Keeps an arrow from turning into an emoji.


def unit_words(unit: Unit) -> Words:
    return join(" ", (bold(unit.tag), type_words(unit.type)))


def unit_label(unit: Unit) -> Words:
    """For menus, which have no bold."""
    return join(" ", (unit.tag, type_words(unit.type)))


def units_words(units: Sequence[Unit]) -> Words:
    return unit_words(units[0]) if len(units) == 1 else bold(tags(units))


def tags(units: Sequence[Unit]) -> Words:
    """Each side's icon once, before its numbers."""
    armies = ([unit for unit in units[:NAMED] if unit.side is side] for side in Side)
    listed = (
        join(", ", (army[0].tag, *(each.number for each in army[1:]))) for army in armies if army
    )
    return join(", ", (*listed, "…" if units[NAMED:] else None))


def lack_of_supply() -> Words:
    """What it does to a unit."""
    return Text("wargame-supply.effect", move=CAMPAIGN_MOVES["unsupplied"])


def army_words(side: Side) -> Words:
    """For the start of a line, where `Side.words` is for the middle of a sentence."""
    return Text(f"wargame-army.{side}")


def battle_words(battle: Battle) -> Words:
    if _is_aleas(battle):
        return Text(f"wargame-scenario.{battle.ruleset}")
    return battle.name or Text(f"wargame-ruleset.{battle.ruleset}")


def formation_words(battle: Battle, name: str) -> Words:
    is_built_in = name in FORMATIONS and _is_aleas(battle)
    return Text(f"wargame-formation-name.{name}") if is_built_in else name


def place(unit: Unit) -> Words:
    return Markup(f"{unit.cell}\N{NO-BREAK SPACE}{ARROWS[unit.facing]}{_PLAIN}")


def _is_aleas(battle: Battle) -> bool:
    return battle.name == shipped(battle.ruleset).name


def terrain_words(terrain: Terrain) -> Words:
    return Text(f"wargame-terrain.{terrain.name.lower()}")


def points_words(battle: Battle) -> Words | None:
    if battle.ruleset is not Ruleset.BATTLE:
        return None
    return Text("wargame-points", points=battle.points.get(battle.turn, 0))


def roster(war: War) -> list[Words]:
    """Both armies, a line for each unit."""
    found: list[Words] = []
    for side in Side:
        army = war.battle.army(side)
        found.append(_heading(war, side))
        found += (join(" · ", (unit_words(unit), notes(war.battle, unit))) for unit in army)
    return found


def notes(battle: Battle, unit: Unit) -> Words:
    applying = {
        "legionaries": unit.legionaries,
        "batavians": unit.batavians and unit.formation != "Batavians",
        "support": unit.role is Role.SUPPORT,
        "free": unit.role is Role.FREE,
        "shaken": unit.state is State.SHAKEN,
        "unsupplied": not unit.supplied,
        "moved": unit.moved and unit.side is battle.turn,
        "attacked": unit.attacked and unit.side is battle.turn,
    }
    parts = (
        Text("wargame-aboard", ship=unit.side.tag(unit.aboard)) if unit.aboard else None,
        place(unit) if unit.cell else None,
        formation_words(battle, unit.formation),
        None if unit.leader is None else Text("wargame-leader", bonus=unit.leader),
        Text("wargame-worn", amount=unit.worn) if unit.worn else None,
        *(Text(f"wargame-note.{name}") for name, applies in applying.items() if applies),
    )
    return join(" · ", parts)


def _heading(war: War, side: Side) -> Words:
    losses = len(war.battle.losses(side))
    parts = (
        Markup(f"\n{side.icon}"),
        bold(army_words(side)),
        f"({tactics.ALEA.name})" if side is war.automated else None,
        _status_icon(war, side),
        Text("wargame-losses", count=losses) if losses else None,
    )
    return join(" ", parts)


def _status_icon(war: War, side: Side) -> Markup | None:
    if side in rounds.awaited(war):
        return Markup("⏳")
    if war.stage is Stage.MUSTER:
        return Markup("✅")
    return Markup("🏆") if side is war.winner else None

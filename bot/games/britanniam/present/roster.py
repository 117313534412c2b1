"""Both armies, a line for each unit."""

from bot.core.markdown import Markup
from bot.core.text import Text, Words, bold, join
from bot.games.britanniam.present.names import army_words, formation_words, place, unit_words
from bot.games.britanniam.rules import rounds, tactics
from bot.games.britanniam.rules.battle import Battle, Role, Stage, State, Unit, War
from bot.games.britanniam.rules.tables import Side

ICONS = {Side.ROMANS: "🟥", Side.BRITONS: "🔵"}


def entries(war: War) -> list[Words]:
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
        Text("wargame-aboard", ship=unit.aboard) if unit.aboard else None,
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
        Markup(f"\n{ICONS[side]}"),
        bold(army_words(side)),
        f"({tactics.ALEA.name})" if side is war.automated else None,
        _standing(war, side),
        Text("wargame-losses", count=losses) if losses else None,
    )
    return join(" ", parts)


def _standing(war: War, side: Side) -> Markup | None:
    if side in rounds.awaited(war):
        return Markup("⏳")
    if war.stage is Stage.MUSTER:
        return Markup("✅")
    return Markup("🏆") if side is war.winner else None

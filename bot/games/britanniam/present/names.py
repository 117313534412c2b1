"""What units, formations and battles are called. A player's own names are never translated."""

from bot.core.markdown import Markup
from bot.core.text import Text, Words, bold, join
from bot.games.britanniam.rules.battle import Battle, Terrain, Unit
from bot.games.britanniam.rules.grid import FACINGS
from bot.games.britanniam.rules.scenarios import shipped
from bot.games.britanniam.rules.tables import FORMATIONS, Side, type_words

ARROWS = dict(zip(FACINGS, "↑↗→↘↓↙←↖", strict=True))
_PLAIN = "\ufe0e"  # Keeps an arrow from turning into an emoji.


def unit_words(unit: Unit) -> Words:
    return join(" ", (bold(unit.id), type_words(unit.type)))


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


def signed(amount: int) -> Markup:
    return Markup(f"{amount:+}".replace("-", "−"))


def _is_aleas(battle: Battle) -> bool:
    return battle.name == shipped(battle.ruleset).name


def terrain_words(terrain: Terrain) -> Words:
    return Text(f"wargame-terrain.{terrain.name.lower()}")

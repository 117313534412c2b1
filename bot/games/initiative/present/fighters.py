"""How a fighter is named and described, to one viewer."""

from bot.core.actor import Actor
from bot.core.damage import Damage
from bot.core.markdown import Markup, shorten
from bot.core.text import Text, Words, bold, join, signed, small
from bot.dice.damage import UNTYPED
from bot.games.initiative.rules.fight import Condition, Fate, Fighter, Health, Phase
from bot.games.initiative.rules.health import health_level

ICONS = {Phase.RANGED: "🏹", Phase.MELEE: "⚔️", Phase.MYSTIC: "✨", Phase.OTHER: None}
_FATES = {Fate.DYING: "🩸", Fate.STABLE: "💤"}
_TYPES_SHOWN = 3


def phase_icon(fighter: Fighter) -> Markup:
    return Markup(ICONS[fighter.phase] or "")


def down_icon(fighter: Fighter) -> Markup:
    fate = Fate.DYING if fighter.is_dying else fighter.fate
    return Markup(_FATES.get(fate, "💀") if fate and fighter.is_down else "💀" * fighter.defeated)


def fighter_name(fighter: Fighter) -> Words:
    return join(" ", (Markup("👻") if fighter.hidden else None, bold(fighter.name)))


def fighter_state(fighter: Fighter, viewer: Actor) -> Words:
    health = hit_points(fighter.health, exact=shows_numbers(fighter, viewer))
    fate = Text(f"init-fate.{fighter.fate or Fate.DYING}") if fighter.is_down else None
    return join(" · ", (health, join(", ", (fate, *map(condition_text, fighter.in_effect)))))


def shows_numbers(fighter: Fighter, viewer: Actor) -> bool:
    return not fighter.has_secret_stats or fighter.known_to(viewer)


def hit_points(health: Health | None, *, exact: bool) -> Words | None:
    if health is None:
        return None
    level = Text(f"init-shape.{health_level(health)}")
    temp = f" (+{health.temp})" if health.temp else ""
    return Markup(f"♥ {health.left}/{health.full}{temp}") if exact else level


def condition_text(each: Condition) -> Words:
    return join(" ", (each.words, Markup(f"({each.rounds_left})") if each.rounds_left else None))


def and_more(count: int) -> Words | None:
    return small(Text("init-more", count=count)) if count else None


def damage_text(blow: Damage | None) -> Words:
    """Such as `−8 slashing`."""
    assert blow
    kinds = dict.fromkeys(shorten(kind, 20) for kind, _ in blow.types if kind != UNTYPED)
    amount = bold(signed(-blow.amount) if blow.amount else Markup(0))
    return join(" ", (amount, join(", ", [*kinds][:_TYPES_SHOWN])))


def sides_text(attackers: tuple[Fighter, ...], defenders: tuple[Fighter, ...]) -> Words:
    first, second = (
        join(", ", (shorten(e.name, 20) for e in side)) for side in (attackers, defenders)
    )
    return join(" ", (Markup("🗡️"), first, Markup("→ 🛡️"), second))

"""A fighter, as one viewer sees it."""

from bot.core.actor import Actor
from bot.core.markdown import Markup
from bot.core.text import Text, Words, bold, join
from bot.games.initiative.rules.fight import Condition, Fighter, Health, Phase
from bot.games.initiative.rules.health import shape

ICONS = {Phase.RANGED: "🏹", Phase.MELEE: "⚔️", Phase.MYSTIC: "✨", Phase.OTHER: None}


def icon(fighter: Fighter) -> Markup:
    return Markup(ICONS[fighter.phase] or "")


def name(fighter: Fighter) -> Words:
    return join(" ", (Markup("👻") if fighter.hidden else None, bold(fighter.name)))


def shows_numbers(fighter: Fighter, viewer: Actor) -> bool:
    return not fighter.behind_screen or fighter.known_to(viewer)


def hit_points(health: Health | None, *, exact: bool) -> Words | None:
    if health is None:
        return None
    return (
        Markup(f"♥ {health.left}/{health.full}") if exact else Text(f"init-shape.{shape(health)}")
    )


def condition(each: Condition) -> Words:
    return join(" ", (each.text, Markup(f"({each.rounds_left})") if each.rounds_left else None))


def state(fighter: Fighter, viewer: Actor) -> Words:
    health = hit_points(fighter.health, exact=shows_numbers(fighter, viewer))
    return join(" · ", (health, join(", ", map(condition, fighter.suffers))))

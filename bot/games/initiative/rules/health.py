"""Hit points, which stay between 0 and the fighter's full value."""

import re
from dataclasses import replace
from enum import StrEnum

from bot.core.refusal import Refusal
from bot.dice import Roll
from bot.games.initiative.rules import dying
from bot.games.initiative.rules.context import MoveContext, require_one_roll, require_within_limits
from bot.games.initiative.rules.events import HealthChanged
from bot.games.initiative.rules.fight import Fighter, Health
from bot.games.initiative.rules.moves import Hurt

MAX_HIT_POINTS = 1_000_000
# Whatever is not caught here is rolled, and `12/20 hp` would be rounded down to defeat.
_OUT_OF = re.compile(r"([0-9]{1,16})\s*[/／]\s*([0-9]{1,16})(?:\s+[^\W\d]+)*")
SIGNS = {"+": 1, "＋": 1, "-": -1, "−": -1, "–": -1, "\u2011": -1, "－": -1}


class HealthLevel(StrEnum):
    """All that players learn of the hit points of a GM's fighter."""

    UNHURT = "unhurt"
    HURT = "hurt"
    BADLY_HURT = "badly-hurt"
    NEARLY_DOWN = "nearly-down"
    DEFEATED = "defeated"


def health_level(health: Health) -> HealthLevel:
    if health.left in (0, health.full):
        return HealthLevel.UNHURT if health.left else HealthLevel.DEFEATED
    if 2 * health.left > health.full:
        return HealthLevel.HURT
    return HealthLevel.BADLY_HURT if 4 * health.left > health.full else HealthLevel.NEARLY_DOWN


def split_amount(amount: str) -> tuple[str, str]:
    """The sign, if any, and what follows. The sign is for all of it: `-1d6+2` harms by 3 to 8."""
    text = amount.strip()
    return (text[0], text[1:].strip()) if text[:1] in (*SIGNS, "=") else ("", text)


def out_of(text: str) -> Health | None:
    """Reads `12/20`."""
    found = _OUT_OF.fullmatch(text.strip())
    return Health(int(found[1]), int(found[2])) if found else None


def change_health(context: MoveContext, move: Hurt) -> None:
    fighters = context.named(move.name)
    sign, text = split_amount(move.amount)
    if move.temporary:
        roll = context.roll(text)
        context.record(*(_with_temporary(each, roll, replacing=sign == "=") for each in fighters))
        return
    if sign not in SIGNS:
        if not out_of(text):
            require_one_roll(text)
            require_within_limits(len(fighters), text)
        context.record(*(_set_health(context, each, sign, text) for each in fighters))
        return
    require_one_roll(text)
    roll = context.roll(text)
    if roll.total < 0 and not roll.faces:
        raise Refusal("init-amount-unclear")
    amount = SIGNS[sign] * max(roll.total, 0)
    context.record(*(changed(each, amount, roll) for each in fighters))
    for each in fighters:
        dying.after_damage(context, each, max(-amount, 0), critical=False)


def changed(fighter: Fighter, amount: int, roll: Roll | None = None) -> HealthChanged:
    before = _require_health(fighter)
    absorbed = min(before.temp, max(-amount, 0))
    left = min(max(before.left + amount + absorbed, 0), before.full)
    after = replace(before, left=left, temp=before.temp - absorbed)
    return HealthChanged(replace(fighter, health=after), before, roll, amount)


def _with_temporary(fighter: Fighter, roll: Roll, *, replacing: bool) -> HealthChanged:
    """They do not stack, so the fighter keeps whichever are more."""
    before = _require_health(fighter)
    temp = min(max(roll.total, 0 if replacing else before.temp), MAX_HIT_POINTS)
    return HealthChanged(replace(fighter, health=replace(before, temp=temp)), before, roll)


def _require_health(fighter: Fighter) -> Health:
    if fighter.health is None:
        raise Refusal("init-no-hit-points", name=fighter.name)
    return fighter.health


def read_health(
    context: MoveContext, text: str, before: Health | None = None
) -> tuple[Health, Roll | None]:
    """Hit points from `12/20`, a number or dice."""
    if both := out_of(text):
        left, full, roll = both.left, both.full, None
    else:
        roll = context.roll(text)
        left = max(roll.total, 1) if roll.faces else roll.total
        full = max(left, before.full if before else 1)
    if not (0 <= left <= full and 0 < full <= MAX_HIT_POINTS):
        raise Refusal("init-hit-points-range", limit=MAX_HIT_POINTS)
    return Health(left, full, before.temp if before else 0), roll


def _set_health(context: MoveContext, fighter: Fighter, sign: str, text: str) -> HealthChanged:
    health, roll = read_health(context, text, fighter.health)
    if not sign and fighter.health and roll and roll.faces:
        raise Refusal("init-harm-or-heal")
    return HealthChanged(replace(fighter, health=health), fighter.health, roll)

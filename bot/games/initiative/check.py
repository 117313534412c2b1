"""An Eon check as it is stored and explained."""

from dataclasses import dataclass

from bot.chat.present.damage import apply_button
from bot.chat.present.dice import rolls_in_full
from bot.core.damage import Damage
from bot.core.formats import Format, added
from bot.core.text import Text, lines, small
from bot.rulesets.wording import tone_of
from bot.table.checks import CheckKind, Explanation
from bot.table.records import Record


@dataclass(frozen=True)
class Outcome:
    """What a check gained, and the damage that it can be applied as."""

    upper_hand: int | None
    """`None` if there was no difficulty, or it was not met."""
    blows: tuple[Damage, ...] = ()
    pain: int = added(0)


def _explain(outcome: Outcome, record: Record) -> Explanation:
    rolls = record.result.rolls
    gained = Text("eon-upper-hand", count=outcome.upper_hand) if outcome.upper_hand else None
    buttons = (apply_button(record.token),) if outcome.blows else ()
    pain = small(Text("eon-pain", count=outcome.pain)) if outcome.pain else None
    return Explanation(lines(rolls_in_full(rolls), gained, pain), tone_of(rolls), buttons=buttons)


EON_CHECK = CheckKind("eon", Format(Outcome), _explain, lambda outcome: outcome.blows)

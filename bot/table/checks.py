"""A game's one-off check: a roll that the game explains in its own words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeAlias, TypeVar

from bot.core.damage import Damage
from bot.core.formats import Format
from bot.core.markdown import code
from bot.core.reply import Action, Button, Style, Tone
from bot.core.text import Words, join
from bot.random_tables import wording as table_wording
from bot.rulesets import Verdict, wording
from bot.rulesets.rolling import Rolled
from bot.table.records import Check, Record, Result

T = TypeVar("T")


@dataclass(frozen=True)
class Explanation:
    """A check as its game shows it."""

    body: Words
    tone: Tone = Tone.NEUTRAL
    title: Words | None = None
    buttons: tuple[Button, ...] = ()


@dataclass(frozen=True)
class CheckKind(Generic[T]):
    """The outcome is stored as data, so it can be viewed or revealed later, in any language."""

    name: str
    format: Format[T]
    explain: Callable[[T, Record], Explanation]
    blows: Callable[[T], Sequence[Damage]] | None = None
    """The damage that it deals, for applying to a tracker."""
    label: Callable[[T, str], Words | None] | None = None
    """For the history: the stored label in the reader's language, if it is a term of the game."""
    repeatable: bool = False
    """Whether it gets Roll again, which rolls its request as `/roll` would."""
    again: Action | None = None
    """What Roll again does with the roll's token, where `/roll` could not repeat it."""

    def of(self, outcome: T) -> Check:
        return Check(self.name, self.format.dump(outcome))


FOLLOW_UP = Action("check.follow-up")
Verdicts: TypeAlias = tuple[Verdict | None, ...]
"""For each roll of a command. Plain dice have none."""


def _explain(verdicts: Verdicts, record: Record) -> Explanation:
    rolls, buttons = record.result.rolls, []
    for at, verdict in enumerate(verdicts if record.seen_by(record.roller_id) else ()):
        for each in verdict.follow_ups if verdict else ():
            label = join(" ", (each.name, str(at + 1) * (len(verdicts) > 1)))
            buttons.append(Button(label, FOLLOW_UP(record.token, at, each.id), "🔁", Style.MAIN))
    return Explanation(
        wording.in_full([*map(Rolled, rolls, verdicts)]),
        wording.tone_of(rolls),
        buttons=tuple(buttons),
    )


RULESET = CheckKind("ruleset", Format[Verdicts](Verdicts), _explain, repeatable=True)
"""One kind serves all rulesets, which come and go."""


def _explain_draws(outcome: table_wording.Outcome, record: Record) -> Explanation:
    request = record.result.request
    title = join(" ", (request.label, code(request.dice)))
    return Explanation(table_wording.in_full(outcome, record.result.rolls), title=title)


ROLL_TABLE_AGAIN = Action("table.again")
TABLE_ROLL = CheckKind(
    "table",
    Format(table_wording.Outcome),
    _explain_draws,
    label=table_wording.in_brief,
    again=ROLL_TABLE_AGAIN,
)


def rolled_in(result: Result) -> list[Rolled]:
    """Its rolls, each with any verdict of a ruleset."""
    if result.check and result.check.kind == RULESET.name:
        return [*map(Rolled, result.rolls, RULESET.format.load(result.check.outcome))]
    if result.check and result.check.kind == TABLE_ROLL.name:  # Its 20 is just a row.
        return [Rolled(replace(roll, natural=None)) for roll in result.rolls]
    return [*map(Rolled, result.rolls)]

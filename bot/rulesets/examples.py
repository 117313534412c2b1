"""Runs the examples with which a ruleset tests itself."""

from collections import deque
from collections.abc import Iterable

from bot.core.markdown import code
from bot.core.refusal import Refusal
from bot.core.text import Text
from bot.rulesets import schema
from bot.rulesets.checks import Check, Ruleset
from bot.rulesets.formulas import fault
from bot.rulesets.rolling import Attempt, chosen_among

MAX_WORK = 2_000_000


class _ScriptedDice:
    def __init__(self, faces: Iterable[int]) -> None:
        self.left = deque(faces)

    def roll(self, sides: int) -> int:
        if not self.left:
            raise Refusal("example-few-faces", sides=str(sides))
        if not 1 <= (face := self.left.popleft()) <= sides:
            raise Refusal("example-face", sides=str(sides), face=str(face))
        return face


def run_examples(ruleset: Ruleset) -> None:
    """Refuses the first that fails, with what it gave instead."""
    work = 0
    for check in ruleset.checks.values():
        for number, example in enumerate(check.keys.examples, 1):
            try:
                work += _run(check, example)
            except Refusal as refusal:
                place, cause = code(check.keys.id), refusal.text
                raise Refusal("example-failed", number=number, check=place, cause=cause) from None
            if work > MAX_WORK:
                raise fault("examples", Text("ruleset-cause.work", limit=MAX_WORK))


def _run(check: Check, example: schema.Example) -> int:
    dice = _ScriptedDice(example.faces)
    attempt = first = Attempt(check, check.given(example.inputs, "inputs"), dice).run()
    _, verdict = attempt.result()
    if example.follow_up is not None or example.picks:
        offered = {each.id: each for each in attempt.offers(verdict.outcome)}
        if (follow_up := offered.get(example.follow_up or "")) is None:
            raise Refusal("example-follow-up", name=code(example.follow_up or "follow_up"))
        if example.picks and not follow_up.pick:
            raise Refusal("upload-missing", place=code(f"follow_ups.{follow_up.id}.pick"))
        attempt = attempt.followed(follow_up, chosen_among(attempt, follow_up, example.picks))
        _, verdict = attempt.result()
    if dice.left:
        raise Refusal("example-many-faces", count=len(dice.left))
    compared: dict[str, tuple[object, object]] = {
        "outcome": (example.outcome, verdict.outcome),
        "total": (example.total, verdict.total),
    }
    if example.notes is not None:
        shown = {each.id: str(each.value) for each in verdict.notes}
        compared["notes"] = (sorted(example.notes), sorted(shown))
        valued = {name: value for name, value in example.notes.items() if value is not None}
        compared |= {f"notes.{k}": (str(v), shown.get(k)) for k, v in valued.items()}
    for key, (expected, found) in compared.items():
        if expected not in (None, found):
            told = {"expected": code(str(expected)), "found": code(str(found))}
            raise Refusal("example-differs", name=code(key), **told)
    return sum(each.scope.work for each in {first, attempt})

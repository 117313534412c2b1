"""The Athletics check, which may take several steps."""

import re
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from bot import dice
from bot.core.markdown import one_line
from bot.core.refusal import Refusal
from bot.core.values import plain_sign

MAX_STEPS = 5
_MAX_STEP_NAME = 40
_KNOWN = re.compile(r"-?[0-9]{1,6}(?:[,; ]+-?[0-9]{1,6})*")


class Edge(StrEnum):
    ADVANTAGE = "advantage"
    DISADVANTAGE = "disadvantage"


@dataclass(frozen=True)
class Step:
    name: str
    roll: dice.Roll
    """A known result is a roll with no dice."""


def step_names(typed: str) -> list[str]:
    """`grab, lift, throw`, or just `3`. Nothing is one step."""
    count = int(typed) if re.fullmatch(r"\s*[0-9]{1,3}\s*", typed) else None
    names = [one_line(name) for name in re.split("[,;]", typed)] if count is None else [""] * count
    if not 1 <= len(names) <= MAX_STEPS or any(len(name) > _MAX_STEP_NAME for name in names):
        raise Refusal("athletics-steps", limit=MAX_STEPS)
    return names


def notations(typed: str, bonus: int, edge: Edge | None, steps: int) -> list[str]:
    """One for each step: the known results, or the same dice each time."""
    text = plain_sign(typed)
    if _KNOWN.fullmatch(text):
        if edge:
            raise Refusal("athletics-known-result")
        return re.split("[,; ]+", text)
    if not text or text.startswith("+"):
        text = "1d20" + (text or (f"{bonus:+}" if bonus else ""))
    word = {Edge.ADVANTAGE: "adv ", Edge.DISADVANTAGE: "dis ", None: ""}[edge]
    return [word + text] * steps


def attempt(
    names: list[str], rolls: list[str], difficulty: int | None, cup: dice.Dice
) -> tuple[Step, ...]:
    """A failure ends it. Known results may stop there too."""
    steps: list[Step] = []
    for name, notation in zip(names, rolls, strict=False):
        steps.append(Step(name, one_roll(notation, cup)))
        if difficulty is not None and steps[-1].roll.total < difficulty:
            return tuple(steps)
    if len(rolls) != len(names):
        raise Refusal("athletics-a-result-a-step", steps=len(names))
    return tuple(steps)


def one_roll(notation: str, cup: dice.Dice) -> dice.Roll:
    first, *others = dice.roll(notation, cup)
    if others:
        raise Refusal("athletics-one-roll")
    return first


def chance(lowest: int, bonus: int, edge: Edge | None) -> Fraction:
    """Of 1d20 and the bonus reaching `lowest`."""
    once = Fraction(min(max(21 + bonus - lowest, 0), 20), 20)
    return {Edge.ADVANTAGE: 1 - (1 - once) ** 2, Edge.DISADVANTAGE: once**2, None: once}[edge]

"""What conditions and options add to a check: `adv`, `+2`, `+1d4`."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot import dice
from bot.core.markdown import Markup, code
from bot.core.refusal import Refusal
from bot.core.text import Words, join
from bot.dice import Dice, Names, Roll, damage
from bot.dice.scanner import DIE_LETTER, fold
from bot.rulesets.checks import Check
from bot.rulesets.formulas import quoted
from bot.rulesets.inputs import VERSUS, Invocation, read_inputs
from bot.rulesets.rolling import Attempt, Line, Rolled

ATTACK, SAVE, CHECK, DAMAGE, AGAINST = "attack", "save", "check", "damage", "against"
MAX_EFFECT = 100
BONUS_DICE = re.compile(rf"([-+]) *([0-9]*{DIE_LETTER}[0-9]+)\b")
_ROLE = re.compile(
    rf"(?:({ATTACK}|{SAVE}|{CHECK}|{DAMAGE})s?|({AGAINST}(?: melee| ranged)?))\b:? *"
)
_BETWEEN = re.compile(rf";|,(?= *(?:{ATTACK}|{SAVE}|{CHECK}|{DAMAGE}|{AGAINST}))")
_NO_NAMES = Names()


class Modifier(NamedTuple):
    """Words such as `+1d4`, or a whole effect, and the name of what brings them."""

    words: str
    name: Words = ""


def for_role(effects: Iterable[Modifier], *roles: str) -> list[Modifier]:
    """Of effects such as `attack +1d4; against dis`, the words for one kind of roll."""
    found = []
    for effect, name in effects:
        for role, words in _parts(effect):
            if role in roles or (not role and roles[0] in (ATTACK, SAVE, CHECK)):
                found.append(Modifier(words, name))
    return found


def role_of(check: Check) -> str:
    keys, rules = check.ruleset.keys, check.ruleset.sheet
    if keys.dying and rules and rules.rolls[keys.dying.roll][1].check == check.keys.id:
        return SAVE
    return check.keys.id if check.keys.id in (ATTACK, SAVE) else CHECK


def require_readable(effect: str, check: Check) -> None:
    """Refuses an effect that would do nothing to this check."""
    if len(effect) > MAX_EFFECT:
        raise Refusal("effect-too-long", limit=MAX_EFFECT)
    for role, words in _parts(effect):
        if not words:
            raise Refusal("effect-unclear", text=quoted(role), usage=code(check.usage))
        if role == DAMAGE:
            damage.require_readable(words, _NO_NAMES)
        else:
            require_fit(_with_any_inputs(check), words)


def require_fit(asked: Invocation, words: str, names: Names = _NO_NAMES) -> None:
    _combined(asked, [BONUS_DICE.sub("+0", fold(words))], names)


def rolled_with(
    asked: Invocation, modifiers: Sequence[Modifier], source: Dice, names: Names = _NO_NAMES
) -> Rolled:
    """Bonus dice fall after the check's own. A modifier that this check cannot take is left out."""
    plain = Attempt(asked.check, asked.inputs, source)
    if not (fitting := [*_fitting(asked, modifiers, names)]):
        return Rolled(*plain.run().result(asked.label))
    diceless = [BONUS_DICE.sub("+0", each.words) for each in fitting]
    attempt = Attempt(asked.check, _combined(asked, diceless, names), source).run()
    bonuses: list[Roll] = []

    def thrown(found: re.Match[str]) -> str:
        bonuses.extend(dice.roll(found[2], source))
        return f"{found[1]}{bonuses[-1].total}"

    texts = [BONUS_DICE.sub(thrown, each.words) for each in fitting]
    if bonuses:
        attempt = attempt.with_inputs(_combined(asked, texts, names))
    roll, verdict = attempt.result(asked.label)
    workings, lines = iter(bonuses), []
    for each in fitting:
        # Splitting gives text, and then a sign and dice before each further text.
        first, *rest = BONUS_DICE.split(each.words)
        shown = [first]
        for sign, text in zip(rest[::3], rest[2::3], strict=True):
            shown += Markup(sign + next(workings).working), text
        lines.append(Line("", each.name, join(" ", shown)))
    faces = tuple(face for each in (roll, *bonuses) for face in each.faces)
    verdict = replace(verdict, dice=(*verdict.dice, *lines), given=plain.given())
    terms = tuple(term for each in (roll, *bonuses) for term in each.terms)
    return Rolled(replace(roll, faces=faces, terms=terms), verdict)


def rolled_against(
    asked: Invocation,
    secret: Mapping[str, int],
    modifiers: Sequence[Modifier],
    source: Dice,
    names: Names = _NO_NAMES,
) -> Rolled:
    """With inputs, such as a monster's armour class, of which the result says nothing."""
    complete = replace(asked, inputs={**secret, **asked.inputs})
    roll, verdict = rolled_with(complete, modifiers, source, names)
    assert verdict
    given = tuple(each for each in verdict.given if each.id in asked.inputs)
    inputs = {name: number for name, number in verdict.inputs.items() if name not in secret}
    return Rolled(
        replace(roll, notation=asked.check.written(inputs)),
        replace(verdict, inputs=inputs, given=given, notes=()),
    )


def _fitting(asked: Invocation, modifiers: Iterable[Modifier], names: Names) -> Iterator[Modifier]:
    for each in modifiers:
        try:
            require_fit(asked, each.words, names)
        except Refusal:
            continue
        yield each._replace(words=fold(each.words))


def _parts(effect: str) -> Iterable[tuple[str, str]]:
    for part in filter(None, map(str.strip, _BETWEEN.split(fold(effect)))):
        found = _ROLE.match(part)
        yield (found[1] or found[2], part[found.end() :]) if found else ("", part)


def _with_any_inputs(check: Check) -> Invocation:
    needed = (each for each in check.keys.inputs if each.id not in check.defaults)
    middles = {
        each.id: next(iter([*each.numbers.values(), *each.values]), (each.min + each.max) // 2)
        for each in needed
    }
    return Invocation(check, middles)


def _combined(asked: Invocation, texts: Iterable[str], names: Names) -> dict[str, int]:
    """Numbers add up. Different choices for one input cancel, as advantage and disadvantage do."""
    check, chosen = asked.check, defaultdict[str, set[int]](set)
    numbers = {**check.defaults, **asked.inputs}
    for name in [name for name in numbers if check.inputs[name].choices]:
        chosen[name].add(numbers.pop(name))
    for text in texts:
        read = read_inputs(Invocation(check, {}, preset=numbers), text, names)
        if read.label:
            raise Refusal("effect-unclear", text=quoted(read.label), usage=code(check.usage))
        if (read.inputs.keys() - read.preset.keys()).intersection(VERSUS):
            raise Refusal("effect-difficulty")  # `ac +2` would make it 2.
        for name, number in read.inputs.items():
            if check.inputs[name].choices:
                chosen[name].add(number)
            else:
                numbers[name] = number
    for name, values in chosen.items():
        only, *others = values - {check.defaults.get(name)} or values
        numbers[name] = check.defaults.get(name, only) if others else only
    return {
        name: number
        for name, number in numbers.items()
        if name in asked.inputs or number != check.defaults.get(name)
    }

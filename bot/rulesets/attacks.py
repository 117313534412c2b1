"""Reading an attack's `to_hit`, `save` and `dc` by a ruleset's `attack` section."""

import re
from collections.abc import Mapping

from bot.core.names import UnknownName, name_key
from bot.core.refusal import Refusal
from bot.core.text import join
from bot.dice import Names
from bot.dice.evaluator import constant
from bot.dice.parser import parse
from bot.dice.scanner import DIE_LETTER, fold
from bot.rulesets import schema
from bot.rulesets.checks import Check, Ruleset
from bot.rulesets.formulas import Scope, quoted
from bot.rulesets.inputs import VERSUS, Invocation, read_inputs
from bot.rulesets.modifiers import BONUS_DICE, Modifier
from bot.rulesets.sheets import OTHER, VALUE, SheetRules, longest_name

# As stat blocks have them: `1d20+5`, `+5 to hit` and `DC 15`.
_NEEDLESS = re.compile(rf"^1?{DIE_LETTER}20 *(?=[-+]|$)| to hit$")
_DC = re.compile(r"^(?:dc|sg|сл|cd) *(?=[0-9])", re.IGNORECASE)


class AttackRules:
    """An `[attack]` section, with the checks and the sheet that it names."""

    def __init__(self, game: Ruleset | None) -> None:
        if not (game and game.keys.attack and game.sheet):
            raise Refusal("attack-no-game")
        self.game = game
        self.keys: schema.Attacking = game.keys.attack
        self.sheet: SheetRules = game.sheet
        self.check = game.checks[self.keys.check]

    def to_hit(self, typed: str, values: Scope, names: Names) -> tuple[Invocation, list[Modifier]]:
        """A roll of the sheet, a check of the game or neither, then inputs and bonus dice."""
        bonuses = [Modifier(each[0]) for each in BONUS_DICE.finditer(fold(typed))]
        text = _NEEDLESS.sub("", BONUS_DICE.sub("", fold(typed)).strip())
        word, _, rest = text.partition(" ")
        asked = Invocation(self.check, {})
        if found := longest_name(self.sheet.roll_glossary, text, 0):
            own = sheet_roll(self.game, found[0], values)
            preset = {name: own.inputs[name] for name in own.inputs.keys() & self.check.inputs}
            if not preset and own.check is not self.check:
                raise Refusal("attack-to-hit", name=typed[: found[1]])
            asked, text = Invocation(self.check, {}, preset=preset), text[found[1] :]
        elif word in self.game.checks:
            asked, text = Invocation(self.game.checks[word], {}), rest
        if (asked := read_inputs(asked, text, names)).label:
            raise UnknownName("attack-to-hit", asked.label, self.sheet.roll_glossary.terms)
        asked.check.scope({**against(asked.check, self.keys.against, 1), **asked.inputs})
        return asked, bonuses

    def save(self, typed: str) -> str:
        """The id of the sheet's roll."""
        saves, key = self.keys.saves, self.sheet.glossary.find(typed) or name_key(typed)
        if key not in saves and key not in saves.values():
            names = join(", ", map(quoted, saves))
            raise Refusal("attack-save", name=quoted(typed), names=names)
        return saves.get(key, key)

    def dc(self, save: str, typed: str, names: Names) -> int:
        """Needed if, and only if, the save's check is rolled against something."""
        check = sheet_roll(self.game, save, self.sheet.values({})).check
        if (name := difficulty_of(check)) is None and not typed:
            return 0
        if name is None or not typed:
            raise Refusal("attack-dc.unused" if typed else "attack-dc.missing")
        is_field = name_key(typed) in (names.fields or ())
        part, *others = parse(f"@{{{typed}}}" if is_field else _DC.sub("", typed), names)
        number = None if others or part.label or part.target else constant(part.expression)
        if complaint := check.complaint(name, number):
            raise Refusal("check-input", name=check.inputs[name].words, cause=complaint)
        return int(number or 0)


def sheet_roll(game: Ruleset, name: str, values: Mapping[str, int]) -> Invocation:
    """The check that a sheet with these values rolls under this id."""
    assert game.sheet
    _, roll = game.sheet.rolls[name]
    scope = Scope(values, **{VALUE: values.get(name, 0), OTHER: 0})
    inputs = {key: int(formula(scope)) for key, formula in roll.inputs.items()}
    return Invocation(game.checks[roll.check] if roll.check else game.default, inputs)


def difficulty_of(check: Check) -> str | None:
    return next((each for each in VERSUS if each in check.inputs), None)


def against(check: Check, name: str | None, number: int) -> dict[str, int]:
    """As an input, brought into its range: a refusal would quote a secret."""
    if (keys := check.inputs.get(name or "")) is None:
        return {}
    return {keys.id: min(max(number, keys.min), keys.max)}

"""The card of a technique with its buttons and forms, and the table of tiers."""

from fractions import Fraction

from bot.chat.present.damage import apply_button
from bot.chat.present.dice import roll_in_line
from bot.core.markdown import Markup, code, shorten
from bot.core.reply import Action, Button, Card, Choice, Field, Form, Reply, Style, Tone
from bot.core.text import Text, Words, bold, heading, join, lines, per_hundred, small, weight
from bot.dice import Roll
from bot.games.athletics.rules import checks, techniques
from bot.games.athletics.rules.checks import AdvantageMode, Creature, Step
from bot.games.athletics.rules.techniques import Area, Opening, Outcome, Spread, Target, Technique
from bot.rulesets.wording import natural_of
from bot.table.checks import Explanation
from bot.table.records import Record

_MAX_TARGETS_LENGTH = 1800  # What the longest steps, dice and notes leave of a card.
_SAVE_LENGTH = 80
_SHORT_NAME = 24
TRY = Action("athletics.try")
BONUS = Action("athletics.bonus")
BONUS_GIVEN = Action("athletics.bonus-given")
AREA = Action("athletics.area")
AREA_GIVEN = Action("athletics.area-given")
REMOVE_AREA = Action("athletics.remove-area")
OPENING = Action("athletics.opening")
OPENING_GIVEN = Action("athletics.opening-given")
ALLOW = Action("athletics.allow")
TIERS = Action("athletics.tiers")


def explain(outcome: Outcome, record: Record) -> Explanation:
    technique = outcome.technique
    body = lines(
        heading(Text("athletics-damage", damage=technique.damage)),
        *(_step(technique, number, step) for number, step in enumerate(technique.steps, 1)),
        Text("athletics-step-failed") if technique.failed else _tier(technique.result),
        _working(technique),
        _condition(technique),
        _area_line(technique),
        _damage_to_each(technique),
        _opening_line(technique),
        Text("athletics-left-out", lowest=checks.BONUSES_FROM) if technique.left_out else None,
        small(creature_line(technique.creature)),
        small(_time(technique)),
        small(Text("athletics-amended")) if outcome.amended or outcome.amended_by else None,
    )
    title = record.result.request.label or Text("athletics-title")
    tone = Tone.GOOD if technique.damage or technique.bonus.condition else Tone.BAD
    return Explanation(body, tone, title, _buttons(outcome, record.token))


def _tier(result: int) -> Words:
    allows = Text(f"athletics-tier.from-{checks.tier(result)}")
    return small(join(": ", (_tier_range(result), allows)))


def _step(technique: Technique, number: int, step: Step) -> Words:
    several = technique.planned_steps > 1
    unnamed = Text("athletics-step", number=number) if several else Text("athletics-check")
    roll = roll_in_line(step.roll, 100) if step.roll.faces else bold(Markup(step.roll.total))
    verdict = _verdict(step.roll.total, technique.difficulty)
    return join(" · ", (join(" ", (step.name or unnamed, roll, verdict)), natural_of(step.roll)))


def _verdict(result: int, difficulty: int | None) -> Markup | None:
    if difficulty is None:
        return None
    return Markup(f"≥ {difficulty} ✅" if result >= difficulty else f"< {difficulty} ❌")


def _working(technique: Technique) -> Words | None:
    if technique.unarmed:
        return join(" ", (Text("athletics-unarmed"), roll_in_line(technique.unarmed)))
    formula, bonus = technique.formula, technique.bonus
    own = technique.faces[: formula.count]
    extra = technique.faces[formula.count : technique.dice_count]
    source = "" if technique.extras_by_gm else "extra-"
    parts = (
        Markup(list(own)) if own else None,
        Text(f"athletics-part.{source}dice", faces=Markup(list(extra))) if extra else None,
        _amount("modifier", formula.modifier),
        _amount(f"{source}flat", bonus.extra_damage),
    )
    return join(" ", (code(technique.notation), *parts)) if any(parts) else None


def _amount(part: str, amount: int) -> Words | None:
    return Text(f"athletics-part.{part}", amount=Markup(f"{amount:+}")) if amount else None


def _condition(technique: Technique) -> Words | None:
    if not (bonus := technique.bonus).condition:
        return None
    rounds = Text("athletics-rounds", rounds=bonus.rounds) if bonus.rounds else None
    return Text("athletics-condition", condition=join(", ", (bonus.condition, rounds)))


def _time(technique: Technique) -> Words:
    attacks = Text("athletics-attacks", count=len(technique.steps))
    time = Text("athletics-action") if technique.whole_action else attacks
    return join(" ", (time, Text("athletics-counts-as-attack")))


def _area_line(technique: Technique) -> Words | None:
    if (area := technique.bonus.area) is None:
        return None
    half, ability = technique.damage // 2, area.ability
    if area.spread is Spread.SPLASH:
        return Text("athletics-splash", half=half)
    save = Text("athletics-save-of", ability=ability) if ability else Text("athletics-save")
    return Text("athletics-saves", save=save, difficulty=area.difficulty, half=half)


def _damage_to_each(technique: Technique) -> Words:
    """A long list keeps each one's damage, and gives up the dice and the ends of long names."""
    shown = technique.targets
    length = sum(weight(each.name) + (_SAVE_LENGTH if each.save else 0) for each in shown)
    if length > _MAX_TARGETS_LENGTH:
        shown = tuple(map(_in_brief, shown))
    return lines(*(_target(technique, place, target) for place, target in enumerate(shown)))


def _in_brief(target: Target) -> Target:
    return Target(shorten(target.name, _SHORT_NAME), target.save and Roll(target.save.total))


def _target(technique: Technique, place: int, target: Target) -> Words:
    in_full = techniques.takes_all(technique.bonus.area, place, target)
    if in_full is None:
        return Text("athletics-target-waiting", name=target.name)
    damage = technique.damage if in_full else technique.damage // 2
    takes = Text("athletics-target", name=target.name, damage=damage)
    if (save := target.save) is None:
        return takes
    roll = roll_in_line(save, 50) if save.faces else Markup(save.total)
    verdict = Text("athletics-save-failed" if in_full else "athletics-save-made", roll=roll)
    return join(" · ", (takes, verdict))


def _opening_line(technique: Technique) -> Words | None:
    if (opening := technique.opening_in_force) is None or not technique.damage:
        return None
    if opening is Opening.NONE:
        return Text("athletics-no-opening")
    if opening is Opening.GM and technique.opening_by_player:
        return small(Text("athletics-open-by-player"))
    return small(Text("athletics-open", opening=Text(f"athletics-opening.{opening}")))


def creature_line(creature: Creature | None) -> Words:
    if creature is None:
        return Text("athletics-sheet-empty")
    size = Text(f"athletics-size.{creature.size}")
    if creature.die is None:
        return Text("athletics-creature-weak", strength=creature.strength, size=size)
    modifier = Markup(f"{creature.modifier:+}")
    return Text(
        "athletics-creature",
        strength=creature.strength,
        die=creature.die,
        size=size,
        count=creature.size.dice,
        modifier=modifier,
    )


def tier_table(
    name: str, creature: Creature, bonus: int, advantage: AdvantageMode | None, modifier_from: int
) -> Reply:
    rows = [
        _row(creature, lowest, checks.chance(lowest, bonus, advantage), modifier_from)
        for lowest in checks.TIERS
    ]
    mode = Text(f"athletics-edge.{advantage}") if advantage else None
    check = join(", ", (f"1d20{bonus:+}", mode))
    card = Card(
        lines(creature_line(creature), *rows),
        Text("athletics-table"),
        name or None,
        Text("athletics-table-footer", check=check),
    )
    return Reply(card=card, private=True)


def _tier_range(result: int) -> Markup:
    if not (lowest := checks.tier(result)):
        return Markup(f"≤ {checks.SIMPLE_BLOW - 1}")
    above = [each for each in checks.TIERS if each > result]
    return Markup(f"{lowest}–{above[0] - 1}" if above else f"{lowest}+")


def _row(creature: Creature, lowest: int, chance: Fraction, modifier_from: int) -> Words:
    deals = code(checks.formula(creature, lowest, modifier_from).notation())
    exact_percent = per_hundred(f"{float(chance * 100):g}")
    return lines(
        join(" · ", (bold(_tier_range(lowest)), deals, exact_percent)),
        small(Text(f"athletics-tier.from-{lowest}")),
    )


def _buttons(outcome: Outcome, token: str) -> tuple[Button, ...]:
    technique, buttons = outcome.technique, []
    if outcome.has_tracker and techniques.damage_dealt(technique):
        buttons.append(apply_button(token))
    if technique.takes_bonuses:
        buttons.append(Button(Text("athletics-bonus"), BONUS(token), "➕"))
        buttons += _area_buttons(technique.bonus.area, token)
    if technique.opening and not technique.bonus.area and techniques.damage_dealt(technique):
        buttons.append(Button(Text("athletics-give-opening"), OPENING(token)))
        if technique.opening is Opening.NONE:
            buttons.append(Button(Text("athletics-allow"), ALLOW(token), "🎩"))
    return tuple(buttons)


def opening_form(token: str, technique: Technique) -> Form:
    choices = tuple(
        Choice(Text(f"athletics-opening.{each}"), each, chosen=each is technique.opening)
        for each in Opening
        if each is not Opening.GM
    )
    field = Field("opening", Text("cmd-athletics-damage.opening"), choices=choices)
    return Form(Text("athletics-give-opening"), OPENING_GIVEN(token), (field,))


def bonus_form(token: str, technique: Technique) -> Form:
    bonus = technique.bonus
    values = {
        "extra_dice": bonus.extra_dice,
        "extra_damage": bonus.extra_damage,
        "condition": bonus.condition,
        "rounds": bonus.rounds,
    }
    fields = tuple(
        Field(name, Text(f"athletics-form.{name}"), str(value or ""), required=False)
        for name, value in values.items()
    )
    return Form(Text("athletics-bonus"), BONUS_GIVEN(token), fields)


def area_form(token: str, technique: Technique, spread: Spread) -> Form:
    saves = spread is Spread.SAVE
    named = "\n".join(
        f"{each.name}: {techniques.as_entered(each.save)}" if each.save and saves else each.name
        for each in technique.targets
    )
    label, hint = Text(f"athletics-form.targets-{spread}"), Text(f"athletics-form.hint-{spread}")
    fields = (
        Field("targets", label, named, hint, long=True),
        *(_save_fields(technique.bonus.area or Area(spread)) if saves else ()),
    )
    return Form(Text(f"athletics-area.{spread}"), AREA_GIVEN(token, spread), fields)


def _area_buttons(area: Area | None, token: str) -> list[Button]:
    forms = {each: Button(Text(f"athletics-area.{each}"), AREA(token, each)) for each in Spread}
    remove = Button(Text("athletics-remove-area"), REMOVE_AREA(token), style=Style.DANGER)
    return [forms[area.spread], remove] if area else list(forms.values())


def _save_fields(area: Area) -> tuple[Field, Field]:
    return (
        Field("difficulty", Text("athletics-form.difficulty"), str(area.difficulty or "")),
        Field("save", Text("athletics-form.save"), area.ability, required=False),
    )

"""A technique explained: the tier, the die and the count, then who takes what."""

from dataclasses import dataclass
from fractions import Fraction

from bot.chat.present.damage import apply_button
from bot.chat.present.dice import roll_in_line
from bot.core.formats import Format
from bot.core.markdown import Markup, code
from bot.core.reply import Action, Button, Card, Field, Form, Reply, Tone
from bot.core.text import Text, Words, bold, heading, join, lines, small
from bot.games.athletics.rules import checks, tables, targets, technique
from bot.games.athletics.rules.checks import Edge
from bot.games.athletics.rules.tables import BONUSES_FROM, SIMPLE_BLOW, TIERS, Creature
from bot.games.athletics.rules.targets import Opening, Spread, Target
from bot.games.athletics.rules.technique import Technique
from bot.table.checks import CheckKind, Explanation
from bot.table.records import Record

BONUS = Action("athletics.bonus")
BONUS_GIVEN = Action("athletics.bonus-given")
AREA = Action("athletics.area")
AREA_GIVEN = Action("athletics.area-given")
ALLOW = Action("athletics.allow")


@dataclass(frozen=True)
class Outcome:
    technique: Technique
    has_tracker: bool = False
    amended_by: str = ""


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
    name: str, creature: Creature, bonus: int, edge: Edge | None, modifier_from: int
) -> Reply:
    rows = [
        lines(
            join(
                " · ",
                (
                    bold(_range(lowest)),
                    code(tables.formula(creature, lowest, modifier_from).notation()),
                    _percent(checks.chance(lowest, bonus, edge)),
                ),
            ),
            small(Text(f"athletics-tier.from-{lowest}")),
        )
        for lowest in TIERS
    ]
    check = join(", ", (f"1d20{bonus:+}", Text(f"athletics-edge.{edge}") if edge else None))
    card = Card(
        lines(creature_line(creature), *rows),
        Text("athletics-table"),
        name or None,
        Text("athletics-table-footer", check=check),
    )
    return Reply(card=card, private=True)


def bonus_form(token: str, done: Technique) -> Form:
    bonus = done.bonus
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


def area_form(token: str, done: Technique, spread: Spread) -> Form:
    area, saves = done.bonus.area, spread is Spread.SAVE
    named = "\n".join(
        f"{each.name}: {each.save.total}" if each.save and saves else each.name
        for each in done.targets
    )
    fields = [
        Field(
            "targets",
            Text(f"athletics-form.targets-{spread}"),
            named,
            Text(f"athletics-form.hint-{spread}"),
            long=True,
        )
    ]
    if saves:
        fields.append(
            Field(
                "difficulty",
                Text("athletics-form.difficulty"),
                str(area.difficulty or "") if area else "",
            )
        )
        fields.append(
            Field("save", Text("athletics-form.save"), area.ability if area else "", required=False)
        )
    return Form(Text(f"athletics-area.{spread}"), AREA_GIVEN(token, spread), tuple(fields))


def _explain(outcome: Outcome, record: Record) -> Explanation:
    done = outcome.technique
    body = lines(
        *_steps(done),
        Text("athletics-step-failed")
        if done.failed
        else small(
            join(
                ": ", (_range(done.result), Text(f"athletics-tier.from-{tables.tier(done.result)}"))
            )
        ),
        _working(done),
        heading(Text("athletics-damage", damage=done.damage)),
        _condition(done),
        _area(done),
        *(_target(done, place, target) for place, target in enumerate(done.targets)),
        _opening(done),
        Text("athletics-left-out", lowest=BONUSES_FROM) if done.left_out else None,
        small(creature_line(done.creature)),
        small(_time(done)),
        small(Text("athletics-amended", name=outcome.amended_by)) if outcome.amended_by else None,
    )
    title = record.result.request.label or Text("athletics-title")
    return Explanation(
        body, Tone.GOOD if done.damage else Tone.BAD, title, _buttons(outcome, record.token)
    )


def _buttons(outcome: Outcome, token: str) -> tuple[Button, ...]:
    done, buttons = outcome.technique, []
    if outcome.has_tracker and technique.blows(done):
        buttons.append(apply_button(token))
    if done.takes_bonuses:
        buttons.append(Button(Text("athletics-bonus"), BONUS(token), "➕"))
        buttons += (Button(Text(f"athletics-area.{each}"), AREA(token, each)) for each in Spread)
    if done.opening is Opening.NONE and technique.blows(done):
        buttons.append(Button(Text("athletics-allow"), ALLOW(token), "🎩"))
    return tuple(buttons)


def _steps(done: Technique) -> list[Words]:
    found: list[Words] = []
    for number, step in enumerate(done.steps, 1):
        name = step.name or (
            Text("athletics-step", number=number)
            if done.planned_steps > 1
            else Text("athletics-check")
        )
        roll = roll_in_line(step.roll) if step.roll.faces else bold(Markup(step.roll.total))
        verdict = (
            None
            if done.difficulty is None
            else Markup(
                f"≥ {done.difficulty} ✅"
                if step.roll.total >= done.difficulty
                else f"< {done.difficulty} ❌"
            )
        )
        found.append(join(" ", (name, roll, verdict)))
    return found


def _working(done: Technique) -> Words | None:
    if done.unarmed:
        return join(" ", (Text("athletics-unarmed"), roll_in_line(done.unarmed)))
    formula, bonus = done.formula, done.bonus
    own, extra = done.faces[: formula.count], done.faces[formula.count : done.dice_count]
    parts = (
        Markup(list(own)) if own else None,
        Text("athletics-part.dice", faces=Markup(list(extra))) if extra else None,
        Text("athletics-part.modifier", amount=Markup(f"{formula.modifier:+}"))
        if formula.modifier
        else None,
        Text("athletics-part.flat", amount=Markup(f"{bonus.extra_damage:+}"))
        if bonus.extra_damage
        else None,
    )
    return join(" ", (code(done.notation), *parts)) if any(parts) else None


def _condition(done: Technique) -> Words | None:
    bonus = done.bonus
    rounds = Text("athletics-rounds", rounds=bonus.rounds) if bonus.rounds else None
    return (
        Text("athletics-condition", condition=join(", ", (bonus.condition, rounds)))
        if bonus.condition
        else None
    )


def _area(done: Technique) -> Words | None:
    if (area := done.bonus.area) is None:
        return None
    if area.spread is Spread.SPLASH:
        return Text("athletics-splash", half=done.damage // 2)
    save = join(" ", (area.ability, Markup(area.difficulty)))
    return Text("athletics-saves", save=save, half=done.damage // 2)


def _target(done: Technique, place: int, target: Target) -> Words:
    takes_all = targets.takes_all(done.bonus.area, place, target)
    if takes_all is None:
        return Text("athletics-target-waiting", name=target.name)
    takes = Text(
        "athletics-target", name=target.name, damage=done.damage if takes_all else done.damage // 2
    )
    if (save := target.save) is None:
        return takes
    roll = roll_in_line(save, 50) if save.faces else Markup(save.total)
    return join(
        " · ",
        (takes, Text("athletics-save-failed" if takes_all else "athletics-save-made", roll=roll)),
    )


def _opening(done: Technique) -> Words | None:
    if done.opening is None or not done.damage:
        return None
    if done.opening is Opening.NONE:
        return Text("athletics-no-opening")
    return small(Text("athletics-open", opening=Text(f"athletics-opening.{done.opening}")))


def _time(done: Technique) -> Words:
    time = (
        Text("athletics-action")
        if done.whole_action
        else Text("athletics-attacks", count=len(done.steps))
    )
    return join(" ", (time, Text("athletics-counts-as-attack")))


def _range(result: int) -> Markup:
    lowest = tables.tier(result)
    above = [each for each in TIERS if each > result]
    return Markup(
        f"≤ {SIMPLE_BLOW - 1}"
        if not lowest
        else f"{lowest}–{above[0] - 1}"
        if above
        else f"{lowest}+"
    )


def _percent(chance: Fraction) -> Words:
    return Markup(f"{float(chance * 100):g}%")


ATHLETICS_CHECK = CheckKind(
    "athletics", Format(Outcome), _explain, lambda outcome: technique.blows(outcome.technique)
)

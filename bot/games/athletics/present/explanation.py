"""A technique explained: the tier, the die and the count, then who takes what."""

from bot.chat.present.dice import roll_in_line
from bot.core.markdown import Markup, code, shorten
from bot.core.reply import Tone
from bot.core.text import Text, Words, bold, heading, join, lines, small, weight
from bot.dice import Roll
from bot.games.athletics.present.controls import buttons_under
from bot.games.athletics.present.tiers import creature_line, tier_range
from bot.games.athletics.rules import tables, targets
from bot.games.athletics.rules.tables import BONUSES_FROM
from bot.games.athletics.rules.targets import Opening, Spread, Target
from bot.games.athletics.rules.technique import Outcome, Technique
from bot.table.checks import Explanation
from bot.table.records import Record

_TARGETS_ROOM = 1800  # What the longest steps, dice and notes leave of a card.
_A_SAVE = 80
_SHORT_NAME = 24


def explain(outcome: Outcome, record: Record) -> Explanation:
    done = outcome.technique
    body = lines(
        *_steps(done),
        Text("athletics-step-failed") if done.failed else _tier(done.result),
        _working(done),
        heading(Text("athletics-damage", damage=done.damage)),
        _condition(done),
        _area(done),
        _targets(done),
        _opening(done),
        Text("athletics-left-out", lowest=BONUSES_FROM) if done.left_out else None,
        small(creature_line(done.creature)),
        small(_time(done)),
        small(Text("athletics-amended", name=outcome.amended_by)) if outcome.amended_by else None,
    )
    title = record.result.request.label or Text("athletics-title")
    return Explanation(
        body, Tone.GOOD if done.damage else Tone.BAD, title, buttons_under(outcome, record.token)
    )


def _tier(result: int) -> Words:
    allows = Text(f"athletics-tier.from-{tables.tier(result)}")
    return small(join(": ", (tier_range(result), allows)))


def _steps(done: Technique) -> list[Words]:
    found: list[Words] = []
    for number, step in enumerate(done.steps, 1):
        name = step.name or (
            Text("athletics-step", number=number)
            if done.planned_steps > 1
            else Text("athletics-check")
        )
        roll = roll_in_line(step.roll, 100) if step.roll.faces else bold(Markup(step.roll.total))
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
    save = (
        Text("athletics-save-of", ability=area.ability) if area.ability else Text("athletics-save")
    )
    return Text("athletics-saves", save=save, difficulty=area.difficulty, half=done.damage // 2)


def _targets(done: Technique) -> Words:
    """A long list keeps each one's damage, and gives up the dice and the ends of long names."""
    shown = done.targets
    if sum(weight(each.name) + (_A_SAVE if each.save else 0) for each in shown) > _TARGETS_ROOM:
        shown = tuple(map(_in_brief, shown))
    return lines(*(_target(done, place, target) for place, target in enumerate(shown)))


def _in_brief(target: Target) -> Target:
    return Target(shorten(target.name, _SHORT_NAME), target.save and Roll(target.save.total))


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

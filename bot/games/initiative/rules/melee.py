"""Eon's sub-fights, and an attack against a defence."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.core.names import Glossary, name_key
from bot.core.refusal import Refusal
from bot.dice import Roll, damage
from bot.games.initiative.rules import attacks, eon, events
from bot.games.initiative.rules.attacks import Declaration
from bot.games.initiative.rules.context import MoveContext
from bot.games.initiative.rules.eon import Value
from bot.games.initiative.rules.fight import Ask, Fighter, Mode, Phase, Question, SubFight
from bot.games.initiative.rules.health import SIGNS
from bot.rulesets.formulas import quoted

MOST_ON_ONE = 4
_MOST_DEFENCES = 7


class Option(NamedTuple):
    """A way to attack or defend: dice for the roll and for the damage, and its Utmattning."""

    roll: int = 0
    damage: int = 0
    fatigue: int = 0


ATTACK_OPTIONS = {"tungt": Option(-1, 2, 2), "snabbt": Option(1, -1, 1), "grupp": Option(-1, 0, 1)}
DEFENCE_OPTIONS = {"defensivt": Option(1, 0, 1), "kontring": Option(-1, 0, 1)}
_OPTIONS = Glossary(
    {
        "tungt": ("heavy", "wuchtig", "тяжёлая", "тяжелая", "pesado"),
        "snabbt": ("fast", "schnell", "быстрая", "rápido"),
        "grupp": ("group", "gruppe", "групповая", "grupo"),
        "defensivt": ("defence", "defense", "defensive", "defensiv", "оборона", "defensivo"),
        "kontring": ("counter", "konter", "контратака", "contra-ataque"),
    }
)
_DEFENCES = ("undvika", "dodge", "försvar", "defence", "sköld", "shield", "parera", "parry")
_CHANGE = re.compile(r"([-+−–]) ?(?:([0-9]{0,4})[td]6|([0-9]{1,4}))", re.IGNORECASE)


def attack(context: MoveContext, declared: Declaration) -> None:
    """Rolls it, and asks each target for a defence."""
    attacker, targets, weapon = declared.attacker, declared.targets, declared.attack
    _require_in_view([attacker, *targets])
    if not weapon.to_hit:
        raise Refusal("eon-no-value", name=weapon.name)
    option, rest = _option(declared.options, ATTACK_OPTIONS)
    if len(targets) > (MOST_ON_ONE if option == "grupp" else 1):
        raise Refusal("eon-group-attack", limit=MOST_ON_ONE)
    if context.fight.mode is Mode.PHASED:
        context.update(replace(attacker, phase=Phase(weapon.kind)))
    for target in targets if weapon.kind == "melee" else ():
        engage(context, attacker, target)
    keys = ATTACK_OPTIONS.get(option, Option())
    roll, pain = _check(context, attacker, weapon.to_hit, rest, keys)
    context.events.append(events.Swung(attacker, weapon.name, option, roll, pain, tuple(targets)))
    context.count(attacker.id, eon.FATIGUE, keys.fatigue)
    dice = _damage(context, attacker, weapon.damage, keys.damage)
    for target in targets:
        ask = Ask(Question.DEFENCE, target.id, attacker.id, weapon.name, roll.total, dice=dice)
        context.ask(replace(ask, choices=_defences(context, target)))


def defend(context: MoveContext, ask: Ask, typed: str) -> None:
    """With a value and any option, or with nothing, which lets the attack hit."""
    defender, attacker = map(context.fight.fighter, (ask.fighter_id, ask.other_id))
    name, value, rest = _defence(context, defender, typed)
    option, rest = _option(rest, DEFENCE_OPTIONS)
    keys, roll, pain = DEFENCE_OPTIONS.get(option, Option()), None, 0
    if typed:
        roll, pain = _check(context, defender, value, rest, keys)
    hit = roll is None or ask.number >= roll.total
    gained = eon.upper_hand(ask.number, roll.total) if roll else 0
    context.events.append(
        events.Defended(defender, name, option, roll, pain, attacker, ask.number, hit, gained)
    )
    context.count(defender.id, eon.FATIGUE, keys.fatigue)
    if hit and ask.dice:
        context.ask(Ask(Question.DAMAGE, attacker.id, defender.id, ask.text, dice=ask.dice))
    elif not hit and option == "kontring":
        _take_the_attack(context, defender)


def roll_damage(context: MoveContext, ask: Ask) -> None:
    attacker, target = map(context.fight.fighter, (ask.fighter_id, ask.other_id))
    blow, rolls = attacks.roll_damage(context, attacker, ask.dice)
    event = events.Struck(target, target.health, attacker=attacker, attack=ask.text)
    attacks.land(context, replace(event, blow=blow, rolls=rolls))


def engage(context: MoveContext, attacker: Fighter, target: Fighter) -> None:
    """Afterwards they are in one sub-fight, with the first on the attacking side."""
    if attacker.id == target.id:
        raise Refusal("eon-oneself")
    _require_in_view([attacker, target])
    own, theirs = context.fight.sub_fight(attacker.id), context.fight.sub_fight(target.id)
    if own and target.id in own.opposite(attacker.id):
        _take_the_attack(context, attacker)
        return
    attackers: tuple[int, ...] = (attacker.id,)
    defenders: tuple[int, ...] = (target.id,)
    if theirs and theirs.is_alone(target.id):
        attackers = (*theirs.opposite(target.id), attacker.id)
    elif own and own.is_alone(attacker.id):
        defenders = (*own.opposite(attacker.id), target.id)
    if max(len(attackers), len(defenders)) > MOST_ON_ONE:
        name = target.name if len(defenders) == 1 else attacker.name
        raise Refusal("eon-surrounded", name=name, limit=MOST_ON_ONE)
    leave(context, {*attackers, *defenders})
    sub_fights = (*context.fight.sub_fights, SubFight(attackers, defenders))
    context.fight = replace(context.fight, sub_fights=sub_fights)


def arrange(context: MoveContext, name: str, target: str) -> None:
    """`/init engage`, which is the same without an attack."""
    other = context.one(target, controlled=False)
    for fighter in context.named_or_own(name):
        if down := next((each for each in (fighter, other) if each.defeated), None):
            raise Refusal("attack-target-down", name=down.name)
        if context.fight.mode is Mode.PHASED:
            context.update(replace(fighter, phase=Phase.MELEE))
        engage(context, fighter, other)
    _tell_sides(context, other)


def swap(context: MoveContext, name: str) -> None:
    _swap(context, _engaged(context, name)[0])


def disengage(context: MoveContext, name: str) -> None:
    fighters = _engaged(context, name)
    leave(context, {each.id for each in fighters})
    context.events.extend(map(events.Disengaged, fighters))


def leave(context: MoveContext, ids: set[int]) -> None:
    """A sub-fight that loses a side is over."""
    sides = (
        [tuple(each for each in side if each not in ids) for side in (old.attackers, old.defenders)]
        for old in context.fight.sub_fights
    )
    context.fight = replace(
        context.fight, sub_fights=tuple(SubFight(*each) for each in sides if all(each))
    )


def _engaged(context: MoveContext, name: str) -> list[Fighter]:
    named = context.named_or_own(name)
    if not (engaged := [each for each in named if context.fight.sub_fight(each.id)]):
        raise Refusal("eon-not-engaged", name=named[0].name)
    return engaged


def _take_the_attack(context: MoveContext, fighter: Fighter) -> None:
    if (own := context.fight.sub_fight(fighter.id)) and fighter.id in own.defenders:
        _swap(context, fighter)


def _swap(context: MoveContext, fighter: Fighter) -> None:
    own = context.fight.sub_fight(fighter.id)
    swapped = (
        SubFight(e.defenders, e.attackers) if e is own else e for e in context.fight.sub_fights
    )
    context.fight = replace(context.fight, sub_fights=tuple(swapped))
    _tell_sides(context, fighter)


def _tell_sides(context: MoveContext, fighter: Fighter) -> None:
    if own := context.fight.sub_fight(fighter.id):
        context.events.append(events.SidesSet(fighter, *context.fight.sides(own)))


def _require_in_view(fighters: Sequence[Fighter]) -> None:
    if hidden := next((each for each in fighters if each.hidden), None):
        raise Refusal("eon-hidden", name=hidden.name)


def _defence(context: MoveContext, fighter: Fighter, typed: str) -> tuple[str, str, str]:
    """Its name, its value, and the other words. `Heavy mace` may be a name, and no option."""
    stats, words = context.stats(fighter), typed.replace(",", " ").split()
    values = {name_key(name): name for name in stats.fields}
    values |= {name_key(each.name.replace(",", " ")): each.to_hit for each in stats.attacks}
    for end in range(len(words), 0, -1):
        if value := values.get(name_key(name := " ".join(words[:end]))):
            return name, value, " ".join(words[end:])
    value = " ".join(word for word in words if not _OPTIONS.find(word))
    return value, value, " ".join(word for word in words if _OPTIONS.find(word))


def _option(typed: str, known: dict[str, Option]) -> tuple[str, str]:
    """The option among the words, and the others, which are like `+1T6`."""
    words = typed.replace(",", " ").split()
    option, *others = [*filter(None, map(_OPTIONS.find, words))] or [""]
    rest = " ".join(word for word in words if not _OPTIONS.find(word))
    if others or (option and option not in known) or _CHANGE.sub("", rest).strip():
        raise Refusal("eon-options", text=quoted(typed), names=", ".join(known))
    return option, rest


def _check(
    context: MoveContext, fighter: Fighter, text: str, changes: str, option: Option
) -> tuple[Roll, int]:
    """The roll, and the Smärta that it was made with."""
    stats = context.stats(fighter)
    value = eon.value_of(text, stats.names.fields, stats.fields)
    pain = stats.counter(fighter, eon.PAIN).left if eon.PAIN in stats.counters else 0
    dice, points = option.roll - pain, 0
    for sign, count, bonus in _CHANGE.findall(changes):
        points += SIGNS[sign] * int(bonus or 0)
        dice += 0 if bonus else SIGNS[sign] * int(count or 1)
    value = Value.of_points(value.points + points) if points else value
    return context.roll(value.more(dice).notation), pain


def _damage(context: MoveContext, attacker: Fighter, text: str, more_dice: int) -> str:
    """Written out, so that it can be rolled later."""
    names, written = context.stats(attacker).names, []
    for part, kind in damage.typed_parts(text) if text else ():
        notation = damage.scaled(eon.as_in_eon(part, names.fields or {}), names)
        if value := Value.read(notation):
            notation = value.more(more_dice).notation if more_dice else notation
        elif more_dice:
            raise Refusal("eon-not-a-value", value=quoted(part))
        written.append(f"({notation}) {kind or damage.UNTYPED}")
        more_dice = 0
    return " + ".join(written)


def _defences(context: MoveContext, fighter: Fighter) -> tuple[str, ...]:
    """Dodging and the like, and then parrying with each melee weapon."""
    stats = context.stats(fighter)
    fields = (name for name in stats.fields if name_key(name) in _DEFENCES)
    weapons = (each.name for each in stats.attacks if each.kind == "melee" and each.to_hit)
    found = {name_key(name): name for name in (*fields, *weapons) if stats.is_eon}
    return tuple(found.values())[:_MOST_DEFENCES]

"""Moves and actions in words."""

import re
from collections.abc import Sequence
from itertools import groupby

from bot.core.markdown import Markup
from bot.core.text import Text, Words, bold, join, lines, small
from bot.games.dbj.rules import actions
from bot.games.dbj.rules.duel import Action, Deed, Duelist
from bot.games.dbj.rules.fighter import (
    MOVEMENTS,
    Attack,
    Clause,
    Effect,
    Fighter,
    Modifier,
    Transformation,
    Verb,
)
from bot.games.dbj.rules.house import HOUSE

ICONS = {
    Deed.MOVE: "👣",
    Deed.DASH: "💨",
    Deed.CONCENTRATE: "🧘",
    Deed.BARRIER: "🛡️",
    Deed.ATTACK: "👊",
    Deed.TRANSFORM: "🌟",
}


def name(fighter: Fighter, move: Attack | Transformation) -> Words:
    return Text(f"dbj-move.{slug(move.name)}") if fighter.shipped else move.name


def slug(shipped_move: str) -> str:
    return re.sub("[^a-z]+", "-", shipped_move.lower())


def action_name(fighter: Fighter, action: Action) -> Words:
    match action.deed:
        case Deed.ATTACK:
            return name(fighter, fighter.attacks[action.number])
        case Deed.TRANSFORM:
            return name(fighter, fighter.transformations[action.number])
        case Deed.MOVE | Deed.DASH:
            return Text(
                f"dbj-deed.{action.deed}-{'left' if action.number < 0 else 'right'}",
                spaces=abs(action.number),
            )
    return Text(f"dbj-deed.{action.deed}")


def icon(fighter: Fighter, action: Action) -> str:
    return (
        "💥"
        if action.deed is Deed.ATTACK and fighter.attacks[action.number].is_super
        else ICONS[action.deed]
    )


def action_facts(own: Duelist, action: Action) -> Words:
    match action.deed:
        case Deed.ATTACK:
            attack = own.fighter.attacks[action.number]
            return attack_facts(attack, own.harm_of(attack))
        case Deed.TRANSFORM:
            return form_facts(own.fighter.transformations[action.number])
        case Deed.BARRIER:
            about = Text("dbj-about.barrier", amount=actions.barrier_strength(own))
            return join(
                " · ",
                (
                    about,
                    _cost(HOUSE.barrier_cost),
                    Text("dbj-fact.cooldown", turns=HOUSE.barrier_cooldown),
                ),
            )
        case Deed.DASH:
            return join(" · ", (Text("dbj-about.dash"), _cost(abs(action.number))))
    return Text(f"dbj-about.{action.deed}", amount=own[Modifier.SPIRIT])


def attack_facts(attack: Attack, harm: int) -> Words:
    facts = (
        Text("dbj-fact.range", spaces=_span(*attack.reach)),
        Text("dbj-fact.speed", speed=attack.speed),
        Text("dbj-fact.damage", amount=harm),
        _cost(attack.ki, attack.fury),
        Text("dbj-fact.cooldown", turns=attack.cooldown) if attack.cooldown else None,
    )
    return join(" · ", facts)


def form_facts(form: Transformation) -> Words:
    boosts = (
        join(" ", (Text(f"dbj-modifier.{each}"), f"+{amount}"))
        for each, amount in form.boosts.items()
    )
    return join(" · ", (join(", ", boosts), _cost(form.ki, form.fury)))


def attack_text(attack: Attack) -> Words:
    standing = (
        Text("dbj-standing.roots") if attack.roots else None,
        Text("dbj-standing.dodges", speed=attack.dodges) if attack.dodges else None,
        Text("dbj-standing.immovable") if attack.immovable else None,
    )
    triggers = (
        join(": ", (Text(f"dbj-trigger.{trigger}"), join(", ", map(clause, clauses))))
        for trigger, clauses in attack.triggers.items()
    )
    return join(" · ", (*standing, *triggers))


def clause(each: Clause) -> Words:
    runs = [list(run) for _, run in groupby(each.options, lambda option: option.verb)]
    words = effect(runs[0][0], runs[0])
    for run in runs[1:]:
        words = Text("dbj-or", first=words, second=effect(run[0], run))
    return Text("dbj-overload", ki=each.overload, effect=words) if each.overload else words


def effect(first: Effect, run: Sequence[Effect] = ()) -> Words:
    amounts = [each.amount for each in run or (first,)]
    has_amount = first.verb in (*MOVEMENTS, Verb.COMBO)
    return join(
        " ", (Text(f"dbj-verb.{first.verb}"), "/".join(map(str, amounts)) if has_amount else None)
    )


def described(fighter: Fighter) -> list[Words]:
    own = Duelist.entering(None, "", fighter, 0)
    modifiers = (
        join(" ", (Text(f"dbj-modifier.{each}"), bold(Markup(own[each])))) for each in Modifier
    )
    moves = [
        *(Action(Deed.ATTACK, number) for number in range(len(fighter.attacks))),
        *(Action(Deed.TRANSFORM, number) for number in range(len(fighter.transformations))),
    ]
    return [
        join(" · ", (Markup(f"❤️ {own.life}"), *modifiers)),
        *(in_full(own, action) for action in moves),
    ]


def in_full(own: Duelist, action: Action) -> Words:
    fighter = own.fighter
    text = attack_text(fighter.attacks[action.number]) if action.deed is Deed.ATTACK else None
    title = join(" ", (Markup(icon(fighter, action)), bold(action_name(fighter, action))))
    return lines(join(" · ", (title, action_facts(own, action))), small(text) if text else None)


def _cost(ki: int, fury: int = 0) -> Words:
    return join(
        " + ",
        (
            Text("dbj-fact.fury", amount=fury) if fury else None,
            Text("dbj-fact.ki", amount=ki) if ki else None,
        ),
    )


def _span(least: int, most: int) -> str:
    return str(least) if least == most else f"{least}–{most}"

"""What happened in a battle, and an attack's dice, modifiers and chances."""

from collections.abc import Sequence
from dataclasses import astuple
from itertools import groupby

from bot.core.markdown import Markup
from bot.core.reply import Action, Button, Card, Reply, Style
from bot.core.text import Text, Words, bold, join, lines, percent, small
from bot.games.britanniam.present.units import (
    NAMED,
    army_words,
    lack_of_supply,
    place,
    signed,
    unit_words,
    units_words,
)
from bot.games.britanniam.rules import combat
from bot.games.britanniam.rules.battle import TYPES, Ruleset, Unit, type_words
from bot.games.britanniam.rules.combat import LOWEST_HIT, Clash, Outcome, Plan, Situation, Stat
from bot.games.britanniam.rules.grid import Arc
from bot.games.britanniam.rules.referee import (
    ArmyTest,
    CommandRolled,
    Event,
    Fought,
    Happened,
    Marched,
    UnitTest,
)
from bot.games.britanniam.rules.unit_orders import PlannedAttack

TRIAL = Action("wargame.trial")
ROLL_ODDS = Action("wargame.skirmish")
SOLO = Action("wargame.solo")


def narrate(events: Sequence[Event]) -> Words:
    if events[NAMED:] and all(isinstance(each, Marched) for each in events[1:]):
        return lines(*map(event_line, events[:NAMED]), Markup("…"))  # The map shows the rest.
    return lines(*map(event_line, events))


def event_line(event: Event) -> Words:
    match event:
        case Marched():
            return _march(event)
        case Fought():
            return lines(headline([event.attacker], event.defender), _result(event.clash))
        case CommandRolled():
            return Text(
                "wargame-command-roll",
                side=army_words(event.side),
                face=event.face,
                steady=event.steady,
                bonus=event.points - event.face,
                points=event.points,
            )
        case ArmyTest():
            return _morale(event)
        case Happened():
            side = event.side.words if event.side else ""
            told = Text(
                f"wargame-happened.{event.what}",
                units=units_words(event.units),
                side=side,
                name=event.name,
                number=event.number,
            )
            return lines(told, small(lack_of_supply())) if event.what == "unsupplied" else told


def _march(event: Marched) -> Words:
    before, after = event.before, event.after
    unit, start, to = unit_words(after), before.cell or "", place(after)
    if before.cell == after.cell:
        return Text("wargame-turned", unit=unit, to=to)
    if before.aboard:
        return Text("wargame-landed", unit=unit, start=before.side.tag(before.aboard), to=to)
    return Text("wargame-fled" if event.fled else "wargame-marched", unit=unit, start=start, to=to)


def _morale(test: ArmyTest) -> Words:
    half = test.value - sum(test.modifiers.values())
    army = Text(
        "wargame-army-test",
        side=test.side.words,
        faces=Markup(list(test.faces[:NAMED])),
        lowest=min(test.faces),
        sum=join(", ", (Markup(half), _modifiers(test.modifiers))),
        value=test.value,
    )
    ordered = sorted(test.units, key=lambda each: (each.value, list(each.modifiers)))
    return lines(
        army,
        *(_unit_tests(list(same)) for _, same in groupby(ordered, lambda each: each.modifiers)),
    )


def _unit_tests(tests: list[UnitTest]) -> Words:
    first = tests[0]
    verdict = Text(
        "wargame-unit-dissolves" if first.dissolves else "wargame-unit-holds",
        units=units_words([each.unit for each in tests]),
        value=first.value,
    )
    line = join(" · ", (verdict, _modifiers(first.modifiers)))
    return line if first.dissolves else small(line)


def _modifiers(modifiers: dict[str, int]) -> Words:
    return join(
        ", ",
        (
            join(" ", (signed(amount), Text(f"wargame-morale-modifier.{name}")))
            for name, amount in modifiers.items()
        ),
    )


def headline(attackers: Sequence[Unit], defender: Unit) -> Words:
    return Text("wargame-attacks", unit=units_words(attackers), target=unit_words(defender))


def _preview(plan: Plan) -> Words:
    return lines(*dice_lines(plan), *chance_lines(plan), _hopeless(plan))


def previews(intents: Sequence[PlannedAttack]) -> Words:
    """Attacks that are alike are shown once, so that a group's fit a phone's screen."""
    alike: dict[tuple[Unit, Plan], list[Unit]] = {}
    for each in intents:
        alike.setdefault((each.defender, each.plan), []).append(each.attacker)
    parts = (
        lines(
            headline(attackers, defender),
            chances_line(plan),
            small(join(" · ", dice_lines(plan))),
            _hopeless(plan),
        )
        for (defender, plan), attackers in alike.items()
    )
    return join("\n\n", parts)


def _result(clash: Clash) -> Words:
    outcome = bold(Text(f"wargame-outcome.{clash.outcome}"))
    chance = percent(combat.chances(clash.plan)[clash.outcome])
    working = (*dice_lines(clash.plan, clash.outcome), Text("wargame-chance-was", chance=chance))
    return lines(join(" ", (faces(clash), "→", outcome)), small(join(" · ", working)))


def chances_line(plan: Plan) -> Words:
    return Text("wargame-chances", chances=join(" · ", chance_lines(plan)))


def chance_lines(plan: Plan) -> list[Words]:
    return [
        join(": ", (Text(f"wargame-outcome.{outcome}"), bold(percent(chance))))
        for outcome, chance in combat.chances(plan).items()
    ]


def dice_lines(plan: Plan, outcome: Outcome | None = None) -> list[Words]:
    """After the roll, given its `outcome`, they have only the morale that mattered."""
    attacker, defender = (TYPES[plan.ruleset][name] for name in (plan.attacker, plan.defender))
    if plan.ruleset is Ruleset.BATTLE:
        return [_needed(plan, attacker.attack)]
    pools = [
        _stat_line(
            plan, Text("wargame-attack-dice", dice=plan.attack), attacker.attack, Stat.ATTACK
        ),
        _stat_line(
            plan, Text("wargame-defence-dice", dice=plan.defence), defender.defence, Stat.DEFENCE
        ),
    ]
    if plan.ruleset is Ruleset.CAMPAIGN:
        return pools
    morale = _stat_line(
        plan, Text("wargame-morale", morale=plan.morale), defender.morale, Stat.MORALE
    )
    if plan.own_morale is None:
        return [*pools, morale]
    total = Text("wargame-own-morale", morale=plan.own_morale)
    own = _stat_line(plan, total, attacker.morale, Stat.OWN_MORALE)
    if outcome:
        return [*pools, own if outcome is Outcome.ATTACKER_LOST else morale]
    matters = plan.own_morale != attacker.morale or plan.chance_of([Outcome.ATTACKER_LOST])
    return [*pools, morale, own] if matters else [*pools, morale]


def _needed(plan: Plan, value: int) -> Words:
    """The modifiers go on the roll, as in the rules, and not on the value that it must reach."""
    if not (modifiers := _named_modifiers(plan, Stat.ROLL)):
        return Text("wargame-needs", needed=plan.attack)
    return Text(
        "wargame-needs-modified",
        bonus=signed(value - plan.attack),
        modifiers=modifiers,
        value=value,
        needed=plan.attack,
    )


def faces(clash: Clash) -> Words:
    if clash.plan.ruleset is Ruleset.BATTLE:
        return Markup(f"🎲 {list(clash.attack_faces)} = {clash.score}")
    ours, theirs = (
        ", ".join(f"**{face}**" if face >= LOWEST_HIT else str(face) for face in pool)
        for pool in (clash.attack_faces, clash.defence_faces)
    )
    score = f"{combat.hits(clash.attack_faces)} : {combat.hits(clash.defence_faces)}"
    return Markup(f"⚔️ [{ours}] 🛡️ [{theirs}] = {score}")


def _stat_line(plan: Plan, total: Words, base: int, on: Stat) -> Words:
    named = _named_modifiers(plan, on)
    return join(" ", (total, Text("wargame-from", base=base, modifiers=named))) if named else total


def _named_modifiers(plan: Plan, on: Stat) -> Words:
    named = (
        join(" ", (signed(each.amount), Text(f"wargame-modifier.{each.name}")))
        for each in plan.modifiers
        if each.on is on
    )
    return join(", ", named)


def _hopeless(plan: Plan) -> Words | None:
    if not plan.is_hopeless:
        return None
    is_landing = plan.ruleset is Ruleset.LANDING
    return Text("wargame-cannot-shatter" if is_landing else "wargame-cannot-succeed")


def odds(plan: Plan, situation: Situation) -> Reply:
    arc, *numbers = astuple(situation)
    digits = "".join(f"{int(each):x}" for each in numbers)
    action = ROLL_ODDS(plan.ruleset, plan.attacker, plan.defender, arc, digits)
    card = Card(_preview(plan), pairing_title(plan), footer=Text(f"wargame-ruleset.{plan.ruleset}"))
    return Reply(card=card, rows=((Button(Text("wargame-roll"), action, "🎲", Style.MAIN),),))


def parse_situation(arc: Arc, digits: str) -> Situation:
    """As `odds` wrote it in its button: a hexadecimal digit for each field, in their order."""
    distance, worn, leader, *flags = (int(digit, 16) for digit in digits)
    return Situation(arc, distance, worn, leader, *map(bool, flags))


def invitation() -> Reply:
    styles = {Ruleset.LANDING: Style.MAIN}
    buttons = tuple(
        Button(Text(f"wargame-ruleset.{each}"), SOLO(each), style=styles.get(each, Style.PLAIN))
        for each in Ruleset
    )
    return Reply(Text("wargame-invitation"), rows=(buttons,))


def pairing_title(plan: Plan) -> Words:
    return join(" → ", (type_words(plan.attacker), type_words(plan.defender)))

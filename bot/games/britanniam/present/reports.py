"""An attack's dice, modifiers and chances, before its roll or after it."""

from collections.abc import Sequence
from dataclasses import astuple

from bot.core.markdown import Markup
from bot.core.reply import Action, Button, Card, Reply, Style
from bot.core.text import Text, Words, bold, join, lines, percent, signed, small
from bot.games.britanniam.present.units import unit_words, units_words
from bot.games.britanniam.rules import combat
from bot.games.britanniam.rules.battle import TYPES, Ruleset, Unit, type_words
from bot.games.britanniam.rules.combat import LOWEST_HIT, Clash, Outcome, Plan, Situation, Stat
from bot.games.britanniam.rules.grid import Arc
from bot.games.britanniam.rules.unit_orders import PlannedAttack

TRIAL = Action("wargame.trial")
ROLL_ODDS = Action("wargame.skirmish")
SOLO = Action("wargame.solo")


def headline(attackers: Sequence[Unit], defender: Unit) -> Words:
    return Text("wargame-attacks", unit=units_words(attackers), target=unit_words(defender))


def previews(attacks: Sequence[PlannedAttack]) -> Words:
    """Attacks that are alike are shown once, so that a group's fit a phone's screen."""
    alike: dict[tuple[Unit, Plan], list[Unit]] = {}
    for each in attacks:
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


def chances_line(plan: Plan) -> Words:
    return Text("wargame-chances", chances=join(" · ", _chance_lines(plan)))


def _chance_lines(plan: Plan) -> list[Words]:
    return [
        join(": ", (Text(f"wargame-outcome.{outcome}"), bold(percent(chance))))
        for outcome, chance in combat.chances(plan).items()
    ]


def dice_lines(plan: Plan, outcome: Outcome | None = None) -> list[Words]:
    """After the roll, given its `outcome`, they have only the morale that mattered."""
    attacker, defender = (TYPES[plan.ruleset][name] for name in (plan.attacker, plan.defender))
    if plan.ruleset is Ruleset.BATTLE:
        return [_needed(plan, attacker.attack)]
    attack = Text("wargame-attack-dice", dice=plan.attack)
    defence = Text("wargame-defence-dice", dice=plan.defence)
    pools = [
        _stat_line(plan, attack, attacker.attack, Stat.ATTACK),
        _stat_line(plan, defence, defender.defence, Stat.DEFENCE),
    ]
    if plan.ruleset is Ruleset.CAMPAIGN:
        return pools
    total = Text("wargame-morale", morale=plan.morale)
    morale = _stat_line(plan, total, defender.morale, Stat.MORALE)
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
    body = lines(*dice_lines(plan), *_chance_lines(plan), _hopeless(plan))
    card = Card(body, pairing_title(plan), footer=Text(f"wargame-ruleset.{plan.ruleset}"))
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

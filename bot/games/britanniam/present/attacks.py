"""An attack: its dice, each modifier by name, its exact chances, and how it fell."""

from dataclasses import dataclass

from bot.core.formats import Format
from bot.core.markdown import Markup
from bot.core.percent import percent
from bot.core.reply import Tone
from bot.core.text import Text, Words, bold, heading, join, lines, small
from bot.dice import Roll
from bot.games.britanniam.rules import combat
from bot.games.britanniam.rules.battle import Unit
from bot.games.britanniam.rules.combat import LOWEST_HIT, Clash, On, Outcome, Plan
from bot.games.britanniam.rules.tables import TYPES, Ruleset, type_words
from bot.table.checks import CheckKind, Explanation
from bot.table.records import Record, Request, Result

_BAD = (Outcome.ATTACKER_LOST, Outcome.ATTACKER_ROUTED)


@dataclass(frozen=True)
class Skirmish:
    clash: Clash


def unit_words(unit: Unit) -> Words:
    return join(" ", (bold(unit.id), type_words(unit.type)))


def title(plan: Plan) -> Words:
    return join(" → ", (type_words(plan.attacker), type_words(plan.defender)))


def preview(plan: Plan) -> Words:
    chances = (
        join(": ", (Text(f"wargame-outcome.{outcome}"), bold(percent(chance))))
        for outcome, chance in combat.chances(plan).items()
    )
    return lines(*_dice(plan), *chances, _hopeless(plan))


def told(clash: Clash) -> Words:
    return lines(
        join(" → ", (_faces(clash), bold(Text(f"wargame-outcome.{clash.outcome}")))),
        *_background(clash.plan),
    )


def result_of(clash: Clash, label: str = "") -> Result:
    """For the channel's history."""
    faces = (*clash.attack_faces, *clash.defence_faces)
    plan = clash.plan
    notation = (
        f"2d6 >= {plan.attack}"
        if plan.ruleset is Ruleset.BATTLE
        else f"{plan.attack}d6>=5 - {plan.defence}d6>=5"
    )
    roll = Roll(clash.score, notation=notation, faces=tuple((6, face) for face in faces))
    return Result(Request(notation, label), (roll,), check=SKIRMISH.of(Skirmish(clash)))


def signed(amount: int) -> Markup:
    return Markup(f"{amount:+}".replace("-", "−"))


def _explain(skirmish: Skirmish, _: Record) -> Explanation:
    clash = skirmish.clash
    body = lines(
        _faces(clash), heading(Text(f"wargame-outcome.{clash.outcome}")), *_background(clash.plan)
    )
    tone = (
        Tone.BAD
        if clash.outcome in _BAD
        else Tone.NEUTRAL
        if clash.outcome is Outcome.NOTHING
        else Tone.GOOD
    )
    return Explanation(body, tone, title(clash.plan))


def _background(plan: Plan) -> list[Words]:
    chances = (
        join(" ", (Text(f"wargame-outcome.{outcome}"), percent(chance)))
        for outcome, chance in combat.chances(plan).items()
    )
    return [*map(small, _dice(plan)), small(join(" · ", chances))]


def _dice(plan: Plan) -> list[Words]:
    attacker, defender = (TYPES[plan.ruleset][name] for name in (plan.attacker, plan.defender))
    if plan.ruleset is Ruleset.BATTLE:
        return [_line(plan, Text("wargame-needs", needed=plan.attack), attacker.attack, On.ROLL)]
    found = [
        _line(plan, Text("wargame-attack-dice", dice=plan.attack), attacker.attack, On.ATTACK),
        _line(plan, Text("wargame-defence-dice", dice=plan.defence), defender.defence, On.DEFENCE),
    ]
    if plan.ruleset is Ruleset.LANDING:
        found.append(
            _line(plan, Text("wargame-morale", morale=plan.morale), defender.morale, On.MORALE)
        )
        if plan.own_morale is not None and plan.own_morale != attacker.morale:
            found.append(
                _line(
                    plan,
                    Text("wargame-own-morale", morale=plan.own_morale),
                    attacker.morale,
                    On.OWN_MORALE,
                )
            )
    return found


def _line(plan: Plan, total: Words, base: int, on: On) -> Words:
    named = [
        join(" ", (signed(each.amount), Text(f"wargame-modifier.{each.name}")))
        for each in plan.modifiers
        if each.on is on
    ]
    return join(
        " ",
        (total, Text("wargame-from", base=base, modifiers=join(", ", named)) if named else None),
    )


def _faces(clash: Clash) -> Words:
    if clash.plan.ruleset is Ruleset.BATTLE:
        return Markup(f"🎲 {list(clash.attack_faces)} = {clash.score}")
    ours, theirs = (
        ", ".join(f"**{face}**" if face >= LOWEST_HIT else str(face) for face in faces)
        for faces in (clash.attack_faces, clash.defence_faces)
    )
    score = f"{combat.hits(clash.attack_faces)} : {combat.hits(clash.defence_faces)}"
    return Markup(f"⚔️ [{ours}] 🛡️ [{theirs}] = {score}")


def _hopeless(plan: Plan) -> Words | None:
    if not plan.is_hopeless:
        return None
    return (
        Text("wargame-cannot-shatter")
        if plan.ruleset is Ruleset.LANDING
        else Text("wargame-cannot-succeed")
    )


SKIRMISH = CheckKind("wargame", Format(Skirmish), _explain)

"""One attack with no battle around it: its chances, its card, and the way on to a battle."""

from dataclasses import astuple, dataclass

from bot.core.formats import Format
from bot.core.reply import Action, Button, Card, Reply, Style, Tone
from bot.core.text import Text, Words, heading, join, lines, small
from bot.dice import Roll
from bot.games.britanniam.present import attacks
from bot.games.britanniam.rules.combat import LOWEST_HIT, SUCCESSES, Clash, Outcome, Plan
from bot.games.britanniam.rules.grid import Arc
from bot.games.britanniam.rules.situations import Situation
from bot.games.britanniam.rules.tables import Ruleset, type_words
from bot.table.checks import CheckKind, Explanation
from bot.table.records import Record, Request, Result

TRIAL = Action("wargame.trial")
ROLL = Action("wargame.skirmish")
SOLO = Action("wargame.solo")
_TONES = {**dict.fromkeys(SUCCESSES, Tone.GOOD), Outcome.WORN: Tone.NEUTRAL}


@dataclass(frozen=True)
class Skirmish:
    clash: Clash


def odds(plan: Plan, situation: Situation) -> Reply:
    arc, *numbers = astuple(situation)
    digits = "".join(f"{int(each):x}" for each in numbers)
    action = ROLL(plan.ruleset, plan.attacker, plan.defender, arc, digits)
    card = Card(attacks.preview(plan), _title(plan), footer=Text(f"wargame-ruleset.{plan.ruleset}"))
    return Reply(card=card, rows=((Button(Text("wargame-roll"), action, "🎲", Style.MAIN),),))


def situation_in(arc: Arc, digits: str) -> Situation:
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


def result_of(clash: Clash, label: str = "") -> Result:
    """For the channel's history."""
    faces, plan = (*clash.attack_faces, *clash.defence_faces), clash.plan
    pools = f"{plan.attack}d6>={LOWEST_HIT} - {plan.defence}d6>={LOWEST_HIT}"
    notation = f"2d6 >= {plan.attack}" if plan.ruleset is Ruleset.BATTLE else pools
    roll = Roll(clash.score, notation=notation, faces=tuple((6, face) for face in faces))
    return Result(Request(notation, label), (roll,), check=SKIRMISH.of(Skirmish(clash)))


def _title(plan: Plan) -> Words:
    return join(" → ", (type_words(plan.attacker), type_words(plan.defender)))


def _explain(skirmish: Skirmish, _: Record) -> Explanation:
    clash = skirmish.clash
    body = lines(
        attacks.faces(clash),
        heading(Text(f"wargame-outcome.{clash.outcome}")),
        *map(small, attacks.dice(clash.plan)),
        small(join(" · ", attacks.chances(clash.plan))),
    )
    return Explanation(body, _TONES.get(clash.outcome, Tone.BAD), _title(clash.plan))


SKIRMISH = CheckKind("wargame", Format(Skirmish), _explain)

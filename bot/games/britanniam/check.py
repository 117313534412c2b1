"""An attack as an entry in the channel's history of rolls."""

from dataclasses import dataclass

from bot.core.formats import Format
from bot.core.reply import Tone
from bot.core.text import Text, heading, lines, small
from bot.dice import Die, Roll, Term
from bot.games.britanniam.present import reports
from bot.games.britanniam.rules.battle import Ruleset
from bot.games.britanniam.rules.combat import LOWEST_HIT, SUCCESSES, Clash, Outcome
from bot.table.checks import CheckKind, Explanation
from bot.table.records import Record, Request, Result

_TONES = {**dict.fromkeys(SUCCESSES, Tone.GOOD), Outcome.WORN: Tone.NEUTRAL}


@dataclass(frozen=True)
class Skirmish:
    """What is stored to explain the roll later."""

    clash: Clash


def result_of(clash: Clash, label: str = "") -> Result:
    """For the channel's history."""
    faces, plan = (*clash.attack_faces, *clash.defence_faces), clash.plan
    pools = f"{plan.attack}d6>={LOWEST_HIT} - {plan.defence}d6>={LOWEST_HIT}"
    notation = f"2d6 >= {plan.attack}" if plan.ruleset is Ruleset.BATTLE else pools
    drawn = tuple((6, face) for face in faces)
    roll = Roll(clash.score, notation=notation, faces=drawn, terms=_terms(clash))
    return Result(Request(notation, label), (roll,), check=SKIRMISH.of(Skirmish(clash)))


def _terms(clash: Clash) -> tuple[Term, ...]:
    """In a pool, the defender's hits count against the attacker's."""
    counted = clash.plan.ruleset is not Ruleset.BATTLE
    return tuple(
        Term(tuple(Die(6, n, n, score=hit * (n >= LOWEST_HIT)) for n in faces), counted=counted)
        for faces, hit in ((clash.attack_faces, int(counted)), (clash.defence_faces, -1))
    )


def _explain(skirmish: Skirmish, _: Record) -> Explanation:
    clash = skirmish.clash
    body = lines(
        heading(Text(f"wargame-outcome.{clash.outcome}")),
        reports.faces(clash),
        *map(small, reports.dice_lines(clash.plan, clash.outcome)),
        small(reports.chances_line(clash.plan)),
    )
    return Explanation(body, _TONES.get(clash.outcome, Tone.BAD), reports.pairing_title(clash.plan))


SKIRMISH = CheckKind("wargame", Format(Skirmish), _explain)

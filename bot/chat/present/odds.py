"""A roll's chances, in words and as a chart."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from bot import dice
from bot.chat.present.dice import how_read
from bot.core.markdown import Markup, code, shorten
from bot.core.refusal import Refusal
from bot.core.reply import Card, Reply, Say
from bot.core.text import (
    Joined,
    Text,
    Words,
    decimal,
    heading,
    join,
    lines,
    per_hundred,
    percent,
    percent_digits,
    small,
)
from bot.dice import Names, Odds
from bot.dice.tree import Comparison
from bot.drawing.chart import Bar, chart, named_chart
from bot.rulesets.checks import Check
from bot.rulesets.odds import Chance, CheckOdds, odds_of
from bot.rulesets.wording import MARKS

_BARS = 41
_TAIL = Fraction(1, 2000)
"""A chart leaves out so much at each end of a wide range."""
_LONGEST_FRACTION = 10**6


@dataclass(frozen=True)
class Chart:
    """A `Picture` of chances as bars."""

    bars: tuple[Bar, ...]
    description: Words

    def draw(self, say: Say) -> bytes:
        return chart(self.bars, say)


@dataclass(frozen=True)
class OutcomeChart:
    """A `Picture` of a check's outcomes, as bars beside their names."""

    outcomes: tuple[Chance, ...]
    description: Words

    def draw(self, say: Say) -> bytes:
        bars = (Bar(say(e.name), float(e.share), float(bool(e.success))) for e in self.outcomes)
        return named_chart([*bars], say)


def of_check(check: Check, inputs: Mapping[str, int]) -> Reply:
    """Like `answer`, for a ruleset's check."""
    odds = odds_of(check, inputs)
    if not check.keys.outcomes:
        return shown(_of_totals(odds), notes=_shares(odds, odds.notes))
    succeeding = [each.share for each in odds.outcomes if each.success]
    success = Text("odds-target", chance=_share(odds, sum(succeeding, Fraction())))
    body = lines(
        code(odds.notation),
        heading(success) if succeeding else None,
        *_shares(odds, odds.outcomes),
        *map(small, (*_shares(odds, odds.notes), *_sampling(odds))),
    )
    chart = OutcomeChart(odds.outcomes, Text("odds-chart"))
    return Reply(card=Card(body, Text("odds-title"), odds.title), picture=chart)


def check_in_plain_lines(check: Check, inputs: Mapping[str, int]) -> list[Words]:
    odds = odds_of(check, inputs)
    notes = _shares(odds, odds.notes)
    if not check.keys.outcomes:
        return [*in_plain_lines(_of_totals(odds)), *notes]
    return [odds.notation, *_shares(odds, odds.outcomes), *notes, *_sampling(odds)]


def _of_totals(odds: CheckOdds) -> Odds:
    out_of = math.lcm(*(each.share.denominator for each in odds.outcomes))
    ways = {int(each.id): int(each.share * out_of) for each in odds.outcomes}
    return Odds(odds.notation, ways, out_of, samples=odds.samples)


def _shares(odds: CheckOdds, chances: Iterable[Chance]) -> list[Words]:
    return [
        join(" ", (MARKS[each.success], join(": ", (each.name, _share(odds, each.share)))))
        for each in chances
        if each.share
    ]


def _share(odds: CheckOdds, share: Fraction) -> Words:
    return _worded(share, is_sampled=bool(odds.samples), is_cut=False)


def _sampling(odds: Odds | CheckOdds) -> list[Words]:
    margin = _number(100 * odds.margin)
    return [Text("odds-sampled", samples=odds.samples, margin=margin)] if odds.samples else []


def answer(text: str, target: int | None, versus: str, names: Names) -> Reply:
    """All the slow work of `/odds`, whose result is far smaller than the chances themselves."""
    own = dice.odds(text, names=names)
    other = dice.odds(versus, names=names) if versus.strip() else None
    if (own.target and target is not None) or (other and other.target):
        raise Refusal("odds-two-targets")
    if target is not None:
        own = replace(own, target=Comparison(">=", target), notation=f"{own.notation} >= {target}")
    return shown(own, other)


def shown(odds: Odds, versus: Odds | None = None, notes: Iterable[Words] = ()) -> Reply:
    body = lines(
        code(shorten(odds.notation, 900)),
        *map(heading, _target(odds)),
        *_figures(odds),
        *map(small, _caveats(odds)),
        *notes,
        *(_versus(odds, versus) if versus else ()),
        how_read([*odds.readings, *(versus.readings if versus else ())]),
    )
    picture = Chart(_bars(odds, versus), Text("odds-chart"))
    return Reply(card=Card(body, Text("odds-title")), picture=picture)


def in_plain_lines(odds: Odds) -> list[Words]:
    """For a terminal, with a chart made of characters."""
    bars = _bars(odds, None)
    highest = max(bar.share for bar in bars)
    rows = (_row(bar, highest) for bar in bars)
    return [odds.notation, *_target(odds), *_figures(odds), *_caveats(odds), *rows]


def _row(bar: Bar, highest: float) -> Words:
    share = per_hundred(percent_digits(bar.share).rjust(6))
    return Joined(" ", (bar.label.rjust(8), share, "#" * round(50 * bar.share / highest)))


def _target(odds: Odds) -> list[Words]:
    if not odds.target:
        return []
    return [Text("odds-target", chance=_chance(odds, odds.chance(odds.target.matches)))]


def _figures(odds: Odds) -> list[Words]:
    low, middle, high = (Markup(odds.quantile(Fraction(each, 20))) for each in (1, 10, 19))
    ends = Text("odds-range", lowest=Markup(min(odds.ways)), highest=Markup(max(odds.ways)))
    mean, deviation = _number(odds.mean), _number(odds.deviation)
    usual = Text("odds-usual", low=low, high=high)
    return [
        Text("odds-mean", mean=mean, deviation=deviation, median=middle),
        join(" ", (usual, None if odds.samples or odds.cut else ends)),
    ]


def _caveats(odds: Odds) -> list[Words]:
    if odds.cut:
        return [Text("odds-cut", bound=Markup(f"1e{math.ceil(math.log10(odds.cut))}"))]
    return _sampling(odds)


def _versus(odds: Odds, versus: Odds) -> list[Words]:
    higher, same, lower = (_chance(odds, each, versus) for each in odds.against(versus))
    return [
        Text("odds-versus", dice=code(shorten(versus.notation, 900)), mean=_number(versus.mean)),
        heading(Text("odds-higher", chance=higher)),
        Text("odds-otherwise", same=same, lower=lower),
        *map(small, _caveats(versus)),
    ]


def _chance(odds: Odds, chance: Fraction, other: Odds | None = None) -> Words:
    both = (odds, other or odds)
    is_sampled, is_cut = any(each.samples for each in both), any(each.cut for each in both)
    return _worded(chance, is_sampled=is_sampled, is_cut=is_cut)


def _worded(chance: Fraction, *, is_sampled: bool, is_cut: bool) -> Words:
    if is_sampled:
        return per_hundred(f"≈ {float(chance) * 100:.0f}")
    is_exact = not is_cut and 1 < chance.denominator <= _LONGEST_FRACTION
    return join(" ", (percent(chance), Markup(f"({chance})") if is_exact else None))


def _number(value: Fraction | float) -> Words:
    return decimal(f"{float(value):.2f}".rstrip("0"))


def _bars(odds: Odds, versus: Odds | None) -> tuple[Bar, ...]:
    both = (odds, versus or odds)
    low, high = min(min(each.ways) for each in both), max(max(each.ways) for each in both)
    if high - low >= _BARS:
        low = min(each.quantile(_TAIL) for each in both)
        high = max(each.quantile(1 - _TAIL) for each in both)
    width = (high - low) // _BARS + 1

    def shares(of: Odds, wanted: Callable[[int], bool]) -> list[float]:
        sums = Counter[int]()
        for total, ways in of.ways.items():
            sums[(total - low) // width] += ways * wanted(total)
        return [sums[at] / of.out_of for at in range((high - low) // width + 1)]

    own = shares(odds, lambda _: True)
    marked = shares(odds, odds.target.matches if odds.target else lambda _: False)
    beside = shares(versus, lambda _: True) if versus else None
    return tuple(
        Bar(str(low + at * width), share, marked[at], beside[at] if beside else None)
        for at, share in enumerate(own)
    )

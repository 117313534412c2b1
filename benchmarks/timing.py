"""Timing functions in this process."""

from statistics import median
from time import perf_counter


def in_turns(works, *, rounds, calls=1):
    """The median seconds for a call of each. Taking turns spreads a busy spell over them all."""
    times = [[_seconds(work, calls) for work in works] for _ in range(rounds)]
    return [median(each) for each in zip(*times, strict=True)]


def _seconds(work, calls):
    start = perf_counter()
    for _ in range(calls):
        work()
    return (perf_counter() - start) / calls

"""The manual's figure holds for these forces. `python -m benchmarks.battles landing` gives it."""

from collections import Counter

from bot.games.britanniam.rules import scenarios
from bot.games.britanniam.rules.battle import Ruleset


def test_the_landing_has_the_forces_that_were_measured():
    assert Counter(unit.type for unit in scenarios.shipped(Ruleset.LANDING).units) == {
        "roman-warship": 4,
        "roman-cohort": 4,
        "roman-artillery": 1,
        "roman-command": 1,
        "british-leader": 1,
        "british-chariots": 5,
        "british-retinue": 2,
        "british-foot": 5,
    }

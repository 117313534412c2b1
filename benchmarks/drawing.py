"""Drawing a map, beside Discord's deadline, and dice, beside the time that they may add."""

import asyncio
from dataclasses import replace
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks import report
from benchmarks.timing import in_turns
from bot import dice
from bot.chat.present.dice_pictures import picture_of
from bot.chat.render import Renderer
from bot.core.reply import Reply
from bot.games import britanniam
from bot.games.britanniam.present.map import Map
from bot.games.britanniam.rules import grid, scenarios
from bot.games.britanniam.rules.battle import Ruleset
from bot.i18n.catalog import Catalog
from bot.i18n.languages import Language
from bot.table.records import Request, Result

DEADLINE = 3
UNITS = 60
FOR_DICE = 0.02
ROLLS = ("1d20+5 adv", "8d6", "40d10>=8")
BOARDS = ((16, 12), (grid.MAX_COLUMNS, grid.MAX_ROWS))


def crowded_battle(columns, rows):
    """The shipped battle's units over and over, between water and hills."""
    shipped = scenarios.shipped(Ruleset.BATTLE)
    units = [
        replace(unit, id=f"{unit.id[0]}{at + 1}", cell=grid.cell_at((at % 10 + 3, at // 10)))
        for at, unit in zip(range(UNITS), cycle(shipped.units))
    ]
    return replace(shipped, units=tuple(units), map=("~~".ljust(columns - 3, ".") + "^^^",) * rows)


def draw(battle, catalog):
    return Map(battle).draw(partial(catalog.plain, language=Language.ENGLISH))


async def time_dice(catalog):
    """From a fresh roll to the file, by way of a worker. The first rolls fill its cache."""
    renderer = Renderer(catalog, Language.ENGLISH)
    for notation in ROLLS:
        times = []
        for _ in range(201):
            result = Result(Request(notation), tuple(dice.roll(notation)))
            start = perf_counter()
            renderer.message(await renderer.drawn(Reply(picture=picture_of(result))))
            times.append(perf_counter() - start)
        detail = f"A picture of {notation}: {median(times) * 1e3:.1f} ms of {FOR_DICE * 1e3:.0f}"
        report.at_most(1, median(times) / FOR_DICE, detail)


def main():
    catalog = Catalog([Path(britanniam.__file__).with_name("locales")])
    for columns, rows in BOARDS:
        (seconds,) = in_turns([partial(draw, crowded_battle(columns, rows), catalog)], rounds=15)
        detail = (
            f"{UNITS} units on {columns} × {rows} cells: {seconds * 1e3:.0f} ms of {DEADLINE} s"
        )
        report.at_most(0.1, seconds / DEADLINE, detail)
    asyncio.run(time_dice(catalog))


if __name__ == "__main__":
    main()

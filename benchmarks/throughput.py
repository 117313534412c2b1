"""/roll with 32 in flight, beside a bare discord.py bot."""

import asyncio
import sqlite3
import sys
from contextlib import closing
from statistics import median
from time import perf_counter

from benchmarks import bare_bot, report
from benchmarks.crowd import Crowd
from benchmarks.rolling import ROLLS
from benchmarks.running import running

IN_FLIGHT = 32
BARE_BOT = (sys.executable, bare_bot.__file__)


async def burst(bot, rolls):
    """Rolls a second, and the bot's processor seconds for each."""
    rolls = list(rolls)
    start, used = perf_counter(), bot.processor_seconds()
    await bot.ask_all(rolls, IN_FLIGHT)
    return len(rolls) / (perf_counter() - start), (bot.processor_seconds() - used) / len(rolls)


def stored_rolls(bot):
    with closing(sqlite3.connect(bot.database)) as database:
        return database.execute("SELECT count(*) FROM rolls").fetchone()[0]


async def measure(users=1000, rolls=2000, rounds=5):
    async with running() as alea, running(*BARE_BOT) as bare:
        crowd, others = Crowd(alea.discord.server, users), Crowd(bare.discord.server, users)
        await alea.ask_all(crowd.new_sheets(), IN_FLIGHT)
        await alea.ask_all(crowd.new_fields(), IN_FLIGHT)
        bursts = [
            (
                await burst(bare, others.rolls(rolls)),
                await burst(alea, crowd.rolls(rolls, ROLLS)),
                await burst(alea, crowd.rolls(rolls // 4, ["1d20+5 stealth"])),
                await burst(alea, crowd.rolls(rolls // 4, ["1d20+@str"])),
            )
            for _ in range(rounds)
        ]
        assert stored_rolls(alea) == rounds * (rolls + 2 * (rolls // 4))
    return [tuple(map(median, zip(*each, strict=True))) for each in zip(*bursts, strict=True)]


def described(name, rate, processor_seconds):
    return f"{name} {rate:.0f} a second ({processor_seconds * 1e6:.0f} µs of processor each)"


def main():
    bare, plain, with_words, with_sheet = asyncio.run(measure())
    print(f"  {described('Bare bot', *bare)}")
    report.at_least(1 / 3, plain[0] / bare[0], described("Alea", *plain))
    report.no_target(with_words[0] / bare[0], described("Alea with a label", *with_words))
    report.no_target(with_sheet[0] / bare[0], described("Alea with a sheet", *with_sheet))


if __name__ == "__main__":
    main()

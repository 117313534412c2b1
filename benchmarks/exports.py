"""/history export and /mydata export of 50,000 rolls, beside 5,000."""

import asyncio
from statistics import median
from time import perf_counter

from benchmarks import report
from benchmarks.filling import repeat_roll
from benchmarks.running import running
from tests.process.interaction import command
from tests.process.world import User


async def measure(rolls):
    """The seconds until each export's file has arrived."""
    async with running() as bot:
        ann, channel, times = User("Ann"), bot.discord.channel, {}
        await bot.ask(command(ann, channel, "roll", dice="1d20+5 adv vs 15 # longsword"))
        # Someone else asks for the history, since an export uses up its user's share of work.
        for _ in range(2):  # The first round, of one roll, warms up.
            exports = {
                "/history export": command(User("Bob"), channel, "history", export=True),
                "/mydata export": command(ann, channel, "mydata export"),
            }
            if times:
                repeat_roll(bot.database, rolls - 1)
            for name, sent in exports.items():
                start = perf_counter()
                reply = await bot.finish(sent)
                times[name] = perf_counter() - start
                assert reply.files, reply
                assert not sent.followups, sent.followups
        assert f"{rolls:,}" in exports["/history export"].reply
    return times


def main(rolls=50_000, rounds=3):
    """The two sizes take turns, which spreads a busy spell over both."""
    runs = [asyncio.run(measure(count)) for count in (rolls // 10, rolls) * rounds]
    few, many = ({key: median(e[key] for e in runs[at::2]) for key in runs[0]} for at in (0, 1))
    for name in few:
        detail = f"{name}: {rolls // 10:,} rolls {few[name]:.2f} s, {rolls:,} {many[name]:.2f} s"
        report.at_most(12, many[name] / few[name], detail)


if __name__ == "__main__":
    main()

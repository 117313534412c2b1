"""A bystander's longest wait for /roll while one member sends each command's worst input.

`python -m benchmarks.worst fight duel` runs only those scenes of `worst_cases`.
"""

import asyncio
import re
import sqlite3
import sys
from contextlib import asynccontextmanager, closing
from dataclasses import replace
from time import perf_counter

from aiohttp import ClientSession, web

from benchmarks import report
from benchmarks.crowd import Crowd
from benchmarks.running import no_collections, running
from benchmarks.steps import Seat, Type
from benchmarks.worst_cases import SCENES
from bot.core.budget import MAX_COMMANDS, WINDOW
from tests.process.watch import PATIENCE
from tests.process.world import Server, new_id

LONGEST_WAIT = 1
_PAUSE = 0.03
_BUDGET_SPENT = "too much work for one command"
_FINISHED = re.compile(r'^alea_commands_total\{command="([^"]+)",outcome="(\w+)"} (.+)', re.M)


def without_a_case(commands):
    """Of the commands as the bot sends them to Discord, those that no scene measures."""
    cases = [case for stages in SCENES.values() for stage in stages for case in stage.cases]
    return {*_leaves(commands)} - {case[-1].name for case in cases}


def _leaves(commands):
    for each in commands:
        nested = [option for option in each.get("options", ()) if option["type"] in (1, 2)]
        yield from [f"{each['name']} {name}" for name in _leaves(nested)] or [each["name"]]


class Trials:
    """Each trial starts from a copy of the database, in which the member is given a new id.

    They keep all that they have made, and nobody waits for their rate limit to run out.
    """

    def __init__(self, bot, seat, scrape):
        self.bot, self.seat, self._scrape = bot, seat, scrape
        self._bystanders = Crowd(Server(), 100)
        self._begun = 0

    async def prepare(self, steps):
        for step in steps:
            if callable(step):  # It fills the database where commands would take too long.
                step(self.bot.database)
                continue
            if f"{WINDOW.seconds} seconds" in (refusal := await self._send(step)):
                self._rest()
                refusal = await self._send(step)
            assert not refusal, f"{step}: {refusal}"

    async def run(self, case, times):
        """The bystander's longest wait, by the clock and in the bot's processor time."""
        *before, step = case
        await self.prepare(before)
        self._rest()
        sending = asyncio.create_task(self._send(step, times))
        rolls = []
        while not (rolls and sending.done()):
            rolls.append(asyncio.create_task(self._wait()))
            await asyncio.sleep(_PAUSE)
        waits, refusal = await asyncio.gather(*rolls), sending.result()
        # Any other refusal is quick, and so means that the case measures nothing.
        is_expected = step.refusal in refusal if step.refusal else not refusal
        assert times > 1 or is_expected or _BUDGET_SPENT in refusal, f"{step}: {refusal!r}"
        return tuple(map(max, zip(*waits, strict=True)))

    def snapshot(self):
        """Returns the function that goes back to this moment."""
        copy, seat = sqlite3.connect(":memory:"), replace(self.seat, sent=[*self.seat.sent])
        with closing(sqlite3.connect(self.bot.database)) as database:
            database.backup(copy)
        bodies = [(message, dict(message.body)) for message in seat.answers]

        def restore():
            for message, body in bodies:  # A move takes the controls off an earlier message.
                message.body = dict(body)
            self.seat = replace(seat, sent=[*seat.sent])
            with closing(sqlite3.connect(self.bot.database)) as database:
                copy.backup(database)
            self._rest()

        return restore

    async def _wait(self):
        used = self.bot.processor_seconds()
        seconds = await self.bot.ask(*self._bystanders.rolls(1, ["1d20"]))
        return seconds, self.bot.processor_seconds() - used

    def _rest(self):
        before = self.seat.users
        self.seat.users = {role: replace(user, id=new_id()) for role, user in before.items()}
        ids = [(user.id, self.seat.now(role).id) for role, user in before.items()]
        columns = "SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c"
        with closing(sqlite3.connect(self.bot.database)) as database:
            with database:
                for table, name in database.execute(columns).fetchall():
                    change = f'"{name}" = replace("{name}", :old, :new) WHERE instr("{name}", :old)'
                    for old, new in ids:
                        database.execute(f"UPDATE {table} SET {change}", {"old": old, "new": new})
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    async def _send(self, step, times=1):
        """Returns when the bot has done all that follows from it, with any refusal of the first."""
        first, *_ = sent = [step.interaction(self.seat) for _ in range(times)]
        self.seat.sent += sent
        if not isinstance(step, Type) and step.name != "roll":  # These end with their answer.
            self._begun += times
        for each in sent:
            await self.bot.discord.send(each)
        async with asyncio.timeout(PATIENCE):
            for each in sent:
                await each.answered.wait()
            while await self._finished() < self._begun:  # noqa: ASYNC110
                await asyncio.sleep(_PAUSE)
        texts = (message.text for message in filter(None, (first.reply, *first.followups)))
        return next((text for text in texts if text.startswith("⚠️")), "")

    async def _finished(self):
        """Only the metrics tell when the last edit of a board has been made."""
        counts = _FINISHED.findall(await self._scrape())
        assert all(outcome != "error" for _, outcome, _ in counts), self.bot.program.output
        return sum(float(count) for name, _, count in counts if name != "roll")


@asynccontextmanager
async def serving(files):
    """Stands in for Discord's store of attachments. Yields its address."""

    async def get(request):
        return web.Response(body=files[request.match_info["id"]])

    application = web.Application()
    application.router.add_get("/{id}", get)
    await (runner := web.AppRunner(application, access_log=None)).setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    try:
        yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()


@asynccontextmanager
async def trials():
    files = {}
    async with running(METRICS_PORT="0") as bot, serving(files) as url, ClientSession() as client:
        port = (await bot.program.says(r"/metrics on 127\.0\.0\.1 port (\d+)"))[1]

        async def scrape():
            only = {"name[]": "alea_commands_total"}
            async with client.get(f"http://127.0.0.1:{port}/metrics", params=only) as page:
                return await page.text()

        yield Trials(bot, Seat(bot.discord, files, url), scrape)


async def measure(scenes):
    """Yields each scene's name and case, with the figures for one and for the most at once."""
    async with trials() as each:
        missing = without_a_case(each.bot.discord.syncs[-1])
        assert not missing, f"These commands have no case: {sorted(missing)}"
        empty = each.snapshot()
        for name, stages in scenes.items():
            empty()
            for stage in stages:
                await each.prepare(stage.setup)
                restore = each.snapshot()
                for case in stage.cases:
                    figures = []
                    for times in (1, MAX_COMMANDS):
                        figures.append(await each.run(case, times))
                        restore()
                    yield name, case[-1], *figures


async def _report(scenes):
    longest, start = 0, perf_counter()
    async for scene, step, (once, cost), (many, costs) in measure(scenes):
        longest = max(longest, once, many)
        print(
            f"  {scene:<9} {step!s:<50.50} once {once:.2f} s ({cost:.2f} s of processor),"
            f" {MAX_COMMANDS} at once {many:.2f} s ({costs:.2f} s)"
            + " MISSED"
            * (max(once, many) > LONGEST_WAIT),
            flush=True,
        )
    detail = f"The longest wait in {perf_counter() - start:.0f} s was {longest:.2f} s"
    report.at_most(1, longest / LONGEST_WAIT, f"{detail}, beside {LONGEST_WAIT} s")


def main(*names):
    with no_collections():
        asyncio.run(_report({name: SCENES[name] for name in names or SCENES}))


if __name__ == "__main__":
    main(*sys.argv[1:])

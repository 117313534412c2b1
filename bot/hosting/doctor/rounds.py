"""`alea doctor`: every check, one line each. It changes nothing."""

from collections.abc import AsyncIterator

import click

from bot.core.refusal import Refusal
from bot.core.text import Text
from bot.hosting.doctor import application, machine
from bot.hosting.doctor.finding import Check, Finding, Verdict
from bot.settings import read_settings
from bot.terminal import spoken


async def report(*, offline: bool) -> bool:
    """Print each finding as it is made. True unless one failed."""
    is_well = True
    async for finding in _findings(offline):
        click.echo(" ".join(spoken(finding.line()).split()))
        is_well &= finding.verdict is not Verdict.FAILED
    return is_well


async def _findings(offline: bool) -> AsyncIterator[Finding]:
    try:
        settings = read_settings()
    except Refusal as refusal:
        yield Finding(Check.SETTINGS, Verdict.FAILED, refusal.text)
        return
    yield Finding(Check.SETTINGS, Verdict.OK, Text("doctor-settings"))
    async for finding in machine.findings(settings):
        yield finding
    for finding in await application.findings(settings, offline=offline):
        yield finding

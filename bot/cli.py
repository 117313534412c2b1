"""The `alea` command. Each subcommand imports what it needs, so that `alea roll` starts fast."""

import asyncio
import importlib.util
import io
import sys
from collections.abc import Iterable
from typing import IO, TYPE_CHECKING, Any

import click

from bot import dice
from bot.cli_database import backup, copy_db, restore
from bot.core.refusal import Refusal
from bot.core.text import Text, Words
from bot.core.uploads import MAX_UPLOAD, decoded
from bot.i18n.languages import Language
from bot.rulesets import commands, load, wording
from bot.rulesets.inputs import Invocation
from bot.terminal import say, spoken

if TYPE_CHECKING:
    from bot.settings import Settings


class _Commands(click.Group):
    def main(self, *args: Any, **options: Any) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.errors == "strict":
            sys.stdout.reconfigure(errors="replace")  # Windows redirects it in a code page.
        # Or on Windows the * of `alea roll 2d6 * 3` would become the folder's files.
        options["windows_expand_args"] = False
        return super().main(*args, **options)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            raise click.ClickException(spoken(refusal.text)) from None
        except click.UsageError as error:  # It quotes the argument, which may be a database's URL.
            from bot.hosting.redaction import without_passwords

            raise click.UsageError(without_passwords(error.format_message()), error.ctx) from None


@click.group(cls=_Commands, invoke_without_command=True, help=say("cli"))
@click.version_option(package_name="alea-dicebot")
@click.pass_context
def main(context: click.Context) -> None:
    if context.invoked_subcommand:
        return
    if _settings().has_token:
        context.invoke(run)
    else:
        click.echo(say("cli-no-token-so-demo"))
        context.invoke(demo)


@main.command(help=say("cli-run"))
def run() -> None:
    from bot.serve import serve

    if sys.platform == "win32":  # uvloop, which answers a tenth more rolls, has no build for it.
        asyncio.run(serve(_settings()))
    else:
        import uvloop

        uvloop.run(serve(_settings()))


@main.command(help=say("cli-sync"))
def sync() -> None:
    from bot.serve import send_commands

    asyncio.run(send_commands(_settings()))


@main.command(help=say("cli-health"))
@click.option("--timeout", type=click.IntRange(1, 600), default=5, help=say("cli-health.timeout"))
def health(timeout: int) -> None:
    from bot.hosting.health import ask

    is_healthy, reason = ask(_settings(), timeout)
    if not is_healthy:
        raise click.ClickException(reason)
    click.echo(reason)


@main.command(help=say("cli-doctor"))
@click.option("--offline", is_flag=True, help=say("cli-doctor.offline"))
def doctor(offline: bool) -> None:
    from bot.hosting.doctor import report

    if not asyncio.run(report(offline=offline)):
        raise SystemExit(1)


@main.command(help=say("cli-demo"))
@click.option("--port", type=click.IntRange(0, 65535), default=0, help=say("cli-demo.port"))
@click.option("--no-browser", is_flag=True, help=say("cli-demo.no-browser"))
@click.option(
    "--language",
    type=click.Choice([each.value for each in Language], case_sensitive=False),
    default=Language.ENGLISH.value,
    help=say("cli-demo.language"),
)
@click.option("--empty", is_flag=True, help=say("cli-demo.empty"))
def demo(port: int, no_browser: bool, language: str, empty: bool) -> None:
    if importlib.util.find_spec("simcord") is None:
        raise Refusal("demo-not-installed")
    from bot.demo import play

    asyncio.run(play(port, open_browser=not no_browser, language=Language(language), empty=empty))


_dialect_option = click.option(
    "--dialect",
    type=click.Choice(list(dice.DIALECTS)),
    default=dice.DEFAULT_DIALECT,
    help=say("cli-dialect"),
)


@main.command(help=say("cli-roll"), context_settings={"ignore_unknown_options": True})
@click.argument("notation", nargs=-1, required=True)
@_dialect_option
def roll(notation: tuple[str, ...], dialect: str) -> None:
    text, names = " ".join(notation), dice.Names(dialect=dialect)
    made = commands.roll(text, None, _context(text, names))
    for rolled in made:
        click.echo(
            spoken(wording.for_a_terminal(rolled)) if rolled.verdict else rolled.roll.line(spoken)
        )
    _explain(reading for rolled in made for reading in rolled.roll.readings)


@main.command(help=say("cli-odds"), context_settings={"ignore_unknown_options": True})
@click.argument("notation", nargs=-1, required=True)
@_dialect_option
def odds(notation: tuple[str, ...], dialect: str) -> None:
    from bot.chat.present.odds import check_in_plain_lines, in_plain_lines

    text, names = " ".join(notation), dice.Names(dialect=dialect)
    if isinstance(asked := commands.only_roll(text, _context(text, names)), Invocation):
        _show(check_in_plain_lines(asked.check, asked.inputs))
    else:
        _show(in_plain_lines(found := dice.odds(text, names=names)))
        _explain(found.readings)


@main.command(help=say("cli-fairness"))
def fairness() -> None:
    from bot.chat.present.fairness import in_lines
    from bot.dice.fairness import of_every_die

    _show(in_lines(found := of_every_die(dice.SystemDice())))
    if any(each.is_suspect for each in found):
        raise SystemExit(1)


@main.group(help=say("cli-ruleset"))
def ruleset() -> None:
    pass


@ruleset.command(help=say("cli-ruleset-check"))
@click.argument("file", type=click.File("rb"))
def check(file: IO[bytes]) -> None:
    from bot.chat.present.odds import check_in_plain_lines

    loaded = load(decoded(file.name, file.read(MAX_UPLOAD + 1)).text)
    for each in loaded.checks.values():
        examples = [each.given(example.inputs, "") for example in each.keys.examples]
        _show([Text("cli-ruleset-check.passed", usage=each.usage, count=len(examples))])
        if examples or each.defaults.keys() == each.inputs.keys():
            _show(check_in_plain_lines(each, next(iter(examples), {})))


def _context(text: str, names: dice.Names) -> commands.Context:
    library = commands.shipped_library() if commands.may_hold_checks(text, names) else None
    return commands.Context(names, library)


def _show(lines: Iterable[Words]) -> None:
    for line in lines:
        click.echo(spoken(line))


def _explain(readings: Iterable[dice.Reading]) -> None:
    """On stderr, so that a script still reads one line for each roll."""
    for reading in dict.fromkeys(readings):
        click.echo(spoken(reading.text), err=True)


for command in (backup, restore, copy_db):
    main.add_command(command)


def _settings() -> "Settings":
    from bot.settings import read_settings

    return read_settings()

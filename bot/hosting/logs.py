"""A log that can be shown to anyone: no token, password, secret roll or user's text."""

import logging
import re
import sys
from types import TracebackType

from bot.hosting.redaction import Redactor
from bot.hosting.tracebacks import described, traced
from bot.settings import Settings

log = logging.getLogger(__name__)


def start(settings: Settings) -> None:
    level = logging.getLevelNamesMapping()[settings.log_level]
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet(Redactor(settings)))
    # At DEBUG, discord.py and aiosqlite log every payload and every statement's values.
    logging.basicConfig(level=max(level, logging.INFO), handlers=[handler])
    logging.getLogger("alembic").setLevel(max(level, logging.WARNING))
    logging.getLogger("bot").setLevel(level)
    logging.captureWarnings(True)
    sys.excepthook = _log_crash


def note_command(name: str, outcome: str, seconds: float) -> None:
    log.debug("%s: %s in %.0f ms", name, outcome, seconds * 1000)


class Discreet(logging.Formatter):
    def __init__(self, redactor: Redactor) -> None:
        super().__init__()
        self._redactor = redactor

    def format(self, record: logging.LogRecord) -> str:
        text = f"{self.formatTime(record)} {record.levelname} {record.name}: {_message(record)}"
        if record.exc_info and (error := record.exc_info[1]):
            text += f"\n{traced(error)}"
        return self._redactor.clean(text)


def _message(record: logging.LogRecord) -> str:
    if record.name == "asyncio":  # It goes on to print a callback's arguments or a task's result.
        return re.split(r"[(\n]", record.getMessage())[0]
    if record.args and isinstance(record.args, tuple):
        return str(record.msg) % tuple(map(_shown, record.args))
    return record.getMessage()


def _shown(argument: object) -> object:
    return described(argument) if isinstance(argument, BaseException) else argument


def _log_crash(_: type[BaseException], error: BaseException, __: TracebackType | None) -> None:
    log.critical("Stopped by an unexpected error", exc_info=error)

"""Spares the tests repeated work and idle waits. Storage and process tests cover the rest."""

import asyncio
import os
import shutil
import sys

import aiosqlite
from cachetools import cached

from bot.chat import command_list

_MEMORY = "/dev/shm"
_ROOM_NEEDED = 2**30
_NEVER_WAITING = {"Connection.cursor", "Cursor.fetchall", "Cursor.close"}
_describe, _digest = command_list.described, command_list.digest
_execute, _wait = aiosqlite.Connection._execute, asyncio.wait
_compiled = {}


def keep_bytecode():
    """Or every worker process would compile the program again, and pytest every test."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False


def keep_files_in_memory():
    """Where there is room, so that no commit waits for a disk."""
    is_usable = os.access(_MEMORY, os.W_OK) and not os.statvfs(_MEMORY).f_flag & os.ST_NOEXEC
    if is_usable and shutil.disk_usage(_MEMORY).free > _ROOM_NEEDED:
        os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", _MEMORY)


def describe_commands_once(monkeypatch):
    monkeypatch.setattr(command_list, "described", _described_once)
    monkeypatch.setattr(command_list, "digest", _digested_once)


def hand_over_only_statements(monkeypatch):
    """aiosqlite also wakes its thread to open, read and close each statement's cursor."""

    async def execute(connection, call, *args, **options):
        if call.__qualname__ in _NEVER_WAITING:
            return call(*args, **options)
        return await _execute(connection, call, *args, **options)

    monkeypatch.setattr(aiosqlite.Connection, "_execute", execute)


def settle_promptly(monkeypatch):
    """simcord waits 50 ms for any task to end, even if the only one left is the reminders' loop."""

    def wait(tasks, **options):
        if all(_is_background_loop(each) for each in tasks):
            options["timeout"] = 0.001
        return _wait(tasks, **options)

    monkeypatch.setattr(asyncio, "wait", wait)


def compile_sql_once(database):
    """SQLAlchemy keeps compiled statements by engine and by dialect, and each test has new ones."""
    for name in ("_reader", "_writer"):
        engine = getattr(database, name).sync_engine
        engine.dialect, cache = _compiled.setdefault((engine.name, name), (engine.dialect, {}))
        engine.update_execution_options(compiled_cache=cache)


def trust_template(database):
    """It has just been migrated. A restart checks the database as any start does."""
    database._opened = True


class _Options(list):
    """Most of the commands' bulk, which simcord would copy into its log of requests."""

    def __deepcopy__(self, _):
        return self

    def __repr__(self):
        return f"<options {id(self)}>"


def _is_background_loop(task):
    return isinstance(task, asyncio.Task) and task.get_name().startswith("discord-ext-tasks")


def _language_and_names(tree, catalog):
    return catalog.language_for("en-US"), *(each.name for each in tree.get_commands())


@cached({}, key=_language_and_names)
def _described_once(tree, catalog):
    return [
        each | {"options": _Options(each["options"])} if "options" in each else each
        for each in _describe(tree, catalog)
    ]


_digested_once = cached({}, key=repr)(_digest)

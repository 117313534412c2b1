"""Fluent raises nothing for a syntax error, a missing message or a missing argument."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

import bot
from bot.core.text import Text
from bot.i18n.catalog import SHARED_FOLDERS, Catalog, message_files
from bot.i18n.languages import Language

PACKAGE = Path(bot.__file__).parent
GAME_FOLDERS = sorted(PACKAGE.glob("games/*/locales"))
CATALOG = Catalog(GAME_FOLDERS)
TREES = [ast.parse(path.read_text(encoding="utf-8")) for path in PACKAGE.rglob("*.py")]
NODES = [node for tree in TREES for node in ast.walk(tree)]
# Looked up by `bot.chat.command_list`, whose own test fails on a missing one.
BY_CONVENTION = re.compile(r"(cmd|option|visibility|language|scope)-.*")


class Arguments(Visitor):
    def __init__(self, pattern):
        self.names = set()
        self.visit(pattern)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


@cache
def messages(language, *folders):
    """The arguments of each message and attribute."""
    found = {}
    for path in message_files(folders or (*SHARED_FOLDERS, *GAME_FOLDERS), language):
        for entry in FluentParser().parse(path.read_text(encoding="utf-8")).body:
            assert not isinstance(entry, ftl.Junk), f"{path}: {entry.content}"
            if isinstance(entry, ftl.Message):
                name = entry.id.name
                patterns = {f"{name}.{each.id.name}": each.value for each in entry.attributes}
                for key, pattern in (patterns | {name: entry.value}).items():
                    assert key not in found, f"{key} is defined twice"
                    if pattern:
                        found[key] = Arguments(pattern).names
    return found


def keys_in(node):
    if isinstance(node, ast.IfExp):
        return keys_in(node.body) + keys_in(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


def as_pattern(node):
    """A regular expression for the keys that an f-string can make."""
    parts = (
        re.escape(each.value) if isinstance(each, ast.Constant) else ".+" for each in node.values
    )
    return "".join(parts)


@pytest.mark.parametrize("language", Language)
def test_every_message_formats(language, errors):
    for key, arguments in messages(language).items():
        for number in (1, 2, 5):
            assert CATALOG.markdown(Text(key, **dict.fromkeys(arguments, number)), language)


@pytest.mark.parametrize("language", list(Language)[1:])
def test_a_translation_takes_the_arguments_of_the_english_message(language):
    english = messages(Language.ENGLISH)
    assert {key: english.get(key) for key in messages(language)} == messages(language)


@pytest.mark.parametrize("language", list(Language)[1:])
@pytest.mark.parametrize(
    "folder", [*SHARED_FOLDERS, *GAME_FOLDERS], ids=lambda folder: folder.parent.name
)
def test_every_message_is_translated(folder, language):
    assert messages(Language.ENGLISH, folder).keys() == messages(language, folder).keys()


def test_the_code_names_only_messages_that_exist_with_their_arguments():
    english = messages(Language.ENGLISH)
    calls = [
        node
        for node in NODES
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") in ("Text", "Refusal", "UnusableDatabase", "say", "named")
    ]
    assert len(calls) > 100
    for call in calls:
        given = {keyword.arg for keyword in call.keywords}
        for key in keys_in(call.args[0]):
            assert key in english
            assert None in given or english[key] <= given, key


def test_every_message_is_used():
    literals = {node.value for node in NODES if isinstance(node, ast.Constant)}
    patterns = [as_pattern(node) for node in NODES if isinstance(node, ast.JoinedStr)]
    built = re.compile("|".join(each for each in patterns if re.match(r"[a-z]+\\-", each)))
    unused = [
        key
        for key in messages(Language.ENGLISH)
        if key not in literals and not built.fullmatch(key) and not BY_CONVENTION.fullmatch(key)
    ]
    assert unused == []

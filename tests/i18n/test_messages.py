"""Fluent raises nothing for a syntax error, a missing message or a missing argument."""

import ast
import re

import pytest

from bot.core.text import Text
from bot.i18n.catalog import Catalog
from bot.i18n.languages import Language
from tests.i18n.sources import (
    GAME_FOLDERS,
    PACKAGE,
    every_folder,
    messages,
    nodes,
    patterns,
    wording,
)

CATALOG = Catalog(GAME_FOLDERS)


def keys_in(node):
    if isinstance(node, ast.IfExp):
        return keys_in(node.body) + keys_in(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


@pytest.mark.parametrize("language", Language)
@pytest.mark.slow
def test_every_message_formats(language, errors):
    for key, arguments in messages(language).items():
        for number in (1, 2, 5):
            assert CATALOG.markdown(Text(key, **dict.fromkeys(arguments, number)), language)


@pytest.mark.parametrize("language", list(Language)[1:])
def test_a_translation_takes_the_arguments_of_the_english_message(language):
    english = messages(Language.ENGLISH)
    assert {key: english.get(key) for key in messages(language)} == messages(language)


@pytest.mark.parametrize("language", list(Language)[1:])
@every_folder
def test_every_message_is_translated(folder, language):
    assert messages(Language.ENGLISH, folder).keys() == messages(language, folder).keys()


def test_the_code_names_only_messages_that_exist_with_their_arguments():
    english = messages(Language.ENGLISH)
    calls = [
        node
        for path in PACKAGE.rglob("*.py")
        for node in nodes(path)
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") in ("Text", "Refusal", "UnusableDatabase", "say", "named")
    ]
    assert len(calls) > 100
    for call in calls:
        given = {keyword.arg for keyword in call.keywords}
        for key in keys_in(call.args[0]):
            assert key in english
            assert None in given or english[key] <= given, key


@every_folder
async def test_a_translation_names_the_commands_of_the_english_message(folder, no_gm):
    known = [each.qualified_name for each in no_gm.env.bot.tree.walk_commands()]
    longest_first = "|".join(sorted(known, key=len, reverse=True))
    command = re.compile(rf"`/(?:({longest_first})(?![\w-])|(\w[^`]*))")

    def named(language):
        found = patterns(language, folder).items()
        return {key: set(command.findall(wording(pattern))) for key, pattern in found}

    english = named(Language.ENGLISH)
    assert [unknown for each in english.values() for _, unknown in each if unknown] == []
    differing = [
        (str(language), key)
        for language in Language
        for key, commands in named(language).items()
        if commands != english.get(key)
    ]
    assert differing == []

"""A message is used if the command list looks it up, or the code writes or can build its key."""

import ast
import re
import unicodedata

import pytest

from bot.chat.command_list import described
from bot.i18n.catalog import Catalog
from bot.i18n.languages import Language
from tests.i18n.sources import GAME_FOLDERS, PACKAGE, every_folder, messages, nodes

# What the command list asks for is known exactly, so its patterns vouch for nothing.
SHARED_CODE = {*PACKAGE.rglob("*.py")} - {
    *PACKAGE.glob("games/**/*.py"),
    PACKAGE / "chat" / "command_list.py",
}
_KEY_TEMPLATE = re.compile(r"f.(?:[a-z]+[-.]|\{self\.kind\}-unknown)")


class Listening(Catalog):
    def __init__(self):
        super().__init__(GAME_FOLDERS, languages=[Language.ENGLISH])
        self.asked = set()

    def plain(self, words, language):
        self.asked.add(words.key)
        return words.key


@pytest.fixture
def looked_up(no_gm):
    catalog = Listening()
    described(no_gm.env.bot.tree, catalog)
    return catalog.asked


def literals(code):
    constants = (node.value for node in code if isinstance(node, ast.Constant))
    return {each for each in constants if isinstance(each, str)}


def terms(code, game):
    """What can fill a gap in a key: a string, a member or field of a class, or a word of data."""
    members = (
        name.id
        for node in code
        if isinstance(node, ast.ClassDef)
        for line in node.body
        for name in getattr(line, "targets", [getattr(line, "target", None)])
        if isinstance(name, ast.Name)
    )
    data = " ".join(path.read_text(encoding="utf-8") for path in game.glob("data/**/*.*")).split()
    phrases = (" ".join(data[at : at + size]) for at in range(len(data)) for size in range(1, 7))
    parts = (part for phrase in phrases for part in (phrase, *re.split(r"[^\w' -]", phrase)))
    words = {*literals(code), *members, *parts}
    return {*words, *map(str.lower, words), *map(slug, words)}


def slug(name):
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return re.sub("[^a-z0-9]+", "-", plain.lower()).strip("-")


def can_build(parts, key, known):
    """Whether an f-string of these parts can make the key."""
    if not parts:
        return not key
    first, *rest = parts
    if isinstance(first, ast.Constant):
        return key.startswith(first.value) and can_build(rest, key[len(first.value) :], known)
    ends = (end for end in range(len(key) + 1) if is_term(key[:end], known))
    return any(can_build(rest, key[end:], known) for end in ends)


def is_term(text, known):
    """Or the result of an f-string of its own, such as `size-{pool}`."""
    stems = (at + 1 for at, letter in enumerate(text) if letter == "-")
    built = any(text[:end] in known and text[end:] in known for end in stems)
    return built or text in known or text.isdecimal()


def unused(keys, folder, looked_up):
    owner = folder.parent
    code = [node for path in {*SHARED_CODE, *owner.rglob("*.py")} for node in nodes(path)]
    named, known = looked_up | literals(code), terms(code, owner)
    templates = [
        node.values
        for node in code
        if isinstance(node, ast.JoinedStr) and _KEY_TEMPLATE.match(ast.unparse(node))
    ]
    return [
        key
        for key in keys
        if key not in named and not any(can_build(each, key, known) for each in templates)
    ]


@every_folder
async def test_every_message_is_used(folder, looked_up):
    assert unused(messages(Language.ENGLISH, folder), folder, looked_up) == []


async def test_a_message_that_only_looks_like_a_used_one_is_found(looked_up):
    strays = [
        "cmd-sheet-copy",
        "cmd-roll.target",
        "option-repeat",  # `cmd-roll.repeat` comes first.
        "visibility-nobody",
        "scope-channel",
        "language-fr",
        "help-juggling",
        "match-postponed",
        "storage-fault.flooded",
    ]
    assert unused(strays, PACKAGE / "i18n" / "locales", looked_up) == strays

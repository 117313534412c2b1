"""What the `alea` command says to whoever runs it."""

import re
from functools import cache

from bot.core.text import Text, Words
from bot.i18n.catalog import Catalog
from bot.i18n.languages import Language

_CODE_FENCE = re.compile(r"^```\w*\n|\n?```$", re.MULTILINE)


@cache
def _catalog() -> Catalog:
    return Catalog()


def spoken(words: Words) -> str:
    return _CODE_FENCE.sub("", _catalog().plain(words, Language.ENGLISH))


def say(key: str, /, **args: Words | int) -> str:
    return spoken(Text(key, **args))

"""What the `alea` command says to whoever runs it, in the language of their locale."""

import os
import re
from functools import cache

from bot.core.text import Text, Words
from bot.i18n.catalog import Catalog
from bot.i18n.languages import Language, first_known

_CODE_FENCE = re.compile(r"^```\w*\n|\n?```$", re.MULTILINE)
_LOCALE_SETTINGS = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def spoken(words: Words) -> str:
    language = _language()
    return _CODE_FENCE.sub("", _catalog(language).plain(words, language))


def say(key: str, /, **args: Words | int) -> str:
    return spoken(Text(key, **args))


def _language() -> Language:
    """As with gettext, the first variable that is set decides, and it may list several."""
    locales = next(filter(None, map(os.environ.get, _LOCALE_SETTINGS)), "")
    return first_known(locales.split(":"))


@cache
def _catalog(language: Language) -> Catalog:
    """Reading the other languages too would slow every command's start."""
    return Catalog(languages={Language.ENGLISH, language})

"""Turns `Words` into a sentence, with Fluent."""

import logging
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path

from bot.core.markdown import Markup, code, escape
from bot.core.text import Joined, Text, Translated, Words
from bot.i18n.languages import Language, language_of
from bot.i18n.messages import Messages

log = logging.getLogger(__name__)

_PACKAGE = Path(__file__).parent.parent
SHARED_FOLDERS = tuple(_PACKAGE / each / "locales" for each in ("i18n", "dice", "rulesets"))
_COMMAND = re.compile(r"`/([a-z]+)( [a-z-]+(?=[ `]))?([^`]*)`")


def message_files(folders: Iterable[Path], language: Language) -> Iterator[Path]:
    """A folder holds a language as one file, `de.ftl`, or as several, `de/*.ftl`."""
    for folder in folders:
        yield from folder.glob(f"{language}.ftl")
        yield from sorted(folder.glob(f"{language}/*.ftl"))


@cache
def _messages(folders: tuple[Path, ...], language: Language) -> Messages:
    return Messages(language, message_files(folders, language))


class Catalog:
    """Every message in every language. One that is not translated yet is shown in English.

    A simulated Discord has only one locale, so `everyones` can stand in for all users' own.
    """

    def __init__(
        self,
        game_folders: Iterable[Path] = (),
        everyones: Language | None = None,
        languages: Iterable[Language] = Language,
    ) -> None:
        self._everyones = everyones
        self.folders = (*SHARED_FOLDERS, *game_folders)
        self._messages = {each: _messages(self.folders, each) for each in languages}
        self._constant = cache(lambda key, *how: self._format(Text(key), *how))
        self._command_ids: Mapping[str, int] = {}

    def __reduce__(self) -> tuple[object, ...]:
        """A worker process reads the files for itself."""
        game_folders = self.folders[len(SHARED_FOLDERS) :]
        return Catalog, (game_folders, self._everyones, tuple(self._messages))

    def link_commands(self, ids: Mapping[str, int]) -> None:
        """From now on, these commands are clickable wherever a message names them in Markdown."""
        self._command_ids = ids
        self._constant.cache_clear()

    def forget(self) -> None:
        """Free the memory of the messages used so far. Each is parsed again if it is needed."""
        self._constant.cache_clear()
        for messages in self._messages.values():
            messages.forget()

    def language_for(self, locale: str) -> Language:
        return self._everyones or language_of(locale)

    def markdown(self, words: Words, language: Language) -> str:
        return self._say(words, language, escaping=True)

    def plain(self, words: Words, language: Language) -> str:
        """For where Discord shows no Markdown: buttons, menus, authors, footers."""
        return self._say(words, language, escaping=False)

    def has(self, key: str, language: Language = Language.ENGLISH) -> bool:
        return self._messages[language].pattern(key) is not None

    def spellings(self, key: str) -> set[str]:
        """A term in every language, to recognise it however it is typed."""
        return {self.plain(Text(key), language) for language in self._messages}

    def _say(self, words: Words, language: Language, escaping: bool) -> str:
        if isinstance(words, str):
            return escape(words) if escaping and not isinstance(words, Markup) else words
        if isinstance(words, Joined):
            return words.separator.join([self._say(e, language, escaping) for e in words.parts])
        if isinstance(words, Translated):
            return self._say(words.texts.get(language[:2], words.otherwise), language, escaping)
        if words.args:
            return self._format(words, language, escaping)
        return self._constant(words.key, language, escaping)

    def _format(self, text: Text, language: Language, escaping: bool) -> str:
        args = {
            name: value if isinstance(value, int) else str(self._say(value, language, escaping))
            for name, value in text.args.items()
        }
        for candidate in (language, Language.ENGLISH):
            messages = self._messages[candidate]
            if pattern := messages.pattern(text.key):
                sentence, errors = messages.bundle.format_pattern(pattern, args)
                if errors:  # Fluent returns them instead of raising.
                    log.error("Message %s in %s: %s", text.key, candidate, errors)
                return self._linked(str(sentence), args.values()) if escaping else str(sentence)
        log.error("There is no message %s", text.key)
        return text.key

    def _linked(self, sentence: str, args: Collection[object]) -> str:
        """A command that came in an argument is a user's text, and stays so."""

        def link(found: re.Match[str]) -> str:
            name, word, rest = found[1], found[2] or "", found[3]
            name, rest = (name + word, rest) if name + word in ids else (name, word + rest)
            if name not in ids or any(found[0] in str(each) for each in args):
                return found[0]
            return f"</{name}:{ids[name]}>" + (f" {code(rest)}" if rest else "")

        ids = self._command_ids
        return _COMMAND.sub(link, sentence)

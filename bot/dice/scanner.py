"""A cursor over notation, which sees one spelling of each character."""

import re
import string

from bot.core.text import Words
from bot.dice.dialects import ALEA, Dialect
from bot.dice.errors import DiceError, quote
from bot.dice.limits import MAX_READINGS, MAX_VALUE
from bot.dice.tree import Reading

# One character for one, so that positions hold. NFKC would turn `1d6²` into `1d62`.
_FOLDED = str.maketrans(
    {chr(ord(plain) + 0xFEE0): plain.lower() for plain in map(chr, range(0x21, 0x7F))}
    | {letter: letter.lower() for letter in string.ascii_uppercase + "ДК"}
    | dict.fromkeys("\t\n\r\u00a0\u2007\u202f\u2060\u3000\ufeff", " ")
    | dict.fromkeys("−–\u2011", "-")
    | {"×": "*", "÷": "/"}
)
_SIGNS = {"≥": ">=", "=>": ">=", "≤": "<=", "=<": "<=", "==": "=", "≠": "<>", "!=": "<>"}
_MAX_DIGITS = len(str(MAX_VALUE))
_WORD = re.compile(r"[^ ;]*")

DIE_LETTER = "[dwtkдк]"
COMPARISON = "(?:[<>=]=|<>|=[<>]|[≥≤≠<>=])"
FIELD_START = r"@(?:\{|[^\W\d])"
FACES_START = r"\[ *-?[0-9(@]"


def fold(typed: str) -> str:
    return typed.lower() if typed.isascii() and typed.isprintable() else typed.translate(_FOLDED)


class Scanner:
    """`origin` is set inside a macro or field: the place in the command where it was named."""

    __slots__ = ("_characters", "at", "dialect", "origin", "readings", "text", "typed")

    def __init__(self, typed: str, origin: int | None = None, dialect: Dialect = ALEA) -> None:
        self.dialect = dialect
        self.readings: tuple[Reading, ...] = ()
        self.typed = typed
        self.text = fold(typed)
        self._characters = self.text + ";"
        self.origin = origin
        self.at = 0

    def peek(self) -> str:
        """The next character. The end reads as `;`, since both end a roll."""
        return self._characters[self.at]

    def skip_spaces(self) -> str:
        """Move to the next character that is not a space, and return it."""
        while (character := self._characters[self.at]) == " ":
            self.at += 1
        return character

    def after_space(self) -> bool:
        return self.text[self.at - 1 : self.at] == " "

    def sees(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self.text, self.at)

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.text, self.at):
            self.at = found.end()
        return found

    def integer(self, digits: str, at: int) -> int:
        if len(digits) >= _MAX_DIGITS and (len(digits) > 100 or abs(int(digits)) > MAX_VALUE):
            raise self.error("dice-too-large", at, limit=MAX_VALUE)
        return int(digits)

    def sign(self, typed: str) -> str:
        """What a comparison means, in Alea's spelling."""
        return self.dialect.signs.get(typed) or _SIGNS.get(typed, typed)

    def note(self, key: str, start: int, end: int, test: str = "") -> None:
        """Say how something was read, unless a dialect was chosen or it was not typed just now."""
        if self.dialect is ALEA and self.origin is None and len(self.readings) < MAX_READINGS:
            reading = Reading(key, self.typed[start:end].strip(), test)
            if reading not in self.readings:
                self.readings += (reading,)

    def place(self, at: int) -> int:
        return at if self.origin is None else self.origin

    def error(self, key: str, at: int | None = None, /, **args: Words | int) -> DiceError:
        return DiceError(key, self.place(self.at if at is None else at), **args)

    def foreign(self, like: str, at: int | None = None) -> DiceError:
        """Another tool's notation, and the nearest that Alea has."""
        return self.error_about_word("dice-foreign", at, like=quote(like))

    def error_about_word(self, key: str, at: int | None = None, **args: Words) -> DiceError:
        start = self.at if at is None else at
        word = _WORD.match(self.text, start)
        return self.error(
            key, start, text=quote(self.typed[start : word.end() if word else None]), **args
        )

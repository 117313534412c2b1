"""A sheet's fields in its owner's language, since they read and edit them as they are stored."""

import re
from collections.abc import Mapping

from bot.core.reply import Say
from bot.core.text import Text
from bot.games.dbj.present import moves
from bot.games.dbj.rules import building, words

_WORD = re.compile("knock down|[a-z][a-z-]*")


def shipped_fields(name: str, say: Say) -> dict[str, str]:
    return {
        _shipped_field(field, say): _translated(text, say)
        for field, text in building.SHIPPED_FIELDS[name].items()
    }


def attack_field(name: str, parts: Mapping[str, object], say: Say) -> tuple[str, str]:
    """`parts` are by their English words, in order. The standing text has none."""
    written = (
        f"{_translated(word, say)} {value}".strip()
        for word, value in parts.items()
        if value not in ("", 0)
    )
    return f"{_translated('attack', say).capitalize()} {name}", "; ".join(written)


def _shipped_field(field: str, say: Say) -> str:
    kind, move = building.kind_of(field)
    name = say(Text(f"dbj-move.{moves.slug(move)}")) if move else ""
    return f"{_translated(kind, say).capitalize()} {name}".strip()


def _translated(english: str, say: Say) -> str:
    return _WORD.sub(lambda found: say(words.spelt(found[0].replace(" ", "-"))), english)

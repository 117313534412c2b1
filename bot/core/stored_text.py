"""`Words` as JSON, so that what happened can be told later in any language."""

from pydantic import JsonValue

from bot.core.markdown import Markup
from bot.core.text import Joined, Text, Words


def dump_words(words: Words | int | None) -> JsonValue:
    if isinstance(words, Text):
        return {"key": words.key, "args": {k: dump_words(v) for k, v in words.args.items()}}
    if isinstance(words, Joined):
        return {"between": words.separator, "parts": [dump_words(part) for part in words.parts]}
    return {"markup": str(words)} if isinstance(words, Markup) else words


def load_words(stored: JsonValue) -> Words:
    match stored:
        case {"key": str(key), "args": dict(args)}:
            return Text(
                key, **{k: v if isinstance(v, int) else load_words(v) for k, v in args.items()}
            )
        case {"between": str(separator), "parts": list(parts)}:
            return Joined(separator, tuple(map(load_words, parts)))
        case {"markup": str(markup)}:
            return Markup(markup)
    return str(stored or "")

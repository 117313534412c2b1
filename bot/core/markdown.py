"""Discord's Markdown: writing it, and keeping what users type from acting as it."""

import re
from datetime import datetime

# Control characters, and the marks that reverse the direction of the text after them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_ACTIVE = re.compile(r"[\\*_~|`\[\]<]|^[#>]|^[-+](?=[ #])|(?<=\w):(?=//)")
_LIST_ITEM = re.compile(r"\d+(?=[.)] )")
_MENTION = re.compile(r"@(?=everyone|here)|(?<=<)@")


class Markup(str):
    """Markdown that Alea wrote. A plain `str` is a user's text, and gets escaped."""

    __slots__ = ()


def one_line(text: str) -> str:
    if text.isprintable() and "  " not in text:
        return text.strip()
    return " ".join(_UNPRINTABLE.sub(" ", text).split())


def escape(text: str) -> Markup:
    """Markdown that displays `text` as typed, on one line, with no link and no mention."""
    escaped = _ACTIVE.sub(lambda sign: f"\\{sign[0]}", one_line(text))
    if item := _LIST_ITEM.match(escaped):
        escaped = f"{item[0]}\\{escaped[item.end() :]}"
    return Markup(_MENTION.sub("@\u200b", escaped) if "@" in escaped else escaped)


def code(text: str) -> Markup:
    """Inline code. Nothing can be escaped there, so a backtick becomes its look-alike."""
    return Markup(f"`{one_line(text).replace('`', 'ˋ') or ' '}`")


def mention(user_id: int) -> Markup:
    return Markup(f"<@{user_id}>")


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def timestamp(moment: datetime, style: str = "f") -> Markup:
    """A time that each reader sees in their own zone. Style `R` is relative: "2 hours ago"."""
    return Markup(f"<t:{int(moment.timestamp())}:{style}>")

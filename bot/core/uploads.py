"""The text of a file, however its author's computer saved it, or the bytes of a workbook."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

from bot.core.refusal import Refusal

T = TypeVar("T")

MAX_MIB = 8
MAX_UPLOAD = MAX_MIB * 2**20
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_CODE_PAGES = ("Windows-1252", "Windows-1251")
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_FENCE = re.compile(r"^```\w*", re.MULTILINE)
_BINARY = re.compile("[\x00-\x08\x0e-\x1f]")


@dataclass(frozen=True)
class Upload:
    """A file's name and its decoded text."""

    name: str
    text: str
    code_page: str | None = None
    """The code page that it was taken to be in, if it was not Unicode."""
    workbook: bytes = b""
    """The content of a workbook or another archive, whose `text` is empty."""

    @property
    def stem(self) -> str:
        return self.name.rpartition(".")[0] or self.name


def check_length(size: int) -> None:
    if size > MAX_UPLOAD:
        raise Refusal("upload-too-large", limit=MAX_MIB)


def decoded(name: str, content: bytes, workbooks: bool = False) -> Upload:
    check_length(len(content))
    if content.startswith(_WORKBOOKS):
        if workbooks:
            return Upload(name, "", workbook=content)
        raise Refusal("upload-workbook")
    if (encoding := _encoding(content)) is None:
        raise Refusal("upload-not-text")
    try:
        text = content.decode(encoding)
    except UnicodeError:
        raise Refusal("upload-encoding") from None
    text = text.lstrip("\ufeff").rstrip("\x1a\x00")  # Old editors end a file with Ctrl+Z.
    if _BINARY.search(text):
        raise Refusal("upload-not-text")
    if not text.strip():
        raise Refusal("upload-empty")
    return Upload(name, text, encoding if encoding in _CODE_PAGES else None)


def _encoding(content: bytes) -> str | None:
    if b"\0" not in content:  # UTF-16 can be valid UTF-8 too.
        with suppress(UnicodeError):
            content.decode()
            return "utf-8"
    import chardet  # Only a process that reads files should hold its models.

    return chardet.detect(
        content,
        include_encodings=(*_UNICODE, *_CODE_PAGES),
        max_bytes=MAX_UPLOAD,
        no_match_encoding=None,
    )["encoding"]


def unfenced(text: str) -> str:
    """Without the code fences of the chat or page that it was copied from."""
    return _FENCE.sub("", text)


def parsed(
    name: str, content: bytes, parse: Callable[[Upload], T], workbooks: bool = False
) -> tuple[T, str | None]:
    """What `parse` makes of a file, and the code page if one was guessed."""
    upload = decoded(name, content, workbooks)
    return parse(upload), upload.code_page

"""The text of a file, however its author's computer saved it."""

import codecs
import re
from dataclasses import dataclass

from bot.core.refusal import Refusal

MAX_UPLOAD = 2**20
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_BINARY = re.compile("[\x00-\x08\x0e-\x1f]")
_HIGH_WORD = re.compile(rb"[A-Za-z\xa8\xb8\xc0-\xff]*[\xc0-\xff][A-Za-z\xa8\xb8\xc0-\xff]*")
# Signs that no word has in it, which is where the letters of DOS and old Macs would turn up.
_MISREAD = re.compile(r"[^\W\d][€‚ƒ„†‡ˆ‰‹ŠšŒŽžŸ™›¡¢£¤¥¦§¨©ª«¬®¯±µ¶¸¹º»¼½¾¿“”][a-z]")


@dataclass(frozen=True)
class Upload:
    name: str
    text: str
    code_page: str | None = None
    """The Windows code page that it was taken to be in, if it was not Unicode."""

    @property
    def stem(self) -> str:
        return self.name.rpartition(".")[0] or self.name


def decoded(name: str, content: bytes) -> Upload:
    if len(content) > MAX_UPLOAD:
        raise Refusal("upload-too-large")
    if content.startswith(_WORKBOOKS):
        raise Refusal("upload-workbook")
    try:
        text, code_page = _decode(content)
    except UnicodeError:
        raise Refusal("upload-encoding") from None
    text = text.lstrip("\ufeff").rstrip("\x1a\x00")  # Old editors end a file with Ctrl+Z.
    if _BINARY.search(text):
        raise Refusal("upload-not-text")
    if not text.strip():
        raise Refusal("upload-empty")
    return Upload(name, text, code_page)


def _decode(content: bytes) -> tuple[str, str | None]:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return content.decode(encoding), None
    if content.count(0) > len(content) // 20:  # UTF-16 without its mark.
        little = content[1::2].count(0) > content[::2].count(0)
        return content.decode("utf-16-le" if little else "utf-16-be"), None
    try:
        return content.decode(), None
    except UnicodeDecodeError:
        code_page = _code_page(content)
    text = content.decode(code_page)
    if _MISREAD.search(text):
        raise UnicodeError
    return text, code_page


def _code_page(content: bytes) -> str:
    """Russian words are high bytes throughout; Western ones have a few among plain letters."""
    words = [word for word in _HIGH_WORD.findall(content) if len(word) > 2]
    cyrillic = sum(min(word) > 127 for word in words)
    return "Windows-1251" if cyrillic > len(words) / 2 else "Windows-1252"

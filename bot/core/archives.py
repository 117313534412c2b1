"""ZIP files that are written as their content comes, so that it need never fit in memory."""

import io
import zipfile
from collections.abc import Iterable
from typing import IO

from pydantic import JsonValue
from pydantic_core import to_json

from bot.core.formats import Document


class Archives:
    """Each holds files, and then a `data.json` of the heading and named lists.

    One that has passed `limit` bytes joins `finished`, and the list goes on in the next.
    """

    def __init__(self, heading: Document, limit: int) -> None:
        self.finished: list[bytes] = []
        self._heading = heading
        self._limit = limit
        self._archive = _Archive(heading)

    def add_file(self, name: str, content: bytes) -> None:
        """Before any list."""
        self._with_room().zip.writestr(name, content)

    def extend(self, name: str, items: Iterable[JsonValue]) -> None:
        """All of one list before the next."""
        self._archive.open_list(name)
        for item in items:
            self._with_room().append(name, item)

    def close(self) -> None:
        self.finished.append(self._archive.closed())

    def _with_room(self) -> "_Archive":
        if self._archive.buffer.tell() >= self._limit:
            self.close()
            self._archive = _Archive(self._heading)
        return self._archive


class _Archive:
    def __init__(self, heading: Document) -> None:
        self.buffer = io.BytesIO()
        self.zip = zipfile.ZipFile(self.buffer, "w", zipfile.ZIP_DEFLATED)
        self._heading = heading
        self._data: IO[bytes] | None = None
        self._list = ""
        self._separator = b""

    def open_list(self, name: str) -> None:
        if name != self._list:
            self._write(b"%s,\n%s:[" % (b"]" if self._list else b"", to_json(name)))
            self._list, self._separator = name, b"\n"

    def append(self, name: str, item: JsonValue) -> None:
        self.open_list(name)
        self._write(self._separator + to_json(item))
        self._separator = b",\n"

    def closed(self) -> bytes:
        self._write(b"]}\n" if self._list else b"}\n").close()
        self.zip.close()
        return self.buffer.getvalue()

    def _write(self, content: bytes) -> IO[bytes]:
        if self._data is None:
            self._data = self.zip.open("data.json", "w")
            self._data.write(to_json(self._heading).removesuffix(b"}"))
        self._data.write(content)
        return self._data

"""Bytes to text, however the file was saved: a byte order mark decides, then UTF-8, then Windows-1252."""

import codecs
import io
import re
from collections.abc import Callable, Iterator
from typing import IO

from generator.readers import limits

HEAD_BYTES = 256 * 1024

# The UTF-32 marks come first because one of them begins with a UTF-16 mark.
_WIDE_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_UNMARKED_UTF16 = re.compile(rb"(\x00)?(?:[\t\n\r -~]\x00){4}")
_NOT_UTF8 = re.compile("[\udc80-\udcff]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")
_BOM = "\ufeff"


def wide_encoding(head: bytes) -> str | None:
    """The UTF-16 or UTF-32 codec of a file that starts so, if it needs one."""
    for mark, encoding in _WIDE_MARKS:
        if head.startswith(mark):
            return encoding
    if unmarked := _UNMARKED_UTF16.match(head):
        return "utf-16-be" if unmarked[1] else "utf-16-le"
    return None


def decode(data: bytes) -> str:
    if encoding := wide_encoding(data):
        return data.decode(encoding, "replace").lstrip(_BOM)
    try:
        return data.decode().lstrip(_BOM)
    except UnicodeDecodeError:
        # Line by line, so that one cut-off character or one pasted row does not garble the rest.
        return "".join(_lines(io.BytesIO(data), None))


def _lines(stream: IO[bytes], encoding: str | None) -> Iterator[str]:
    """Lines with their endings. One past the size limit is cut just beyond it, for its reader to refuse."""
    longest = limits.MAX_DOCUMENT_BYTES + 1
    with io.TextIOWrapper(stream, encoding or "utf-8", "replace" if encoding else "surrogateescape", "") as text:
        while line := text.readline(longest):
            is_cut = len(line) == longest and not line.endswith(("\n", "\r"))
            yield line if line.isascii() else _repair(line.lstrip(_BOM))
            while is_cut and (rest := text.readline(HEAD_BYTES)):
                is_cut = not rest.endswith(("\n", "\r"))


def _repair(line: str) -> str:
    if _NOT_UTF8.search(line):
        return line.encode("utf-8", "surrogateescape").decode("cp1252", "replace")
    return line


class Source:
    """Text that can be read more than once without being held in memory. A small file is opened only once."""

    def __init__(self, open_bytes: Callable[[], IO[bytes]]) -> None:
        self._open = open_bytes
        with open_bytes() as stream:
            self.size = stream.seek(0, io.SEEK_END)
            stream.seek(0)
            self._first_bytes = stream.read(min(self.size, HEAD_BYTES))
        self._encoding = wide_encoding(self._first_bytes)
        self.head = decode(self._first_bytes)

    @classmethod
    def of(cls, data: bytes) -> "Source":
        return cls(lambda: io.BytesIO(data))

    @property
    def is_wide(self) -> bool:
        return self._encoding is not None

    @property
    def is_binary(self) -> bool:
        sample = self.head[:512]
        return len(_CONTROL.findall(sample)) > 1 + len(sample) // 100

    def lines(self) -> Iterator[str]:
        stream = io.BytesIO(self._first_bytes) if self.size <= HEAD_BYTES else self._open()
        return _lines(stream, self._encoding)

    def text(self) -> str:
        if self.size <= HEAD_BYTES:
            return self.head
        if self.size > limits.MAX_DOCUMENT_BYTES:
            raise limits.too_large()
        with self._open() as stream:
            return decode(stream.read())

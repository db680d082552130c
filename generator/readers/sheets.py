"""CSV and TSV as spreadsheets save them: any of three delimiters, title rows, blank rows and stray quotes."""

import csv
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from generator.readers import limits
from generator.readers.decoding import Source
from generator.readers.limits import BadInput

_DELIMITERS = ",\t;|"
_LINES_SEARCHED = 50
_LONGEST_HEADER = 20_000


class Header(NamedTuple):
    line: int
    delimiter: str
    names: list[str]


def first_rows(source: Source) -> Iterator[Header]:
    """Each of the first lines, split at each delimiter in turn."""
    lines = source.head.replace("\r\n", "\n").replace("\r", "\n").split("\n", _LINES_SEARCHED)[:_LINES_SEARCHED]
    for number, line in enumerate(lines, 1):
        for delimiter in _DELIMITERS:
            if line.strip() and (delimiter == "," or delimiter in line):
                cells = next(csv.reader([line[:_LONGEST_HEADER]], delimiter=delimiter, skipinitialspace=True))
                yield Header(number, delimiter, [cell.strip() for cell in cells])


def find_header(source: Source, score: Callable[[list[str]], int]) -> Header | None:
    """The earliest row with the best score, if any scores above 0."""
    best = max(first_rows(source), key=lambda row: score(row.names), default=None)
    return best if best and score(best.names) else None


class Sheet:
    """The rows below a header. Making one reads the file through, so a malformed one gives no rows at all."""

    def __init__(self, source: Source, header: Header) -> None:
        self._source = source
        self.header = header
        self._quoted = True
        # The limit is one for the whole process. Its default would refuse a long transcript in a single cell.
        csv.field_size_limit(max(csv.field_size_limit(), limits.MAX_DOCUMENT_BYTES))
        try:
            self.row_count = sum(1 for _ in self.rows())
        except BadInput:
            # Many programs write TSV without quoting, so that a quotation mark is just a character.
            self._quoted = False
            if header.delimiter != "\t" or any(len(cells) < len(header.names) for _, cells in self.rows()):
                raise
            self.row_count = sum(1 for _ in self.rows())

    def rows(self) -> Iterator[tuple[int, list[str]]]:
        """Each row that holds something and does not repeat the header, with the line on which it starts."""
        lines = islice(self._source.lines(), self.header.line, None)
        reader = csv.reader(
            _without_padding(lines, self.header.delimiter),
            delimiter=self.header.delimiter,
            quoting=csv.QUOTE_MINIMAL if self._quoted else csv.QUOTE_NONE,
            skipinitialspace=self.header.delimiter != "\t",
            strict=True,
        )
        line = self.header.line + 1
        try:
            for cells in reader:
                stripped = [cell.strip() for cell in cells]
                if any(stripped) and stripped != self.header.names:
                    yield line, cells
                line = self.header.line + reader.line_num + 1
        except csv.Error:
            hint = 'Close the quote, and write a quotation mark inside a cell twice ("").'
            raise BadInput("a quoted cell is cut off or malformed", hint, line) from None


def _without_padding(lines: Iterable[str], delimiter: str) -> Iterator[str]:
    """Spaces after a row's closing quote, and the end-of-file mark of DOS, would be errors to a strict parser."""
    for line in lines:
        trimmed = line.rstrip(" \r\n\x1a" if delimiter == "\t" else " \t\r\n\x1a")
        yield trimmed + "\n"

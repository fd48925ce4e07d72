"""Finds the table in a CSV file or a workbook: its separator or sheet, and its header."""

import csv
import io
import warnings
import zipfile
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from itertools import islice
from typing import Any

lazy import openpyxl

from ....model.errors import too_much
from ....model.limits import IMPORT_BYTES, IMPORT_COLUMNS, IMPORT_UNPACKED_BYTES
from ...source import Source
from .columns import meaning_of
from .records import is_json

type Line = tuple[int, list[str]]  # The number of the line on which a row starts, and its cells.
type Lines = Callable[[], Iterator[Line]]

_ROWS_SEARCHED = 30

csv.field_size_limit(IMPORT_BYTES)


@dataclass
class Table:
    header: list[str]
    titled: bool
    known: int  # How many of its columns are understood.
    start: int  # The header's line.
    lines: Lines
    sheet: str | None = None
    sheets: list[str] = field(default_factory=list)  # All that hold a table.

    def rows(self) -> Iterator[Line]:
        for number, cells in self.lines():
            if number >= self.start and len(cells) > IMPORT_COLUMNS:
                raise too_much(
                    f"Line {number} has more than {IMPORT_COLUMNS:,} cells. Leave some columns out."
                )
            if number > self.start:
                yield number, cells


def find_table(source: Source) -> Table | None:
    if source.data.startswith(b"\xd0\xcf\x11\xe0"):
        raise ValueError("it is an .xls workbook, or has a password. Save it as .xlsx or CSV")
    if source.data.startswith(b"PK\x03\x04"):
        return _in_workbook(source)
    if is_json(source) or not source.head:
        return None
    found = (_table(source, partial(_delimited, source, mark)) for mark in ",;\t|")
    return max(filter(None, found), key=_merit, default=None)


def _merit(table: Table) -> tuple[bool, int, int]:
    return table.titled, table.known, len(table.header)


def _table(source: Source, lines: Lines) -> Table | None:
    """The header is the first row that names enough columns. A title or notes may stand above."""
    rows: list[Line] = []
    # With the wrong separator quotes look broken. With the right one, reading will say so.
    with suppress(ValueError):
        rows.extend(islice(lines(), _ROWS_SEARCHED))
    best, widest = None, 0
    for number, cells in rows:
        meanings = [meaning_of(source, cell.strip()) for cell in cells if cell.strip()]
        titled, known = "title" in meanings, len(set(meanings) - {None})
        table = Table(cells, titled, known, number, lines)
        # A row no wider than one above it is data, even with a cell such as "Task" or "Done".
        wider, plain = len(meanings) > widest, titled and known > 1
        surely = plain and (widest <= 2 or (known > 2 and 2 * known > len(meanings)))
        if best is None or (wider and _outdoes(table, best)) or (surely and known > best.known):
            best = table
        if best is table and plain:
            break
        widest = max(widest, len(meanings))
    return best


def _outdoes(later: Table, earlier: Table) -> bool:
    """Whether `earlier` was only a title or a note above the header."""
    narrow = sum(bool(cell.strip()) for cell in earlier.header) < 2
    if later.titled:
        return narrow or later.known > earlier.known
    return not earlier.titled and (narrow or later.known > earlier.known)


def _delimited(source: Source, mark: str) -> Iterator[Line]:
    reader = csv.reader(source.lines(), delimiter=mark, skipinitialspace=True, strict=True)
    start = 1
    try:
        for cells in reader:
            if any(cells):
                # Not refused yet, since the separator may be the wrong one.
                del cells[IMPORT_COLUMNS + 1 :]
                yield start, cells
            start = reader.line_num + 1
    except csv.Error as error:
        raise ValueError(
            f"the row that starts on line {start} is cut short or has a stray quote ({error})"
        ) from None


def _in_workbook(source: Source) -> Table | None:
    book = _workbook(source)
    tables = {
        sheet.title: table
        for sheet in book.worksheets
        if (table := _table(source, partial(_cells, sheet)))
    }
    wanted = source.settings.get("sheet")
    if wanted and wanted not in tables:
        raise ValueError(f"it has no table on a sheet {wanted!r}. Its sheets: {', '.join(tables)}")
    name = wanted or max(tables, key=lambda name: _merit(tables[name]), default=None)
    if name is None:
        raise ValueError("every sheet of it is empty")
    tables[name].sheet = name
    tables[name].sheets = [each for each in tables if tables[each].titled or each == name]
    return tables[name]


def _workbook(source: Source) -> Any:
    try:
        with closing(zipfile.ZipFile(io.BytesIO(source.data))) as archive:
            # zipfile never unpacks more of a member than the size that it declares.
            unpacked = sum(member.file_size for member in archive.infolist())
        if unpacked <= IMPORT_UNPACKED_BYTES:
            # It warns of styles and extensions that it does not know, and we need none.
            warnings.filterwarnings("ignore", module=r"openpyxl\.")
            return openpyxl.load_workbook(io.BytesIO(source.data), read_only=True, data_only=True)
    except Exception as error:  # openpyxl lets through whatever its parts raise.
        raise ValueError(
            f"it is not a whole .xlsx workbook ({error}). Save it as .xlsx or CSV"
        ) from None
    raise too_much(
        f"{source.name} unpacks to {unpacked:,} bytes, over the limit of "
        f"{IMPORT_UNPACKED_BYTES:,}. Import it in parts."
    )


def _cells(sheet: Any) -> Iterator[Line]:
    sheet.reset_dimensions()  # Some programs state a wrong size, and rows past it would be lost.
    number = 0
    try:
        for number, row in enumerate(sheet.iter_rows(values_only=True), 1):
            if any(cells := [_text(value) for value in row]):
                yield number, cells
    except Exception as error:
        raise ValueError(
            f"the sheet {sheet.title!r} is damaged after row {number} ({error})"
        ) from None


def _text(value: object) -> str:
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)

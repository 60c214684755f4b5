"""Reads the cells of a spreadsheet, and writes a pack as one."""

import io
import zipfile
from collections.abc import Sequence

from engine import typed
from engine.notices import Refused, require
from tgbot.lists.limits import LARGEST_UNPACKED, LONGEST_ITEM, MOST_CELLS, Why
from tgbot.lists.text import Rows


def is_one(raw: bytes) -> bool:
    """Both `.xlsx` and `.ods` are zip files."""
    return raw.startswith(b"PK\x03\x04")


def sheets(raw: bytes) -> dict[str, Rows]:
    """The rows of each visible sheet, by its name."""
    # Only the process that reads a file needs it.
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    found, cells = {}, 0
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            unpacked = sum(part.file_size for part in archive.infolist())
        require(unpacked <= LARGEST_UNPACKED, Why.SHEET_TOO_LARGE)
        book = CalamineWorkbook.from_filelike(io.BytesIO(raw))
        for about in book.sheets_metadata:
            if about.visible == SheetVisibleEnum.Visible:
                sheet = book.get_sheet_by_name(about.name)
                cells += sheet.height * sheet.width
                require(cells <= MOST_CELLS, Why.SHEET_TOO_LARGE)
                found[typed.tidy(about.name)] = [[*map(_text, row)] for row in sheet.to_python()]
    except (zipfile.BadZipFile, CalamineError):
        raise Refused(Why.NOT_A_LIST) from None
    return found


def write(cells: Sequence[str]) -> bytes:
    """An `.xlsx` of one column. Its cells are text, so 007, 9/11 and =1+1 stay as they are."""
    from xlsxwriter import Workbook  # slow to import, and seldom needed

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        sheet, as_text = book.add_worksheet(), book.add_format({"num_format": "@"})
        sheet.set_column(0, 0, LONGEST_ITEM, as_text)
        for row, cell in enumerate(cells):
            # XlsxWriter would take <r>…</r> for its own markup. Reading a list drops the space again.
            sheet.write_string(row, 0, f"{cell} " if cell.startswith("<r>") else cell, as_text)
    return file.getvalue()


def _text(cell: object) -> str:
    """A spreadsheet stores 1984 as 1984.0."""
    return f"{cell:.15g}" if isinstance(cell, float) else typed.tidy(str(cell))

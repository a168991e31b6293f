"""Sample tables, and ways to save them again."""

import csv
import io
import zipfile
from pathlib import Path
from xml.sax.saxutils import escape

import xlwt
from openpyxl import Workbook

SAMPLES = Path(__file__).parents[1] / "bridge" / "samples"


def sample(name):
    return (SAMPLES / name).read_bytes()


def sample_rows(name):
    return list(csv.reader(io.StringIO(sample(name).decode())))


def separated(rows, separator=","):
    written = io.StringIO()
    csv.writer(written, delimiter=separator).writerows(rows)
    return written.getvalue()


def workbook(rows, change=None):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    if change:
        change(book)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def old_workbook(rows, hidden=(), struck=()):
    """An .xls. Rows are counted from 1."""
    book = xlwt.Workbook()
    sheet = book.add_sheet("Sheet")
    for index, row in enumerate(rows):
        style = xlwt.easyxf("font: struck_out on" if index + 1 in struck else "")
        for column, value in enumerate(row):
            sheet.write(index, column, value, style)
        sheet.row(index).hidden = index + 1 in hidden
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def open_document(rows, hidden=(), struck=(), repeated=1):
    """An .ods, whose last row is `repeated`."""

    def cell(value, style):
        kind = (
            'office:value-type="string"'
            if isinstance(value, str)
            else f'office:value-type="float" office:value="{value}"'
        )
        return f"<table:table-cell {kind}{style}><text:p>{escape(str(value))}</text:p></table:table-cell>"

    def line(number, row):
        marks = ' table:visibility="collapse"' * (number in hidden)
        marks += f' table:number-rows-repeated="{repeated}"' * (number == len(rows))
        cells = "".join(cell(value, ' table:style-name="gone"' * (number in struck)) for value in row)
        return (
            f'<table:table-row{marks}>{cells}<table:table-cell table:number-columns-repeated="1000"/></table:table-row>'
        )

    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "style")
    )
    content = (
        f'<?xml version="1.0" encoding="UTF-8"?><office:document-content {spaces}><office:automatic-styles>'
        '<style:style style:name="gone"><style:text-properties style:text-line-through-style="solid"/></style:style>'
        '</office:automatic-styles><office:body><office:spreadsheet><table:table table:name="Sheet">'
        + "".join(line(number, row) for number, row in enumerate(rows, start=1))
        + "</table:table></office:spreadsheet></office:body></office:document-content>"
    )
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", content)
    return saved.getvalue()

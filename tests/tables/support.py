"""Reads a table as a command does, through a link to it, and writes workbooks to read."""

import tempfile
from io import BytesIO
from pathlib import Path

import openpyxl
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table as OdsTable
from odf.table import TableCell, TableRow
from odf.text import P

from pacgui.scene.distributions import Table
from pacgui.scene.files.links import Links


def table(content, x="x", *names, **keys):
    with tempfile.TemporaryDirectory() as folder:
        data = content if isinstance(content, bytes) else content.encode()
        (Path(folder) / "t").write_bytes(data)
        return Links(Path(folder)).followed("distribution", Table(x, *names, file="t", **keys))


def rows(*arguments, **keys):
    return [tuple(map(float, line.split(","))) for line in table(*arguments, **keys).data.split()]


def numbers(*arguments, **keys):
    return [x for (x,) in rows(*arguments, **keys)]


def xlsx(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, lines in sheets.items():
        sheet = book.create_sheet(title)
        for line in lines:
            sheet.append(line)
    book.save(file := BytesIO())
    return file.getvalue()


def ods(**sheets):
    book = OpenDocumentSpreadsheet()
    for title, lines in sheets.items():
        book.spreadsheet.addElement(sheet := OdsTable(name=title))
        for line in lines:
            sheet.addElement(row := TableRow())
            for value in line or [None]:
                keys = {} if value is None else {"valuetype": "string"}
                if isinstance(value, int | float):
                    keys = {"valuetype": "float", "value": value}
                row.addElement(cell := TableCell(**keys))
                if value is not None:
                    cell.addElement(P(text=str(value)))
    book.write(file := BytesIO())
    return file.getvalue()

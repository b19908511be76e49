"""Bring the German and Thai catalogues up to date, and list what is still untranslated.

    python scripts/translations.py                      # gather, update the .ts, compile the .qm
    python scripts/translations.py --missing new.json   # also write the untranslated strings
    python scripts/translations.py --fill new.json      # take translations from such a file

The JSON file maps each English string to its translations: {"Play": {"de": "…", "th": "…"}}.
A translation given there replaces an earlier one. The .ts files can also be edited with
pyside6-linguist. The exit status is 1 while anything is untranslated.
"""

import argparse
import ast
import json
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from xml.etree import ElementTree

from pacgui.ui.kit.words import CONTEXT, LANGUAGES, TRANSLATIONS

PACKAGE = Path(__file__).parents[1] / "pacgui"
TRANSLATED = [code for code in LANGUAGES if code != "en"]
WITHOUT_QT_CATALOGUE = {"th"}

# What users meet of Qt's own dialogs and menus, by Qt's context, with | between the strings.
_EDITING = "&Undo|&Redo|Cu&t|&Copy|&Paste|Delete|Select All"
QT_STRINGS = {
    "MAC_APPLICATION_MENU": "About %1|Hide %1|Hide Others|Quit %1|Services|Show All",
    "QAbstractFileIconProvider": "Drive|File|Folder|Unknown",
    "QAbstractSpinBox": "&Select All|&Step up|Step &down",
    "QFileDialog": (
        "Look in:|Files of type:|"  # as Qt 6.9, which Windows gets, has the next and the third
        "&Look in:|File &name:|Files of &type:|Directory:|All Files (*)|&Open|&Save|"
        "&Choose|Open|Save As|Back|Forward|Parent Directory|Create New Folder|New Folder|"
        "&New Folder|List View|Detail View|Go back|Go forward|Go to the parent directory|"
        "Create a New Folder|Change to list view mode|Change to detail view mode|Sidebar|Files|"
        "Recent Places|&Rename|&Delete|Delete|Remove|Show |Show &hidden files|"
        "Are you sure you want to delete '%1'?|"
        "%1 already exists.\nDo you want to replace it?|"
        "%1\nFile not found.\nPlease verify the correct file name was given.|"
        "%1\nDirectory not found.\nPlease verify the correct directory name was given."
    ),
    "QFileSystemModel": "Name|Size|Type|Date Modified|Computer|My Computer",
    "QGnomeTheme": "&OK|&Save|&Cancel|&Close",
    "QLineEdit": _EDITING,
    "QMessageBox": "Show Details...|Hide Details...",
    "QPlatformTheme": "OK|Cancel|Close|Open|Save|Discard|&Yes|&No",
    "QScrollBar": (
        "Scroll here|Top|Bottom|Left edge|Right edge|Page up|Page down|Page left|Page right|"
        "Scroll up|Scroll down|Scroll left|Scroll right"
    ),
    "QWidgetTextControl": _EDITING,
}


class Message(NamedTuple):
    context: str
    source: str


def marked_strings(code: str) -> Iterator[str]:
    """The literal first arguments of `tr` and `translatable`."""
    for node in ast.walk(ast.parse(code)):
        match node:
            case ast.Call(func=ast.Name("tr" | "translatable"), args=[first, *_]):
                yield from _literals(first)


def _literals(node: ast.expr) -> Iterator[str]:
    match node:
        case ast.Constant(str(text)):
            yield text
        case ast.IfExp():
            yield from _literals(node.body)
            yield from _literals(node.orelse)


def own_strings() -> set[str]:
    found: set[str] = set()
    for path in PACKAGE.rglob("*.py"):
        found.update(marked_strings(path.read_text("utf-8")))
    return found - {""}


def qt_messages() -> set[Message]:
    return {Message(name, text) for name, texts in QT_STRINGS.items() for text in texts.split("|")}


def wanted(language: str) -> set[Message]:
    own = {Message(CONTEXT, text) for text in own_strings()}
    return own | qt_messages() if language in WITHOUT_QT_CATALOGUE else own


def catalogue_path(language: str) -> Path:
    return TRANSLATIONS / f"pacgui_{language}.ts"


def catalogue(language: str) -> dict[Message, str]:
    """An unfinished translation counts as empty."""
    tree = ElementTree.parse(catalogue_path(language)).getroot()
    return {
        message: "" if translation.get("type") else translation.text or ""
        for message, translation in _entries(tree)
    }


def update(language: str, given: dict[str, str]) -> None:
    path, messages = catalogue_path(language), wanted(language)
    _merge(messages, path, language)
    if given:
        tree = ElementTree.parse(path)
        for message, translation in _entries(tree.getroot()):
            if message.source in given:
                translation.text = given[message.source]
                translation.attrib.pop("type", None)
        tree.write(path, encoding="utf-8")
        _merge(messages, path, language)  # puts the file back in Qt's own layout
    _run("lrelease", "-nounfinished", path, "-qm", path.with_suffix(".qm"))


def _entries(root: ElementTree.Element) -> Iterator[tuple[Message, ElementTree.Element]]:
    for context in root.iter("context"):
        for entry in context.iter("message"):
            message = Message(context.findtext("name", ""), entry.findtext("source", ""))
            yield message, next(entry.iter("translation"))


def _merge(messages: set[Message], path: Path, language: str) -> None:
    """lupdate knows neither `translatable` nor lessons, so it is given the strings as C++."""
    lines = [
        f'QT_TRANSLATE_NOOP("{context}", {json.dumps(source, ensure_ascii=False)});\n'
        for context, source in sorted(messages)
    ]
    options = ["-no-obsolete", "-locations", "none", "-source-language", "en"]
    with TemporaryDirectory() as folder:
        listing = Path(folder) / "strings.cpp"
        listing.write_text("".join(lines), "utf-8")
        _run("lupdate", listing, *options, "-target-language", language, "-ts", path)


def _run(tool: str, *arguments: str | Path) -> None:
    name = f"pyside6-{tool}"
    program = shutil.which(name, path=sysconfig.get_path("scripts")) or name
    subprocess.run([program, "-silent", *map(str, arguments)], check=True)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--fill", type=Path, metavar="JSON", help="read translations from here")
    parser.add_argument("--missing", type=Path, metavar="JSON", help="write what is missing here")
    arguments = parser.parse_args()
    given: dict[str, dict[str, str]] = {}
    if arguments.fill:
        given = json.loads(arguments.fill.read_text("utf-8"))

    missing: dict[str, dict[str, str]] = {}
    unused = set(given)
    for code in TRANSLATED:
        update(code, {source: texts[code] for source, texts in given.items() if texts.get(code)})
        for message, translation in catalogue(code).items():
            unused.discard(message.source)
            if not translation:
                missing.setdefault(message.source, {})[code] = ""
    for source in sorted(unused):
        print(f"not a string of the app: {source!r}")
    for source, codes in missing.items():
        print(f"untranslated ({', '.join(codes)}): {source!r}")
    if arguments.missing:
        text = json.dumps(missing, ensure_ascii=False, indent=2)
        arguments.missing.write_text(text + "\n", "utf-8")
    print(f"{len(missing)} untranslated")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())

"""Pictures of every step of a lesson, as a projector of 1024 × 768 shows them.

    python scripts/slides.py LESSON FOLDER [--language de] [--clicks]

It also says which text is under 18 pixels, and then exits with 1.
"""

import argparse
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from PySide6.QtCore import QBuffer, QCoreApplication
from PySide6.QtGui import QPainter, QPicture
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QWidget

from pacgui.lessons.file import load
from pacgui.ui.app.application import application
from pacgui.ui.app.window import Window
from pacgui.ui.export.pictures import paint
from pacgui.ui.slides.slide import PROJECTOR

SMALLEST = 18  # pixels


def presented(path: Path, language: str) -> Window:
    application()
    window = Window({"language": language})
    window.show()
    window.documents.show(load(path))
    window.presenter.start()
    window.showNormal()
    window.resize(PROJECTOR)
    return window


def settle(window: Window) -> None:
    for _ in window.workspace.completed("window"):
        QCoreApplication.processEvents()
    QCoreApplication.processEvents()


def each_screen(window: Window, clicks: bool) -> Iterator[str]:
    """Goes through the lesson, and yields a name at the end of each step or at each click."""
    lecture, session = window.lecture, window.session
    for index in range(len(lecture.steps)):
        lecture.go(index, to_its_end=not clicks)
        while True:
            settle(window)
            yield f"{index + 1:02}" + f"-{session.state.click}" * clicks
            if not lecture.forward():
                break
            if session.in_gesture:  # a second click hurries what plays
                lecture.forward()


def small_text(window: QWidget) -> list[str]:
    """What is written under the least size, by a look at the window as an SVG."""
    picture, buffer, generator = QPicture(), QBuffer(), QSvgGenerator()
    with QPainter(picture) as painter:
        paint(window, painter, "card")
    generator.setOutputDevice(buffer)
    generator.setResolution(picture.logicalDpiX())
    with QPainter(generator) as painter:
        picture.play(painter)
    texts = ElementTree.fromstring(bytes(buffer.data().data())).iterfind(".//{*}text")
    sizes = {each.text or "": float(each.attrib["font-size"]) for each in texts}
    return [
        f"{size:g} px: {text}" for text, size in sizes.items() if size < SMALLEST and text.strip()
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lesson", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--language", default="en")
    parser.add_argument("--clicks", action="store_true", help="a picture for each click")
    arguments = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    arguments.folder.mkdir(parents=True, exist_ok=True)
    window, status = presented(arguments.lesson, arguments.language), 0
    for name in each_screen(window, arguments.clicks):
        window.grab().save(str(arguments.folder / f"{name}.png"))
        for text in small_text(window):
            print(f"{name}: {text}")
            status = 1
    window.close_regardless()
    return status


if __name__ == "__main__":
    sys.exit(main())

"""Works the window as a person does: by the pointer and the keys, reading what it shows."""

import re
from time import monotonic

import numpy as np
from PySide6 import __version_info__ as QT_VERSION
from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import (
    QAction,
    QDragEnterEvent,
    QDropEvent,
    QImage,
    QKeySequence,
    QMouseEvent,
    QWheelEvent,
)
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QDialog,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMessageBox,
    QWidget,
)

from pacgui.ui.kit.jobs import Job, finished

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier
ALT = Qt.KeyboardModifier.AltModifier
RECTANGLE = '[target]\nkind = "rectangle"\nx = [0.2, 0.8]\ny = [0.25, 0.75]\n'
INTERVAL = '[target]\nkind = "interval"\nx = [0.3, 0.7]\n'
THRESHOLD = '[target]\nkind = "threshold"\nat = 0.4\n'
_PATIENCE = 60  # seconds; only a test that fails waits so long


def sample(size=0, placed=(), seed=1):
    return f"[sample]\nseed = {seed}\nsize = {size}\nplaced = {list(placed)}\n"


def surface(widget):
    """Where a widget takes the mouse."""
    return widget.viewport() if isinstance(widget, QAbstractScrollArea) else widget


def pixels(image):
    """Rows of red, green and blue."""
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4)[..., :3]


def settled(owner):
    """Yields until all work below `owner` is done, with what that work starts in its turn."""
    while any(job.running for job in owner.findChildren(Job)):
        yield from finished(owner.findChildren(Job))


class User:
    """Places on a plot are in data units, or in pixels if they are `QPoint`s."""

    def __init__(self, window, folder):
        self.window, self.session, self.folder = window, window.session, folder
        self.canvas = self.find("canvas")

    # Looking

    @property
    def scene(self):
        return self.session.scene

    def find(self, name, kind=QWidget):
        """Of several with the name, one that is visible."""
        found = self.window.findChildren(kind, name)
        assert found, f"nothing is named {name}"
        return next((each for each in found if each.isVisible()), found[0])

    def sees(self, name):
        return any(each.isVisible() for each in self.window.findChildren(QWidget, name))

    def text(self, name):
        """Empty if it is not on screen."""
        return self.find(name).text().replace("\u00a0", " ") if self.sees(name) else ""

    def all_text(self):
        shown = [each for each in self.window.findChildren(QLabel) if each.isVisible()]
        return "\n".join(each.text() for each in shown).replace("\u00a0", " ")

    def share(self, name):
        """A figure in per cent, as a fraction."""
        return float(re.fullmatch(r"(?:≤ )?([\d.]+) %", self.text(name))[1]) / 100

    def sides(self):
        names = (f"target_{side}" for side in ("left", "right", "bottom", "top"))
        return [float(self.text(name)) for name in names if self.sees(name)]

    def shown_range(self):
        return np.array(self.canvas.getViewBox().viewRange())

    def picture(self, widget=None):
        self.settle()
        return pixels((widget or self.canvas).grab().toImage())

    def command(self, name):
        return self.window.findChild(QAction, name)

    def dialog(self, kind=QDialog):
        return next((each for each in self.window.findChildren(kind) if each.isVisible()), None)

    # Waiting

    def wait(self, condition):
        deadline = monotonic() + _PATIENCE
        QApplication.processEvents()
        while not condition():
            assert monotonic() < deadline, "waited in vain"
            QTest.qWait(1)

    def settle(self):
        """Until nothing is left to compute, to read or to write."""
        self.wait(lambda: not list(settled(self.window)) and not self.window.notice.busy)
        QApplication.processEvents()

    def tick(self, times=1):
        """Time passes: whatever repeats, such as Play, takes its next turn."""
        for _ in range(times):
            for timer in self.session.findChildren(QTimer):
                if timer.isActive() and not timer.isSingleShot():
                    timer.timeout.emit()

    # The pointer

    def pixel(self, place, plot=None):
        if isinstance(place, QPoint):
            return place
        plot = plot or self.canvas
        x, y = place if isinstance(place, tuple) else (place, 0.3)
        return plot.mapFromScene(plot.getViewBox().mapViewToScene(QPointF(x, y)))

    def click(self, place, button=LEFT, held=PLAIN, on=None):
        QTest.mouseClick(surface(on or self.canvas), button, held, self.pixel(place, on))

    def press(self, place, button=LEFT, on=None):
        QTest.mousePress(surface(on or self.canvas), button, PLAIN, self.pixel(place, on))

    def move(self, place, buttons=LEFT, on=None):
        widget, at = surface(on or self.canvas), QPointF(self.pixel(place, on))
        none = Qt.MouseButton.NoButton
        event = QMouseEvent(QEvent.Type.MouseMove, at, widget.mapToGlobal(at), none, buttons, PLAIN)
        QApplication.sendEvent(widget, event)

    def hover(self, place, on=None):
        self.move(place, Qt.MouseButton.NoButton, on)

    def release(self, place, button=LEFT, on=None):
        QTest.mouseRelease(surface(on or self.canvas), button, PLAIN, self.pixel(place, on))

    def drag(self, start, end, button=LEFT, on=None):
        start, end = self.pixel(start, on), self.pixel(end, on)
        self.press(start, button, on)
        for share in (0.3, 0.6, 1.0):
            self.move(start + (end - start) * share, button, on)
        self.release(end, button, on)

    def slide(self, name, start, end):
        """From one share of the slider's width to another."""
        slider = self.find(name)
        ends = (QPoint(round(slider.width() * at), slider.height() - 12) for at in (start, end))
        self.drag(*ends, on=slider)

    def wheel(self, place, notches, on=None):
        widget, at = surface(on or self.canvas), QPointF(self.pixel(place, on))
        turn = QPoint(), QPoint(0, 120 * notches)
        rest = Qt.MouseButton.NoButton, PLAIN, Qt.ScrollPhase.NoScrollPhase, False
        QApplication.sendEvent(widget, QWheelEvent(at, widget.mapToGlobal(at), *turn, *rest))

    def do(self, *names):
        """By its button if one is on screen, and otherwise as from its menu."""
        for name in names:
            assert self.command(name).isEnabled(), f"{name} is disabled"
            buttons = self.window.findChildren(QAbstractButton, name)
            if button := next((each for each in buttons if each.isVisible()), None):
                QTest.mouseClick(button, LEFT)
            else:
                self.command(name).trigger()
            QApplication.processEvents()

    # The keys

    def key(self, *keys):
        for key in keys:
            combination = QKeySequence(key)[0]
            focused = QApplication.focusWidget() or self.window
            QTest.keyClick(focused, combination.key(), combination.keyboardModifiers())
            QApplication.processEvents()

    def focus(self, name):
        widget = self.find(name)
        widget.window().activateWindow()
        self.wait(widget.window().isActiveWindow)
        widget.setFocus()
        return widget

    def write(self, name, text):
        """Types over what is there, and does not enter it."""
        field = self.focus(name)
        field.selectAll()
        QTest.keyClick(field, Qt.Key.Key_Delete)
        QTest.keyClicks(field, str(text))

    def enter(self, name, text):
        self.write(name, text)
        self.key("Return")

    # Files and questions

    def file(self, text, name="scene.toml"):
        path = self.folder / name
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    def drop(self, path):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path)])
        at = QPointF(self.canvas.mapTo(self.window, self.canvas.rect().center()))
        rest = Qt.DropAction.CopyAction, data, LEFT, PLAIN
        entering = at if QT_VERSION >= (6, 12) else at.toPoint()
        for event in (QDragEnterEvent(entering, *rest), QDropEvent(at, *rest)):
            QApplication.sendEvent(self.window.windowHandle(), event)
        self.settle()

    def open(self, *parts, name="scene.toml"):
        path = self.file("".join(parts), name)
        self.drop(path)
        assert "Could not" not in self.text("notice"), self.text("notice")
        return path

    def choose_file(self, path):
        dialog = self.dialog(QFileDialog)
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
        name = dialog.findChild(QLineEdit, "fileNameEdit")
        name.setText(str(path))
        QTest.keyClick(name, Qt.Key.Key_Return)
        self._come_back()

    def save(self, command, name):
        self.do(command)
        self.choose_file(self.folder / name)
        return self.folder / name

    def answer(self, text, kind=QMessageBox):
        buttons = self.dialog(kind).findChildren(QAbstractButton)
        QTest.mouseClick(next(each for each in buttons if each.text() == text), LEFT)
        self._come_back()

    def _come_back(self):
        """With no window manager, nothing hands the keys back once a dialog has closed."""
        self.settle()
        if self.window.isVisible() and not QApplication.activeModalWidget():
            self.window.activateWindow()
            self.wait(self.window.isActiveWindow)

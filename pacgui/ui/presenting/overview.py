"""All steps of the lesson at a glance, to jump to one."""

from collections.abc import Callable

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QFontMetricsF, QImage, QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QFrame,
    QListWidget,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from pacgui.lessons.model import Lesson
from pacgui.ui.kit.appearance import Scaled
from pacgui.ui.kit.look import look
from pacgui.ui.kit.painting.surface import Surface
from pacgui.ui.kit.words import tooltip, tr

_LEAST_WIDTH, _GAP, _CAPTION = 200, 9, 26  # of a tile, at scale 1
_SHAPE = 5 / 8
_Key = Qt.Key
_Index = QModelIndex | QPersistentModelIndex


class Overview(Scaled, QListWidget):
    """It covers a window and takes its keys, so that none changes the scene underneath."""

    chosen = Signal(int)
    in_sight = Signal(list)  # the steps whose pictures are wanted
    closed = Signal()

    def __init__(self, home: QWidget, picture: Callable[[int], QImage | None]) -> None:
        super().__init__(home)
        self.setObjectName("overview")
        self._home, self.picture = home, picture
        self.marked = 0  # the step that is on screen
        self._lesson: Lesson | None = None  # while it is open
        self._typed = ""
        self._focused_before: QWidget | None = None
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_Tile(self))
        self.clicked.connect(lambda index: self._choose(index.row()))
        self.hide()

    @property
    def is_open(self) -> bool:
        return self._lesson is not None

    def cover(self, desk: QWidget, lesson: Lesson, step: int) -> None:
        self._lesson, self.marked, self._typed = lesson, step, ""
        self._focused_before = desk.focusWidget()
        self.setParent(desk)
        self.setAccessibleName(tr("All steps"))
        self.clear()
        for number, each in enumerate(lesson.steps, 1):
            self.addItem(f"{number}  {' '.join(each.title.split())}")
            self.item(number - 1).setToolTip(tooltip(each.title) if each.title else "")
        desk.installEventFilter(self)
        self._fit()
        self.show()
        self.raise_()
        desk.activateWindow()
        self.setFocus()
        self.setCurrentRow(step)
        self.scrollToItem(self.item(step), QListWidget.ScrollHint.PositionAtCenter)

    def follow(self, lesson: Lesson | None, step: int) -> None:
        """It closes when the lecture moves on by other means, as from the other display."""
        if lesson is not self._lesson or step != self.marked:
            self.put_away()

    def put_away(self) -> None:
        if not self.is_open:
            return
        self._lesson = None
        desk, before = self.window(), self._focused_before
        desk.removeEventFilter(self)
        if before in desk.findChildren(QWidget) and before and before.isVisible():
            before.setFocus()
        else:
            self.clearFocus()  # or Qt would hand it to some button
        self.hide()
        self.setParent(self._home)
        self.closed.emit()

    def show_picture(self, index: int) -> None:
        self.viewport().update(self.visualItemRect(self.item(index)))

    def apply_look(self) -> None:
        if self.is_open:
            self._fit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self.parent() and event.type() == QEvent.Type.Resize:
            self._fit()
        elif watched is self.parent() and event.type() == QEvent.Type.Close:
            self.put_away()
        return super().eventFilter(watched, event)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            key = QKeySequence(event.keyCombination()).toString()
            event.setAccepted(key not in ("G", "Esc", "F5", "Ctrl+Q"))
            return True
        return super().event(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        typed, self._typed, key = self._typed, "", event.key()
        if key in (_Key.Key_Return, _Key.Key_Enter, _Key.Key_Space):
            self._choose(self.currentRow())
        elif _Key.Key_0 <= key <= _Key.Key_9:
            numbers = typed + chr(key), chr(key)
            self._typed = next((n for n in numbers if 1 <= int(n) <= self.count()), "")
            if self._typed:
                self.setCurrentRow(int(self._typed) - 1)
        elif key in (_Key.Key_Left, _Key.Key_Right):  # Qt's own stop at the end of a row
            row = self.currentRow() + (1 if key == _Key.Key_Right else -1)
            self.setCurrentRow(min(max(row, 0), self.count() - 1))
        elif key == _Key.Key_Shift:  # which digits may need
            self._typed = typed
        elif not event.text():
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.viewport().rect()
        rows = range(self.count())
        self.in_sight.emit([n for n in rows if self.visualItemRect(self.item(n)).intersects(area)])
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), look.colour("page"))
        super().paintEvent(event)

    def _fit(self) -> None:
        self.setGeometry(self.window().rect())
        room = self.width() - self.verticalScrollBar().sizeHint().width() - 2
        width, gap = room // max(1, room // self.px(_LEAST_WIDTH)), self.px(_GAP)
        height = round((width - 2 * gap) * _SHAPE) + self.px(_CAPTION) + 2 * gap
        self.setGridSize(QSize(width, height))

    def _choose(self, index: int) -> None:
        self.put_away()
        if index != self.marked:  # which stays as it is, with its clicks
            self.chosen.emit(index)


class _Tile(QStyledItemDelegate):
    """The step on screen has a dark caption, and the one that Enter goes to a coloured frame."""

    def __init__(self, overview: Overview) -> None:
        super().__init__(overview)
        self._overview = overview

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return self._overview.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        overview, row = self._overview, index.row()
        px, marked = overview.px, row == overview.marked
        whole = QRectF(overview.visualRect(index))
        tile = whole.adjusted(px(_GAP), px(_GAP), -px(_GAP), -px(_GAP))
        picture = tile.adjusted(0, 0, 0, -px(_CAPTION))
        caption = QRectF(picture.bottomLeft(), tile.bottomRight())
        painter.save()
        surface = Surface(painter, whole, overview.appearance)
        surface.fill(picture, "card")
        if image := overview.picture(row):
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(picture, image)
        surface.fill(caption, "ink" if marked else "track")
        metrics = QFontMetricsF(overview.appearance.font(15, marked))
        text = metrics.elidedText(index.data(), Qt.TextElideMode.ElideRight, tile.width() - px(12))
        role = "card" if marked else "ink"
        surface.text(text, caption.left() + px(4), caption.center().y(), role, 0, 0.5, 15, marked)
        if row == overview.currentRow():
            surface.outline(tile.adjusted(-px(2), -px(2), px(2), px(2)), "hypothesis", 4)
        else:
            surface.outline(tile, "border", 1)
        painter.restore()

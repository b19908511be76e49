"""The points, large, where they are added, dragged and removed."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from pacgui.labs import shattering
from pacgui.scene.model import MAX_SHATTERED, Spot
from pacgui.ui.kit.appearance import Scaled
from pacgui.ui.kit.painting.surface import surface_on
from pacgui.ui.kit.words import decimal, tooltip, tr
from pacgui.ui.labs.shattering.sketch import Sketch
from pacgui.ui.session.session import Session

_Key, _Held, _Button = Qt.Key, Qt.KeyboardModifier, Qt.MouseButton
_ARROWS = {
    _Key.Key_Left: (-1, 0),
    _Key.Key_Right: (1, 0),
    _Key.Key_Up: (0, 1),
    _Key.Key_Down: (0, -1),
}
_STEP = 0.01
_RADIUS, _REACH = 9, 16


class Board(Scaled, QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setObjectName("board")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self._session = session
        self._labelling: int | None = None
        self._grip: QPointF | None = None  # from the pointer to the point that it drags
        self._current = 0  # the point that the keys and a drag move
        self._by_key = False  # whether to show which point that is
        session.interrupted.connect(self._let_go)

    @property
    def sketch(self) -> Sketch:
        survey, room = shattering.survey(self._session.scene), QRectF(self.rect())
        width = room.width() if survey.concept_class.dims == 1 else min(room.width(), room.height())
        height = min(room.height(), width / 2.8) if survey.concept_class.dims == 1 else width
        area = QRectF(0, 0, max(1, width - 4), max(1, height - 4))
        area.moveCenter(room.center())
        return Sketch(survey, area, self._radius(survey, area.width()))

    def _radius(self, survey: shattering.Survey, width: float) -> float:
        """In pixels. Many points are smaller, so that evenly spaced ones keep apart."""
        room = width * (0.36 if survey.concept_class.dims == 1 else 0.52) / max(1, survey.size)
        return max(self.px(3), min(self.px(_RADIUS), int(room)))

    def apply_look(self) -> None:
        self.setAccessibleName(tr("The points to shatter"))
        keys = tr(
            "Enter adds a point, Space picks the next, the arrows move it, Delete removes it."
        )
        self.setToolTip(tooltip(keys))

    def show_labelling(self, index: int | None) -> None:
        self._labelling = index
        self._current = max(0, min(self._current, len(self._points) - 1))
        dims = self._session.scene.dims
        places = ("; ".join(map(decimal, spot[:dims])) for spot in self._points)
        self.setAccessibleDescription(", ".join(f"({place})" for place in places))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        sketch = self.sketch
        centres, radius = sketch.centres(), sketch.radius / self.appearance.scale
        with surface_on(self) as surface:
            surface.outline(sketch.area, "hypothesis" if self._by_key else "border", 1.5)
            sketch.draw_grid(surface)
            sketch.draw_axis(surface)
            if self._labelling is None:
                for centre in centres:  # neither filled nor hollow, since they have no label yet
                    surface.circle(centre, radius, "ink", 2.5 * radius / _RADIUS, "track")
                    surface.circle(centre, 2 * radius / _RADIUS, "ink", 1, "ink")
            else:
                sketch.draw_labelling(surface, self._labelling)
            if self._by_key and centres:
                surface.circle(centres[self._current], _REACH, "hypothesis", 2)

    # The mouse

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at, button = event.position(), event.button()
        index, left = self._point_at(at), button == _Button.LeftButton
        if self._grip is not None:
            return
        self._show_current(False)
        if button == _Button.RightButton or (left and event.modifiers() & _Held.AltModifier):
            if index is not None:
                self._session.edit(shattering.remove_point(self._session.scene, index))
        elif left and index is not None:
            self._session.begin(self)
            self._current, self._grip = index, self.sketch.centres()[index] - at
        elif left and self.sketch.area.contains(at):
            self._session.begin(self)
            if self._add(self.sketch.spot(at)):
                self._grip = QPointF()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position()
        if self._grip is not None:
            self._move(self.sketch.spot(at + self._grip))
        elif self._point_at(at) is not None:
            self.setCursor(Qt.CursorShape.OpenHandCursor)
        elif len(self._points) < MAX_SHATTERED and self.sketch.area.contains(at):
            self.setCursor(Qt.CursorShape.CrossCursor)
        else:
            self.unsetCursor()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == _Button.LeftButton:
            self._let_go()

    # The keyboard

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, points = _Key(event.key()), self._points
        if self._grip is not None:
            return
        if key in (_Key.Key_Return, _Key.Key_Enter):
            self._add(None)
        elif points and key in _ARROWS:
            step = _STEP * (5 if event.modifiers() & _Held.ControlModifier else 1)
            (x, y), (across, up) = points[self._current], _ARROWS[key]
            self._session.begin(self)  # a key that is held down makes one undo step
            self._move((x + across * step, y + up * step))
        elif points and key == _Key.Key_Space:
            self._current = (self._current + 1) % len(points)
        elif points and key in (_Key.Key_Delete, _Key.Key_Backspace):
            self._session.edit(shattering.remove_point(self._session.scene, self._current))
        else:
            event.ignore()
            return
        self._show_current(True)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if _Key(event.key()) in _ARROWS and not event.isAutoRepeat() and self._grip is None:
            self._let_go()

    def focusInEvent(self, event: QFocusEvent) -> None:
        tabbing = Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason
        self._show_current(event.reason() in tabbing)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._let_go()
        self._show_current(False)

    def _show_current(self, shown: bool) -> None:
        self._by_key = shown
        self.update()

    # Both

    @property
    def _points(self) -> tuple[Spot, ...]:
        return self._session.scene.shattering.points

    def _point_at(self, at: QPointF) -> int | None:
        distances = [QLineF(at, centre).length() for centre in self.sketch.centres()]
        nearest = min(distances, default=None)
        return None if nearest is None or nearest > self.px(_REACH) else distances.index(nearest)

    def _add(self, spot: Spot | None) -> bool:
        if len(self._points) >= MAX_SHATTERED:
            self._session.noticed.emit(
                tr("There is room for {limit} points. Remove one first.", limit=MAX_SHATTERED)
            )
            return False
        self._current = len(self._points)
        return self._session.edit(shattering.add_point(self._session.scene, spot))

    def _move(self, to: Spot) -> None:
        self._session.edit(shattering.move_point(self._session.scene, self._current, to))

    def _let_go(self) -> None:
        self._grip = None
        self._session.end(self)

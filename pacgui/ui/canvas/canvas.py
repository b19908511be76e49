"""The canvas: turns the pointer, the wheel and the keys into gestures on the picture."""

from dataclasses import dataclass
from math import log

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QNativeGestureEvent,
    QTouchEvent,
    QWheelEvent,
)

from pacgui.refusal import Refusal
from pacgui.scene.model import Scene
from pacgui.scene.view import Tool
from pacgui.ui.canvas.gestures import WOBBLE, Edit, Gesture, Gestures
from pacgui.ui.canvas.picture import Picture
from pacgui.ui.canvas.touch import Fingers
from pacgui.ui.kit.painting.plot import Frame
from pacgui.ui.kit.painting.surface import Surface
from pacgui.ui.kit.words import tr
from pacgui.ui.session.session import Session

_Key, _Held, _Button = Qt.Key, Qt.KeyboardModifier, Qt.MouseButton
_ARROWS = {
    _Key.Key_Left: QPointF(-1, 0), _Key.Key_Right: QPointF(1, 0),
    _Key.Key_Up: QPointF(0, -1), _Key.Key_Down: QPointF(0, 1),
}  # fmt: skip
_KEY_STEP = 8  # pixels; less than the reach of an edge, so the keys can catch every one
_ZOOM_STEP = 1.25
_NOTCH, _SWIPE = 120, 60  # what makes one step: eighths of a degree, and pixels on a trackpad


@dataclass
class _Press:
    gesture: Gesture
    at: QPointF
    frame: Frame
    held: object  # what the gesture was made for, as this press last left it
    before: Scene
    by_key: bool = False
    dragging: bool = False


class Canvas(Picture):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._press: _Press | None = None
        self._crosshair: QPointF | None = None  # the keyboard's pointer
        self._fingers = Fingers(self.viewport(), self._pinch, self._take_back)
        session.interrupted.connect(self._let_go)
        session.changed.connect(self._follow_exercise)

    def zoom(self, steps: float, at: QPointF | None = None) -> None:
        frame = self.frame
        centre = frame.data(at or self._crosshair or frame.area.center())
        self.session.set_view(
            zoom=self.camera.zoomed(self.session.view, centre, _ZOOM_STEP**-steps)
        )

    def draw(self, surface: Surface, frame: Frame) -> None:
        super().draw(surface, frame)
        if self._crosshair is not None:
            x, y, arm = self._crosshair.x(), self._crosshair.y(), surface.px(13)
            for role, width in (("card", 5), ("hypothesis", 2)):
                surface.line(x - arm, y, x + arm, y, role, width)
                surface.line(x, y - arm, x, y + arm, role, width)

    # The mouse

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at, button, held = event.position(), event.button(), event.modifiers()
        if self._press or self._fingers.echoed_by(event) or not self.frame.area.contains(at):
            return
        self._show_crosshair(None)
        if button == _Button.RightButton or (
            button == _Button.LeftButton and held & _Held.AltModifier
        ):
            self._change_point(at, remove=True)
        elif button == _Button.LeftButton and held & _Held.ShiftModifier:
            self._change_point(at, remove=False)
        elif button == _Button.LeftButton:
            self._take_hold(at, self._gestures().at(at, snap=not held & _Held.ControlModifier))
        elif button == _Button.MiddleButton:
            self._take_hold(at, Gesture(Qt.CursorShape.ClosedHandCursor))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._press and not self._press.by_key:
            self._move(event.position())
        else:
            self.viewport().setCursor(self._gestures().at(event.position()).cursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        press, still_down = (
            self._press,
            event.buttons() & (_Button.LeftButton | _Button.MiddleButton),
        )
        if press and not press.by_key and not still_down:
            self._move(event.position())
            clicked = self._press and not press.dragging
            self._let_go()
            if clicked:
                self._apply(press.gesture.click)

    def wheelEvent(self, event: QWheelEvent) -> None:
        swiped = event.phase() != Qt.ScrollPhase.NoScrollPhase and not event.pixelDelta().isNull()
        steps = event.pixelDelta().y() / _SWIPE if swiped else event.angleDelta().y() / _NOTCH
        coasting = event.phase() == Qt.ScrollPhase.ScrollMomentum  # the fingers have left the pad
        if steps and not (self._press or coasting):
            self.zoom(steps, event.position())

    # Two fingers, on a touch screen or a trackpad

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QTouchEvent):
            return self._fingers.follow(event)
        if not isinstance(event, QNativeGestureEvent):
            return bool(super().viewportEvent(event))
        if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture and not self._press:
            self._pinch(event.position(), event.position(), 1 + event.value())
        event.accept()
        return True

    def _pinch(self, start: QPointF, end: QPointF, spread: float) -> None:
        """What was between the fingers stays between them."""
        if spread > 0 and spread != 1:
            self.zoom(log(spread, _ZOOM_STEP), start)
        if start != end:
            self._pan(self.frame, end - start)

    def _take_back(self) -> None:
        """The first finger of a pinch may have begun a drag."""
        if self._press and self._press.gesture.drag:
            self.session.edit(self._press.before)
        self._let_go()

    # The keyboard moves a crosshair, and drags with it while Shift is held

    def event(self, event: QEvent) -> bool:
        """Enter checks an exercise, unless the crosshair is there to click with."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            enter = event.matches(QKeySequence.StandardKey.InsertParagraphSeparator)
            clicks = self.shown.unanswered and self.appearance.medium == "desk"
            if enter and clicks and self._crosshair and self._gestures().at(self._crosshair).click:
                event.accept()
                return True
        return bool(super().event(event))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, area = _Key(event.key()), self.frame.area
        at, shift = self._crosshair or area.center(), event.modifiers() & _Held.ShiftModifier
        if self._press and not self._press.by_key:
            return
        if key in _ARROWS:
            if not shift:
                self._let_go()
            elif not self._press:
                self._take_hold(at, self._gestures().at(at), by_key=True)
            to = at + _ARROWS[key] * (
                self.px(_KEY_STEP) * (5 if event.modifiers() & _Held.ControlModifier else 1)
            )
            to = QPointF(
                min(max(to.x(), area.left()), area.right()),
                min(max(to.y(), area.top()), area.bottom()),
            )
            self._show_crosshair(to)
            self._move(to)
        elif key in (_Key.Key_Return, _Key.Key_Enter, _Key.Key_Delete, _Key.Key_Backspace):
            if self.shown.exercising and self._crosshair is None:
                return
            if self.shown.tool is Tool.TARGET and not self.shown.has("points"):
                return  # nobody would see the point come or go
            self._let_go()
            self._show_crosshair(at)
            remove = key in (_Key.Key_Delete, _Key.Key_Backspace)
            if remove or shift:
                self._change_point(at, remove)
            elif self.shown.scene.target_class == self.session.scene.target_class:
                self._apply(self._gestures().at(at).click)
        else:
            event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == _Key.Key_Shift and self._press and self._press.by_key:
            self._let_go()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._show_crosshair(self.frame.area.center())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._let_go()
        self._show_crosshair(None)

    # Both

    def _gestures(self) -> Gestures:
        return Gestures(self.shown, self.frame, self.dots, self.viewport_of(self.frame))

    def _change_point(self, at: QPointF, remove: bool) -> None:
        # A point is known by its place in the sample on screen, which must still be the scene's.
        shown, newest = self.shown.scene, self.session.scene
        if (shown.sample, shown.target_class) == (newest.sample, newest.target_class):
            self._apply(self._gestures().removal(at) if remove else self._gestures().flip(at))

    def _take_hold(self, at: QPointF, gesture: Gesture, by_key: bool = False) -> None:
        if self.shown.scene.target_class == self.session.scene.target_class:
            self._press = _Press(gesture, at, self.frame, self._held(), self.session.scene, by_key)
            self.session.begin(self)
            self._move(at)

    def _move(self, to: QPointF) -> None:
        press = self._press
        if press is None:
            return
        if press.held != self._held():  # a key or a command changed it in the middle of the drag
            self._let_go()
            return
        way = to - press.at
        wobbling = (
            press.gesture.click
            and not press.by_key
            and max(abs(way.x()), abs(way.y())) <= self.px(WOBBLE)
        )
        if wobbling and not press.dragging:
            return
        press.dragging = True
        if press.gesture.drag:
            self.session.edit(press.gesture.drag(self.session.scene, to))
            press.held = self._held()
        else:
            self._pan(press.frame, way)

    def _pan(self, frame: Frame, way: QPointF) -> None:
        if self.session.view.zoom:
            across, up = frame.pixel
            self.session.set_view(
                zoom=self.camera.panned(frame.shown, (-way.x() * across, way.y() * up))
            )

    def _held(self) -> object:
        """All that a gesture depends on. Play may draw more points under a drag."""
        session, scene = self.session, self.session.scene
        shapes = scene.target, scene.guess, scene.distribution, scene.sample.placed
        return shapes, session.shown.guessing, session.state.tool

    def _let_go(self) -> None:
        self._press = None
        self.session.end(self)

    def _apply(self, edit: Edit | None) -> None:
        if edit:
            try:
                self.session.edit(edit(self.session.scene))
            except Refusal as refusal:
                self.session.noticed.emit(tr(str(refusal)))

    def _follow_exercise(self) -> None:
        if self.shown.exercising and not self.shown.unanswered:
            self._show_crosshair(None)

    def _show_crosshair(self, at: QPointF | None) -> None:
        if at != self._crosshair:
            self._crosshair = at
            self.redraw()

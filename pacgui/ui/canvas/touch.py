"""A touch screen: one finger is the mouse, and two pinch."""

import sys
from collections.abc import Callable
from math import hypot

from PySide6.QtCore import QCoreApplication, QEvent, QPointF, Qt
from PySide6.QtGui import QEventPoint, QInputDevice, QMouseEvent, QTouchEvent
from PySide6.QtWidgets import QWidget

_RESTING = 12  # pixels that a finger may wander while the second is on its way
_CLOSEST = 10  # pixels between two fingers, below which their distance means nothing
_Type, _Button = QEvent.Type, Qt.MouseButton


class Fingers:
    """Qt's own stand-in for the mouse presses at once, before it is known what the hand will do."""

    def __init__(
        self,
        widget: QWidget,
        pinch: Callable[[QPointF, QPointF, float], object],
        take_back: Callable[[], object],
    ) -> None:
        """`pinch` gets the fingers' middle before and after, and how far they have spread."""
        self._widget, self._pinch, self._take_back = widget, pinch, take_back
        self._first: QPointF | None = None  # where a finger came down, for as long as it is alone
        self._pair: dict[int, QPointF] = {}
        self._touching = self._pressed = False
        # A Mac has no touch screen, and would report each finger on its trackpad.
        widget.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents, sys.platform != "darwin")

    def echoed_by(self, event: QMouseEvent) -> bool:
        """Some systems report a finger as the mouse too."""
        by_finger = event.deviceType() == QInputDevice.DeviceType.TouchScreen
        return self._touching and by_finger

    def follow(self, event: QTouchEvent) -> bool:
        if event.deviceType() != QInputDevice.DeviceType.TouchScreen:
            event.ignore()
            return False
        points, kind = event.points(), event.type()
        self._touching = kind in (_Type.TouchBegin, _Type.TouchUpdate)
        if kind == _Type.TouchBegin:
            self._first, self._pressed = points[0].position(), False
        if kind == _Type.TouchCancel or len(points) > 1:
            self._give_up_mouse()
        elif self._first is not None:
            self._be_mouse(self._first, points[0].position())
        down = [each for each in points if each.state() != QEventPoint.State.Released]
        self._follow_pair({each.id(): each.position() for each in down[:2]})
        event.accept()
        return True

    def _be_mouse(self, first: QPointF, at: QPointF) -> None:
        if not self._pressed and (at - first).manhattanLength() <= _RESTING:
            if self._touching:
                return
            at = first  # a tap
        if not self._pressed:
            self._pressed = True
            self._send(_Type.MouseButtonPress, first)
        self._send(_Type.MouseMove if self._touching else _Type.MouseButtonRelease, at)

    def _give_up_mouse(self) -> None:
        if self._first is not None and self._pressed:
            self._take_back()
            self._send(_Type.MouseButtonRelease, self._first)
        self._first = None

    def _follow_pair(self, pair: dict[int, QPointF]) -> None:
        before, self._pair = self._pair, pair
        if len(pair) == 2 and pair.keys() == before.keys():
            (a, b), (c, d) = before.values(), pair.values()
            was, now = (max(_CLOSEST, hypot(way.x(), way.y())) for way in (a - b, c - d))
            self._pinch((a + b) / 2, (c + d) / 2, now / was)

    def _send(self, kind: QEvent.Type, at: QPointF) -> None:
        button = _Button.NoButton if kind == _Type.MouseMove else _Button.LeftButton
        held = _Button.NoButton if kind == _Type.MouseButtonRelease else _Button.LeftButton
        plain = Qt.KeyboardModifier.NoModifier
        event = QMouseEvent(kind, at, self._widget.mapToGlobal(at), button, held, plain)
        QCoreApplication.sendEvent(self._widget, event)

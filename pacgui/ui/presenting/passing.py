"""Hands a turn of the wheel, or a pinch, on to a widget other than the one that got it."""

from PySide6.QtCore import QEvent, QPointF
from PySide6.QtGui import QNativeGestureEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QWidget


def pass_zoom(event: QWheelEvent | QNativeGestureEvent, parent: QWidget, at: QPointF) -> None:
    """To the child of `parent` at this place in it, if there is one."""
    if (widget := parent.childAt(at.toPoint())) is None:
        return
    own, everywhere = widget.mapFrom(parent, at), parent.mapToGlobal(at)
    again: QEvent
    if isinstance(event, QWheelEvent):
        deltas, held = (event.pixelDelta(), event.angleDelta()), event.buttons()
        again = QWheelEvent(
            own, everywhere, *deltas, held, event.modifiers(), event.phase(), event.inverted()
        )
    else:
        kind, device, fingers = event.gestureType(), event.pointingDevice(), event.fingerCount()
        again = QNativeGestureEvent(
            kind, device, fingers, own, at, everywhere, event.value(), event.delta()
        )
    QApplication.sendEvent(widget, again)

"""Keys by their place on the keyboard, for layouts without Latin letters or plain digits."""

import sys

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QWindow
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QLineEdit,
    QPlainTextEdit,
    QTextEdit,
    QWidget,
)

from pacgui.ui.kit.controls.fields import CountField, NumberField

# What a US keyboard has at each scan code of a PC, and at each virtual key of a Mac.
_ROWS = {2: "1234567890-=", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM,."}
_PC = {code: key for first, row in _ROWS.items() for code, key in enumerate(row, first)}
_MAC = dict(enumerate("ASDFHGZXCV BQWERYT123465=97-80 OU IP LJ K  , NM."))
_X11_OFFSET = 8  # Wayland's too

_LAST_LATIN = 0x24F
# Each pair is a place, and what is typed there.
_MOVED = {("Z", "("), ("X", ")"), (".", ":")}  # Thai with Shift; a remote's blank key on AZERTY
_TEXT_SIZE = {("6", "-"), ("1", "+")}  # with Ctrl, on French and Czech keyboards
_Held, _Type = Qt.KeyboardModifier, QEvent.Type
_KEY_EVENTS = frozenset({_Type.ShortcutOverride, _Type.KeyPress})


def follow_keys(window: QWidget) -> None:
    """For each window that has the commands: the main one, and the console."""
    _Follower(window)


def place_of(event: QKeyEvent, system: str = sys.platform) -> str:
    """Empty for a key that no layout makes a letter, a digit or a point."""
    if system == "darwin":
        return _MAC.get(event.nativeVirtualKey(), "").strip()
    return _PC.get(event.nativeScanCode() - _X11_OFFSET * (system != "win32"), "")


def _meant(event: QKeyEvent) -> str:
    """The key that this one stands for. Empty if it stands for itself."""
    place, held = place_of(event), event.modifiers()
    other = held & ~(_Held.ShiftModifier | _Held.ControlModifier)  # such as Alt, or the keypad
    if not place or other or not 0 < event.key() <= sys.maxunicode:
        return ""
    if chr(event.key()) == place:
        # With Ctrl, X11 takes it from a second, Latin layout, and Qt may then find it ambiguous.
        return place if event.nativeVirtualKey() > _LAST_LATIN else ""
    typed = place, chr(event.key())
    if place.isdigit():
        own = held & _Held.ShiftModifier or (held & _Held.ControlModifier and typed in _TEXT_SIZE)
        return "" if own else place
    return place if event.key() > _LAST_LATIN or typed in _MOVED else ""


def _is_typing(widget: QWidget, event: QKeyEvent, meant: str) -> bool:
    if event.modifiers() & _Held.ControlModifier:
        return False
    if isinstance(widget, NumberField | CountField) and widget.appearance.medium == "projector":
        return meant.isdigit() or event.key() <= _LAST_LATIN  # it leaves letters to the window
    return isinstance(widget, QLineEdit | QAbstractSpinBox | QTextEdit | QPlainTextEdit)


class _Follower(QObject):
    """It watches the system's window, where keys arrive before any widget or shortcut has them.

    A filter on the application would be called for every event of every widget, and slow drags.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.focusWindowChanged.connect(self._watch)  # Qt may make the system's window anew
        self._watch(app.focusWindow())

    def _watch(self, focused: QWindow | None) -> None:
        if focused is not None and focused is self._window.windowHandle():
            focused.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() not in _KEY_EVENTS:
            return False
        meant, widget = _meant(event), self._window.focusWidget() or self._window
        if not meant or QApplication.activePopupWidget() or _is_typing(widget, event, meant):
            return False
        if event.type() == _Type.KeyPress:
            held = event.modifiers()
            text = "" if held & _Held.ControlModifier else meant.lower()
            press = QKeyEvent(_Type.KeyPress, ord(meant), held, text, event.isAutoRepeat())
            QApplication.sendEvent(widget, press)  # Qt tries the shortcuts first
        event.accept()  # which keeps Qt from taking the layout's own sign for a shortcut
        return True

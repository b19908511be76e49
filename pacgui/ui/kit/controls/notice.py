"""A quiet strip over the foot of the window: a message, or long work with a way to stop it."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from pacgui.ui.kit.controls.buttons import Button
from pacgui.ui.kit.controls.cards import Card
from pacgui.ui.kit.controls.commands import Command
from pacgui.ui.kit.painting.surface import surface_on
from pacgui.ui.kit.style import apply_look
from pacgui.ui.kit.text.labels import Paragraph
from pacgui.ui.kit.words import tr

_READING_MS = 4_000, 70  # for any message, and for each of its characters
_OFFER_MS = 60_000
_FRESH_MS = 1_000
_QUIET_MS = 250  # work that ends sooner is never shown


class Notice(Card):
    def __init__(self, window: QWidget) -> None:
        super().__init__(gap=10, margins=(13, 9), upright=False)
        self.setParent(window)
        self.rim = "muted"
        self._message = ""
        self._work: dict[object, tuple[str, float | None, Callable[[], object]]] = {}
        self._text = Paragraph(name="notice")
        self.dismiss = Command(window, "dismiss", self._button_text, self._dismiss)
        self._offer: tuple[Button, Callable[[], object]] | None = None
        self.add((self._text, 1), Button(self.dismiss, height=28))
        self._expiry = QTimer(self, singleShot=True)
        self._expiry.timeout.connect(lambda: self.say(""))
        self._delay = QTimer(self, singleShot=True, interval=_QUIET_MS)
        self._delay.timeout.connect(self.place)
        self.hide()

    @property
    def busy(self) -> bool:
        return bool(self._work)

    @property
    def message(self) -> str:
        return self._message

    def offer(self, message: str, command: Command, declined: Callable[[], object]) -> None:
        """A message with a button for `command`. Closing it declines, and ignoring it does not."""
        self.say(message)
        button = Button(command, "primary", height=28)
        self._offer = button, declined
        self.items.insertWidget(1, button)
        button.apply_look()
        self._expiry.start(_OFFER_MS)
        self.place()

    def say(self, message: str) -> None:
        if self._offer:
            self._offer[0].hide()
            self._offer[0].deleteLater()
        self._message, self._offer = message, None
        self._expiry.start(_READING_MS[0] + _READING_MS[1] * len(message))
        self.place()

    def outdate(self) -> None:
        """The scene has changed, so a message that has been up for a moment may be untrue now."""
        if self._message and self._expiry.interval() - self._expiry.remainingTime() > _FRESH_MS:
            self.say("")

    def progress(
        self, owner: object, text: str, share: float | None, stop: Callable[[], object]
    ) -> None:
        if not self._work:
            self._delay.start()
        self._work[owner] = text, share, stop
        if not self._delay.isActive():
            self.place()

    def done(self, owner: object) -> None:
        if self._work.pop(owner, None):
            self.place()

    def stop_work(self) -> None:
        for _, _, stop in list(self._work.values()):
            stop()

    def move_to(self, window: QWidget) -> None:
        if window is not self.parent():
            self.setParent(window)
            apply_look(self)

    def apply_look(self) -> None:
        super().apply_look()
        self.place()

    def place(self) -> None:
        text = self._message or next((work[0] for work in reversed(self._work.values())), "")
        self._text.say(text)
        self.setVisible(bool(text))
        if not text:
            self._expiry.stop()
            return
        self.dismiss.refresh()
        window, px = self.window(), self.px
        button = self._offer[0].sizeHint().width() + px(10) if self._offer else 0
        width = min(px(490) + button, window.width() - px(20))
        lines = self._text.laid_out(15, width - button - px(130)).height
        height = round(min(max(lines, px(28)), window.height() / 3)) + px(18)
        self._text.reserve(round(min(lines, height - px(18))) + 1)
        self.setGeometry(px(16), window.height() - height - px(128), width, height)
        self.raise_()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        share = next((work[1] for work in reversed(self._work.values())), None)
        if share is not None and not self._message:
            px = self.px
            bar = QRectF(px(7), self.height() - px(6), self.width() - px(14), px(4))
            with surface_on(self) as surface:
                surface.fill(bar, "track")
                surface.fill(bar.adjusted(0, 0, (share - 1) * bar.width(), 0), "hypothesis")

    def _button_text(self) -> str:
        return tr("Stop") if self._work and not self._message else tr("Close")

    def _dismiss(self) -> None:
        if self._offer:
            self._offer[1]()
        if self._message:
            self.say("")
        else:
            self.stop_work()

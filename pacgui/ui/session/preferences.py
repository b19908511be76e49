"""What the user chose for the app as a whole, kept between runs."""

from collections.abc import Container

from PySide6.QtCore import QObject, QSettings, Signal

from pacgui.scene.notation import NOTATIONS
from pacgui.ui.kit.look import PALETTES, look
from pacgui.ui.kit.words import LANGUAGES, set_language, system_language

TEXT_SIZES = (80, 90, 100, 110, 120, 135, 150)  # per cent


class Preferences(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, fixed: dict[str, str] | None = None) -> None:
        """With `fixed` values, as for an export, nothing is read or kept."""
        super().__init__(parent)
        self._store = QSettings(self) if fixed is None else None
        self._values = dict(fixed or {})
        self._apply()

    @property
    def text_size(self) -> int:
        return int(self._get("text_size", set(map(str, TEXT_SIZES)), "100"))

    @property
    def language(self) -> str:
        """Empty while it follows the system's."""
        return self._get("language", LANGUAGES, "")

    @property
    def display(self) -> str:
        """The name of the screen to present on; empty for the one that the window is on."""
        return self._get("display", None, "")

    def choose(self, key: str, value: str) -> None:
        self._values[key] = value
        if self._store:
            self._store.setValue(key, value)
        self._apply()
        self.changed.emit()

    def recall(self, key: str) -> str:
        """What `remember` kept, in this window or another. Empty if there is nothing."""
        return str(self._store.value(key, "")) if self._store else ""

    def remember(self, key: str, value: str) -> None:
        """For what has no bearing on the look."""
        if self._store:
            self._store.setValue(key, value)

    def step_text_size(self, steps: int) -> None:
        index = min(max(TEXT_SIZES.index(self.text_size) + steps, 0), len(TEXT_SIZES) - 1)
        self.choose("text_size", str(TEXT_SIZES[index]))

    def _get(self, key: str, allowed: Container[str] | None, default: str) -> str:
        if key not in self._values:
            self._values[key] = str(self._store.value(key, default)) if self._store else default
        value = self._values[key]
        return value if allowed is None or value in allowed else default

    def _apply(self) -> None:
        look.theme = self._get("theme", PALETTES, "light")
        look.symbols = self._get("notation", NOTATIONS, "f")
        set_language(self.language or system_language())

"""Keeps a page up to date at a pace that leaves a drag smooth."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from pacgui.scene.charts.curves import DRAG_BUDGET, FULL_BUDGET
from pacgui.ui.session.session import Session

_DRAG_PACE_MS = 250
_SLOWER_PACE_MS = 450  # where the budget of a drag does not cover even one sample


class Follower(QObject):
    """Calls `refresh` on every change while the page is in view, but at a slow pace in a drag."""

    def __init__(self, session: Session, page: QWidget, refresh: Callable[[], object]) -> None:
        super().__init__(page)
        self._session, self._page, self._refresh = session, page, refresh
        self._pace = QTimer(self, singleShot=True)
        self._pace.timeout.connect(self.catch_up)
        session.changed.connect(self._changed)

    @property
    def budget(self) -> int:
        return DRAG_BUDGET if self._session.in_gesture else FULL_BUDGET

    def catch_up(self) -> None:
        self._pace.stop()
        if self._page.isVisible() and self._session.shown.results:
            self._refresh()

    def _changed(self) -> None:
        if not self._session.in_gesture:
            if not self._session.working:  # or it would set to work on a scene that is gone
                self.catch_up()
        elif not self._pace.isActive() and self._page.isVisible():
            many = len(self._session.analysis.points) > DRAG_BUDGET
            self._pace.start(_SLOWER_PACE_MS if many else _DRAG_PACE_MS)

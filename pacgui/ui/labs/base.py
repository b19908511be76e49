"""What the labs share."""

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QLayout, QSizePolicy

from pacgui.scene.view import Stage
from pacgui.ui.kit.controls.cards import Panel
from pacgui.ui.session.session import Session


class Lab(Panel):
    """A column that takes whatever room it is given, and does no work while it is off stage."""

    def __init__(self, session: Session, stage: Stage) -> None:
        super().__init__(upright=True)
        self.setObjectName(f"{stage}_lab")
        self.items.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.session, self._stage = session, stage
        session.changed.connect(self._follow)

    def refresh(self) -> None:
        """Show the session's scene, in the current look and at the current size."""
        raise NotImplementedError

    def apply_look(self) -> None:
        super().apply_look()
        self._follow()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._follow()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.setFocus()  # or Qt hands it to the first control, which then looks chosen

    def _follow(self) -> None:
        if self.session.view.stage == self._stage:
            self.refresh()

"""What the labs share."""

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QLayout, QSizePolicy

from pacgui.scene.view import Stage
from pacgui.ui.canvas.canvas import Canvas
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

    def refresh(self) -> None:
        """Show the session's scene, in the current look and at the current size."""
        raise NotImplementedError

    def apply_look(self) -> None:
        super().apply_look()
        self.follow()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.follow()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            # Or Qt hands the focus to the first control, which then looks chosen.
            (self.findChild(Canvas) or self).setFocus()

    def follow(self) -> None:
        if self.session.view.stage == self._stage:
            self.refresh()

"""A box to tick for everything that a step can show."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from pacgui.scene import parts
from pacgui.ui.kit.words import tr
from pacgui.ui.slides.part_titles import HEADINGS

_TICKED = {True: Qt.CheckState.Checked, False: Qt.CheckState.Unchecked}


class Checklist(QTreeWidget):
    ticked = Signal(frozenset)

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("show_list")
        self.setHeaderHidden(True)
        self.boxes: dict[str, QTreeWidgetItem] = {}
        self._titles: list[tuple[QTreeWidgetItem, str]] = []
        for title, members, as_one in HEADINGS:
            self._titles.append((group := QTreeWidgetItem(self), title))
            if as_one:
                group.setFlags(group.flags() | Qt.ItemFlag.ItemIsAutoTristate)
            group.setExpanded(not as_one or members is parts.PICTURE)
            for name, words in members.items():
                self.boxes[name] = box = QTreeWidgetItem(group)
                box.setCheckState(0, _TICKED[False])
                self._titles.append((box, words))
        # A tick on a group changes each member in turn, and is reported once they all have.
        self.itemChanged.connect(self._report, Qt.ConnectionType.QueuedConnection)

    def apply_look(self) -> None:
        self.setAccessibleName(tr("Shown"))
        with QSignalBlocker(self):
            for item, words in self._titles:
                item.setText(0, tr(words))
            for name, box in self.boxes.items():
                box.setToolTip(0, name)  # by which a cue calls it

    def show_parts(self, shown: parts.Parts) -> None:
        with QSignalBlocker(self):
            for name, box in self.boxes.items():
                box.setCheckState(0, _TICKED[name in shown])

    def _report(self) -> None:
        on = (name for name, box in self.boxes.items() if box.checkState(0) == _TICKED[True])
        self.ticked.emit(frozenset(on))

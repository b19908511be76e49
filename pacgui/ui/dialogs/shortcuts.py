"""The sheet of gestures and keys."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QTreeWidget, QTreeWidgetItem, QVBoxLayout, QWidget

from pacgui.ui.kit.appearance import appearance_of
from pacgui.ui.kit.controls.cards import named
from pacgui.ui.kit.controls.commands import Command
from pacgui.ui.kit.words import tr


def show_shortcuts(window: QWidget) -> None:
    groups = {
        tr("Mouse, on the picture"): [
            (tr("Drag"), tr("Move the target, an edge, a corner or a placed point")),
            (tr("Click"), tr("Add a point")),
            (tr("Right-click or Alt-click"), tr("Remove a point")),
            (tr("Shift-click"), tr("Turn a label over")),
            (tr("Wheel"), tr("Zoom")),
        ],
        tr("Keys, on the picture"): [
            (tr("Arrows"), tr("Move the crosshair; with Ctrl, in long steps")),
            (tr("Shift and arrows"), tr("Drag what is under the crosshair")),
            (tr("Enter"), tr("Add a point")),
            (tr("Delete"), tr("Remove a point")),
            (tr("Shift and Enter"), tr("Turn a label over")),
        ],
        tr("Keys, anywhere"): [
            (
                "   ".join(
                    key.toString(QKeySequence.SequenceFormat.NativeText) for key in keys[:3]
                ),
                command.text().replace("&&", "&"),
            )
            for command in window.findChildren(Command)
            if (keys := command.shortcuts())
        ],
    }
    dialog = named(QDialog(window), "shortcut_sheet")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle(tr("Shortcuts"))
    tree = QTreeWidget(columnCount=2)
    tree.setHeaderHidden(True)
    tree.setAlternatingRowColors(True)
    tree.setAccessibleName(tr("Shortcuts"))
    for title, rows in groups.items():
        group = QTreeWidgetItem(tree, [title])
        group.setFont(0, appearance_of(window).font(bold=True))
        group.addChildren([QTreeWidgetItem(list(row)) for row in rows])
    tree.expandAll()
    tree.resizeColumnToContents(0)
    QVBoxLayout(dialog).addWidget(tree)
    dialog.resize(min(appearance_of(window).px(760), window.width()), round(window.height() * 0.85))
    dialog.open()

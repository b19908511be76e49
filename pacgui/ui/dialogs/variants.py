"""Asks how many variants of a sheet to export."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QLabel, QSpinBox, QWidget

from pacgui.ui.kit.controls.cards import named
from pacgui.ui.kit.words import tr


def ask_variants(window: QWidget, most: int, then: Callable[[int], object]) -> None:
    dialog = named(QDialog(window), "variants_dialog")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle(tr("Export"))
    field = named(QSpinBox(minimum=1, maximum=most), "variants")
    buttons = QDialogButtonBox()
    buttons.addButton(tr("Export"), QDialogButtonBox.ButtonRole.AcceptRole)
    buttons.addButton(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    dialog.accepted.connect(lambda: then(field.value()))
    form = QFormLayout(dialog)
    form.addRow(tr("Variants, at most {limit}", limit=most), field)
    form.addRow(QLabel(tr("The key is saved beside the sheets, as a CSV file.")))
    form.addRow(buttons)
    field.selectAll()
    dialog.open()

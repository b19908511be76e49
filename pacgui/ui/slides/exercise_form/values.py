"""A menu of the scene's numbers, which puts a name where the cursor is."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMenu, QPushButton, QWidget

from pacgui.lessons.exercises.expressions import FUNCTIONS, number_named
from pacgui.lessons.exercises.task import quick_analysis
from pacgui.lessons.model import Step
from pacgui.lessons.values import Value, is_value
from pacgui.phrases import translatable
from pacgui.refusal import Refusal
from pacgui.scene.parts import CONTROLS, FIGURES
from pacgui.scene.report import report
from pacgui.ui.kit.words import tr
from pacgui.ui.slides.exercise_form.fields import ExpressionField, LineField, TextField
from pacgui.ui.slides.words import written

# By a whole name, or else by its last part. A number that is not here goes by its name alone.
_TITLES = {
    "epsilon": CONTROLS["epsilon"],
    "delta": CONTROLS["delta"],
    "drawn": CONTROLS["m"],
    "placed": translatable("placed points"),
    "positives": translatable("positive points"),
    "mistakes": translatable("Points that h gets wrong"),
    "training_error": FIGURES["training-error"],
    "test_error": FIGURES["test-error"],
    "true_error": FIGURES["true-error"],
    "target_mass": FIGURES["target-mass"],
    "margin": FIGURES["margin"],
    "updates": translatable("number of updates"),
    "class.vc_dimension": translatable("VC dimension"),
    "shattering.realised": translatable("labellings that are realised"),
    "shattering.labellings": translatable("all labellings"),
    "simulation.exact": translatable("probability of failure, exact"),
    "cells.n": CONTROLS["cells"],
    "cells.least_mean_error": translatable("Mean error, lower bound"),
}
_OF_A_BOUND = {
    "m": FIGURES["needed"],
    "epsilon": FIGURES["bound"],
    "delta": translatable("bound on the probability of failure"),
}
_BOUNDS = {
    "textbook": translatable("textbook bound"),
    "sharp": translatable("sharp bound"),
    "consistent": translatable("consistent-learner bound"),
    "vc": translatable("VC bound"),
}
Field = TextField | LineField


def numbers_of(step: Step) -> dict[str, Value]:
    """All that an answer can name in this step. It takes a moment, and touches no widget."""
    found: dict[str, Value] = {}
    if step.scene:
        with suppress(Refusal):
            analysis = quick_analysis(step.scene)
            for name in dict.fromkeys([*_TITLES, *_names(report(analysis), "")]):
                if name.partition(".")[0] not in {"cells", "shattering"} - {step.view.stage}:
                    with suppress(Refusal):
                        found[name] = number_named(name, analysis)
    return found


def _names(data: object, start: str) -> Iterator[str]:
    if isinstance(data, dict | list):
        for key, each in data.items() if isinstance(data, dict) else enumerate(data[:2]):
            yield from _names(each, f"{start}{key}.")
    elif isinstance(data, int | float) and not isinstance(data, bool):
        yield start[:-1]


class ValueMenu(QPushButton):
    def __init__(self, editor: QWidget) -> None:
        super().__init__()
        self.setObjectName("insert_value")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.numbers: dict[str, Value] = {}
        self._editor, self._menu = editor, QMenu(self)
        self._latest: Field | None = None
        self._menu.aboutToShow.connect(self._fill)
        self.setMenu(self._menu)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)

    def apply_look(self) -> None:
        self.setText(tr("Insert a value"))

    def _follow_focus(self, before: QWidget | None, now: QWidget | None) -> None:
        if isinstance(now, Field) and self._takes_names(now):
            self._latest = now

    def _takes_names(self, field: QWidget) -> bool:
        listing = field.objectName().startswith("vary_") or field.objectName() == "tolerance"
        return not listing and field.isVisible() and self._editor.isAncestorOf(field)

    def _field(self) -> Field | None:
        """The one that had the cursor last, or else the first in sight."""
        fields = [self._latest, *self._editor.findChildren(ExpressionField)]
        fields += self._editor.findChildren(TextField)
        return next((each for each in fields if each and self._takes_names(each)), None)

    def _fill(self) -> None:
        for old in self._menu.findChildren(QMenu):
            old.deleteLater()
        self._menu.clear()
        if (field := self._field()) is None:
            return
        bare, groups = isinstance(field, ExpressionField), dict[str, QMenu]()

        def group(title: str) -> QMenu:
            return groups.get(title) or groups.setdefault(title, self._menu.addMenu(title))

        by_place = sorted(
            self.numbers, key=lambda name: (name not in _TITLES, "bounds" not in name)
        )
        for name in by_place:
            first, *rest = name.split(".")
            if name in _TITLES:
                menu, title = self._menu, tr(_TITLES[name])
            elif first == "bounds" and rest[-1] in _OF_A_BOUND:
                menu, title = group(tr(_BOUNDS.get(rest[0], rest[0]))), tr(_OF_A_BOUND[rest[-1]])
            else:
                menu, title = group(tr("More")), name
            text = name if bare else f"{{{{{name}}}}}"
            action = menu.addAction(
                f"{title}\t{written(self.numbers[name])}", partial(_insert, field, text)
            )
            action.setEnabled(bare or is_value(name))
        for name in FUNCTIONS if bare else ():
            group(tr("Functions")).addAction(f"{name}(…)", partial(_insert, field, f"{name}()"))
        if self._menu.isEmpty():
            self._menu.addAction(tr("This step has no values.")).setEnabled(False)


def _insert(field: Field, text: str) -> None:
    field.setFocus()
    if isinstance(field, TextField):
        field.insertPlainText(text)
    else:
        field.insert(text)
        field.cursorBackward(False, int(text.endswith("()")))

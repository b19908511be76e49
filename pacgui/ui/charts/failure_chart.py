"""The probability of failure against the sample size, on a logarithmic scale."""

from functools import lru_cache, partial
from math import floor, log10

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QResizeEvent, QShowEvent

from pacgui.scene.analysis import Analysis
from pacgui.scene.charts.curves import round_up
from pacgui.scene.charts.estimates import Findings, findings
from pacgui.scene.records import MAX_POINTS
from pacgui.theory.arrays import Floats, Ints
from pacgui.theory.bounds.failure import clopper_pearson, exact_failure, excess
from pacgui.theory.bounds.formulas import Bound, Sharp, Textbook, Union
from pacgui.theory.geometry.boxes import Box
from pacgui.ui.charts.chart import Chart, Follower, ValueLine, table, trace
from pacgui.ui.kit.controls.cards import Panel
from pacgui.ui.kit.jobs import Job
from pacgui.ui.kit.painting.placing import Anchor
from pacgui.ui.kit.painting.plot import Frame
from pacgui.ui.kit.painting.surface import DASH_DOT, DASHED, DOTTED, SOLID, Dashes, Surface
from pacgui.ui.kit.text.labels import Paragraph
from pacgui.ui.kit.words import chance, count, percent, stated_percent, tr
from pacgui.ui.session.session import Session
from pacgui.ui.wording import bound_notes

_Entry = tuple[ValueLine, Dashes | None, str]  # of the legend, with its line and its tooltip
_DASHES: dict[type, Dashes] = {Union: DASH_DOT, Sharp: DASHED}


def bounds_of(analysis: Analysis) -> list[Bound]:
    bounds = list(analysis.guarantee.bounds)
    if bounds and isinstance(bounds[0], Textbook):
        bounds.insert(1, Union(bounds[0].k, bounds[0].eta))
    return bounds


class FailureChart(Chart):
    def __init__(self, session: Session) -> None:
        super().__init__("failure_probability")
        self._session, self._analysis = session, session.analysis
        self._follower = Follower(session, self, self._refresh)
        self._job = Job(self)
        self._subject: object = None
        self._budget, self._reach = 0, 1
        self.findings: Findings | None = None
        self._legend_tips: list[tuple[QRectF, str]] = []
        self.x_axis.least_step = self.y_axis.least_step = 1
        self.x_axis.write = lambda m: count(round(m))
        self.y_axis.write = lambda y: stated_percent(10**y)

    def apply_look(self) -> None:
        self.setAccessibleName(tr("Failure probability"))
        self._follower.catch_up()

    def showEvent(self, event: QShowEvent) -> None:
        self._follower.catch_up()

    def draw_data(self, surface: Surface, frame: Frame) -> None:
        area, scene, found = frame.area, self._analysis.scene, self.findings
        level = frame.y(log10(scene.delta))
        surface.line(area.left(), level, area.right(), level, "ink", 1.3, DOTTED)
        surface.text(
            f"δ = {stated_percent(scene.delta)}", area.left() + 2, level, "ink", 0, 1, bold=True
        )
        meetings = []
        for bound in bounds_of(self._analysis):
            dashes = _DASHES.get(type(bound), SOLID)
            sizes, rates, needed = _bound_curve(bound, scene.epsilon, scene.delta, self._reach)
            width = 1.8 if dashes else 2.6
            trace(surface, frame, sizes.astype(float), _logs(rates), "bound", width, dashes)
            meetings.append((needed, "bound"))
        if found and found.exact is not None:
            trace(surface, frame, found.sizes.astype(float), _logs(found.exact), "ink", 1.8, SOLID)
            meetings += [(found.exact_size, "ink")] if found.exact_size else []
        if found:
            _observations(surface, frame, found)
        for m, role in meetings:
            if m <= self._reach:
                surface.diamond(QPointF(frame.x(float(m)), level), 5, role, 1.5, "card")
        if not self._narrow:
            self._legend_tips = _legend(
                surface, self._entries(), (area.left() + 2, area.bottom() - 2, 0, 1)
            )
        self.tips = self._legend_tips

    def draw_foot(self, surface: Surface) -> None:
        entries, half = self._entries(), surface.bounds.width() / 2
        self._legend_tips = []
        for side, some in enumerate((entries[:3], entries[3:])):
            room = surface.bounds.adjusted(side * half, 0, (side - 1) * half, 0)
            if some:
                self._legend_tips += _legend(
                    surface.within(room), some, (room.left(), room.top(), 0, 0)
                )

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if event is not None:
            self._follower.catch_up()

    @property
    def _narrow(self) -> bool:
        """Then the legend would lie over the curves, and goes below them."""
        return bool(self.width() < self.px(540))

    def _entries(self) -> list[_Entry]:
        scene, found = self._analysis.scene, self.findings
        entries: list[_Entry] = [((tr("meets δ at m ="), "", "ink"), None, "")]
        for bound in bounds_of(self._analysis):
            *_, needed = _bound_curve(bound, scene.epsilon, scene.delta, self._reach)
            row = bound_notes.name(bound), count(needed), "bound"
            entries.append((row, _DASHES.get(type(bound), SOLID), bound_notes.note(bound)))
        if found and found.exact is not None:
            meets = "—" if found.exact_size is None else count(found.exact_size)
            tip = tr("The probability itself, for this target and distribution.")
            entries.append(((tr("exact"), meets, "ink"), SOLID, tip))
        if found and found.trials:
            tip = tr(
                "Estimated from {n} samples at each size, with 95 % intervals. A size at which "
                "none failed has no dot.",
                n=count(found.trials),
            )
            row = "● " + tr("observed"), _observed_size(found, scene.delta), "error"
            entries.append((row, None, tip))
        return entries

    def values_at(self, x: float) -> list[ValueLine]:
        analysis, found, m = self._analysis, self.findings, max(0, round(x))
        epsilon = analysis.scene.epsilon
        observed: list[ValueLine] = []
        if found and found.trials:
            nearest = int(np.abs(found.sizes[: len(found.failures)] - x).argmin())
            if abs(found.sizes[nearest] - x) <= self.px(4) * self.frame.pixel[0]:
                m, failures = int(found.sizes[nearest]), int(found.failures[nearest])
                what = tr("observed, {n} times", n=count(failures))
                observed = [(what, percent(failures / found.trials), "error")]
        rows: list[ValueLine] = [("m", count(m), "ink")]
        rows += [
            (bound_notes.name(b), rate_figure(b.delta(m, epsilon)), "bound")
            for b in bounds_of(analysis)
        ]
        if (exact := exact_figure(analysis, m)) is not None:
            rows.append((tr("exact"), exact, "ink"))
        return rows + observed

    def _refresh(self) -> None:
        self._analysis = analysis = self._session.analysis
        scene, budget = analysis.scene, self._follower.budget
        wanted = 1.1 * min(analysis.required_size or max(scene.sample.size, 200), MAX_POINTS)
        self._reach = reach = round(min(MAX_POINTS, round_up(max(20, wanted))))
        subject = analysis.problem, scene.epsilon, scene.delta, reach
        if subject != self._subject or budget > self._budget:
            if subject != self._subject:
                self.findings = None
            self._subject, self._budget = subject, budget
            self._job.refine(partial(findings, *subject, budget), self._arrived)
        lowest = max(-299, floor(log10(scene.delta)) - 3)
        self.lay_out(
            Box((0.0, lowest), (reach * 1.02, 0.05)),
            tr("sample size m, fixed in advance"),
            tr("probability of error > {epsilon}", epsilon=stated_percent(scene.epsilon)),
            foot=self.px(60) * self._narrow,
        )
        self.redraw()

    def _arrived(self, found: Findings) -> None:
        self.findings = found
        self.redraw()


class FailurePage(Panel):
    """The chart, with the formulas of its bounds below it."""

    def __init__(self, session: Session) -> None:
        super().__init__(upright=True, gap=0)
        self._session = session
        self._formulas = Paragraph(14, "bound", "failure_formulas", with_formulas=True)
        self.add((FailureChart(session), 1), self._formulas)
        self._follower = Follower(session, self, self._refresh)

    def apply_look(self) -> None:
        super().apply_look()
        self._formulas.reserve(self.px(24))
        self._follower.catch_up()

    def showEvent(self, event: QShowEvent) -> None:
        self._follower.catch_up()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._formulas.setVisible(self.height() >= self.px(240))

    def _refresh(self) -> None:
        chain = [
            latex
            for bound in bounds_of(self._session.analysis)[::-1]
            if (latex := bound_notes.failure_latex(bound))
        ]
        start = r"$\mathrm{Pr}[\err(h)>\varepsilon]$"
        self._formulas.say(
            " ".join([start, *(rf"${{}}\le {latex}$" for latex in chain)]) if chain else ""
        )


def rate_figure(rate: float) -> str:
    return tr("says nothing yet") if rate >= 1 else "≤\u00a0" + chance(rate).removeprefix("<\u00a0")


def exact_figure(analysis: Analysis, m: int) -> str | None:
    problem, epsilon = analysis.problem, analysis.scene.epsilon
    exact = exact_failure(problem, m, epsilon)
    if exact is None:
        return None
    return chance(exact) if excess(problem.labeller.mass, epsilon) > 0 else percent(0)


def _observations(surface: Surface, frame: Frame, found: Findings) -> None:
    for m, failures in zip(found.sizes.tolist(), found.failures.tolist(), strict=False):
        if failures:
            rates = np.array([*clopper_pearson(failures, found.trials), failures / found.trials])
            x, (low, high, y) = frame.x(float(m)), frame.y(_logs(rates)).tolist()
            surface.line(x, low, x, high, "error", 1.3)
            surface.circle(QPointF(x, y), 3, "error", 1, "error")


def _legend(surface: Surface, entries: list[_Entry], spot: Anchor) -> list[tuple[QRectF, str]]:
    rows, keys, tips = zip(*entries, strict=True)
    return list(zip(table(surface, rows, spot, keys=keys), tips, strict=True))


def _logs(probabilities: Floats) -> Floats:
    return np.log10(np.maximum(probabilities, 1e-305))


@lru_cache(maxsize=8)
def _bound_curve(
    bound: Bound, epsilon: float, delta: float, reach: int
) -> tuple[Ints, Floats, int]:
    sizes = np.unique(np.linspace(0, reach, 60).astype(np.int64))
    rates = np.array([bound.delta(m, epsilon) for m in sizes.tolist()])
    return sizes, rates, bound.sample_size(epsilon, delta)


def _observed_size(found: Findings, delta: float) -> str:
    """Where the observed rate falls to δ for good, between the two sizes on either side."""
    rates = found.failures / found.trials
    above = np.flatnonzero(rates > delta)
    if not len(above) or above[-1] == len(rates) - 1:
        return "—"
    if not rates[above[-1] + 1]:
        return "< " + count(int(found.sizes[above[-1] + 1]))
    pair = above[-1] + np.array([1, 0])
    return "≈ " + count(
        round(float(np.interp(np.log(delta), np.log(rates[pair]), found.sizes[pair])))
    )

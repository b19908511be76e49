"""True error against the sample size."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from math import floor, log10
from typing import Any, NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QShowEvent

from pacgui.scene.charts.curves import FULL_BUDGET, own_path, round_up, sizes_up_to
from pacgui.scene.charts.estimates import Band, Estimate, band, means, reach_of
from pacgui.theory.arrays import Floats, Ints
from pacgui.theory.bounds.formulas import Bound, Sharp
from pacgui.theory.geometry.boxes import Box
from pacgui.ui.charts.chart import Chart, Follower, ValueLine, along, trace
from pacgui.ui.kit.jobs import Job
from pacgui.ui.kit.painting.paths import polygon, region
from pacgui.ui.kit.painting.placing import Anchor, Placer
from pacgui.ui.kit.painting.plot import EXPORTED_ALONE, Frame
from pacgui.ui.kit.painting.surface import DASH_DOT, DASHED, DOTTED, SOLID, Dashes, Surface
from pacgui.ui.kit.words import confidence, count, percent, stated_percent, tr
from pacgui.ui.session.session import Session
from pacgui.ui.wording import bound_notes
from pacgui.ui.wording.verdict import bound_figure, exceeded_bound

_LEARNER_STYLES = (("error", SOLID), ("hypothesis", DASHED), ("test", DASH_DOT), ("guess", DOTTED))
_THINNEST_BAND = 3  # pixels
_CURVE_POINTS = 70
_KEY_ROOM = "\u2003\u2002\u2009"


class _Name(NamedTuple):
    """Of a curve that has been drawn, or without `dashes` of the band."""

    text: str
    role: str
    dashes: Dashes | None
    pixels: Floats
    spots: list[Anchor]
    tip: str = ""


class LearningCurve(Chart):
    def __init__(self, session: Session) -> None:
        super().__init__("learning_curve")
        self._session, self._analysis = session, session.analysis
        self._follower = Follower(session, self, self._refresh)
        self._path_job, self._many_job = Job(self), Job(self)
        self._path_key: object = None
        self._many_key: object = None
        self._log, self._reach = False, 1
        self.path: tuple[Ints, Floats] | None = None
        self.estimates: Sequence[Estimate | Band] = []
        self.x_axis.least_step = 1
        self.x_axis.write = lambda x: count(round(10**x if self._log else x))
        self.y_axis.write = lambda y: stated_percent(10**y if self._log else y)

    def apply_look(self) -> None:
        self.setAccessibleName(tr("Learning curve"))
        self._follower.catch_up()

    def showEvent(self, event: QShowEvent) -> None:
        self._follower.catch_up()

    @property
    def _on_its_own(self) -> bool:
        """Without the figures beside it, which otherwise say what a bound means."""
        return bool(self.property(EXPORTED_ALONE)) or not self._session.view.numbers

    def titles(self) -> tuple[str, str]:
        x_title, y_title = super().titles()
        if self._on_its_own and self._analysis.guarantee.bounds:
            x_title = tr(
                "sample size m; at a fixed m, a bound holds with probability ≥ {share}",
                share=confidence(self._analysis.scene.delta),
            )
        return x_title, y_title

    def draw_data(self, surface: Surface, frame: Frame) -> None:
        area, scene = frame.area, self._analysis.scene
        many = [self._draw_estimate(surface, frame, *each) for each in enumerate(self.estimates)]
        level = frame.y(float(self._scaled(np.array(scene.epsilon))))
        surface.line(area.left(), level, area.right(), level, "ink", 1.3, DOTTED)
        names = [self._draw_bound(surface, frame, each) for each in self._analysis.guarantee.bounds]
        names += [*many, self._draw_path(surface, frame, *self.path)] if self.path else many

        across = np.arange(area.left(), area.right(), surface.px(40))
        taken = [np.array([across, np.full(len(across), level)]), *(name.pixels for name in names)]
        placer = Placer(surface, np.concatenate(taken, axis=1), margin=1, backed=False)
        placer.label("ε", "ink", [(area.right(), level, 1, 1)])
        # With no room beside its curve, a name goes to the corner that falling curves leave free.
        rows = [surface.px(19.5 * row) for row in range(5)]
        corner: list[Anchor] = [
            (area.left(), area.bottom() - y, 0, 1)
            if self._log
            else (area.right(), area.top() + y, 1, 0)
            for y in rows
        ]
        for name in names:
            box = placer.label(
                _KEY_ROOM + name.text, name.role, name.spots + corner, 14, backed=False
            )
            key = QRectF(
                box.left() + 2,
                box.top() + surface.px(3),
                surface.px(20),
                box.height() - surface.px(6),
            )
            if name.dashes is None:
                surface.fill(key, name.role, 0.25)
            else:
                y = key.center().y()
                surface.line(key.left(), y, key.right(), y, name.role, 2.2, name.dashes)
            self.tips.append((box, name.tip))

    def _trace(
        self, surface: Surface, frame: Frame, sizes: Ints, errors: Floats, *style: Any
    ) -> Floats:
        return trace(surface, frame, self._scaled(sizes), self._scaled(errors), *style)

    def _draw_estimate(
        self, surface: Surface, frame: Frame, index: int, estimate: Estimate | Band
    ) -> _Name:
        area = frame.area
        if isinstance(estimate, Estimate):
            role, dashes = _LEARNER_STYLES[index % len(_LEARNER_STYLES)]
            pixels = self._trace(surface, frame, estimate.sizes, estimate.errors, role, 2.5, dashes)
            return _Name(tr(estimate.title), role, dashes, pixels, [])
        x = frame.x(self._scaled(estimate.sizes))
        top, bottom = (
            np.clip(frame.y(self._scaled(edge)), -1e4, area.bottom())
            for edge in (estimate.errors, estimate.least)
        )
        bottom = np.maximum(bottom, top + surface.px(_THINNEST_BAND))
        outline = polygon(np.append(x, x[::-1]), np.append(top, bottom[::-1]))
        surface.fill(region(outline), "error", 0.18)
        tip = tr("Estimated from simulated samples: this share of them has an error in the band.")
        return _Name(_band_name(estimate), "error", None, np.empty((2, 0)), [], tip)

    def _draw_bound(self, surface: Surface, frame: Frame, bound: Bound) -> _Name:
        width, dashes = (2, DASHED) if isinstance(bound, Sharp) else (3, SOLID)
        curve = _bound_curve(bound, self._analysis.scene.delta, self._reach, self._log)
        pixels = self._trace(surface, frame, *curve, "bound", width, dashes)
        spots = along(pixels, frame)
        return _Name(
            bound_notes.name(bound), "bound", dashes, pixels, spots, bound_notes.note(bound)
        )

    def _draw_path(self, surface: Surface, frame: Frame, sizes: Ints, errors: Floats) -> _Name:
        corners = np.append(True, np.diff(errors) != 0)
        corners[-1] = True
        steps = np.repeat(sizes[corners], 2)[1:], np.repeat(errors[corners], 2)[:-1]
        pixels = self._trace(surface, frame, *steps, "error", 2.8, SOLID)
        x = frame.x(float(self._scaled(sizes[-1])))
        y = min(frame.area.bottom(), frame.y(float(self._scaled(errors[-1]))))
        surface.circle(QPointF(x, y), 5, "error", 1, "error")
        gap = surface.px(9)
        spots: list[Anchor] = [(x + gap, y + gap, 0, 0), (x, y + gap, 0.5, 0), (x, y - gap, 0.5, 1)]
        name = tr("this sample")
        if self._on_its_own and exceeded_bound(self._analysis, charted=True):
            fair = self._analysis.guarantee.holds
            name += ": " + (tr("above a bound, as δ allows") if fair else tr("no guarantee"))
        return _Name(name, "error", SOLID, pixels, spots)

    def values_at(self, x: float) -> list[ValueLine]:
        m, delta = max(1, round(10**x if self._log else x)), self._analysis.scene.delta
        own: list[ValueLine] = []
        if self.path and self.path[0][0] <= m <= self.path[0][-1]:
            nearest = int(np.abs(self.path[0] - m).argmin())
            m = int(self.path[0][nearest])
            own = [(tr("this sample"), percent(self.path[1][nearest]), "error")]
        estimated = [_estimate_row(each, m) for each in self.estimates if m <= each.sizes[-1]]
        bounds = [
            (
                bound_notes.name(bound),
                bound_figure(bound.epsilon(m, delta), self._analysis.scene.epsilon),
                "bound",
            )
            for bound in self._analysis.guarantee.bounds
        ]
        return [("m", count(m), "ink"), *own, *estimated, *bounds]

    def _scaled(self, values: Floats | Ints) -> Floats:
        if not self._log:
            return np.asarray(values, float)
        least = 1e-20 if values.dtype == float else 1  # an error of 0, or m = 0, sits on the axis
        return np.asarray(np.log10(np.maximum(values, least)))

    def _refresh(self) -> None:
        analysis, view, budget = self._session.analysis, self._session.view, self._follower.budget
        self._analysis, self._log = analysis, view.log_axes
        self._reach = reach = reach_of(analysis, self._log)
        if (key := (analysis.fit, self._log, budget, view.all_learners)) != self._path_key:
            self._path_key, self.path = key, None
            self._path_job.stop()
            if not view.all_learners:
                self._path_job.refine(
                    lambda: [own_path(analysis, view.log_axes, budget)],
                    self._path_arrived,
                )

        problem, delta = analysis.problem, analysis.scene.delta
        subject = problem, reach, self._log, delta, view.all_learners
        if self._many_key not in ((subject, budget), (subject, max(budget, FULL_BUDGET))):
            if not isinstance(self._many_key, tuple) or self._many_key[0] != subject:
                self.estimates = []
            self._many_key = subject, budget
            sizes = sizes_up_to(reach, 28, self._log)
            shown = sizes_up_to(reach, _CURVE_POINTS, self._log)
            work: Callable[[], Iterable[Sequence[Estimate | Band]]] = (
                partial(means, problem, sizes, budget)
                if view.all_learners
                else partial(band, problem, sizes, shown, delta, budget)
            )
            self._many_job.refine(work, self._estimates_arrived)
        self._frame_data()

    def _path_arrived(self, path: tuple[Ints, Floats]) -> None:
        self.path = path
        self.redraw()

    def _estimates_arrived(self, estimates: Sequence[Estimate | Band]) -> None:
        self.estimates = estimates
        self._frame_data()

    def _frame_data(self) -> None:
        analysis, reach = self._analysis, self._reach
        epsilon = analysis.scene.epsilon
        if self._log:
            lowest = min(epsilon / 3, 0.5 / reach)
            shown = Box((0.0, max(-12, floor(log10(lowest)))), (log10(reach) * 1.02, 0.0))
        else:
            ends = [analysis.fit.true_error, *(float(each.errors[-1]) for each in self.estimates)]
            shown = Box(
                (0.0, 0.0), (reach * 1.02, min(1.0, round_up(max(3 * epsilon, 1.1 * max(ends)))))
            )
        self.y_axis.least_step = float(self._log)
        mean = self._session.view.all_learners
        self.lay_out(
            shown,
            tr("sample size m"),
            tr("mean true error") if mean else tr("true error"),
            style=(
                self._log,
                self._session.view.numbers,
                analysis.scene.delta,
                bool(analysis.guarantee.bounds),
            ),
        )
        self.redraw()


def _band_name(band: Band) -> str:
    return tr("{share} of samples", share=stated_percent(band.level))


def _estimate_row(estimate: Estimate | Band, m: int) -> ValueLine:
    def at(errors: Floats) -> str:
        return percent(float(np.interp(-1 / m, -1 / estimate.sizes, errors)))

    if isinstance(estimate, Estimate):
        return tr(estimate.title), "≈ " + at(estimate.errors), "ink"
    between = tr("{low} to {high}", low=at(estimate.least), high=at(estimate.errors))
    return _band_name(estimate), "≈ " + between, "ink"


@lru_cache(maxsize=8)
def _bound_curve(bound: Bound, delta: float, reach: int, logarithmic: bool) -> tuple[Ints, Floats]:
    sizes = sizes_up_to(reach, _CURVE_POINTS, logarithmic)
    return sizes, np.array([bound.epsilon(m, delta) for m in sizes.tolist()])

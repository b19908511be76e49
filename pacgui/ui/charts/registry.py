"""Every chart, in the order of the tabs, the menu and the keys. `scene.view` has their names."""

from collections.abc import Callable
from typing import NamedTuple, cast

from PySide6.QtWidgets import QWidget

from pacgui.phrases import translatable
from pacgui.scene.census import counts_survivors, is_finite
from pacgui.scene.model import Scene
from pacgui.scene.shown import Shown
from pacgui.scene.view import ChartName
from pacgui.ui.charts.against_k import AgainstKPage, is_nested
from pacgui.ui.charts.chart_view import LEGEND_HEIGHT, ChartView
from pacgui.ui.charts.choosing_k import ChoosingKPage
from pacgui.ui.charts.failure_chart import FailurePage
from pacgui.ui.charts.finite.pointing import HypothesesView
from pacgui.ui.charts.finite.survivors import BadSurvivors
from pacgui.ui.charts.histogram import ManySamples
from pacgui.ui.charts.learning_curve import LearningCurve
from pacgui.ui.charts.margins import MarginsChart
from pacgui.ui.charts.proof import Proof
from pacgui.ui.charts.rounds import rounds_page
from pacgui.ui.kit.words import tr
from pacgui.ui.session.context import Context


class Tab(NamedTuple):
    title: str
    page: Callable[[Context], QWidget]
    legend_height: int = 0  # what a narrow page needs below its chart, at scale 1
    # A chart that only some classes have says which, and what stands in its place otherwise.
    offered: Callable[[Scene], bool] = lambda _: True
    needs: str = ""  # translatable
    key: str = ""  # by default, Ctrl with its place in the list
    table_height: int = 0  # what it needs below its chart at any width


CHARTS: dict[ChartName, Tab] = {
    "learning-curve": Tab(
        translatable("Learning curve"),
        lambda context: ChartView(context.session, "learning_curve", LearningCurve),
    ),
    "many-samples": Tab(translatable("Many samples"), ManySamples),
    "failure-probability": Tab(translatable("Failure probability"), FailurePage, LEGEND_HEIGHT),
    "proof": Tab(translatable("Proof"), Proof),
    "all-hypotheses": Tab(
        translatable("All hypotheses"),
        HypothesesView,
        offered=is_finite,
        needs=translatable("This chart needs a finite class: let the learner choose from a grid."),
        key="Ctrl+6",
    ),
    "bad-survivors": Tab(
        translatable("Bad survivors"),
        lambda context: ChartView(context.session, "bad_survivors", BadSurvivors),
        offered=counts_survivors,
        needs=translatable(
            "This chart needs a finite class, no noise and no other test distribution."
        ),
        key="Ctrl+7",
    ),
    "rounds": Tab(
        translatable("Rounds"),
        rounds_page,
        offered=lambda scene: scene.chosen_learner.has_rounds,
        needs=translatable("This chart is for boosting."),
        key="Ctrl+6",
    ),
    "margins": Tab(
        translatable("Margins"),
        lambda context: ChartView(context.session, "margins_chart", MarginsChart),
        offered=lambda scene: scene.chosen_learner.has_rounds,
        needs=translatable("This chart is for boosting."),
        key="Ctrl+7",
    ),
    "against-k": Tab(
        translatable("Errors against k"),
        AgainstKPage,
        offered=is_nested,
        needs=translatable("This chart needs a learner that chooses from unions of intervals."),
        key="Ctrl+6",
    ),
    "choosing-k": Tab(
        translatable("Choosing k"),
        ChoosingKPage,
        offered=lambda scene: scene.concept_class.nested,
        needs=translatable("This chart needs a learner that chooses from unions of intervals."),
        key="Ctrl+7",
        table_height=70,
    ),
}
GENERAL_CHARTS = [name for name, tab in CHARTS.items() if not tab.needs]


def own_charts(scene: Scene) -> list[ChartName]:
    """Those that the learner's class brings with it."""
    return [name for name, tab in CHARTS.items() if tab.needs and tab.offered(scene)]


def veil(name: str, shown: Shown) -> str:
    """What stands in the place of a chart that cannot be shown. Empty if it can."""
    if not shown.results:
        return tr("Hidden with the target.")
    tab = CHARTS[cast(ChartName, name)]
    return "" if tab.offered(shown.scene) else tr(tab.needs)

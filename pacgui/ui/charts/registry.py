"""Every chart, in the order of the tabs, the menu and the keys. `scene.view` has their names."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from pacgui.phrases import translatable
from pacgui.scene.view import ChartName
from pacgui.ui.charts.chart_view import LEGEND_HEIGHT, ChartView
from pacgui.ui.charts.failure_chart import FailurePage
from pacgui.ui.charts.histogram import ManySamples
from pacgui.ui.charts.learning_curve import LearningCurve
from pacgui.ui.charts.proof import Proof
from pacgui.ui.session.context import Context


class Tab(NamedTuple):
    title: str
    page: Callable[[Context], QWidget]
    legend_height: int = 0  # what a narrow page needs below its chart, at scale 1


CHARTS: dict[ChartName, Tab] = {
    "learning-curve": Tab(
        translatable("Learning curve"),
        lambda context: ChartView(context.session, "learning_curve", LearningCurve),
    ),
    "many-samples": Tab(translatable("Many samples"), ManySamples),
    "failure-probability": Tab(translatable("Failure probability"), FailurePage, LEGEND_HEIGHT),
    "proof": Tab(translatable("Proof"), Proof),
}

"""Whether a chart has to keep to its main curves."""

from pacgui.ui.charts.chart import Inputs
from pacgui.ui.charts.chart_view import ChartView


def is_cramped(view: ChartView, inputs: Inputs, needed: int = 220) -> bool:
    """On a dashboard card below the height needed, at scale 1. A step lists its parts itself."""
    return inputs.shown.parts is None and view.height() < view.px(needed)

"""Every figure, and every control that is a number on paper."""

from pacgui.ui.wording.readings import basic, boosting, choice, finite, nested
from pacgui.ui.wording.readings.reading import Reading

READINGS: dict[str, Reading] = {
    **basic.READINGS,
    **choice.READINGS,
    **boosting.READINGS,
    **finite.READINGS,
    **nested.READINGS,
}

"""Controls for the scene's whole numbers."""

from collections.abc import Callable

from pacgui.labs.dials import Dial
from pacgui.phrases import translatable
from pacgui.scene import edits
from pacgui.scene.model import Scene
from pacgui.scene.records import MAX_SEED
from pacgui.ui.kit.controls.cards import Panel, column
from pacgui.ui.kit.controls.fields import CountField, NumberField
from pacgui.ui.kit.controls.slider import Slider
from pacgui.ui.kit.style import apply_look
from pacgui.ui.kit.text.labels import Label
from pacgui.ui.kit.words import count, tr
from pacgui.ui.panels.sliding import drives
from pacgui.ui.session.session import Session

# Half of the track is for the sizes at which single points can be followed.
_STOPS = [
    *range(50),
    *range(50, 100, 2),
    *range(100, 300, 5),
    *range(300, 1000, 25),
    *(
        n * 10**power // 10
        for power in (3, 4, 5)
        for n in (10, 12, 15, 20, 25, 30, 35, 40, 50, 60, 70, 80, 90)
    ),
]


def _stops(limits: tuple[int, int]) -> list[int]:
    least, most = limits
    return [*(stop for stop in _STOPS if least <= stop < most), most]


class Count(Panel):
    """A slider and a field for one whole number."""

    def __init__(
        self,
        session: Session,
        name: str,
        words: str,
        limits: tuple[int, int],
        edit: Callable[[Scene, int], Scene],
        title: str = "",
    ) -> None:
        super().__init__(gap=4)
        self._session, self._words, self._limits, self._edit = session, words, limits, edit
        self._value, most = limits
        self._slider = Slider(f"{name}_slider", words, _stops(limits), marked=True)
        drives(self._slider, session, lambda scene, value: edit(scene, int(value)))
        self._field = CountField(name, words, most)
        self._field.valueChanged.connect(self._typed)
        self._field.rejected.connect(self._refuse)
        label = column(None, Label(title or words), margins=(0, 2))
        self.add(label, (self._slider, 1), column(None, self._field))

    def show_value(self, value: int, mark: tuple[float, str] | None) -> None:
        self._value = value
        self._slider.show_value(value)
        self._slider.show_mark(mark)
        self._field.show_value(value)

    def _typed(self, value: int) -> None:
        if value < self._limits[0]:
            self._field.show_value(self._value)
            self._refuse()
        else:
            self._session.edit(self._edit(self._session.scene, value))

    def _refuse(self) -> None:
        least, most = map(count, self._limits)
        self._session.noticed.emit(
            tr(
                "{name} must be a whole number from {least} to {most}.",
                name=tr(self._words),
                least=least,
                most=most,
            )
        )


class DialledCount(Panel):
    """The same for a dial, whose limits follow the scene. It is empty where the dial is idle."""

    def __init__(self, session: Session, dial: Dial) -> None:
        super().__init__()
        self._session, self._dial = session, dial
        self._counts: dict[tuple[int, int], Count] = {}

    def _write(self, scene: Scene, value: int) -> Scene:
        """A field that is left hands in what was typed, even if its class has just gone."""
        return scene if self._dial.read(scene) is None else self._dial.write(scene, value)

    def show_scene(self, scene: Scene, mark: tuple[float, str] | None = None) -> None:
        dial = self._dial
        value, limits = dial.read(scene), dial.limits(scene)
        if limits not in self._counts:
            own = Count(self._session, dial.widget, dial.title, limits, self._write, dial.symbol)
            self._counts[limits] = own
            self.add(own)
            apply_look(own)
        for each, own in self._counts.items():
            own.setVisible(value is not None and each == limits)
        if value is not None:
            self._counts[limits].show_value(value, mark)


class Seed(Panel):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._field = NumberField("seed", translatable("Seed"), self._typed_seed, width=60)
        self.add(Label(translatable("Seed")), self._field)

    def show_value(self, seed: int) -> None:
        self._field.show_value(seed)

    def _typed_seed(self, text: str) -> None:
        text = text.strip()
        if text.isascii() and text.isdigit() and len(text) < 20 and int(text) <= MAX_SEED:
            self._session.edit(edits.reseed(self._session.scene, int(text)))
        else:
            self._session.noticed.emit(
                tr(
                    "The seed must be a whole number of up to 18 digits, not “{text}”.",
                    text=text[:30],
                )
            )

"""Commands that edit the scene."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from pacgui.phrases import translatable
from pacgui.scene import edits
from pacgui.scene.census import is_finite
from pacgui.scene.checks import point_limit
from pacgui.scene.distributions import PRESETS, Distribution
from pacgui.scene.edits.clusters import with_clusters
from pacgui.scene.edits.snapping import is_off_grid, put_off_grid
from pacgui.scene.framing import home
from pacgui.scene.model import Noise, Scene
from pacgui.scene.problem import labelled_table
from pacgui.scene.view import Tool, View
from pacgui.theory.classes.concept_class import ConceptClass
from pacgui.theory.classes.learner import Learner
from pacgui.theory.classes.registry import CLASSES, HYPOTHESES
from pacgui.theory.labellers import NoiseKind
from pacgui.ui.charts.registry import CHARTS, own_charts
from pacgui.ui.commands.choice import add_choice_commands
from pacgui.ui.kit.controls.catalogue import Catalogue
from pacgui.ui.kit.controls.commands import same
from pacgui.ui.kit.words import tr
from pacgui.ui.panels.toolbar import BUTTONED_CLASSES
from pacgui.ui.session.player import Player
from pacgui.ui.session.session import Session
from pacgui.ui.wording import titles

_SLOWEST_MS, _FASTEST_MS = 260, 40
_FIRST_NOISE_RATE = 0.1


class SceneCommands:
    def __init__(self, commands: Catalogue, session: Session) -> None:
        self._commands, self._session = commands, session
        self._history()
        self._sample()
        self._target()
        self._distribution()
        self._what_if()
        add_choice_commands(commands, session)

    @property
    def _scene(self) -> Scene:
        return self._session.scene

    def _doing(self, edit: Callable[[Scene], Scene]) -> Callable[[], object]:
        return lambda: self._session.edit(edit(self._scene))

    def _setting(self, **changes: object) -> Callable[[], object]:
        return self._doing(lambda scene: replace(scene, **changes))

    def _on_stage(self) -> bool:
        return self._session.view.stage == "learner"

    def _has_target(self) -> bool:
        return self._on_stage() and not labelled_table(self._scene)

    def _history(self) -> None:
        add, session = self._commands.add, self._session
        add("undo", translatable("Undo"), session.undo, "Ctrl+Z", enabled=session.history.canUndo)
        add(
            "redo",
            translatable("Redo"),
            session.redo,
            "Ctrl+Shift+Z",
            "Ctrl+Y",
            enabled=session.history.canRedo,
        )

    def _sample(self) -> None:
        add, player = self._commands.add, Player(self._session, self._more_points)

        def more(points: int) -> Callable[[], object]:
            return self._doing(lambda scene: edits.resize(scene, scene.sample.size + points))

        add("new_sample", translatable("New sample"), self._doing(edits.new_sample), "N")
        add("add_1", translatable("Draw one more point"), more(1), "A", short=lambda: "+1")
        add(
            "add_10", translatable("Draw ten more points"), more(10), "Shift+A", short=lambda: "+10"
        )
        add(
            "play",
            translatable("Play: draw points one by one"),
            player.toggle,
            "P",
            checked=lambda: player.playing,
            short=lambda: "■ " + tr("Stop") if player.playing else "▶ " + tr("Play"),
        )
        add(
            "clear",
            translatable("Clear"),
            self._doing(edits.clear),
            "C",
            tip=translatable("Remove every point"),
        )

    def _more_points(self, first: bool) -> tuple[Scene, int] | None:
        """The first points come slowly enough to be talked over."""
        sample = self._scene.sample
        size, most = sample.size, point_limit(self._scene) - len(sample.placed)
        if size >= most:
            return None
        # Among thousands, a single point changes nothing that can be seen.
        more = edits.resize(self._scene, min(most, size + max(1, size // 500)))
        return more, max(_FASTEST_MS, _SLOWEST_MS - 4 * size)

    def _target(self) -> None:
        add, session = self._commands.add, self._session
        for key, concept_class in enumerate(CLASSES.values(), 1):
            add(
                concept_class.tag,
                concept_class.title,
                partial(self._choose_class, concept_class),
                str(key),
                checked=same(lambda: self._scene.target_class, concept_class),
                enabled=lambda: session.view.stage not in ("cells", "coins"),
            )
        further = list(CLASSES)[BUTTONED_CLASSES:]

        def on_further() -> bool:
            return self._scene.target_class.tag in further

        self._commands.menu(
            "classes_menu",
            translatable("More classes"),
            *further,
            short=lambda: tr(self._scene.target_class.title) if on_further() else tr("More"),
            lit=on_further,
        )
        add(
            "swap_sides",
            translatable("Swap the sides"),
            self._swap_sides,
            "W",
            short=lambda: "⇅",
            offered=lambda: session.shown.handled and session.shown.handled.swapped,
            enabled=self._on_stage,
        )
        add(
            "hide_target",
            translatable("Hide target"),
            lambda: session.set_view(hidden=session.shown.results),
            "H",
            checked=lambda: session.view.hidden,
            enabled=lambda: self._has_target() or session.view.hidden,
            short=lambda: tr("Reveal") if session.view.hidden else tr("Hide target"),
            tip=translatable(
                "Let the class guess from the labelled points, then reveal the target"
            ),
        )
        add(
            "random_target",
            translatable("Random target"),
            self._new_round,
            "R",
            enabled=self._has_target,
            tip=translatable("Start a new round with a hidden target"),
        )
        add(
            "shrinking_target",
            translatable("A target of shrinking intervals"),
            self._doing(edits.shrinking_target),
            offered=lambda: self._scene.target_class.nested,
            enabled=self._has_target,
        )
        add(
            "remove_guess",
            translatable("Remove the guess"),
            self._setting(guess=None),
            enabled=lambda: self._scene.guess,
        )

    def _choose_class(self, concept_class: ConceptClass) -> None:
        if edits.has_room(self._scene.distribution, concept_class):
            self._change_class(edits.choose_class(self._scene, concept_class))
        else:
            self._session.noticed.emit(tr("A class in the plane needs a table with two columns."))

    def _choose_hypotheses(self, concept_class: ConceptClass) -> None:
        if concept_class.tag != self._scene.concept_class.tag:
            self._change_class(edits.choose_hypotheses(self._scene, concept_class))

    def _change_class(self, scene: Scene) -> None:
        """If a chart is open, the first that the new class brings takes its place."""
        session, before = self._session, own_charts(self._scene)
        if not session.edit(scene) or session.view.chart == "none":
            return
        own = own_charts(scene)
        gone = not CHARTS[session.view.chart].offered(scene)
        if gone or (own and own != before and session.state.parts is None):
            session.set_view(chart=[*own, View().chart][0])

    def _swap_sides(self) -> None:
        shown = self._session.shown
        if shown.handled and (swapped := shown.handled.swapped):
            self._session.edit(shown.with_handled(self._scene, swapped))

    def _new_round(self) -> None:
        """In one undo step, or the old target would come back hidden."""
        state = self._session.state
        hidden = replace(state.view, hidden=True)
        self._session.perform(edits.random_target(state.scene), hidden, state.earlier)

    def _distribution(self) -> None:
        add, session = self._commands.add, self._session
        for preset in PRESETS:
            add(
                preset.tag,
                titles.DISTRIBUTIONS[preset.tag],
                partial(self._choose_distribution, preset),
                checked=same(lambda: self._scene.distribution, preset),
            )
        tools = [
            ("brush", Tool.BRUSH, translatable("Paint a distribution"), translatable("Brush")),
            ("eraser", Tool.ERASER, translatable("Erase from a painting"), translatable("Eraser")),
            (
                "clusters_tool",
                Tool.CLUSTERS,
                translatable("Drag the clusters"),
                translatable("Clusters"),
            ),
        ]
        for name, tool, words, short in tools:
            add(
                name,
                words,
                partial(self._take_up, tool),
                short=short,
                enabled=self._on_stage,
                checked=same(lambda: session.state.tool, tool),
            )
        add(
            "target_tool",
            translatable("Done"),
            partial(session.set_tool, Tool.TARGET),
            tip=translatable("Back to dragging the target"),
        )

    def _choose_distribution(self, spec: Distribution) -> None:
        self._session.set_tool(Tool.TARGET)
        self._session.edit(edits.choose_distribution(self._scene, spec))

    def _take_up(self, tool: Tool) -> None:
        if tool is Tool.CLUSTERS:
            self._session.edit(with_clusters(self._scene))
        self._session.set_tool(tool)

    def _what_if(self) -> None:
        add, menu = self._commands.add, self._commands.menu

        def own(name: str) -> Learner:
            """Classes may have learners of the same name, and so share a command."""
            return self._scene.concept_class.learner(name) or self._scene.chosen_learner

        names = dict.fromkeys(each.name for one in HYPOTHESES.values() for each in one.learners)
        learners = [
            add(
                f"learner_{name}",
                partial(lambda each: tr(own(each).title), name),
                self._doing(partial(edits.choose_learner, name=name)),
                tip=partial(lambda each: tr(own(each).rule), name),
                checked=same(lambda: self._scene.chosen_learner.name, name),
                offered=partial(lambda each: own(each).name == each, name),
            )
            for name in sorted(names, key=lambda name: name == "fewest-mistakes")
        ]
        hypotheses = [
            add(
                f"hypotheses_{name}",
                each.title,
                partial(self._choose_hypotheses, each),
                checked=same(lambda: self._scene.concept_class.tag, name),
                offered=partial(lambda one: one.takes(self._scene.target_class), each),
            )
            for name, each in HYPOTHESES.items()
        ]
        menu("hypotheses_menu", lambda: titles.hypotheses(self._scene), *hypotheses)
        menu(
            "learner_menu",
            lambda: titles.learner(self._scene),
            *learners,
        )

        noises = [
            add(
                "noise_none",
                translatable("none"),
                self._setting(noise=None),
                checked=lambda: not self._scene.noise,
            )
        ]
        noises += [
            add(
                f"noise_{kind}",
                words,
                self._doing(partial(_with_noise, kind)),
                checked=same(lambda: self._scene.noise and self._scene.noise.kind, kind),
            )
            for kind, words in titles.NOISES.items()
        ]
        menu(
            "noise_menu",
            lambda: titles.noise(self._scene),
            *noises,
        )

        tests = [
            add(
                f"test_{spec.tag if spec else 'same'}",
                titles.DISTRIBUTIONS[spec.tag] if spec else translatable("as in training"),
                self._setting(test_distribution=spec),
                enabled=self._has_target,
                checked=same(lambda: self._scene.test_distribution, spec),
            )
            for spec in (None, *PRESETS)
        ]
        menu("test_menu", lambda: titles.test_distribution(self._scene), *tests)
        add(
            "off_grid",
            translatable("A target off the grid"),
            self._doing(lambda scene: put_off_grid(scene, not is_off_grid(scene))),
            checked=lambda: is_off_grid(self._scene) and self._session.shown.results,
            offered=lambda: is_finite(self._scene),
            enabled=lambda: self._has_target() and self._session.shown.results,
            tip=translatable("A drag with Ctrl held also leaves the grid"),
        )
        add(
            "two_pieces",
            translatable("A target of two boxes"),
            self._doing(lambda scene: edits.split_target(scene, len(scene.target.pieces) == 1)),
            checked=lambda: len(self._scene.target.pieces) == 2,
            enabled=lambda: (
                self._has_target() and self._scene.target_class.two_pieces(home(self._scene))
            ),
        )


def _with_noise(kind: NoiseKind, scene: Scene) -> Scene:
    rate = scene.noise.rate if scene.noise and scene.noise.rate < 0.5 else _FIRST_NOISE_RATE
    return replace(scene, noise=Noise(kind, rate))

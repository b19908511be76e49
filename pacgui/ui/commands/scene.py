"""Commands that edit the scene."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from pacgui.scene import edits
from pacgui.scene.distributions import PRESETS, Distribution
from pacgui.scene.edits.clusters import with_clusters
from pacgui.scene.model import Noise, Scene
from pacgui.scene.problem import labelled_table
from pacgui.scene.targets import pieces
from pacgui.theory.classes.registry import LEARNERS
from pacgui.theory.geometry.boxes import CLASSES, THRESHOLD, ConceptClass
from pacgui.theory.labellers import NoiseKind
from pacgui.ui.kit.controls.catalogue import Catalogue
from pacgui.ui.kit.controls.commands import same
from pacgui.ui.kit.words import later, tr
from pacgui.ui.session.player import Player
from pacgui.ui.session.session import Session, Tool
from pacgui.ui.wording import titles

_CLASSES = {
    "threshold": later("Threshold"),
    "interval": later("Interval"),
    "rectangle": later("Rectangle"),
}
_FIRST_NOISE_RATE = 0.1


class SceneCommands:
    def __init__(self, commands: Catalogue, session: Session) -> None:
        self._commands, self._session = commands, session
        self._history()
        self._sample()
        self._target()
        self._distribution()
        self._what_if()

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
        add("undo", later("Undo"), session.undo, "Ctrl+Z", enabled=session.history.canUndo)
        add(
            "redo",
            later("Redo"),
            session.redo,
            "Ctrl+Shift+Z",
            "Ctrl+Y",
            enabled=session.history.canRedo,
        )

    def _sample(self) -> None:
        add, player = self._commands.add, Player(self._session)

        def more(points: int) -> Callable[[], object]:
            return self._doing(lambda scene: edits.resize(scene, scene.sample.size + points))

        add("new_sample", later("New sample"), self._doing(edits.new_sample), "N")
        add("add_1", later("Draw one more point"), more(1), "A", short=lambda: "+1")
        add("add_10", later("Draw ten more points"), more(10), "Shift+A", short=lambda: "+10")
        add(
            "play",
            later("Play: draw points one by one"),
            player.toggle,
            "P",
            checked=lambda: player.playing,
            short=lambda: "■ " + tr("Stop") if player.playing else "▶ " + tr("Play"),
        )
        add("clear", later("Clear"), self._doing(edits.clear), "C", tip=later("Remove every point"))

    def _target(self) -> None:
        add, session = self._commands.add, self._session
        for key, concept in enumerate(CLASSES.values(), 1):
            add(
                concept.name,
                _CLASSES[concept.name],
                partial(self._choose_class, concept),
                str(key),
                checked=same(lambda: self._scene.concept, concept),
                enabled=lambda: session.view.stage != "cells",
            )
        add(
            "hide_target",
            later("Hide target"),
            lambda: session.show(hidden=not session.view.hidden),
            "H",
            checked=lambda: session.view.hidden,
            enabled=lambda: self._has_target() or session.view.hidden,
            short=lambda: tr("Reveal") if session.view.hidden else tr("Hide target"),
            tip=later("Let the class guess from the labelled points, then reveal the target"),
        )
        add(
            "random_target",
            later("Random target"),
            self._new_round,
            "R",
            enabled=self._has_target,
            tip=later("Start a new round with a hidden target"),
        )
        add(
            "remove_guess",
            later("Remove the guess"),
            self._setting(guess=None),
            enabled=lambda: self._scene.guess,
        )

    def _choose_class(self, concept: ConceptClass) -> None:
        if edits.has_room(self._scene.distribution, concept):
            self._session.edit(edits.choose_class(self._scene, concept))
        else:
            self._session.noticed.emit(tr("Rectangles need a table with two columns."))

    def _new_round(self) -> None:
        self._session.show(hidden=True)
        self._session.edit(edits.random_target(self._scene))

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
            ("brush", Tool.BRUSH, later("Paint a distribution"), later("Brush")),
            ("eraser", Tool.ERASER, later("Erase from a painting"), later("Eraser")),
            ("clusters_tool", Tool.CLUSTERS, later("Drag the clusters"), later("Clusters")),
        ]
        for name, tool, words, short in tools:
            add(
                name,
                words,
                partial(self._take_up, tool),
                short=short,
                enabled=self._on_stage,
                checked=same(lambda: session.tool, tool),
            )
        add(
            "target_tool",
            later("Done"),
            partial(session.use, Tool.TARGET),
            tip=later("Back to dragging the target"),
        )

    def _choose_distribution(self, spec: Distribution) -> None:
        self._session.use(Tool.TARGET)
        self._session.edit(edits.choose_distribution(self._scene, spec))

    def _take_up(self, tool: Tool) -> None:
        if tool is Tool.CLUSTERS:
            self._session.edit(with_clusters(self._scene))
        self._session.use(tool)

    def _what_if(self) -> None:
        add, menu = self._commands.add, self._commands.menu
        learners = [
            add(
                f"learner_{name}",
                learner.title,
                self._setting(learner=name),
                tip=learner.rule,
                checked=same(lambda: self._scene.learner, name),
            )
            for name, learner in LEARNERS.items()
        ]
        menu(
            "learner_menu",
            lambda: titles.learner(self._scene),
            *learners,
        )

        noises = [
            add(
                "noise_none",
                later("none"),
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
                titles.DISTRIBUTIONS[spec.tag] if spec else later("as in training"),
                self._setting(test_distribution=spec),
                enabled=self._has_target,
                checked=same(lambda: self._scene.test_distribution, spec),
            )
            for spec in (None, *PRESETS)
        ]
        menu("test_menu", lambda: titles.test_distribution(self._scene), *tests)
        add(
            "two_pieces",
            later("A target of two boxes"),
            self._doing(lambda scene: edits.split_target(scene, len(pieces(scene.target)) == 1)),
            checked=lambda: len(pieces(self._scene.target)) == 2,
            enabled=lambda: self._has_target() and self._scene.concept != THRESHOLD,
        )


def _with_noise(kind: NoiseKind, scene: Scene) -> Scene:
    rate = scene.noise.rate if scene.noise and scene.noise.rate < 0.5 else _FIRST_NOISE_RATE
    return replace(scene, noise=Noise(kind, rate))

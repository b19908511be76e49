"""Commands that draw points, and take them away."""

from collections.abc import Callable

from pacgui.phrases import translatable
from pacgui.scene import edits
from pacgui.scene.checks import point_limit
from pacgui.scene.model import Scene
from pacgui.ui.commands.scene.base import SceneCommands
from pacgui.ui.kit.words import tr
from pacgui.ui.session.player import Player

_SLOWEST_MS, _FASTEST_MS = 260, 40


class SampleCommands(SceneCommands):
    def _add_all(self) -> None:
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

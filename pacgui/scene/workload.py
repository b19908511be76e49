"""What a view needs worked out beyond the analysis itself, and whether that fits into a frame."""

from msgspec.structs import replace

from pacgui.scene.analysis import Analysis, Detail
from pacgui.scene.distributions import Parts, Table
from pacgui.scene.model import Scene
from pacgui.scene.view import View
from pacgui.theory.classes.registry import LEARNERS

# Each of these takes about as long as a frame may.
_POINTS_LABELLED = 1_100_000
_POINTS_DRAWN = 131_072
_PARTS = 64  # of a mixture, in the search for the strips


def details_for(view: View) -> set[Detail]:
    wanted: dict[Detail, bool] = {
        "hits": view.strips or view.chart == "proof",
        "undecided": view.version_space,
    }
    on_screen = view.stage == "learner" and not view.hidden
    return {detail for detail, shown in wanted.items() if shown and on_screen}


def without_details(view: View) -> View:
    chart = View().chart if view.chart == "proof" else view.chart
    return replace(view, strips=False, version_space=False, chart=chart)


def is_quick(scene: Scene, details: set[Detail], last: Analysis) -> bool:
    """Given the last analysis, whose points and distribution are still at hand."""
    shown, sample = last.scene, scene.sample
    size = sample.size + len(sample.placed)
    same_source = (
        scene.distribution == shown.distribution and scene.concept_class == shown.concept_class
    )
    many_parts = any(
        isinstance(spec, Parts) and len(spec.parts) > _PARTS
        for spec in (scene.distribution, scene.test_distribution)
    )
    if not same_source and (many_parts or isinstance(scene.distribution, Table)):
        return False
    if ("hits" in details and many_parts) or ("undecided" in details and size > _POINTS_DRAWN):
        return False
    same_points = replace(sample, target_moved=shown.sample.target_moved) == shown.sample
    same_rule = (scene.learner, scene.noise) == (shown.learner, shown.noise)
    cost = LEARNERS[scene.learner].cost(scene.concept_class, size)
    redrawn = 0 if same_source and same_points and same_rule else size
    return scene is shown or (cost <= _POINTS_LABELLED and redrawn <= _POINTS_DRAWN)

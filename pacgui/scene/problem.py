"""The learning problem that a scene describes."""

from functools import lru_cache

from pacgui.scene.distributions import Distribution, Table, mixture, table_columns
from pacgui.scene.model import Noise, Scene
from pacgui.scene.targets import Target, pieces
from pacgui.theory.classes.registry import LEARNERS
from pacgui.theory.geometry.boxes import CLASSES, ConceptClass
from pacgui.theory.labellers import Concept, Labeller, LabelNoise, RowLabels
from pacgui.theory.problem import Problem


def labelled_table(scene: Scene) -> Table | None:
    """The scene's table, if its label column takes the place of the target."""
    spec = scene.distribution
    return spec if isinstance(spec, Table) and spec.label is not None else None


def problem_of(scene: Scene) -> Problem:
    """Scenes that differ only in their sample, ε or δ get the very same object."""
    test = scene.test_distribution or scene.distribution
    return _problem(scene.target, scene.distribution, test, scene.learner, scene.noise)


@lru_cache(maxsize=4)
def _problem(
    target: Target, spec: Distribution, test_spec: Distribution, learner: str, noise: Noise | None
) -> Problem:
    concept_class = CLASSES[target.tag]
    distribution = mixture(spec, concept_class.dims)
    test = distribution if test_spec == spec else mixture(test_spec, concept_class.dims)
    labeller: Labeller = Concept(pieces(target), test)
    if isinstance(spec, Table) and spec.label is not None:
        labeller = _row_labels(spec, concept_class)
    flipping = LabelNoise(noise.kind, noise.rate) if noise and noise.rate else None
    return Problem(concept_class, distribution, labeller, LEARNERS[learner], flipping, test)


@lru_cache(maxsize=2)
def _row_labels(table: Table, concept_class: ConceptClass) -> RowLabels:
    columns = table_columns(table)
    return RowLabels(concept_class, columns[: concept_class.dims], columns[-1] == 1)

"""The distribution is drawn where its mass is, and the error is weighed by the right one."""

import numpy as np
import pytest
from scipy.stats import norm

from pacgui.ui.canvas import line_layout
from tests.ui.user import INTERVAL, sample

# Out of the way of the places that are probed.
SMALL_TARGET = '[target]\nkind = "rectangle"\nx = [0.45, 0.55]\ny = [0.45, 0.55]\n'


def mixture(*parts, table="distribution"):
    listed = "".join(f"[[{table}.parts]]\n{part}\n" for part in parts)
    return f'[{table}]\nkind = "mixture"\n{listed}'


def normal(axis, mean, sd):
    return f'{axis} = {{ kind = "normal", mean = {mean}, sd = {sd} }}\n'


def height(shot, x, painted):
    """How many pixels above the density's base the highest painted one is."""
    base, top = shot.pixel((x, line_layout.DENSITY_BASE)), shot.pixel((x, line_layout.DENSITY_TOP))
    column = painted[top.y() - 5 : base.y(), base.x()]
    return len(column) - np.argmax(column) if column.any() else 0


def shaded(shot):
    return shot.rgb.min(axis=-1) < 245


def test_in_the_plane_the_shading_is_darker_where_points_are_likelier(user, shoot):
    heavy = "weight = 3\n" + normal("x", 0.25, 0.1) + normal("y", 0.75, 0.1)
    light = "weight = 1\n" + normal("x", 0.8, 0.1) + normal("y", 0.7, 0.1)
    user.open(SMALL_TARGET, mixture(heavy, light))
    shot = shoot()
    falling = [(0.25, 0.75), (0.25, 0.85), (0.8, 0.7), (0.8, 0.85), (0.25, 0.25)]
    darkness = [shot.darkness(place) for place in falling]
    assert (np.diff(darkness) < -0.01).all(), darkness


def test_a_painted_distribution_has_its_first_row_at_the_top(user, shoot):
    user.open(SMALL_TARGET, '[distribution]\nkind = "painted"\ncells = ["32", "10"]\n')
    shot = shoot()
    darkness = [shot.darkness((x, y)) for y in (0.8, 0.2) for x in (0.2, 0.8)]
    assert (np.diff(darkness) < -0.01).all(), darkness


def test_on_the_line_the_curve_is_as_high_as_the_density(user, shoot):
    user.open(INTERVAL, mixture(normal("x", 0.4, 0.2)))
    shot, xs = shoot(), np.array([0.15, 0.25, 0.4, 0.55, 0.65, 0.8])
    heights = np.array([height(shot, x, shaded(shot)) for x in xs])
    density = norm.pdf(xs, 0.4, 0.2)
    assert heights == pytest.approx(density * heights.max() / density.max(), abs=3)


def test_on_the_line_the_error_is_hatched_up_to_the_test_density(user, shoot):
    test = mixture(normal("x", 0.65, 0.1), table="test_distribution")
    user.open(INTERVAL, test, sample(placed=[0.45, 0.55]))
    shot, xs = shoot(), np.array([0.35, 0.42, 0.6, 0.65])
    warm = shot.rgb[..., 0] > shot.rgb[..., 2] + 20
    heights = np.array([height(shot, x, warm) for x in xs])
    # The training density is 1, and both are on one scale.
    unit = height(shot, 0.15, shaded(shot)) - 1
    assert heights == pytest.approx(unit * norm.pdf(xs, 0.65, 0.1), rel=0.04, abs=3)


def test_an_atom_has_a_stem_as_tall_as_its_mass_and_marked_if_h_gets_it_wrong(user, shoot):
    weights = {0.15: 1, 0.35: 4, 0.5: 2, 0.65: 3}
    atoms = (f'weight = {w}\nx = {{ kind = "point", at = {x} }}' for x, w in weights.items())
    user.open(INTERVAL, mixture(*atoms), sample(placed=[0.45, 0.55]))
    shot = shoot()
    for x in weights:
        assert shot.has(
            "error" if x in (0.35, 0.65) else "muted", (x, line_layout.DENSITY_BASE + 0.03)
        )
    stems = shot.mask("error") | shot.mask("muted")
    heights = np.array([height(shot, x, stems) for x in weights]) - 4  # the knob on top
    assert heights == pytest.approx(np.array([*weights.values()]) * heights.max() / 4, abs=2)

import numpy as np
import pytest

from pacgui.scene.distributions import Grid, Part, Parts, PointAxis, Table, Uniform, mixture
from pacgui.theory.distributions.shading import Shading
from pacgui.theory.geometry.boxes import Box
from tests.theory.support import PAINTING, every_family, scipy_mass

each_space = pytest.mark.parametrize("dims", [1, 2])


def unit(dims):
    return Box((0.0,) * dims, (1.0,) * dims)


@each_space
def test_a_uniform_law_has_density_one_and_no_atoms(dims):
    shading = Shading(mixture(Uniform(), dims), unit(dims), 30)
    assert shading.density == pytest.approx(np.ones((30,) * dims))
    assert shading.atoms.shape == (dims, 0)


@each_space
def test_each_cell_has_the_mass_that_scipy_gives_it(dims):
    spec, cells = every_family(dims), 25
    shading = Shading(mixture(spec, dims), unit(dims), cells)
    for cell in [(0, 0), (8, 6), (18, 6), (18, 20), (23, 6), (7, 14)]:
        at = cell[:dims]
        spans = [edges[i : i + 2] for i, edges in zip(at, shading.edges, strict=True)]
        low, high = np.transpose(spans)
        box = Box(tuple(low), tuple(np.nextafter(high, 0)))  # a border belongs to the next cell
        atoms = shading.atom_masses[box.contains(shading.atoms)].sum()
        mass = shading.density[at] * np.diff(spans).prod() + atoms
        assert mass == pytest.approx(scipy_mass(spec.parts, box), abs=1e-12)


@each_space
def test_a_uniform_law_keeps_its_sharp_edges_in_a_wider_picture(dims):
    shading = Shading(mixture(Uniform(), dims), Box((-0.13,) * dims, (1.07,) * dims), 30)
    for edges, stretches in zip(shading.edges, shading.stretches, strict=True):
        assert [edges[run.start] for run in stretches] == [-0.13, 0, 1]
    assert set(shading.density.round(9).ravel()) == {0, round(1.2**dims, 9)}


def test_a_painting_is_shaded_as_it_was_painted():
    density = Shading(mixture(PAINTING, 2), unit(2), 24).density
    digits = np.array([list(map(int, row)) for row in PAINTING.cells])
    assert density[3::6, 4::8].T[::-1] == pytest.approx(digits / digits.mean())


def test_atoms_in_one_place_are_one_atom():
    spec = Parts((Part(PointAxis(0.2)), Part(PointAxis(0.7)), Part(PointAxis(0.2), weight=2)))
    shading = Shading(mixture(spec, 1), unit(1), 30)
    assert shading.atoms.tolist() == [[0.2, 0.7]]
    assert shading.atom_masses.tolist() == [0.75, 0.25]
    assert not shading.density.any()


def test_atoms_outside_the_area_are_left_out():
    shading = Shading(mixture(Grid(), 2), Box((0.0, 0.0), (0.5, 0.2)), 30)
    assert shading.atom_masses == pytest.approx([0.01] * 10)


@pytest.mark.parametrize("repeats", [0, 2_000])
def test_a_crowd_of_atoms_becomes_a_density_wherever_in_the_table_it_begins(repeats):
    rows = [0.5] * repeats + np.linspace(0, 1, 1_000).tolist()
    shading = Shading(mixture(Table("x", data="\n".join(map(str, rows))), 1), unit(1), 400)
    assert not shading.atoms.size
    assert shading.density.mean() == pytest.approx(1)

"""Scene files that name a table, and the bundled one."""

from importlib.resources import as_file, files

import pytest

from pacgui.lessons.file import is_table, save
from pacgui.refusal import Refusal
from pacgui.scene.distributions import table_columns
from pacgui.scene.files.document import SceneFile, load_scene
from tests.tables.support import table

FILE = 'file = "data/t.csv"\n'


@pytest.fixture
def load(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/t.csv").write_text("a;k;n;b\n1,5;oak;1;TRUE\n2;elm;0;FALSE\n;elm;0;FALSE\n")

    def load(keys, section="distribution"):
        path = tmp_path / "scene.toml"
        target = '[target]\nkind = "threshold"\nat = 1.8\n'
        path.write_text(f'{target}[{section}]\nkind = "table"\nx = "A"\n{keys}')
        return load_scene(path)

    return load


@pytest.mark.parametrize("section", ["distribution", "test_distribution"])
@pytest.mark.parametrize("file", [FILE, "file = 'data\\t.csv'"])
def test_a_file_is_found_relative_to_the_scene(load, section, file):
    found = getattr(load(file, section), section)
    assert (found.x, found.data, found.left_out) == ("a", "1.5\n2.0\n", 1)


@pytest.mark.parametrize(
    ("label", "positive"), [("k", '"oak"'), ("n", 1), ("n", 1.0), ("b", "true")]
)
def test_the_positive_value_is_text_a_number_or_a_boolean(load, label, positive):
    scene = load(f'{FILE}label = "{label}"\npositive = {positive}')
    assert scene.distribution.data == "1.5,1\n2.0,0\n"


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        (FILE + 'data = "1"', "either `file` or `data`"),
        (FILE + 'label = "k"', 'expected `positive`.*"elm", "oak"'),
        (FILE + 'label = "k"\npositive = "ash"', 't.csv: .*no label is "ash".*"elm", "oak"'),
        (FILE + 'positive = "oak"', "expected `label`"),
        ('file = "gone.csv"', "scene.toml: distribution: .*gone.csv: "),
        ('file = "data"', "got a folder"),
        ('file = "data\\t.csv"', "with / after a folder"),
        ('file = "a\\u0000"', "expected the name"),
        ("", "distribution.file: expected the name"),
    ],
)
def test_a_faulty_table_key_is_refused_with_its_cause(load, keys, message):
    with pytest.raises(Refusal, match=message):
        load(keys)


@pytest.mark.parametrize(
    "name", [r"\\host\share\t.csv", "//host/share/t.csv", r"\??\UNC\host\t.csv", "smb://host/t.csv"]
)
def test_a_network_address_is_refused_before_anything_is_opened(load, monkeypatch, name):
    monkeypatch.setattr("pacgui.scene.files.links.read_bytes", lambda _: pytest.fail("opened"))
    with pytest.raises(Refusal, match="network address"):
        load(f"file = '{name}'")


def test_the_keys_for_reading_stay_with_a_link_when_it_is_saved(load, tmp_path):
    scene = load(FILE + 'separator = ";"\ndecimal = ","\nheader = 1\nlast_row = 2')
    save(SceneFile(scene), tmp_path / "saved.toml")
    assert load_scene(tmp_path / "saved.toml").distribution.data == "1.5\n"


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.data", "1,2\n", True),
        ("a", "steps,target\n1,2\n", True),
        ("a.txt", '# mine\n[Target]\nkind = "threshold"', False),
        ("a.txt", "\ufefftarget = { }", False),
        ("week3.2", "format = 1\n[[steps]]", False),
        ("a.TOML", "1,2\n", False),
    ],
)
def test_a_table_is_told_from_a_scene_under_any_name(tmp_path, name, text, expected):
    (tmp_path / name).write_text(text, "utf-8")
    assert is_table(tmp_path / name) == expected


@pytest.fixture
def iris():
    with as_file(files("pacgui.lessons") / "bundled/iris.csv") as path:
        return path.read_bytes()


def test_the_irises_have_the_means_of_fishers_corrected_table(iris):
    names = [f"{part} {way} (cm)" for part in ("sepal", "petal") for way in ("length", "width")]
    means = [table_columns(table(iris, name)).mean() for name in names]
    # R's summary(iris), to its three decimals. The uncorrected table has 3.054 and 3.759.
    assert means == pytest.approx([5.843, 3.057, 3.758, 1.199], abs=5e-4)


@pytest.mark.parametrize(("species", "fits"), [("setosa", True), ("versicolor", False)])
def test_a_rectangle_of_petals_fits_setosa_but_not_versicolor(iris, species, fits):
    *petals, labels = table_columns(
        table(iris, "petal length (cm)", "petal width (cm)", "species", species)
    )
    inside = True
    for values in petals:
        inside &= (values >= values[labels == 1].min()) & (values <= values[labels == 1].max())
    assert (inside.sum() == 50) == fits

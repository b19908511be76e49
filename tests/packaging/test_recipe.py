"""The parts of the build that need no PyInstaller. The bundle itself is held by its self-test."""

import sys
import tomllib
from importlib import import_module
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
RECIPE = ROOT / "packaging"


@pytest.fixture
def recipe(monkeypatch):
    """Imports a module of the build, whose plain names must not outlive the test."""
    monkeypatch.syspath_prepend(RECIPE)
    yield import_module
    for name, module in list(sys.modules.items()):
        if str(vars(module).get("__file__") if module else "").startswith(str(RECIPE)):
            del sys.modules[name]


@pytest.mark.parametrize("system", ["linux", "windows", "macos"])
def test_each_dependency_is_pinned_to_a_version_that_the_project_allows(system):
    lines = [
        line
        for folder in (RECIPE, RECIPE / system)
        for line in (folder / "requirements.txt").read_text().splitlines()
        if line[:1].isalpha()
    ]
    pins = {canonicalize_name(name): pin for name, pin in (line.split("==") for line in lines)}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    for wanted in map(Requirement, project["dependencies"]):
        assert pins[canonicalize_name(wanted.name)] in wanted.specifier


def test_every_kind_of_data_goes_into_the_bundle_and_no_code(recipe):
    places = {Path(folder, Path(file).name) for file, folder in recipe("contents").package_data()}
    assert {place.suffix for place in places} >= {".toml", ".csv", ".qm", ".otf", ".ttf", ".svg"}
    assert all((ROOT / place).is_file() and place.suffix != ".py" for place in places)


def test_the_bundle_has_the_files_of_mathjax_that_the_app_runs(recipe):
    scripts = import_module("pacgui.ui.kit.text.mathjax").SCRIPTS
    assert [f"static/mathjax/es5/{name}" for name in scripts] == recipe("contents").MATHJAX


@pytest.mark.parametrize(
    ("place", "wanted"),
    [
        ("PySide6/Qt/plugins/platforms/libqxcb.so", True),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("PySide6/plugins/platforms/qoffscreen.dll", True),
        ("PySide6/Qt/plugins/platforms/libqvnc.so", False),
        ("PySide6/Qt/plugins/platforminputcontexts/libqtvirtualkeyboardplugin.so", False),
        ("PySide6/translations/qtbase_de.qm", True),
        ("PySide6/translations/qtbase_fr.qm", False),
        ("pacgui/ui/translations/pacgui_th.qm", True),
    ],
)
def test_only_the_plugins_and_translations_in_use_are_kept(recipe, place, wanted):
    assert recipe("contents").is_wanted((place, "", "BINARY")) is wanted


def test_a_library_is_kept_only_if_something_kept_loads_it(recipe):
    loads = {"ext": ["A.dll", "system"], "a.dll": ["b"], "b": ["a.dll"], "system": ["c"], "c": []}
    entries = [(name, name, "EXTENSION" if name == "ext" else "BINARY") for name in loads]
    kept = recipe("contents").in_use(entries, loads.get, lambda name: name == "system")
    assert [place for place, _, _ in kept] == ["ext", "a.dll", "b"]


def test_the_uninstaller_names_each_file_and_removes_no_folder_that_holds_others(recipe, tmp_path):
    (tmp_path / "a" / "b").mkdir(parents=True)
    (tmp_path / "a" / "b" / "$1.txt").touch()
    assert list(recipe("windows.installer").removals(tmp_path)) == [
        r'Delete "$INSTDIR\a\b\$$1.txt"',
        r'RMDir "$INSTDIR\a\b"',
        r'RMDir "$INSTDIR\a"',
    ]


def test_an_installer_over_the_limit_fails_the_build(recipe, tmp_path):
    project, installer = recipe("project"), tmp_path / "large.deb"
    with installer.open("wb") as file:
        file.truncate(60 * 2**20 + 1)
    with pytest.raises(project.BuildError, match="over the limit"):
        project.announce(installer)


def test_a_file_of_unknown_origin_fails_the_build(recipe, tmp_path):
    stranger = tmp_path / "libstranger.so"
    stranger.touch()
    with pytest.raises(recipe("project").BuildError, match="no licence for"):
        recipe("notices").write_notices([str(stranger)])


def test_a_failed_program_is_reported_without_its_arguments(recipe):
    project = recipe("project")
    with pytest.raises(project.BuildError, match="status 3") as error:
        project.run(sys.executable, "-c", "raise SystemExit(3)", "a password")
    assert "password" not in str(error.value)

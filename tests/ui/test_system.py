import subprocess
import sys

import pytest

from pacgui.cli import main
from pacgui.refusal import Refusal
from pacgui.ui.app import system

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these checks are for Linux")


@pytest.fixture(autouse=True)
def no_desktop(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)


def refusal_when_loading(monkeypatch, error):
    def load(path):
        raise error

    monkeypatch.setattr(system.ctypes, "CDLL", load)
    with pytest.raises(Refusal) as refusal:
        system.check_libraries("xcb")
    return str(refusal.value)


def test_with_no_display_the_window_is_refused_in_one_line(capsys):
    assert main([]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "no display" in line


@pytest.mark.parametrize(
    ("name", "value", "expected"),
    [
        ("DISPLAY", ":0", True),
        ("WAYLAND_DISPLAY", "wayland-0", True),
        ("QT_QPA_PLATFORM", "offscreen", True),
        ("QT_QPA_PLATFORM", "xcb", False),
        ("DISPLAY", "", False),
    ],
)
def test_a_display_is_known_by_the_variables_that_qt_reads(monkeypatch, name, value, expected):
    monkeypatch.setenv(name, value)
    assert system.has_display() is expected


def test_a_display_that_does_not_answer_is_named(monkeypatch):
    monkeypatch.setenv("DISPLAY", "nonsense")  # with no colon, nothing is even tried
    monkeypatch.setattr(system, "check_libraries", lambda platform: None)
    with pytest.raises(Refusal, match="nonsense does not answer"):
        system.check_display()


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libxcb-cursor.so.0", "libxcb-cursor0"),
        ("libEGL.so.1", "libegl1"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("libdbus-1.so.3", "libdbus-1-3"),
        ("libglib-2.0.so.0", "libglib2.0-0"),
    ],
)
def test_a_missing_library_is_named_with_its_package(monkeypatch, library, package):
    error = OSError(f"{library}: cannot open shared object file: No such file or directory")
    assert f"apt install {package})" in refusal_when_loading(monkeypatch, error)


def test_the_loaders_message_is_found_inside_a_bundles(monkeypatch):
    error = OSError("Failed to load dynlib/dll")
    error.__cause__ = OSError("libGL.so.1: cannot open shared object file")
    assert "apt install libgl1)" in refusal_when_loading(monkeypatch, error)


def test_any_other_fault_of_the_loader_is_passed_on(monkeypatch):
    assert "GLIBC_2.99" in refusal_when_loading(monkeypatch, OSError("`GLIBC_2.99' not found"))


def test_the_checks_do_not_import_qt():
    code = "import sys, pacgui.ui.app.system; sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0

"""What goes into the bundle, out of all that PyInstaller would take."""

from collections.abc import Callable, Iterable
from fnmatch import fnmatch
from pathlib import Path, PurePath

from project import PACKAGE, ROOT, files_in

Entry = tuple[str, str, str]  # PyInstaller's: the place in the bundle, the source, and the kind

_SCIPY = """cluster constants datasets differentiate fft fftpack integrate interpolate io linalg
    ndimage odr optimize signal sparse spatial stats"""
EXCLUDED_MODULES = [
    *(f"scipy.{name}" for name in _SCIPY.split()),
    *(f"PySide6.Qt{name}" for name in ("DBus", "Network", "Test", "UiTools")),
    *(f"pyqtgraph.{name}" for name in ("examples", "jupyter", "opengl")),
    *(f"PIL.{name}" for name in ("_avif", "_imagingcms", "_imagingft", "_imagingtk", "_webp")),
    *("PIL.ImageQt", "PIL.ImageTk", "tkinter", "setuptools", "pkg_resources", "_distutils_hack"),
    *("ssl", "_ssl", "_hashlib", "sqlite3", "curses", "pydoc_data"),
    "chardet",  # see entry.py
    "readline",  # under the GPL
]

MATHJAX = [  # the few of its thousands of files that pacgui/ui/kit/text/mathjax.py runs
    f"static/mathjax/es5/{name}.js"
    for name in (
        *("loader", "core", "adaptors/liteDOM"),
        *("input/tex-full", "output/svg", "output/svg/fonts/tex"),
    )
]

_PLUGINS = [
    *(f"platforms/*q{name}.*" for name in ("xcb", "windows", "cocoa", "offscreen", "wayland")),
    "platforminputcontexts/*compose*",
    "platforminputcontexts/*ibus*",
    "platformthemes/*xdgdesktopportal*",
    "wayland-shell-integration/*xdg-shell*",
    "wayland-decoration-client/*bradient*",
    "iconengines/*svg*",
    "imageformats/*jpeg*",  # for the images of a lesson
    "imageformats/*svg*",
]


def package_data() -> list[tuple[str, str]]:
    """Every file of the package that is not code, as a wheel has it, with its folder."""
    return [
        (str(path), str(path.parent.relative_to(ROOT)))
        for path in files_in(PACKAGE)
        if path.suffix not in (".py", ".pyc")
    ]


def is_wanted(entry: Entry) -> bool:
    place = PurePath(entry[0]).as_posix()
    if place.startswith("PySide6/"):
        if "/plugins/" in place:
            return any(fnmatch(place, f"*/plugins/{pattern}") for pattern in _PLUGINS)
        if "/translations/" in place:
            return place.endswith("/qtbase_de.qm")
    return not place.startswith("pyqtgraph/colors/maps/")


def in_use(
    binaries: list[Entry],
    needs: Callable[[str], Iterable[str]],
    is_provided: Callable[[str], bool],
) -> list[Entry]:
    """The extensions, the plugins and Python, and the libraries that they load in their turn.

    `needs` names the libraries that a file loads, and `is_provided` knows the system's own.
    """
    waiting = [entry for entry in binaries if _is_root(entry)]
    kept = set(waiting)
    while waiting:
        names = {name.lower() for name in needs(waiting.pop()[1]) if not is_provided(name)}
        found = {entry for entry in binaries if PurePath(entry[0]).name.lower() in names}
        waiting.extend(found - kept)
        kept |= found
    return [entry for entry in binaries if entry in kept]


def without_dangling_links(entries: list[Entry], files: list[Entry]) -> list[Entry]:
    places = {Path(place) for place, _, _ in files}
    return [
        (place, source, kind)
        for place, source, kind in entries
        if kind != "SYMLINK" or Path(place).parent / source in places
    ]


def _is_root(entry: Entry) -> bool:
    place = PurePath(entry[0])
    return (
        entry[2] == "EXTENSION"
        or "plugins" in place.parts
        or place.name.startswith(("libpython3", "python3"))
    )

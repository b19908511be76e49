"""Says what a Linux machine lacks, before Qt aborts over it. It must not import Qt itself."""

import ctypes
import os
import re
import sys
from importlib.util import find_spec
from pathlib import Path

from pacgui.refusal import Refusal

# Debian's names, where they are not simply the library's name and version.
_PACKAGES = {
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
}


def check_libraries(platform: str) -> None:
    """Load Qt's plugin for the platform, and with it every system library that Qt will need."""
    pyside = find_spec("PySide6")
    if sys.platform != "linux" or pyside is None:
        return
    for folder in pyside.submodule_search_locations or ():
        for plugin in Path(folder).glob(f"Qt/plugins/platforms/libq{platform}.so"):
            try:
                ctypes.CDLL(str(plugin))
            except OSError as error:  # a bundle's ctypes wraps the loader's own message
                raise Refusal(_advice(str(error.__cause__ or error))) from error


def has_display() -> bool:
    """Whether Qt has been told of a place for a window. It may still not answer."""
    return sys.platform != "linux" or _platform() != "xcb" or bool(os.environ.get("DISPLAY"))


def check_display() -> None:
    if sys.platform != "linux":
        return
    platform, display = _platform(), os.environ.get("DISPLAY")
    if not has_display():
        raise Refusal(
            "no display was found: start pacgui from a desktop, or log in with ssh -X; "
            "the commands in pacgui --help need none"
        )
    check_libraries(platform)
    if platform == "xcb" and not _x_server_answers():
        raise Refusal(f"the display {display} does not answer: start pacgui from a desktop")


def _platform() -> str:
    chosen = re.split("[:;]", os.environ.get("QT_QPA_PLATFORM", ""))[0]
    return chosen or ("wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb")


def _advice(error: str) -> str:
    missing = re.match(r"(lib[\w.+-]+?)\.so\.(\d+): cannot open", error)
    if missing is None:
        return f"Qt cannot load a system library: {error}"
    name, version = missing.groups()
    package = _PACKAGES.get(
        f"{name}.so.{version}", name.lower() + "-" * name[-1].isdigit() + version
    )
    return (
        f"the system library {name}.so.{version} is missing: "
        f"install it (on Debian and Ubuntu: sudo apt install {package}) and start again"
    )


def _x_server_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open: an X server that loses its only client resets, and would turn Qt away.
    return not xcb.xcb_connection_has_error(ctypes.c_void_p(xcb.xcb_connect(None, None)))

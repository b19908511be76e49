"""Wraps the bundle in a setup program, with NSIS on Windows or on Linux."""

import os
import re
import shlex
import shutil
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath

from project import (
    BUNDLE,
    DIST,
    HERE,
    ICONS,
    PUBLISHER,
    SYSTEM,
    VERSION,
    WORK,
    files_in,
    kibibytes,
    run,
)

_NUMBERS = (*map(int, re.findall(r"\d+", VERSION)[:3]), 0, 0, 0)[:4]
_VERSION_RESOURCE = """\
VSVersionInfo(
    ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}),
    kids=[
        StringFileInfo([StringTable("040904B0", [{strings}])]),
        VarFileInfo([VarStruct("Translation", [1033, 1200])]),
    ],
)
"""


def program() -> Path:
    return BUNDLE / "pacgui.exe"


def is_provided(name: str) -> bool:
    """The Universal C Runtime is part of Windows 10 and later."""
    return name.lower().startswith(("api-ms-win-", "ucrtbase"))


def version_file(name: str) -> Path:
    """What Explorer shows under a program's Details, in PyInstaller's notation."""
    strings = {
        "CompanyName": PUBLISHER,
        "FileDescription": "pacgui",
        "FileVersion": VERSION,
        "InternalName": name,
        "OriginalFilename": f"{name}.exe",
        "ProductName": "pacgui",
        "ProductVersion": VERSION,
    }
    listing = ", ".join(f"StringStruct{pair!r}" for pair in strings.items())
    path = WORK / f"{name}-version.txt"
    path.write_text(_VERSION_RESOURCE.format(numbers=_NUMBERS, strings=listing), "utf-8")
    return path


def removals(bundle: Path) -> Iterator[str]:
    """NSIS commands that remove the bundle's files by name, then those folders that are empty."""

    def installed(path: Path) -> str:
        return "$INSTDIR\\" + str(PureWindowsPath(path.relative_to(bundle))).replace("$", "$$")

    for file in files_in(bundle):
        yield f'Delete "{installed(file)}"'
    for folder in sorted(filter(Path.is_dir, bundle.rglob("*")), reverse=True):
        yield f'RMDir "{installed(folder)}"'


def pack() -> list[Path]:
    for each in BUNDLE.glob("*.exe"):
        _sign(each)
    listing = WORK / "removals.nsh"
    listing.write_text("\n".join(removals(BUNDLE)) + "\n", "utf-8-sig")
    setup = DIST / f"pacgui-{VERSION}-windows-x64-setup.exe"
    defined = {
        "VERSION": VERSION,
        "NUMBERS": ".".join(map(str, _NUMBERS)),
        "PUBLISHER": PUBLISHER,
        "KIBIBYTES": kibibytes(BUNDLE),
        "FILES": BUNDLE / "*",
        "REMOVALS": listing,
        "ICON": ICONS / "pacgui.ico",
        "SETUP": setup,
        # NSIS for Windows makes 32-bit programs only, and a 64-bit Wine cannot run those.
        "TARGET": "x86-unicode" if SYSTEM == "windows" else "amd64-unicode",
    }
    options = [f"-D{name}={value}" for name, value in defined.items()]
    run(_makensis(), "-V2", "-INPUTCHARSET", "UTF8", *options, HERE / "windows" / "installer.nsi")
    _sign(setup)
    return [setup]


def _makensis() -> str | Path:
    """Its own installer does not put it on the PATH."""
    usual = os.environ.get("PROGRAMFILES(X86)")
    return shutil.which("makensis") or (Path(usual, "NSIS", "makensis") if usual else "makensis")


def _sign(file: Path) -> None:
    """Keys live in a token or with a service, each with its own program, so a command is given."""
    if command := os.environ.get("WINDOWS_SIGN_COMMAND"):
        run(*shlex.split(command), file)

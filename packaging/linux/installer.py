"""Wraps the bundle in a .deb and a .tar.xz."""

import hashlib
import os
import platform
import shutil
from pathlib import Path

from linux.libraries import dependencies
from project import (
    BUNDLE,
    DIST,
    HERE,
    ICONS,
    PACKAGE,
    PUBLISHER,
    SUMMARY,
    VERSION,
    WORK,
    BuildError,
    files_in,
    kibibytes,
    run,
)

_CONTROL = """\
Package: pacgui
Version: {version}
Architecture: amd64
Section: education
Priority: optional
Maintainer: {publisher} <maintainers@pacgui.invalid>
Installed-Size: {size}
Depends: {depends}
Description: desktop app for teaching PAC learning
 {summary}
 .
 It brings its own Python, Qt and fonts, and uses no network.
"""
_COPYRIGHT = """\
pacgui comes with libraries, fonts and data by others, each under its own licence.
The About box shows them all. They are in /opt/pacgui/_internal/pacgui, as
licences/*.txt, ui/fonts/LICENSE.txt and lessons/bundled/iris-credit.txt.
"""


def program() -> Path:
    return BUNDLE / "pacgui"


def pack() -> list[Path]:
    if platform.machine() != "x86_64":
        raise BuildError("the Linux installers are made for x86-64 only")
    tree = WORK / "deb"
    shutil.rmtree(tree, ignore_errors=True)
    shutil.copytree(BUNDLE, tree / "opt" / "pacgui", symlinks=True)
    _add_to_the_desktop(tree / "usr")
    _describe(tree)
    run("chmod", "-R", "u=rwX,go=rX", tree)  # whatever the builder's umask

    deb = DIST / f"pacgui_{VERSION}_amd64.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, deb)
    archive = DIST / f"pacgui-{VERSION}-linux-x86_64.tar.xz"
    unowned = "--owner=0", "--group=0", "--numeric-owner"
    threaded = os.environ | {"XZ_OPT": "--threads=0"}
    run("tar", *unowned, "--sort=name", "-cJf", archive, "-C", tree / "opt", "pacgui", env=threaded)
    return [deb, archive]


def _add_to_the_desktop(usr: Path) -> None:
    icons = usr / "share" / "icons" / "hicolor"
    copies = {
        usr / "share" / "applications" / "pacgui.desktop": HERE / "linux" / "pacgui.desktop",
        usr / "share" / "mime" / "packages" / "pacgui.xml": HERE / "linux" / "pacgui.xml",
        icons / "scalable" / "apps" / "pacgui.svg": PACKAGE / "ui" / "icon.svg",
    }
    for png in ICONS.glob("*.png"):
        copies[icons / f"{png.stem}x{png.stem}" / "apps" / "pacgui.png"] = png
    for place, source in copies.items():
        _write(place, source.read_bytes())
    _write(usr / "share" / "doc" / "pacgui" / "copyright", _COPYRIGHT.encode())
    (usr / "bin").mkdir()
    (usr / "bin" / "pacgui").symlink_to("/opt/pacgui/pacgui")


def _describe(tree: Path) -> None:
    files = files_in(tree)
    control = _CONTROL.format(
        version=VERSION,
        publisher=PUBLISHER,
        size=kibibytes(tree),
        depends=", ".join(dependencies(filter(_is_elf, files))),
        summary=SUMMARY,
    )
    sums = "".join(
        f"{hashlib.md5(file.read_bytes()).hexdigest()}  {file.relative_to(tree)}\n"
        for file in files
    )
    _write(tree / "DEBIAN" / "control", control.encode())
    _write(tree / "DEBIAN" / "md5sums", sums.encode())


def _is_elf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)

# PyInstaller's recipe for all three systems. Run it through build.py.
import sys
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_data_files

sys.path.insert(0, SPECPATH)

import contents
import notices
from linux import libraries
from macos import installer as macos
from project import HERE, ICONS, ROOT, SYSTEM
from windows import installer as windows

analysis = Analysis(
    [str(HERE / "entry.py")],
    pathex=[str(ROOT)],
    datas=[
        *contents.package_data(),
        *collect_data_files("mathjax", includes=contents.MATHJAX),
    ],
    hiddenimports=["mathjax"],
    excludes=contents.EXCLUDED_MODULES,
)
binaries = list(filter(contents.is_wanted, analysis.binaries))
datas = list(filter(contents.is_wanted, analysis.datas))

if SYSTEM == "linux":
    binaries = contents.in_use(binaries, libraries.needs, libraries.is_provided)
    libraries.check(binaries)
    datas = contents.without_dangling_links(datas, binaries)
elif SYSTEM == "windows":
    binaries = contents.in_use(
        binaries, lambda file: [name for name, _ in get_imports(file)], windows.is_provided
    )

sources = [entry[1] for entry in (*analysis.pure, *analysis.scripts, *binaries, *datas)]
for notice in notices.write_notices(set(filter(None, sources)) - {str(HERE / "entry.py")}):
    datas.append((f"pacgui/licences/{notice.name}", str(notice), "DATA"))

code = PYZ(analysis.pure)


def program(name, **options):
    utf8 = [("X utf8", None, "OPTION")]  # or Windows could not print Thai or Greek into a pipe
    return EXE(code, analysis.scripts, utf8, exclude_binaries=True, name=name, upx=False, **options)


if SYSTEM == "windows":
    # A Windows program either always has a console or never has one.
    programs = [
        program(
            name,
            console=console,
            icon=str(ICONS / "pacgui.ico"),
            version=str(windows.version_file(name)),
        )
        for name, console in (("pacgui", True), ("pacgui-window", False))
    ]
elif SYSTEM == "macos":
    programs = [program("pacgui", console=False, codesign_identity=macos.identity())]
else:
    programs = [program("pacgui")]

folder = COLLECT(*programs, binaries, datas, name="pacgui", upx=False)

if SYSTEM == "linux":
    libraries.strip_python(Path(folder.name))
elif SYSTEM == "macos":
    BUNDLE(
        folder,
        name=macos.APP.name,
        icon=str(ICONS / "pacgui.icns"),
        bundle_identifier=macos.IDENTIFIER,
        info_plist=macos.INFO,
    )

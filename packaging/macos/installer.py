"""Wraps the .app in a .dmg, signed and notarised where the credentials are given."""

import os
import platform
import shutil
import time
from pathlib import Path

from project import BUNDLE, DIST, VERSION, WORK, BuildError, run

APP = BUNDLE.with_suffix(".app")
IDENTIFIER = "app.pacgui.pacgui"
INFO = {
    "CFBundleShortVersionString": VERSION,
    "CFBundleVersion": VERSION,
    "CFBundleLocalizations": ["en", "de", "th"],  # or macOS tells the app that it is in English
    "LSApplicationCategoryType": "public.app-category.education",
    "LSMinimumSystemVersion": "14.4",  # that of Qt 6.12
    "NSHighResolutionCapable": True,
    "NSPrincipalClass": "NSApplication",
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": f"{IDENTIFIER}.document",
            "UTTypeDescription": "pacgui scene or lesson",
            "UTTypeConformsTo": ["public.plain-text"],
            "UTTypeTagSpecification": {"public.filename-extension": ["pacgui"]},
        }
    ],
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "pacgui scene or lesson",
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [f"{IDENTIFIER}.document"],
        }
    ],
}
_TRIES, _PAUSE = 5, 10  # hdiutil finds a new folder "busy" while Spotlight or XProtect reads it


def program() -> Path:
    return APP / "Contents" / "MacOS" / "pacgui"


def identity() -> str | None:
    """A Developer ID in the keychain. Without one, PyInstaller signs ad hoc."""
    return os.environ.get("MACOS_SIGNING_IDENTITY") or None


def pack() -> list[Path]:
    run("codesign", "--verify", "--deep", "--strict", APP)
    volume = WORK / "dmg"
    shutil.rmtree(volume, ignore_errors=True)
    run("ditto", APP, volume / APP.name)  # which keeps links and signatures
    (volume / "Applications").symlink_to("/Applications")
    image = DIST / f"pacgui-{VERSION}-macos-{platform.machine()}.dmg"
    compressed = "-fs", "HFS+", "-format", "ULMO"
    _patiently(
        "hdiutil", "create", "-ov", "-volname", "pacgui", *compressed, "-srcfolder", volume, image
    )
    if signer := identity():
        run("codesign", "--sign", signer, "--timestamp", image)
        if profile := os.environ.get("MACOS_NOTARY_PROFILE"):
            keychain = os.environ.get("MACOS_NOTARY_KEYCHAIN")
            account = "--keychain-profile", profile, *(("--keychain", keychain) if keychain else ())
            run("xcrun", "notarytool", "submit", image, *account, "--wait")
            run("xcrun", "stapler", "staple", image)  # fails unless Apple accepted it
    return [image]


def _patiently(*command: str | Path) -> None:
    for _ in range(_TRIES - 1):
        try:
            return run(*command)
        except BuildError:
            time.sleep(_PAUSE)
    return run(*command)

"""Brings a document of any released format up to the current one."""

from typing import Any

from pacgui.refusal import Refusal

FORMAT = 2


def migrate(document: dict[str, Any]) -> None:
    """Every key of format 1 means the same in format 2, so only the numbers are checked and go.

    A lesson's scenes may state a format too, as they do when pasted from a scene's file.
    """
    _take_format(document, "")
    steps = document.get("steps")
    for index, step in enumerate(steps if isinstance(steps, list) else ()):
        if isinstance(step, dict) and isinstance(scene := step.get("scene"), dict):
            _take_format(scene, f"steps[{index}].scene.")


def _take_format(table: dict[str, Any], path: str) -> None:
    version = table.pop("format", FORMAT)
    if type(version) is not int or version < 1:
        raise Refusal(f"{path}format: expected 1 or {FORMAT}, got {version!r}")
    if version > FORMAT:
        newer = f"{version} is newer than this pacgui reads ({FORMAT}); upgrade it"
        raise Refusal(f"{path}format: {newer}")

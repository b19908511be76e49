"""Brings a document of any released format up to the current one."""

import re
import string
from typing import Any

from pacgui.refusal import Refusal

FORMAT = 2
_FORMULA = re.compile(r"(?<!\\)\$((?:[^$\\]|\\.)+)\$", re.DOTALL)
_PUNCTUATION = re.compile(f"[{re.escape(string.punctuation)}]")
_FRAGILE = re.compile(r"\A\d|\d\Z|\\\\\Z|(?<=\n)[^\S\n]|[^\S\n](?=\n)")


def migrate(document: dict[str, Any]) -> None:
    """A scene's keys mean the same in both formats. A lesson's steps change."""
    stated = document.get("format")
    _take_format(document, "")
    listed = document.get("steps")
    steps = list(enumerate(listed)) if isinstance(listed, list) else []
    tables = {index: step for index, step in steps if isinstance(step, dict)}
    # A lesson that states no format is of the first, unless it uses a key of the second.
    newer = any(key in step for step in tables.values() for key in ("text", "show", "notes"))
    all_old = stated in (1, None) and not newer and "macros" not in document
    for index, step in tables.items():
        if isinstance(scene := step.get("scene"), dict):  # which may be pasted from a scene's file
            _take_format(scene, f"steps[{index}].scene.")
        if all_old or "caption" in step or "question" in step:
            _migrate_step(step, f"steps[{index}].")


def _take_format(table: dict[str, Any], path: str) -> None:
    version = table.pop("format", FORMAT)
    if type(version) is not int or version < 1:
        raise Refusal(f"{path}format: expected 1 or {FORMAT}, got {version!r}")
    if version > FORMAT:
        newer = f"{version} is newer than this pacgui reads ({FORMAT}); upgrade it"
        raise Refusal(f"{path}format: {newer}")


def _migrate_step(step: dict[str, Any], path: str) -> None:
    """A step of format 1 had a caption and a question in plain text, above the whole dashboard."""
    for key in ("caption", "question"):
        if not isinstance(step.get(key, ""), str):
            raise Refusal(f"{path}{key}: expected text in quotes")
    if "text" in step and ("caption" in step or "question" in step):
        raise Refusal(f"{path}text: expected either `text` or `caption` and `question`, got both")
    caption, question = (_as_markdown(step.pop(key, "")) for key in ("caption", "question"))
    asked = question and f"::: question\n{question}\n:::"
    step["text"] = "\n\n".join(filter(None, (caption, asked)))
    if "scene" in step:
        step.setdefault("show", ["dashboard"])


def _as_markdown(plain: str) -> str:
    """Markdown that shows exactly this text, with its formulas and its line breaks."""
    pieces = _FORMULA.split(plain.strip())
    for index, piece in enumerate(pieces):
        if index % 2:
            latex = " ".join(piece.split()).replace("{{", "{ {")
            pieces[index] = f"${latex}{' {}' * latex.endswith(chr(92))}$" if latex else " "
            continue
        text = _PUNCTUATION.sub(r"\\\g<0>", piece.replace("\\$", "$").replace("\r\n", "\n"))
        # Markdown drops blanks at the ends of a line, and sees no formula beside a digit or a \.
        text = _FRAGILE.sub(lambda found: f"&#{ord(found[0][-1])};", text)
        between_formulas = not text and 0 < index < len(pieces) - 1
        pieces[index] = "&#8288;" if between_formulas else re.sub("[\r\n]", "\\\\\n", text)
    return "".join(pieces)

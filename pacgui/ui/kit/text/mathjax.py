"""Runs MathJax in QuickJS, a JavaScript interpreter that can reach no file and no network.

QuickJS works on a thread of its own and lets go of Python's interpreter lock meanwhile.
"""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from pacgui.ui.kit.text.outlines import Node, borrowed_glyph

# The installers pack these and no others: see packaging/contents.py.
SCRIPTS = (
    "loader.js",
    "core.js",
    "adaptors/liteDOM.js",
    "input/tex-full.js",
    "output/svg.js",
    "output/svg/fonts/tex.js",
)
_TOO_MUCH = "too large, or nested too deeply"
_MOST_SECONDS = 2  # a last resort: counts of macros and nodes stop most runaways far sooner
_MOST_MEMORY = 200 * 2**20
_MOST_STACK = 3 * 2**20  # of the 8 MiB that its thread has
_ENDLESS = "a macro uses itself, or grows too long"
_REASONS = {  # by MathJax's names for errors, where its own words would puzzle
    "MaxMacroSub1": _ENDLESS,
    "MaxMacroSub2": _ENDLESS,
    "MaxBufferSize": _ENDLESS,
}


def svg_of(latex: str, display: bool, macros: Sequence[tuple[str, str]]) -> Node:
    """Raises ValueError with the reason if there is none. For one thread at a time."""
    answer = _ask(latex, display, macros, {})
    if "lacking" in answer:
        glyphs = {text: borrowed_glyph(text) for text in answer["lacking"]}
        answer = _ask(latex, display, macros, glyphs)
    if "error" in answer:
        message = answer["message"].replace("Undefined control sequence", "unknown command")
        raise ValueError(_REASONS.get(answer["error"], message[:1].lower() + message[1:]))
    svg: Node = answer["svg"]
    return svg


def _ask(*question: object) -> Any:
    from quickjs import JSException

    engine = _engine()
    try:
        return engine(*question, run_gc=False)
    except JSException as error:
        _engine.cache_clear()  # MathJax was stopped half-way, and may be in any state
        if str(error).startswith(("RangeError", "InternalError", "null")):  # null: no memory
            raise ValueError(_TOO_MUCH) from error
        raise ValueError("not understood") from error


@cache
def _engine() -> Any:
    from quickjs import Function

    folder = files("mathjax") / "static/mathjax/es5"
    scripts = [*(folder / name for name in SCRIPTS), files(__package__) / "mathjax.js"]
    code = ";\n".join(script.read_text("utf-8") for script in scripts)
    engine = Function("typeset", f"var global = globalThis;\n{code}")
    engine.set_max_stack_size(_MOST_STACK)
    engine.set_time_limit(_MOST_SECONDS)
    engine.set_memory_limit(_MOST_MEMORY)
    return engine

"""What the file allows, so that nothing can be entered that would not open again."""

from typing import Any, get_args, get_type_hints

from pacgui.lessons.exercises.model import Expression, Points, Tolerance, Words


def _limits(annotated: object) -> Any:
    return get_args(annotated)[1]


MAX_WORDS: int = _limits(Words).max_length
MAX_EXPRESSION: int = _limits(Expression).max_length
MAX_TOLERANCE: float = _limits(Tolerance).le
MAX_POINTS: int = _limits(get_type_hints(Points, include_extras=True)["count"]).le

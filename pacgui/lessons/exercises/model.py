"""An exercise as a lesson's file records it."""

from typing import Annotated, Literal

from msgspec import Meta, json

from pacgui.theory.records import Kinded, Record

LETTERS = "ABCDEF"  # of the options

Words = Annotated[str, Meta(max_length=2_000)]  # Markdown, as a step's text is
Expression = Annotated[str, Meta(max_length=300)]
Tolerance = Annotated[float, Meta(ge=0, le=1e18)]
Varied = Annotated[str, Meta(pattern=r"\A[a-z][a-z-]{0,30}\Z")]
Values = tuple[int | float | str, ...] | Literal["random"]


class Exercise(Kinded, frozen=True, kw_only=True):
    hint: Words = ""
    solution: Words = ""  # shown with the answer
    given: tuple[str, ...] = ()  # names from `show` that are not withheld
    vary: dict[Varied, Values] = {}  # noqa: RUF012

    def __hash__(self) -> int:
        return hash(json.encode(self.vary, order="sorted"))


class Number(Exercise, frozen=True, kw_only=True, tag="number"):
    answer: Expression
    tolerance: Tolerance | None = None  # by default none if it is whole, or else two digits
    percent: bool = False  # for a worked-out answer that is a probability


class Option(Record, frozen=True):
    text: Words
    reason: Words = ""
    right: bool | Expression = False  # or the condition under which it is


class Choice(Exercise, frozen=True, kw_only=True, tag="choice"):
    options: Annotated[tuple[Option, ...], Meta(min_length=2, max_length=len(LETTERS))]


class Hypothesis(Exercise, frozen=True, kw_only=True, tag="hypothesis"):
    goal: Literal["consistent", "fewest-mistakes", "next-update"] = "consistent"


class Points(Exercise, frozen=True, kw_only=True, tag="points"):
    goal: Literal["fail", "shatter"]
    count: Annotated[int, Meta(ge=1, le=30)]
    positives: Annotated[int, Meta(ge=0, le=30)] = 0  # the least, in a sample that fails


class Labelling(Exercise, frozen=True, kw_only=True, tag="labelling"):
    pass


AnyExercise = Number | Choice | Hypothesis | Points | Labelling

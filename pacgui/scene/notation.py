"""What differs between courses: the names of the target, of the error and of the labels."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Notation:
    target: str
    error: str  # in LaTeX
    positive: int
    negative: int

    def label(self, positive: bool) -> str:
        value = self.positive if positive else self.negative
        return f"{value:+}".replace("-", "−") if self.negative else str(value)


NOTATIONS = {"f": Notation("f", r"\mathrm{err}", 1, -1), "c": Notation("c", "R", 1, 0)}

"""The target as a scene records it."""

from math import inf

from pacgui.scene.records import Coordinate, Kinded, Record, Span
from pacgui.theory.geometry.boxes import INTERVAL, THRESHOLD, Box, ConceptClass


class Piece(Record, frozen=True):
    """A second box, which takes the target out of the class."""

    x: Span
    y: Span | None = None


class Threshold(Kinded, frozen=True, tag="threshold"):
    at: Coordinate


class Interval(Kinded, frozen=True, tag="interval"):
    x: Span
    second: Piece | None = None


class Rectangle(Kinded, frozen=True, tag="rectangle"):
    x: Span
    y: Span
    second: Piece | None = None


Target = Threshold | Interval | Rectangle


def span_box(*spans: Span | None) -> Box:
    low, high = zip(*filter(None, spans), strict=True)
    return Box(low, high)


def pieces(target: Target) -> tuple[Box, ...]:
    if isinstance(target, Threshold):
        return (Box((target.at,), (inf,)),)
    first = span_box(target.x, target.y if isinstance(target, Rectangle) else None)
    return (first, span_box(target.second.x, target.second.y)) if target.second else (first,)


def from_pieces(concept_class: ConceptClass, boxes: tuple[Box, ...]) -> Target:
    first, *rest = boxes
    second = Piece(*rest[0].spans) if rest else None
    if concept_class == THRESHOLD:
        return Threshold(first.low[0])
    if concept_class == INTERVAL:
        return Interval(first.spans[0], second)
    return Rectangle(first.spans[0], first.spans[1], second)

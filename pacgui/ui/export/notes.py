"""A lesson as notes: its steps one after another, on upright pages."""

from collections.abc import Generator, Iterator, Sequence
from functools import cache, partial
from pathlib import Path

from PySide6.QtGui import QPainter

from pacgui.lessons.model import Lesson
from pacgui.lessons.text import Block, Span, Text, parse
from pacgui.lessons.values import value_of
from pacgui.scene.files.storage import write_bytes
from pacgui.scene.parts import CONTROLS, FIGURES
from pacgui.scene.shown import Shown
from pacgui.ui.export.figures import Plate, Studio, usual_size
from pacgui.ui.export.flow import Flow, Setter
from pacgui.ui.export.offscreen import PAPER, unseen_window
from pacgui.ui.export.pictures import Pdf, paint
from pacgui.ui.export.stops import Stop, stops
from pacgui.ui.kit.controls.catalogue import Catalogue
from pacgui.ui.kit.jobs import offloaded
from pacgui.ui.kit.painting.surface import Surface
from pacgui.ui.kit.sizes import Size
from pacgui.ui.kit.tasks import Task
from pacgui.ui.kit.words import said
from pacgui.ui.session.context import Context
from pacgui.ui.slides.column import Column
from pacgui.ui.slides.figures import figure_text, figure_title
from pacgui.ui.slides.slide import caveat_of
from pacgui.ui.slides.text_view import typeset_all
from pacgui.ui.slides.words import Words, written
from pacgui.ui.wording import titles

_A4 = Size(21, 29.7)
_LESSON_SIZE, _STEP_SIZE, _TEXT_SIZE, _NUMBER_SIZE = 30, 20, 16, 14
_ONE_OF_TWO = Size(8.4, 8)
_GAP = 8
_NUMBERS = [*FIGURES, *(name for name in CONTROLS if name not in ("sampling", "updates"))]


def save_notes(lesson: Lesson, commands: Catalogue, path: Path) -> Task:
    with unseen_window(commands) as root:
        studio, pdf = Studio(root), Pdf(root, _A4, lesson.title)
        with QPainter(pdf.writer) as painter:
            flow = Flow(pdf.writer, painter, _A4, numbered=True)
            if lesson.title:
                flow.heading(lesson.title, _LESSON_SIZE)
            for index, step in enumerate(lesson.steps):
                yield index / len(lesson.steps)
                flow.heading(f"{index + 1}. {step.title}", _STEP_SIZE)
                done = -1
                for stop in stops(lesson, index):
                    click = stop.state.click
                    blocks = [
                        each for each in parse(step.text).blocks if done < each.click <= click
                    ]
                    # The figures come first, since the text may name the histogram's numbers.
                    rows = yield from _figures(studio, stop)
                    setter = yield from typeset(lesson, blocks, root.context)
                    yield from flow.text(blocks, setter)
                    below = _numbers(root.session.shown, stop) if step.scene else []
                    yield from _put(flow, rows, below)
                    done = click
            flow.end()
        data = pdf.data
    yield from offloaded(partial(write_bytes, path, data))


def typeset(lesson: Lesson, blocks: list[Block], context: Context) -> Generator[None, None, Setter]:
    """For a task: gets these blocks ready for a `Flow`, with the live numbers as they are now."""
    shown, tally = context.session.shown, context.runs.tally
    value = cache(lambda name: written(value_of(name, shown, tally), shown.scene.epsilon))
    words = Words(lesson.macros, value)
    yield from offloaded(partial(typeset_all, list(words.sources(Text(blocks)))))

    def setter(some: Sequence[Block], width: float) -> Column:
        return Column(Text(list(some)), words, lesson.images, width, PAPER, _TEXT_SIZE, 18)

    return setter


def _figures(studio: Studio, stop: Stop) -> Generator[None, None, list[list[Plate]]]:
    """In rows. A plane has a chart of curves beside it."""
    yield from studio.load(stop.state)
    names, plates = stop.figures, []
    paired = names == ["picture", "learning-curve"] and stop.state.scene.dims == 2
    for name in names:
        size = _ONE_OF_TWO if paired else usual_size(name, stop.state)
        plates.append((yield from studio.plate(name, size, alone=False)))
    return [plates] if paired else [[plate] for plate in plates]


def _numbers(shown: Shown, stop: Stop) -> list[Block]:
    """What the slide has besides its text and its figures. A lab has its own numbers."""
    if shown.view.stage != "learner":
        return []
    scene, spans = shown.scene, list[Span]()
    for name in filter(shown.has, _NUMBERS):
        title = f"{figure_title(name)}: ".replace(" ", "\u00a0")
        spans += [Span("text", title), Span("text", figure_text(name, shown), bold=True)]
        spans.append(Span("text", "\u2003 "))
    remarks = [*map(said, shown.remarks)] * shown.has("updates") + [caveat_of(shown)]
    if stop.state.parts is None:  # the dashboard names what differs from the usual
        usual = scene.chosen_learner.has_strips and scene.concept_class == scene.target_class
        named = [titles.hypotheses(scene), titles.learner(scene)] * (not usual)
        named += [titles.noise(scene)] * bool(scene.noise)
        named += [titles.test_distribution(scene)] * bool(scene.test_distribution)
        remarks = [f"{each}." for each in named] + remarks
    sentences = [Span("text", text)] if (text := " ".join(filter(None, remarks))) else []
    return [Block("paragraph", ((tuple(line),),), 0) for line in (spans, sentences) if line]


def _put(flow: Flow, rows: list[list[Plate]], below: list[Block]) -> Iterator[None]:
    """The numbers stay with the last row."""

    def draw(row: list[Plate], height: int, column: Column, surface: Surface) -> None:
        painter = surface.painter
        x = (flow.width + _GAP - sum(plate.width() + _GAP for plate in row)) / 2
        for plate in row:
            painter.save()
            painter.translate(x, 0)
            paint(plate, painter, "card")
            painter.restore()
            x += plate.width() + _GAP
        painter.translate(0, height)
        column.paint(surface)

    for row in rows or [[]] * bool(below):
        last = not rows or row is rows[-1]
        column = Column(Text(below * last), Words({}), (), flow.width, PAPER, _NUMBER_SIZE)
        height = max((plate.height() + _GAP for plate in row), default=0)
        flow.put(height + column.height, partial(draw, row, height, column))
        yield

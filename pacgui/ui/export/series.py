"""Exports of many scenes: Play as a GIF, and a lesson as a handout."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtGui import QPageLayout, QPageSize, QPainter

from pacgui.lessons.cues import moments
from pacgui.lessons.model import Lesson
from pacgui.scene.charts.curves import sizes_up_to
from pacgui.scene.files.storage import write_bytes
from pacgui.scene.model import OPENING_SCENE, Sample
from pacgui.ui.export.gif import Gif
from pacgui.ui.export.offscreen import offscreen_window
from pacgui.ui.export.pictures import Pdf, for_pillow, image_of, paint
from pacgui.ui.kit.controls.catalogue import Catalogue
from pacgui.ui.kit.jobs import offloaded
from pacgui.ui.kit.tasks import Task
from pacgui.ui.session.session import Session

MOST_FRAMES = 100
_FRAME_MS, _LAST_FRAME_MS = 110, 2_000
_GIF_SIZE = 1024, 560
_PAGE_SIZE = 1120, 780  # in the proportions of A4 on its side
_PAGE_MARGIN = 0.03


def save_gif(source: Session, commands: Catalogue, path: Path, whole: bool = True) -> Task:
    """The sample's points arriving, drawn ones first: the whole view, or the canvas alone."""
    scene, view, sample = source.scene, source.view, source.scene.sample
    sizes = [0, *sizes_up_to(sample.size + len(sample.placed), MOST_FRAMES).tolist()]
    # It starts from the same stream, so that a large sample is not drawn a second time.
    empty = replace(scene, sample=Sample(sample.seed, picked=sample.picked))
    with offscreen_window(empty, commands, *_GIF_SIZE, source.analysis) as (session, workspace):
        yield 0.0
        gif = Gif()
        session.load(scene, replace(view, chart="none", numbers=True, theorem=True))
        for index, size in enumerate(sizes, 1):
            placed = sample.placed[: max(0, size - sample.size)]
            flipped = tuple(each for each in sample.flipped if each < len(placed))
            so_far = replace(sample, size=min(size, sample.size), placed=placed, flipped=flipped)
            session.edit(replace(scene, sample=so_far))
            yield from workspace.completed("window")
            subject = workspace if whole else workspace.canvas.parentWidget()
            picture = for_pillow(image_of(subject, "page", 1))
            pause = _LAST_FRAME_MS if index == len(sizes) else _FRAME_MS
            yield from offloaded(partial(gif.add, picture, pause))
            yield index / len(sizes)
    yield from offloaded(partial(write_bytes, path, gif.data))


def save_handout(lesson: Lesson, commands: Catalogue, path: Path) -> Task:
    """A page for each step."""
    with offscreen_window(OPENING_SCENE, commands, *_PAGE_SIZE) as (session, workspace):
        yield 0.0
        pdf = Pdf(workspace, QPageSize(QPageSize.PageSizeId.A4))
        pdf.writer.setPageOrientation(QPageLayout.Orientation.Landscape)
        pdf.writer.setTitle(lesson.title)
        with QPainter(pdf.writer) as painter:
            for index, step in enumerate(lesson.steps):
                *earlier, last = moments(step)
                session.load(*last, lesson=lesson, step=index, earlier=tuple(earlier))
                yield from workspace.completed("window")
                if index:
                    pdf.writer.newPage()
                page = pdf.writer.width()
                painter.resetTransform()
                painter.translate(page * _PAGE_MARGIN, pdf.writer.height() * _PAGE_MARGIN)
                painter.scale(*[page * (1 - 2 * _PAGE_MARGIN) / workspace.width()] * 2)
                paint(workspace, painter, "card")
                yield (index + 1) / len(lesson.steps)
        data = pdf.data
    yield from offloaded(lambda: write_bytes(path, data))

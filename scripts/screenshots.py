"""Make the README's screenshots and animation again, from the real window and real mouse events."""

import os
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from slides import presented, settle

from pacgui.lessons.library import bundled
from pacgui.ui.app.application import application
from pacgui.ui.app.window import Window
from pacgui.ui.export.pictures import for_pillow
from pacgui.ui.kit.tasks import finish

FOLDER = Path(__file__).parents[1] / "assets" / "screenshots"
# Each with its lesson, the step's title, and the number of its clicks to make; None for all.
SLIDES = (
    ("rectangles", "The proof", None),
    ("finite-classes", "Bad hypotheses die out", 1),
    ("overfitting", "Underfitting and overfitting", None),
    ("rectangles", "Exercise: be the learner", None),
)
GAP, GROUND = 12, "#c9ced6"  # around each slide


def slide(lesson: str, title: str, clicks: int | None) -> Image.Image:
    window = presented(bundled()[lesson], "en")
    lecture = window.lecture
    lecture.go([step.title for step in lecture.steps].index(title), to_its_end=clicks is None)
    for _ in range(clicks or 0):
        lecture.forward()
        if window.session.in_gesture:  # a second click hurries what plays
            lecture.forward()
    settle(window)
    picture = for_pillow(window.grab().toImage())
    window.close_regardless()
    return picture


def save_slides() -> None:
    """Two by two."""
    pictures = [slide(*each) for each in SLIDES]
    width, height = (side + GAP for side in pictures[0].size)
    sheet = Image.new("RGB", (2 * width + GAP, 2 * height + GAP), GROUND)
    for index, picture in enumerate(pictures):
        row, column = divmod(index, 2)
        sheet.paste(picture, (GAP + column * width, GAP + row * height))
    sheet.save(FOLDER / "slides.png", optimize=True)


def save_window_and_animation() -> None:
    window = Window({"language": "en"})
    window.show()
    frames: list[tuple[Image.Image, int]] = []

    def shoot(milliseconds: int) -> None:
        QTest.qWait(40)
        finish(each for each in window.workspace.completed("window"))
        frames.append((for_pillow(window.grab().toImage()), milliseconds))

    def press(command: str, milliseconds: int) -> None:
        window.commands[command].trigger()  # type: ignore[union-attr]
        shoot(milliseconds)

    shoot(1200)
    viewport, left = window.canvas.viewport(), Qt.MouseButton.LeftButton
    corner = window.canvas.frame.rect(window.session.scene.target.pieces[0]).topRight().toPoint()
    QTest.mousePress(viewport, left, pos=corner)
    for step in (*range(1, 13), *range(12, 3, -1)):
        QTest.mouseMove(viewport, at := corner + QPoint(-14 * step, -6 * step))
        shoot(80)
    QTest.mouseRelease(viewport, left, pos=at)
    press("strips", 700)
    press("clear", 400)
    for _ in range(18):
        press("add_10", 200)
    press("many-samples", 2500)
    window.close()

    frames[0][0].save(FOLDER / "window.png", optimize=True)
    small = [picture.resize((960, 540), Image.Resampling.LANCZOS) for picture, _ in frames]
    palette = Image.new("RGB", (960, 3 * 540))
    for row, picture in enumerate((small[0], small[-4], small[-1])):
        palette.paste(picture, (0, 540 * row))
    palette = palette.quantize(200, Image.Quantize.FASTOCTREE)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in small)
    pauses = [milliseconds for _, milliseconds in frames]
    first.save(FOLDER / "demo.gif", save_all=True, append_images=rest, duration=pauses, loop=0)


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application()
    FOLDER.mkdir(exist_ok=True)
    save_window_and_animation()
    save_slides()


if __name__ == "__main__":
    main()

"""Make the README's screenshot and animation again, from the real window and real mouse events."""

import os
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from pacgui.ui.app.application import application
from pacgui.ui.app.window import Window
from pacgui.ui.export.pictures import for_pillow
from pacgui.ui.kit.tasks import finish

FOLDER = Path(__file__).parents[1] / "assets" / "screenshots"


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application()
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

    FOLDER.mkdir(exist_ok=True)
    frames[0][0].save(FOLDER / "window.png", optimize=True)
    small = [picture.resize((960, 540), Image.Resampling.LANCZOS) for picture, _ in frames]
    palette = Image.new("RGB", (960, 3 * 540))
    for row, picture in enumerate((small[0], small[-4], small[-1])):
        palette.paste(picture, (0, 540 * row))
    palette = palette.quantize(200, Image.Quantize.FASTOCTREE)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in small)
    pauses = [milliseconds for _, milliseconds in frames]
    first.save(FOLDER / "demo.gif", save_all=True, append_images=rest, duration=pauses, loop=0)


if __name__ == "__main__":
    main()

"""A widget as PNG, SVG or PDF."""

from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QPoint, QSizeF
from PySide6.QtGui import QImage, QPageSize, QPainter, QPdfWriter, QPicture, QRegion
from PySide6.QtWidgets import QWidget

from pacgui.refusal import Refusal
from pacgui.scene.files.storage import write_bytes
from pacgui.ui.export.svg import svg_of
from pacgui.ui.kit.appearance import appearance_of
from pacgui.ui.kit.jobs import offloaded
from pacgui.ui.kit.look import look
from pacgui.ui.kit.painting.plot import EXPORTED_ALONE
from pacgui.ui.kit.tasks import Task

if TYPE_CHECKING:
    from PIL.Image import Image

_SHARPNESS = 2  # pixels of a PNG to one of the window at scale 1


def paint(widget: QWidget, painter: QPainter, ground: str) -> None:
    painter.fillRect(widget.rect(), look.colour(ground))
    widget.setProperty(EXPORTED_ALONE, True)
    QWidget.render(widget, painter, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
    widget.setProperty(EXPORTED_ALONE, False)


def image_of(widget: QWidget, ground: str, sharpness: float | None = None) -> QImage:
    sharpness = sharpness or max(1, round(_SHARPNESS / appearance_of(widget).scale))
    image = QImage(widget.size() * sharpness, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(sharpness)
    with QPainter(image) as painter:
        paint(widget, painter, ground)
    return image


def for_pillow(image: QImage) -> "Image":
    from PIL import Image

    return Image.frombytes("RGB", (image.width(), image.height()), image.constBits(), "raw", "BGRX")


class Pdf:
    """Pages at the widget's own resolution: at Qt's default, text is giant and lines are hairs."""

    def __init__(self, widget: QWidget, page: QPageSize | None = None) -> None:
        self._buffer = QBuffer()
        self._buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        self.writer = QPdfWriter(self._buffer)
        self.writer.setCreator("pacgui")
        self.writer.setResolution(widget.logicalDpiX())
        own = QSizeF(widget.size()) / widget.logicalDpiX()
        exact = QPageSize(own, QPageSize.Unit.Inch, "", QPageSize.SizeMatchPolicy.ExactMatch)
        self.writer.setPageSize(page or exact)
        self.writer.setPageMargins(QMarginsF())

    @property
    def data(self) -> bytes:
        return bytes(self._buffer.data().data())


def save_picture(widget: QWidget, ground: str, path: Path) -> Task:
    """In the format that the path's extension names."""
    match path.suffix.lower():
        case ".png":
            image = image_of(widget, ground)
            yield None
            picture, file = for_pillow(image), BytesIO()
            yield from offloaded(lambda: picture.save(file, "PNG"))
            data = file.getvalue()
        case ".svg":
            # Drawn straight into SVG, the clips of child widgets land in the wrong place.
            recording = QPicture()
            with QPainter(recording) as painter:
                paint(widget, painter, ground)
            data = yield from svg_of(
                recording, widget.size(), widget.accessibleDescription() or "pacgui"
            )
        case ".pdf":
            pdf = Pdf(widget)
            with QPainter(pdf.writer) as painter:
                paint(widget, painter, ground)
            data = pdf.data
        case _:
            raise Refusal(f"{path}: expected the extension png, svg or pdf")
    yield from offloaded(lambda: write_bytes(path, data))

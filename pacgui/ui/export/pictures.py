"""A widget as PNG, SVG or PDF."""

from collections.abc import Generator
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QPoint, QSize, QSizeF
from PySide6.QtGui import QImage, QPageSize, QPainter, QPdfWriter, QPicture, QRegion
from PySide6.QtWidgets import QWidget

from pacgui.refusal import Refusal
from pacgui.scene.files.storage import write_bytes
from pacgui.ui.export.svg import svg_of
from pacgui.ui.kit.appearance import appearance_of
from pacgui.ui.kit.jobs import offloaded
from pacgui.ui.kit.look import look
from pacgui.ui.kit.painting.plot import EXPORTED_ALONE
from pacgui.ui.kit.sizes import CM_PER_INCH, Size
from pacgui.ui.kit.tasks import Task

if TYPE_CHECKING:
    from PIL.Image import Image

_SHARPNESS = 2  # pixels of a PNG to one of the window at scale 1
_PRINT_DPI = 300


def paint(widget: QWidget, painter: QPainter, ground: str) -> None:
    with look.themed(appearance_of(widget).theme):
        painter.fillRect(widget.rect(), look.colour(ground))
        widget.setProperty(EXPORTED_ALONE, True)
        QWidget.render(widget, painter, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
        widget.setProperty(EXPORTED_ALONE, False)


def image_of(
    widget: QWidget, ground: str, sharpness: float | None = None, size: QSize | None = None
) -> QImage:
    """The widget fills an image of a given `size`, which is nearly in its proportions."""
    if size:
        sharpness = max(size.width() / widget.width(), size.height() / widget.height())
    sharpness = sharpness or max(1, round(_SHARPNESS / appearance_of(widget).scale))
    image = QImage(size or widget.size() * sharpness, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(sharpness)
    with QPainter(image) as painter:
        paint(widget, painter, ground)
    return image


def recording_of(widget: QWidget, ground: str) -> QPicture:
    recording = QPicture()
    with QPainter(recording) as painter:
        paint(widget, painter, ground)
    return recording


def for_pillow(image: QImage) -> "Image":
    from PIL import Image

    return Image.frombytes("RGB", (image.width(), image.height()), image.constBits(), "raw", "BGRX")


class Pdf:
    """Pages at the widget's own resolution: at Qt's default, text is giant and lines are hairs."""

    def __init__(self, widget: QWidget, page: Size | None = None, title: str = "") -> None:
        self._buffer = QBuffer()
        self._buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        self.writer = QPdfWriter(self._buffer)
        self.writer.setCreator("pacgui")
        self.writer.setTitle(title)
        self.writer.setResolution(dpi := widget.logicalDpiX())
        inches = QSizeF(*page) / CM_PER_INCH if page else QSizeF(widget.size()) / dpi
        exactly = QPageSize.SizeMatchPolicy.ExactMatch
        self.writer.setPageSize(QPageSize(inches, QPageSize.Unit.Inch, "", exactly))
        self.writer.setPageMargins(QMarginsF())

    @property
    def data(self) -> bytes:
        return bytes(self._buffer.data().data())


def encoded(
    widget: QWidget, ground: str, path: Path, printed: Size | None = None
) -> Generator[None, None, bytes]:
    """In the format that the path's extension names, and at a size on paper if there is one."""
    match path.suffix.lower():
        case ".png":
            size = QSize(*printed.pixels(_PRINT_DPI / CM_PER_INCH)) if printed else None
            image = image_of(widget, ground, size=size)
            yield
            picture, file = for_pillow(image), BytesIO()
            dpi = (_PRINT_DPI, _PRINT_DPI) if printed else None
            yield from offloaded(lambda: picture.save(file, "PNG", dpi=dpi))
            return file.getvalue()
        case ".svg":
            # Drawn straight into SVG, the clips of child widgets land in the wrong place.
            recording, words = recording_of(widget, ground), widget.accessibleDescription()
            return (yield from svg_of(recording, widget.size(), words or "pacgui", printed))
        case ".pdf":
            pdf = Pdf(widget, printed)
            with QPainter(pdf.writer) as painter:
                if printed:
                    across = pdf.writer.width() / widget.width()
                    painter.scale(*[min(across, pdf.writer.height() / widget.height())] * 2)
                paint(widget, painter, ground)
            return pdf.data
    raise Refusal(f"{path}: expected the extension png, svg or pdf")


def save_picture(widget: QWidget, ground: str, path: Path, printed: Size | None = None) -> Task:
    data = yield from encoded(widget, ground, path, printed)
    yield from offloaded(lambda: write_bytes(path, data))

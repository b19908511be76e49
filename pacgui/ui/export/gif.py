"""A GIF that is encoded a frame at a time. Pillow's `save` keeps two copies of every frame."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image


class Gif:
    def __init__(self) -> None:
        self._blocks: list[bytes] = []
        self._last: Image | None = None

    @property
    def data(self) -> bytes:
        return b"".join([*self._blocks, b";"])  # which ends a GIF

    def add(self, picture: "Image", milliseconds: int) -> None:
        """Of each frame after the first, only the part that changed is stored."""
        from PIL import GifImagePlugin, Image, ImageChops

        box = (0, 0, *picture.size)
        if self._last is not None:
            box = ImageChops.difference(picture, self._last).getbbox() or (0, 0, 1, 1)
        part = picture.crop(box).quantize(255, Image.Quantize.FASTOCTREE)
        if self._last is None:
            self._blocks += GifImagePlugin.getheader(part, info={"loop": 0})[0]
        self._blocks += GifImagePlugin.getdata(
            part, box[:2], duration=milliseconds, include_color_table=True
        )
        self._last = picture

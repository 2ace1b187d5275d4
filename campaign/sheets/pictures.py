"""A club's photos on paper."""

import io
from typing import Any

from reportlab.lib.utils import ImageReader
from reportlab.platypus import Image

from .typesetter import Typesetter

_LARGEST = 2000  # pixels a side; more than any that the club itself has scaled down


def picture(setter: Typesetter, jpeg: bytes, of: str, width: float, height: float) -> Image | None:
    """As large as fits. `of` names it in a warning, if it cannot be read."""
    if not jpeg:
        return None
    try:
        reader: Any = ImageReader(io.BytesIO(jpeg))
        wide, high = reader.getSize()
        if max(wide, high) <= _LARGEST and reader.getRGBData():
            scale = min(width / wide, height / high)
            return Image(io.BytesIO(jpeg), wide * scale, high * scale, hAlign="LEFT")
    except Exception:  # the decoders raise many kinds, and an imported club may hold anything
        pass
    setter.warnings.append(f"The photo of {of} cannot be read, so it is left off.")
    return None

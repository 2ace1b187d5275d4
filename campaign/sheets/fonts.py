"""The bundled fonts, and which of them sets each character."""

import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from typing import Any, Literal

from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont

from ..bundled import bundled

Weight = Literal["Regular", "Italic", "SemiBold", "Bold"]

STAND_IN = "\N{REPLACEMENT CHARACTER}"

_TABULAR_ZERO = 0xE071  # where Inter keeps its tabular figures
_MOST_NAMED = 12


@cache
def _characters(font: str) -> frozenset[str]:
    """Loads the font on first use."""
    loaded = TTFont(font, str(bundled("resources", "fonts", f"{font}.ttf")))
    face: Any = loaded.face
    if font.startswith("Inter"):
        # ReportLab applies no OpenType features, so the digits are pointed at those glyphs.
        for digit in range(10):
            face.charToGlyph[ord("0") + digit] = face.charToGlyph[_TABULAR_ZERO + digit]
            face.charWidths[ord("0") + digit] = face.charWidths[_TABULAR_ZERO + digit]
    registerFont(loaded)
    # Its PDFs can say which character a glyph stands for only within the basic plane.
    mapped = (chr(code) for code, glyph in face.charToGlyph.items() if glyph and code <= 0xFFFF)
    return frozenset(one for one in mapped if unicodedata.category(one) not in ("Cc", "Co"))


@cache
def main_font(weight: Weight) -> str:
    _characters(f"Inter-{weight}")
    return f"Inter-{weight}"


@lru_cache(maxsize=8192)
def width_in(font: str, text: str) -> float:
    """At a size of one point."""
    return stringWidth(text, font, 1)


class Lettering:
    """Splits text into runs by font, and remembers what it could not set."""

    def __init__(self) -> None:
        self._missing: dict[str, None] = {}
        self._right_to_left = False

    def runs(self, text: str, weight: Weight = "Regular") -> list[tuple[str, str]]:
        """Each run with the name of its font."""
        main = main_font(weight)
        if text.isascii() and text.isprintable():
            return [(text, main)]
        letters = (self._letter(one, weight) for one in unicodedata.normalize("NFC", text))
        by_font = groupby(letters, key=lambda letter: letter[1])
        return [("".join(letter for letter, _ in run), font) for font, run in by_font]

    def warnings(self) -> list[str]:
        warnings = []
        if self._missing:
            named = [one if one.isprintable() else f"U+{ord(one):04X}" for one in self._missing]
            shown = " ".join(named[:_MOST_NAMED]) + " …" * (len(named) > _MOST_NAMED)
            warnings.append(f"The fonts lack these characters, which print as {STAND_IN}: {shown}")
        if self._right_to_left:
            warnings.append("Right-to-left writing prints from left to right.")
        return warnings

    def _letter(self, character: str, weight: Weight) -> tuple[str, str]:
        main = main_font(weight)
        if character.isspace() and character != "\N{NO-BREAK SPACE}":
            return " ", main
        if character in _characters(main):
            return character, main
        fallback = "DejaVuSans-Bold" if "Bold" in weight else "DejaVuSans"
        if character not in _characters(fallback):
            self._missing[character] = None
            return STAND_IN, fallback
        self._right_to_left |= unicodedata.bidirectional(character) in ("R", "AL")
        return character, fallback

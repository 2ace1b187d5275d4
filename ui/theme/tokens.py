"""Every colour, space and size of type in the window."""

from dataclasses import dataclass
from typing import Final, Literal

Tone = Literal["neutral", "accent", "good", "warning", "danger", "info"]


class Space:
    """In pixels."""

    XS: Final = 4
    S: Final = 8
    M: Final = 12
    L: Final = 16
    XL: Final = 24
    XXL: Final = 40


class Type:
    """Sizes are in pixels."""

    # The bundled Inter, renamed in its files so that an installed one cannot displace it.
    FAMILIES: Final = ("Inter Tracker", "DejaVu Sans")
    SMALL: Final = 12
    BODY: Final = 13
    HEADING: Final = 15
    TITLE: Final = 22
    DISPLAY: Final = 30


@dataclass(frozen=True)
class Colours:
    name: str
    page: str
    sidebar: str
    surface: str  # cards, tables and menus
    field: str
    control: str
    hover: str
    selected: str
    line: str  # between things
    edge: str  # around things that take input
    text: str
    muted: str
    disabled: str
    fill: str  # promethium orange, as a background
    fill_hover: str
    on_fill: str
    # Each tone is a colour for text and a tint to put behind it.
    neutral: str
    neutral_tint: str
    accent: str
    accent_tint: str
    good: str
    good_tint: str
    warning: str
    warning_tint: str
    danger: str
    danger_tint: str
    info: str
    info_tint: str
    series: tuple[str, ...]  # lines on a chart
    raised: str = "#ffffff"  # the chosen one of a row of options

    def ink(self, tone: str) -> str:
        """The colour of text in a tone, or in any other colour named here."""
        return str(getattr(self, tone))

    def tint(self, tone: Tone) -> str:
        return self.ink(f"{tone}_tint")


DARK = Colours(
    name="dark",
    page="#141518",
    sidebar="#0e0f11",
    surface="#1b1d21",
    field="#121316",
    control="#25282d",
    hover="#2b2e34",
    selected="#372a1e",
    line="#292c31",
    edge="#3c4048",
    text="#ededef",
    muted="#a1a6af",
    disabled="#6c717a",
    fill="#f68b32",
    fill_hover="#ff9f4f",
    on_fill="#1c0f02",
    neutral="#c0c4cb",
    neutral_tint="#2c2f35",
    accent="#ffa45c",
    accent_tint="#3a2817",
    good="#6fd49a",
    good_tint="#173224",
    warning="#eccb5f",
    warning_tint="#352e14",
    danger="#ff9088",
    danger_tint="#3e1f1f",
    info="#88baff",
    info_tint="#1a2a42",
    series=("#f68b32", "#6aa9ff", "#5fcf90", "#d08cf5", "#eccb5f", "#ff7f96", "#4fd0d6", "#b0b5be"),
    raised="#4a4f58",
)

LIGHT = Colours(
    name="light",
    page="#f9f8f6",
    sidebar="#f0eeea",
    surface="#ffffff",
    field="#ffffff",
    control="#ffffff",
    hover="#edebe7",
    selected="#fdeedf",
    line="#e5e2dd",
    edge="#cfcbc4",
    text="#1e1d1b",
    muted="#635f59",
    disabled="#9c978f",
    fill="#c74e08",
    fill_hover="#ad4306",
    on_fill="#ffffff",
    neutral="#504d48",
    neutral_tint="#e9e7e2",
    accent="#a84105",
    accent_tint="#fde9d7",
    good="#17693c",
    good_tint="#dff3e6",
    warning="#755700",
    warning_tint="#fbf0c8",
    danger="#b0261e",
    danger_tint="#fde5e2",
    info="#1c58ad",
    info_tint="#e2edfd",
    series=("#d9590b", "#2468c8", "#1d8a4e", "#8e44c2", "#9a7500", "#cc3158", "#0c858c", "#6b6761"),
)

"""The kit that every page is built from."""

from .badges import BadgeView, badge_icon
from .buttons import Button, Command, Commands, IconButton, MenuButton, fill_menu
from .cells import Cell, Column
from .dialogs import Dialog, choose, confirm, detail_box, pick_file, pick_folder, pick_target, tell
from .inputs import Check, DateField, SearchField, Segmented, Select, SpinBox
from .layouts import (
    STRETCH,
    Divider,
    Flow,
    Grow,
    Item,
    Reader,
    Scroll,
    add,
    after_redraw,
    box,
    clear,
    column,
    fixed,
    form,
    grid,
    laid_out_once,
    refill,
    row,
    scroll_to,
)
from .long_work import run_long
from .panels import Banner, Card, EmptyState, PageHeader, StatTile
from .passages import Passage, Passages
from .status import Chip, Gauge, Glyph, Meter, Tag
from .table import Table
from .text import Label, as_tip, literal, set_tip

__all__ = [
    "STRETCH", "BadgeView", "Banner", "Button", "Card", "Cell", "Check", "Chip", "Column",
    "Command", "Commands", "DateField", "Dialog", "Divider", "EmptyState", "Flow", "Gauge", "Glyph",
    "Grow", "IconButton", "Item", "Label", "MenuButton", "Meter", "PageHeader", "Passage",
    "Passages", "Reader", "Scroll", "SearchField", "Segmented", "Select", "SpinBox", "StatTile",
    "Table", "Tag", "add", "after_redraw", "as_tip", "badge_icon", "box", "choose", "clear",
    "column", "confirm", "detail_box", "fill_menu", "fixed", "form", "grid", "laid_out_once",
    "literal", "pick_file", "pick_folder", "pick_target", "refill", "row", "run_long", "scroll_to",
    "set_tip", "tell",
]  # fmt: skip

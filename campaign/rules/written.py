"""A list as somebody wrote it, before any game has given its names a meaning."""

from dataclasses import dataclass, field


@dataclass
class Line:
    """A fighter or unit, or something indented under one."""

    text: str
    number: int = 0  # its place in the file, for messages
    own_name: str = ""
    copies: int = 1
    price: int | None = None  # as written; the catalogue decides, unless this is typed in
    typed_in: bool = False  # not from the catalogue: taken at its written price, unchecked
    allied: bool = False
    fields: dict[str, str] = field(default_factory=dict)  # lower-case keys, such as "mark"
    under: list["Line"] = field(default_factory=list)

    def name_and_size(self) -> tuple[str, str]:
        """Splits `Spearmen (Horde)`. Only a game knows whether the brackets hold a size."""
        name, bracket, size = self.text.removesuffix(")").rpartition("(")
        if bracket and name.strip() and self.text.endswith(")"):
            return name.strip(), size.strip()
        return self.text, ""


@dataclass
class WrittenList:
    heads: dict[str, str] = field(default_factory=dict)  # lower-case keys, such as "faction"
    lines: list[Line] = field(default_factory=list)
    head_lines: dict[str, int] = field(default_factory=dict)  # where each head stood

    @property
    def limit(self) -> int | None:
        return int(self.heads["limit"]) if "limit" in self.heads else None

"""A folded state as JSON text, and back. Reading builds nothing but the club's own dataclasses.

Every JSON object has one key, which names a type, and a list of what goes into it.
"""

import datetime
import json
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import cache
from importlib import import_module
from typing import Any

from ..club.journal import as_text
from ..rules.codec import Json

_HOMES = ("campaign.rules.", "campaign.club.")
_AGAIN = "again"  # a record already written, by its number: neighbouring states share most
_CONTAINERS: dict[str, Callable[[Any], object]] = {
    "tuple": tuple,
    "dict": dict,
    "date": lambda parts: datetime.date(*parts),
}


def freeze(whole: object) -> str:
    """Raises TypeError for a value of a kind that no state is meant to hold."""
    numbers: dict[int, int] = {}

    def plain(value: Any) -> Json:
        if value is None or type(value) in (str, int, bool, float):
            return value
        if type(value) is tuple:
            return {"tuple": [plain(one) for one in value]}
        if type(value) is list:
            return [plain(one) for one in value]
        if type(value) is dict:
            return {"dict": [[plain(key), plain(one)] for key, one in value.items()]}
        if type(value) is datetime.date:
            return {"date": [value.year, value.month, value.day]}
        if id(value) in numbers:
            return {_AGAIN: [numbers[id(value)]]}
        parts = [plain(part) for part in _parts(value)]
        numbers[id(value)] = len(numbers)
        return {f"{type(value).__module__}.{type(value).__name__}": parts}

    return as_text(plain(whole))


def thaw(text: str) -> Any:
    """Raises ValueError for anything that `freeze` could not have written."""
    records: list[object] = []

    def build(pairs: list[tuple[str, Any]]) -> object:
        ((name, parts),) = pairs
        if name in _CONTAINERS:
            return _CONTAINERS[name](parts)
        if name == _AGAIN:
            return records[parts[0]]
        records.append(_record_class(name)(*parts))
        return records[-1]

    try:
        return json.loads(text, object_pairs_hook=build)
    except (TypeError, LookupError, ImportError, AttributeError, RecursionError) as error:
        raise ValueError("not a frozen state") from error


def _parts(record: Any) -> list[object]:
    """Its fields in order, less those at the end that are still at their defaults."""
    kind: Any = type(record)
    defaults = _defaults(kind)
    parts = [getattr(record, name) for name in defaults]
    for default in reversed(defaults.values()):
        if type(parts[-1]) is not type(default) or parts[-1] != default:
            break
        parts.pop()
    return parts


@cache
def _defaults(kind: Any) -> dict[str, object]:
    return {one.name: {} if one.default_factory is dict else one.default for one in fields(kind)}


@cache
def _record_class(name: str) -> Any:
    module, _, attribute = name.rpartition(".")
    kind = getattr(import_module(module), attribute) if module.startswith(_HOMES) else None
    if not (isinstance(kind, type) and is_dataclass(kind) and kind.__module__ == module):
        raise TypeError(f"{name} is not one of the club's records")
    return kind

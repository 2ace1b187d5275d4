"""Plain values to and from the JSON that the journal holds."""

import secrets
from functools import cache
from typing import Any, TypeAlias, TypeVar, cast

from pydantic import TypeAdapter

T = TypeVar("T")

Json: TypeAlias = Any
Answers: TypeAlias = dict[str, Json]


def new_id() -> str:
    """A permanent id for something a person made."""
    return secrets.token_hex(6)


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def to_json(value: object) -> Json:
    """Defaults are left out, so a field's default is part of the file format."""
    shape: Any = type(value)
    return _adapter(shape).dump_python(value, mode="json", exclude_defaults=True)


def from_json(shape: type[T], data: Json) -> T:
    """Raises ValueError where the data does not have that shape."""
    return cast("T", _adapter(cast("Any", shape)).validate_python(data))

"""Finds a procedure's questions on screen."""

from tests.support.ui import settle, visible
from ui.questions.field import Field


def field(user, key):
    """The first whose answer key starts with this."""
    settle()
    fields = visible(user.front, Field)
    fitting = [one for one in fields if one.question.key.startswith(key)]
    assert fitting, f"No {key!r} among {[one.question.key for one in fields]}"
    return min(fitting, key=lambda one: one.question.key != key)


def row_of(user, fighter):
    """A fighter's line among the casualties."""
    settle()
    return next(one for one in visible(user.front, Field) if one.question.prompt == fighter)

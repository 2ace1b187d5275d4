"""What Undo and Redo would act on, worked out from the journal's actions."""

from collections.abc import Iterable

from .journal import Action


class UndoHistory:
    def __init__(self, actions: Iterable[Action]) -> None:
        self.done: list[Action] = []
        self.undone: list[Action] = []
        for action in actions:
            self.note(action)

    def note(self, action: Action) -> None:
        if action.kind == "do":
            self.done.append(action)
            self.undone.clear()
        elif action.kind == "undo" and self.done:
            self.undone.append(self.done.pop())
        elif action.kind == "redo" and self.undone:
            self.done.append(self.undone.pop())

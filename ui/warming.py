"""Gets ready, a little at a time while the window is idle, what the first page did without."""

import gc
import pkgutil
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from importlib import import_module
from itertools import chain

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

from campaign.bundled import bundled
from campaign.rules.catalogue import printed
from campaign.rules.problems import Refusal

from .page_stack import PageStack
from .pages.directory import page_for
from .places import Place
from .session import Session

Chore = Callable[[], object]

_AT_FIRST = 250  # milliseconds, in which a page is drawn
_BETWEEN = 5
_ENTRIES = 64  # folded at a time
# In short steps, not one long one.
_FOR_WRITING = ("asyncio", "sqlalchemy", "sqlalchemy.orm", "campaign.store.writer")


class Warmer(QObject):
    """Nothing depends on it: whatever it has not reached is done when it is needed."""

    def __init__(self, session: Session, pages: PageStack) -> None:
        super().__init__(session)
        self._session, self._pages = session, pages
        self._chores: Iterator[Chore] = iter(())
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self.do_one)
        session.switched.connect(self._begin)
        pages.turned.connect(self._give_way)
        pages.turned.connect(self._expect_pairing)

    def _begin(self) -> None:
        self._chores = self._every_chore() if self._session.campaign_id else iter(())
        self.timer.start(_AT_FIRST)

    def _give_way(self) -> None:
        """A large club's first page takes so long to make that a chore would be due before it."""
        if self.timer.isActive():
            self.timer.start(_AT_FIRST)

    def _expect_pairing(self) -> None:
        """Its library is a tenth of the program's memory, so it waits for Club night."""
        if self._pages.place is Place.CLUB_NIGHT and "networkx" not in sys.modules:
            self._chores = chain([partial(import_module, "networkx")], self._chores)
            self.timer.start(_AT_FIRST)

    def do_one(self) -> None:
        if QApplication.activeModalWidget():  # long work may be using the club on its thread
            self.timer.start(_AT_FIRST)
            return
        self.timer.stop()
        with suppress(Refusal):  # the page that meets it will say so
            if chore := next(self._chores, None):
                chore()
                self.timer.start(_BETWEEN)
        # Otherwise the collector would pause the window to search the whole journal for garbage.
        gc.freeze()

    def _every_chore(self) -> Iterator[Chore]:
        session = self._session
        game = session.game
        yield from (partial(import_module, name) for name in _FOR_WRITING)
        yield from _imports(type(game).__module__.rpartition(".")[0])
        yield from _imports("campaign.club")
        yield from _imports(f"{__package__}.questions")
        for path in bundled("data", game.id).glob("*.toml"):
            yield partial(printed, game.id, path.stem)
        for place in Place:
            yield partial(page_for, place, game)
        entries = len(session.club.stream(session.campaign_id).entries)
        for index in reversed(range(entries - 1, -1, -_ENTRIES)):
            yield partial(self._fold_to, index)
        for place in Place:
            yield from self._pages.preparations(place)
        yield partial(import_module, f"{__package__}.printing.dialog")
        yield partial(import_module, f"{__package__}.pages.history.correcting")

    def _fold_to(self, index: int) -> None:
        """A snapshot skips the past, which History and corrections need to reach quickly."""
        self._session.club.stream(self._session.campaign_id).before(index)


def _imports(package: str) -> Iterator[Chore]:
    for module in pkgutil.walk_packages(import_module(package).__path__, f"{package}."):
        yield partial(import_module, module.name)

"""`shadowwar serve`: phones with no window. The organiser answers at the keyboard."""

import sys
import threading
from argparse import Namespace
from contextlib import closing, suppress
from queue import Empty, SimpleQueue

import segno

from ..app import App, opened
from ..app.rounds import pair
from ..rules.names import same_name
from ..rules.problems import Refusal
from ..rules.wording import listed
from ..web.door import Door
from ..web.networks import LOOPBACK, networks
from ..web.organiser import Request, requests
from ..web.server import Server
from .console import say, warn
from .finding import season_named

_HELP = "Type who, drop NAME, pair (those who have checked in), renew (the code) or stop."
_LOOK_EVERY = 0.5  # seconds


def run(options: Namespace) -> None:
    with opened(options.club) as app:
        if options.campaign or not app.campaign_id:
            app.campaign_id = season_named(app.club, options.campaign).id
        door = Door(app.club)
        if options.one_word is not None:
            door.trust_one_word(options.one_word)
        host = options.host or next(iter(networks()), LOOPBACK)
        port = door.kept.port if options.port is None else options.port
        server = Server(options.club, door, host, port, app.campaign_id)
        with closing(server), suppress(KeyboardInterrupt):
            Console(app, door, server).attend()


class Console:
    def __init__(self, app: App, door: Door, server: Server) -> None:
        self._app, self._door, self._server = app, door, server
        self._asked: Request | None = None

    def attend(self) -> None:
        """With no keyboard it carries on until it is interrupted."""
        typed: SimpleQueue[str] = SimpleQueue()
        threading.Thread(target=_listen, args=[typed], daemon=True).start()
        self._invite()
        line = ""
        while line != "stop":
            try:
                self._app.club.refresh()
                self._obey(line)
                self._ask()
            except Refusal as refusal:
                warn(str(refusal))
            sys.stdout.flush()
            try:
                line = typed.get(timeout=_LOOK_EVERY)
            except Empty:
                line = ""

    def _invite(self) -> None:
        address = self._server.venue.invitation
        say(address, f"For a projector: {address}/display", _HELP)
        if sys.stdout.isatty():
            segno.make_qr(address).terminal(compact=True)
        sys.stdout.flush()

    def _ask(self) -> None:
        waiting = {one.id: one for one in requests(self._app, self._door)}
        if self._asked and self._asked.id in waiting:
            return
        was, self._asked = self._asked, next(iter(waiting.values()), None)
        if was:
            say("That no longer needs an answer.")
        if self._asked:
            say(f"{self._asked.text} {self._asked.yes_word}? (y/n)")

    def _obey(self, line: str) -> None:
        app, door, (word, _, name) = self._app, self._door, line.partition(" ")
        if word.lower() in ("y", "yes", "n", "no") and (asked := self._asked):
            self._asked = None
            (asked.yes if word.lower()[0] == "y" else asked.no)()
            say("Done.")
        elif word == "who":
            names = (one.name + " (away)" * (not door.is_awake(one)) for one in door.admitted())
            say(listed(names) or "Nobody has joined.")
        elif word == "drop":
            phones = [one for one in door.admitted() if same_name(one.name, name)]
            for phone in phones:
                door.drop(phone)
            say("Dropped." if phones else f"No phone has joined as “{name}”.")
        elif word == "pair":
            entry = pair(app, door.present())
            say(entry.effects[0].sentence(app.season))
        elif word == "renew":
            door.renew()
            self._invite()
        elif line:
            say(_HELP)


def _listen(typed: SimpleQueue[str]) -> None:
    for line in sys.stdin or ():
        typed.put(line.strip())

"""Phones, on the Club night page: the code, who is connected, and what awaits the organiser."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLocale, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QShowEvent
from PySide6.QtWidgets import QApplication, QLayout, QWidget

from campaign.saving import save_whole
from campaign.sheets.job import usual_paper
from campaign.web.door import Phone
from campaign.web.networks import networks
from campaign.web.organiser import Request

from ..session import Session
from ..theme import Space
from ..widgets import (
    STRETCH,
    Banner,
    Button,
    Card,
    Check,
    Chip,
    EmptyState,
    Grow,
    Item,
    Label,
    Scroll,
    Select,
    SpinBox,
    box,
    column,
    confirm,
    fixed,
    pick_target,
    refill,
    row,
    set_tip,
)
from .code import Code
from .host import Host

_ABOUT = (
    "Players scan a code, then check in, log games and change rosters from their own phones. It "
    "needs a network that they share with this computer, but no internet and no accounts."
)


class PhonesView(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._host = session, Host.of(session)
        self._shown: object = None
        self._network, self._port = Select("Network", {}), SpinBox()
        self._port.setAccessibleName("Port")
        self._port.setPrefix("Port ")
        self._port.setRange(0, 65535)
        self._port.setGroupSeparatorShown(False)
        self._port.setValue(self._host.door.kept.port)
        start = Button("Turn phones on", self._turn_on, kind="primary")
        self._off = EmptyState(
            "Phones are off", _ABOUT, self._network, self._port, start, icon="globe"
        )
        self._code, self._address = Code(264), Label(role="small", wrap=True, centre=True)
        self._address.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._trouble = Banner("", tone="warning")
        self._requests, self._phones = Scroll(spacing=Space.S), Scroll(spacing=Space.XS)
        self._on = box(row(self._invitation(), Grow(self._lists()), spacing=Space.L))
        self.setLayout(column(Grow(self._off), Grow(self._on)))
        self._host.changed.connect(self._refresh)

    def _invitation(self) -> QWidget:
        tip = "The old code stops working. Phones that have joined stay in."
        renew = Button("Renew the code", partial(self._do, self._host.door.renew), tip=tip)
        card = Card(
            row(STRETCH, self._code, STRETCH),
            self._address,
            STRETCH,
            row(Button("Print the code", self._print, icon="print"), STRETCH, renew),
            row(Button("Turn phones off", self._host.turn_off), STRETCH),
            title="Scan to join",
        )
        return fixed(340, card)

    def _lists(self) -> QLayout:
        door = self._host.door
        trust = Check("One player's word is enough", self._trust, value=door.kept.one_word)
        set_tip(trust, "A game then counts as soon as either player confirms it.")
        waiting = Card(Grow(self._requests), trust, title="Waiting for you")
        connected = Card(Grow(self._phones), title="Connected")
        return column(self._trouble, Grow(waiting), Grow(connected), spacing=Space.L)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._refresh()

    def _refresh(self) -> None:
        host = self._host
        if not self.isVisible() or QApplication.mouseButtons():
            return
        self._off.setVisible(not host.server)
        self._on.setVisible(bool(host.server))
        if not host.server:
            found = {address: f"{address} ({name})" for address, name in networks().items()}
            self._network.set_options(found)
            self._network.set_value(
                host.door.kept.host if host.door.kept.host in found else next(iter(found), "")
            )
            return
        self._code.show_address(host.invitation)
        self._address.setText(host.invitation)
        self._trouble.say(host.trouble)
        waiting = host.requests()
        phones = {one: host.door.is_awake(one) for one in host.door.admitted()}
        if (shown := ([one.id for one in waiting], phones)) != self._shown:  # or it loses the focus
            self._shown = shown
            asks = [self._request(one) for one in waiting] or [Label("Nothing.", "muted")]
            refill(self._requests.body, *asks, STRETCH)
            lines = [self._phone(*one) for one in phones.items()] or [Label("Nobody yet.", "muted")]
            refill(self._phones.body, *lines, STRETCH)

    def _request(self, request: Request) -> Item:
        look = partial(self._session.resume, request.draft)
        return row(
            Grow(Label(request.text, wrap=True)),
            Button("Look", look, kind="link") if request.draft else None,
            Button("Send back" if request.draft else "Refuse", partial(self._do, request.no)),
            Button(request.yes_word, partial(self._do, request.yes), kind="primary"),
        )

    def _phone(self, phone: Phone, is_awake: bool) -> Item:
        name = self._session.club.state.player(phone.player).name
        drop = Button("Drop", partial(self._drop, phone, name), kind="quiet")
        drop.setAccessibleName(f"Drop {name}")
        chip = Chip("In use", "good") if is_awake else Chip("Asleep")
        return row(Grow(Label(name, elide=True)), chip, drop)

    def _do(self, work: Callable[[], object]) -> None:
        self._session.attempt(work)
        self._refresh()

    def _turn_on(self) -> None:
        self._host.turn_on(self._network.value, self._port.value())

    def _trust(self, one_word: bool) -> None:
        self._do(partial(self._host.door.trust_one_word, one_word))

    def _drop(self, phone: Phone, name: str) -> None:
        text = "To come back, it must scan the code and wait for you to let it in."
        if confirm(self, f"Drop {name}'s phone?", text, "Drop"):
            self._do(partial(self._host.door.drop, phone))

    def _print(self) -> None:
        from campaign.sheets.invitation import invitation

        if not (path := pick_target(self, "Print the code", "Scan to join.pdf", "PDF (*.pdf)")):
            return
        paper = usual_paper(QLocale.system().name())
        printed = invitation(self._session.club_name, self._host.invitation, paper)

        def save_and_open() -> None:
            save_whole(path, printed.pdf)
            QDesktopServices.openUrl(QUrl.fromLocalFile(str(path)))

        self._do(save_and_open)

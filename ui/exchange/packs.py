"""Choosing a pack, with its figures in view, and saving one."""

from collections.abc import Iterator

from campaign.club.batch import Batch
from campaign.club.house_rules.copying import lenders
from campaign.club.house_rules.rulings import rulings
from campaign.club.league.wording import league_rules
from campaign.club.packs import has_rules_of_its_own, pack_of
from campaign.exchange.incoming import read_pack_file
from campaign.exchange.pack_files import SUFFIX, PackFile, bundled_packs
from campaign.rules.problems import Refusal

from ..session import Session
from ..theme import Space
from ..widgets import (
    STRETCH,
    Banner,
    Button,
    Card,
    Dialog,
    Grow,
    Item,
    Label,
    Reader,
    Select,
    add,
    column,
    pick_file,
    refill,
    row,
)

KINDS = f"Packs (*{SUFFIX})"

_SIMPLE = ""


def offer_packs(session: Session, *, is_new: bool = False, file: PackFile | None = None) -> bool:
    return PackDialog(session, is_new, file).run()


class PackDialog(Dialog):
    """The club's earlier campaigns are offered as packs too."""

    def __init__(self, session: Session, is_new: bool, file: PackFile | None) -> None:
        title = f"How will {session.campaign.name} be played?" if is_new else "Take a pack"
        super().__init__(session.front, title, width=640)
        self._session = session
        self._batch: Batch | None = None
        self._packs: dict[str, PackFile] = {}
        self._names = {_SIMPLE: "A simple league, by the book"} if is_new else {}
        for season in map(session.club.season, lenders(session.club, session.season)):
            if has_rules_of_its_own(season):
                self._offer(season.id, PackFile(pack_of(season), ""), f"As {season.info.name} was")
        for key, one in bundled_packs().items():
            if session.game.id in one.pack.games:
                self._offer(key, one, one.pack.name)
        self._choice = Select("Rules", self._names, self._show)
        self._preview = Reader("Its figures", spacing=Space.M)
        self._preview.setMinimumHeight(340)
        add(
            self.body,
            row(Grow(self._choice), Button("Open a pack file…", self._browse, icon="folder")),
        )
        add(self.body, Grow(Card(Grow(self._preview))))
        if not is_new:
            self.add_button("Cancel", self.reject)
        self._take = self.add_button("Play by these rules", self._see_through, "primary")
        self._show(self._choice.value)
        if file:
            self._add_file(file)

    def _offer(self, key: str, pack: PackFile, name: str) -> None:
        self._packs[key], self._names[key] = pack, name

    def _browse(self) -> None:
        path = pick_file(self, "Open a pack", f"{KINDS};;All files (*)")
        if path and (file := self._session.attempt(lambda: read_pack_file(path))):
            self._add_file(file)

    def _add_file(self, file: PackFile) -> None:
        self._offer("file", file, f"From the file: {file.pack.name}")
        self._choice.set_options(self._names)
        self._choice.set_value("file")
        self._show("file")

    def _show(self, key: str) -> None:
        session, file = self._session, self._packs.get(key)
        self._batch = batch = session.club.batch()
        try:
            if file:
                file.take(batch, session.campaign_id)
        except Refusal as refusal:
            self._take.bar("This pack cannot be taken.")
            refill(self._preview.body, Banner(str(refusal), tone="danger"), STRETCH)
            return
        self._take.bar("")
        about = file.pack.about if file else "Anyone plays anyone, and there is one table."
        later = "Events change their figures, so check these." if file else ""
        advice = Label(
            f"{later} All can be changed later, in Settings.".strip(), "small", wrap=True
        )
        refill(
            self._preview.body,
            Label(about, wrap=True) if about else None,
            *self._figures(batch),
            advice,
            STRETCH,
        )

    def _figures(self, batch: Batch) -> Iterator[Item]:
        season = batch.season(self._session.campaign_id)
        house = "\n".join(one.words for one in rulings(season))
        for heading, text in (*league_rules(season), *[("House rules", house)] * bool(house)):
            yield column(
                Label(heading, "strong", wrap=True), Label(text, "muted", wrap=True), spacing=2
            )

    def _see_through(self) -> None:
        if self._batch and self._session.commit(self._batch):
            self.accept()
        else:
            self._show(self._choice.value)  # the club may have changed

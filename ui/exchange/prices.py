"""Taking in a price sheet, with every change in view first."""

from campaign.club.armies.legality import broken_by
from campaign.club.house_rules.prices import NewPrice, take_prices
from campaign.exchange.incoming import read_price_file
from campaign.exchange.prices.matching import Repricing, repricing
from campaign.exchange.prices.sheets import PriceSheet
from campaign.rules.problems import Refusal, Unreadable
from campaign.rules.wording import counted

from ..session import Session
from ..widgets import Cell, Column, Grow, Label, Table, add, pick_file, tell
from .preview import Preview

_KINDS = "Price sheets (*.xlsx *.csv *.tsv);;All files (*)"


def import_prices(session: Session) -> None:
    path = pick_file(session.window, "Take in new prices", _KINDS)
    if path and (sheet := session.attempt(lambda: read_price_file(path))):
        session.attempt(lambda: preview_prices(session, sheet))


def preview_prices(session: Session, sheet: PriceSheet) -> bool:
    session.campaign.insist_open()
    try:
        found = repricing(session.season, sheet)
    except Unreadable as error:
        raise Refusal(f"No price was changed. Mend the sheet and try again.\n\n{error}") from error
    if not found.news:
        tell(session.front, "No price would change", " ".join(found.remarks), tone="info")
        return False
    return PricePreview(session, found).run()


class PricePreview(Preview):
    def __init__(self, session: Session, found: Repricing) -> None:
        super().__init__(session, f"New prices for {session.campaign.name}")
        self._news = found.news
        columns: list[Column[NewPrice]] = [
            Column("Faction", lambda one: one.price.faction_name, muted=True),
            Column(
                "Unit",
                lambda one: Cell(one.price.name, strong=True, note=one.price.part),
                stretch=1,
            ),
            Column("Now", lambda one: one.price.points, align="right"),
            Column("New", lambda one: one.points, strong=True),
            Column("Change", _change, align="right", sort=_rise),
        ]
        table = Table("New prices", columns, selectable=False)
        table.set_rows(found.news)
        table.setMinimumHeight(300)
        advice = "They become house rules. Lists are priced afresh; games already played stand."
        add(self.body, Label(advice, "muted", wrap=True), Grow(table), self.notes)
        take_prices(trial := session.club.batch(), session.campaign_id, found.news)
        self.show_notes(found.remarks, broken_by(session.season, trial.season(session.campaign_id)))
        self.add_buttons(f"Change {counted(len(found.news), 'price')}", self._see_through)

    def _see_through(self) -> None:
        session = self.session

        def take() -> bool:
            take_prices(batch := session.club.batch(), session.campaign_id, self._news)
            return self.commit(batch)

        if session.attempt(take):
            self.accept()


def _rise(one: NewPrice) -> int:
    return 0 if one.price.points is None else one.points - one.price.points


def _change(one: NewPrice) -> Cell:
    rise = _rise(one)
    return Cell(f"{rise:+}" if rise else "", ink="danger" if rise > 0 else "good")

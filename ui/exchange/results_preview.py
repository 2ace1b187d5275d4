"""The preview of a results sheet."""

from campaign.club.batch import Batch
from campaign.club.season import Season
from campaign.exchange.results.adding import Added, add_results
from campaign.exchange.results.dates import DayOrMonth
from campaign.exchange.results.games import Results, date_order, read_results
from campaign.exchange.results.respelling import near_misses, respelt
from campaign.exchange.results.sheets import Sheet, Workbook
from campaign.rules.campaign import Played
from campaign.rules.dates import long_date, short_date
from campaign.rules.wording import counted, listed

from ..places import Place
from ..session import Session
from ..theme import Space
from ..widgets import (
    STRETCH,
    Check,
    Column,
    Dialog,
    Grow,
    Label,
    Scroll,
    Select,
    Table,
    add,
    choose,
    form,
    run_long,
)
from .preview import Preview


def import_results(session: Session, workbook: Workbook) -> bool:
    campaign = session.season.id  # folded here, so that the thread need not read the file
    sheet = _pick_sheet(session, workbook)
    results = _read(session, sheet) if sheet else None
    results = _mend_names(session, results) if results else None
    if results is None:
        return False
    batch = session.club.batch()
    title = "Working out the results"
    added = run_long(session.window, title, lambda to: add_results(batch, campaign, results, to))
    return added is not None and ResultsPreview(session, batch, added).run()


def _pick_sheet(session: Session, workbook: Workbook) -> Sheet | None:
    if len(workbook.sheets) == 1:
        return workbook.sheets[0]
    sheets = {sheet.name: sheet for sheet in workbook.sheets}
    select = Select("Sheet", {n: f"{n} ({counted(len(s.rows), 'row')})" for n, s in sheets.items()})
    select.set_value(workbook.likeliest(session.campaign.name).name)
    advice = Label("Several sheets hold results. Import them one at a time.", "muted", wrap=True)
    dialog = Dialog(session.window, "Which sheet?", advice, form(("Sheet", select)))
    dialog.add_buttons("Preview")
    return sheets[select.value] if dialog.run() else None


def _read(session: Session, sheet: Sheet) -> Results | None:
    try:
        order = date_order(sheet)
    except DayOrMonth as doubt:
        days = {long_date(day): order for order, day in doubt.readings.items()}
        text = f"{doubt} Which day was it?"
        order = days.get(choose(session.window, "Day or month first?", text, *reversed(days)), "")
    if not order:
        return None
    return run_long(session.window, "Reading the rows", lambda to: read_results(sheet, order, to))


def _mend_names(session: Session, results: Results) -> Results | None:
    """Otherwise each slip would join the campaign as someone new."""
    meanings = near_misses(session.season, results)
    if not meanings:
        return results
    checks = {
        name: Check(f"“{name}” means {meant}", value=True) for name, meant in meanings.items()
    }
    advice = Label("Untick any that really is someone new.", "muted", wrap=True)
    listing = Scroll(*checks.values(), STRETCH, spacing=Space.S)
    dialog = Dialog(session.window, "Are these names misspelt?", advice, Grow(listing))
    dialog.add_buttons("Preview")
    if not dialog.run():
        return None
    return respelt(results, {name: meanings[name] for name in checks if checks[name].isChecked()})


class ResultsPreview(Preview):
    def __init__(self, session: Session, batch: Batch, added: Added) -> None:
        super().__init__(session, f"Import results into {session.campaign.name}")
        self._batch = batch
        season = batch.season(session.campaign_id)
        games = Table("New games", _columns(season), added.games, selectable=False)
        games.setMinimumHeight(240)
        headline, *rest = added.sentences
        add(self.body, Label(headline, "strong", wrap=True), Grow(games) if added.games else None)
        add(self.body, self.notes)
        self.show_notes([*rest, *added.remarks])
        importing = self.add_buttons("Import", self._import)
        importing.bar("" if added.games else "There is nothing new to add.")
        importing.setFocus()

    def _import(self) -> None:
        if self.commit(self._batch):
            self.accept()
            self.session.go(Place.STANDINGS)
        elif self.session.club.head >= self._batch.number:  # overtaken, so this preview is stale
            self.reject()


def _columns(season: Season) -> list[Column[Played]]:
    def winners(game: Played) -> str:
        won = [season.side_name(side) for side in game.sides if side.outcome == "won"]
        return "Bye" if game.kind == "bye" else listed(won) or "Draw"

    def score(game: Played) -> str:
        return "–".join(str(side.score) for side in game.sides if side.score is not None)

    return [
        Column("Date", lambda g: short_date(g.date), sort=lambda g: g.date),
        Column("Game", lambda g: " v ".join(map(season.side_name, g.sides)), stretch=2),
        Column("Winner", winners, stretch=1, strong=True),
        Column("Score", score, align="centre"),
        Column(season.game.mission_word.capitalize(), lambda g: g.mission, stretch=1, muted=True),
    ]

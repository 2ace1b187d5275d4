import io

import pytest
from openpyxl import Workbook

from campaign.club.club import Club
from campaign.club.house_rules.prices import prices
from campaign.exchange.incoming import read_bytes
from campaign.exchange.prices.matching import price_table, repricing
from campaign.exchange.tables import as_csv_file, as_workbook
from campaign.rules.catalogue import BOOK
from campaign.store.club_file import ClubFile
from tests.support.armies import War
from tests.support.exchange import contents, shadowwar, written
from tests.support.house_rules import Organiser

HEAD = "Faction,Unit,Size or option,Points\n"
SHEET = f"{HEAD}Dwarfs,Ironclad,Regiment,115\nDwarfs,Dwarf Lord,,100\n"
CHANGES = ["Dwarfs: Ironclad, Regiment: 110 to 115", "Dwarfs: Dwarf Lord: 105 to 100"]


@pytest.fixture
def club(tmp_path):
    path = tmp_path / "acheron.club"
    shadowwar("new", path, "--game", "kings-of-war", "--campaign", "Winter war")
    return path


def take(club, content, *options, name="prices.csv"):
    return shadowwar("import", club, written(club.parent, name, content), *options)


def changed(ran):
    assert ran.status == 0, ran.err
    return [line for line in ran.out.splitlines() if line.startswith("Dwarfs")]


def season_in(path):
    with ClubFile.open(path) as file:
        club = Club(file)
        return club.season(next(iter(club.state.campaigns)))


def test_a_dry_run_shows_the_changes_and_the_books_prices_undo_them(club):
    before = contents(club)
    assert changed(take(club, SHEET, "--dry-run")) == CHANGES
    assert contents(club) == before
    assert changed(take(club, SHEET)) == CHANGES
    assert {one.title: one.points for one in prices(season_in(club))}["Dwarf Lord"] == 100
    assert "2 prices are the same as now" in take(club, SHEET).out
    take(club, SHEET.replace("115", "110").replace("100", "105"))
    assert season_in(club).overlay == BOOK


@pytest.mark.parametrize(
    "text",
    [
        "Changes for 2027\n\n" + SHEET.replace(",", ";").replace("\n", "\r\n"),
        "Army,Unit,Size,Points,New points\nDwarfs,Ironclad,Regiment,110,115\n,Dwarf Lord,,105,100",
        "Unit,Points\nDWARFS,\nironclad (regiment),115 pts\nDwarf Lord,100.0\n",
        "Faction,Unit,Troop,Regiment,Points\nDwarfs,Ironclad,-,115,\n,Dwarf Lord,,,100\n",
    ],
)
def test_a_sheet_is_read_as_people_lay_it_out(club, text):
    assert changed(take(club, text, "--prices")) == CHANGES


def test_a_column_that_is_not_read_is_named(club):
    ran = take(club, "Unit,Points,2027\nDwarf Lord,105,100\n", "--prices")
    assert 'Columns that were not read: "2027".' in ran.out


def test_a_workbook_may_have_a_worksheet_for_each_faction(club):
    book, data = Workbook(), io.BytesIO()
    book.active.append(["Collected from the yearly update"])
    page = book.create_sheet("Dwarfs")
    for row in (["Unit", "New points"], ["Ironclad Regiment", 115], ["Dwarf Lord", 100]):
        page.append(row)
    book.save(data)
    assert changed(take(club, data.getvalue(), name="prices.xlsx")) == CHANGES


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("Dwarfs,Ironclads Guard,Troop,80", "Ironclads Guard"),
        ("Dwarfs,Ironclad,,80", "Ironclad has several prices"),
        ("Dwarfs,Ironclad,Legion,260", 'Ironclad has no "Legion"'),
        ("Dwarfs,Ironclad,Troop,+5", "is a change"),
        ("Dwarfs,Ironclad,Troop,7.5", "is not a price"),
        ("Dwarfs,Ironclad,Regiment,120", "priced twice. Row 2 has 115"),
        ("Squats,Ironclad,Troop,80", "Squats"),
        ("Elves,Ironclad,Troop,80", 'under the faction "Dwarfs"'),
    ],
)
def test_one_row_in_doubt_is_named_and_nothing_is_changed(club, row, reason):
    before, ran = contents(club), take(club, SHEET + row)
    assert (ran.status, contents(club)) == (2, before)
    assert "Row 4: " in ran.err
    assert reason in ran.err


def test_todays_prices_are_exported_to_be_changed(club, tmp_path):
    assert shadowwar("export", club, "--table", "prices", "-o", tmp_path / "now.csv").status == 0
    text = (tmp_path / "now.csv").read_text(encoding="utf-8-sig")
    assert changed(take(club, text.replace("Dwarf Lord,,105", "Dwarf Lord,,100"))) == CHANGES[1:]


@pytest.mark.parametrize("game", ["kings-of-war", "kings-of-war-historical", "chronopia"])
def test_every_price_reads_back_from_a_saved_sheet_as_itself(game):
    season = Organiser(game).season
    table = price_table(season)
    known = [row for row in table.rows if row[-1] is not None]
    for data in (as_workbook([table]), as_csv_file(table)):
        found = repricing(season, read_bytes(data))
        assert (found.news, found.remarks) == ([], [f"{len(known):,} prices are the same as now."])


def test_kill_teams_have_no_price_sheet(tmp_path):
    shadowwar("new", club := tmp_path / "orks.club", "--game", "shadow-war", "--campaign", "War")
    assert "for the army games" in take(club, SHEET).err


def test_new_prices_travel_to_another_club_in_a_pack(club, tmp_path):
    take(club, SHEET)
    shadowwar("export", club, "-o", pack := tmp_path / "2027.pack")
    shadowwar("new", other := tmp_path / "other.club", "--game", "kings-of-war", "--campaign", "GT")
    assert "House rule: Ironclad, Regiment: Points: 115" in shadowwar("import", other, pack).out
    assert {one.title: one.points for one in prices(season_in(other))}["Dwarf Lord"] == 100


def test_a_dry_run_names_each_list_that_would_become_illegal(club):
    with ClubFile.open(club) as file:
        war = War(opened := Club(file), next(iter(opened.state.campaigns)))
        for name, limit in (("Snug", 110), ("Roomy", 115)):
            war.enlist(name, war.roster("Dwarfs", "Ironclad (Regiment)", limit=limit))
    out = take(club, SHEET, "--dry-run").out
    assert '"110 points" of Snug becomes illegal. The army costs 115 points' in out
    assert "Roomy" not in out
    take(club, SHEET)
    assert "Snug" not in take(club, SHEET.replace("100", "95")).out

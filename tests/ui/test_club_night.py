"""A newcomer's first evening, with nothing but the window."""

from pypdf import PdfReader

from campaign.club.club import Club
from campaign.store.club_file import ClubFile
from tests.support.questions import field, row_of
from tests.support.team_builder import take
from tests.support.ui import User, table_text
from ui.widgets import Card, Table


def make_the_club(user):
    def fill(dialog):
        user.type("Acheron Club", into="Club name")
        user.type("Winter war", into="First campaign")
        user.click("Create club")

    with user.answering(fill):
        user.click("New club")


def build(user, faction, name, player, leader, *others):
    """A fighter is a type, a name and their gear."""
    user.click("Kill teams")
    user.click("kill team", within=user.window.page)
    user.click(faction)
    user.type(name, into="Team name")
    user.type(player, into="Player")
    for kind, fighter, *gear in (leader, *others):
        if kind:
            take(user, kind)
        user.type(fighter, into="Fighter's name")
        take(user, *gear)
    user.click("Enlist", within=user.window.page)


def win_a_fight(user, winner, loser):
    user.click("Log a game")
    user.click(winner, within=field(user, "force:0"))
    user.click(loser, within=field(user, "force:1"))
    user.click("Roll for it")
    user.type("1")  # Kill Team Fight
    user.type("3334")  # Hidden Cache, It's Quiet
    user.click("Next")
    user.click(winner, within=field(user, "winner"))


def log_the_game(user):
    win_a_fight(user, "Da Krumpas", "Ash Wardens")
    user.click("Down", within=row_of(user, "Snik"))
    user.click("Out", within=row_of(user, "Ames"))
    user.type("A brawl at the pumps", into="Notes")
    user.click("Next")
    user.type("22")  # Snik does not recover, and takes a Head Wound
    user.type("11")  # Ames is slain
    user.type("3")  # caches for the win
    user.click("Grukk")
    user.type("11")
    user.click("+1 Toughness")
    user.click("Bryn")
    user.type("34")
    user.click("Shooting")
    user.type("15")
    user.click("Marksman")
    user.click("Next")
    assert user.sees("Zog earned a Mission Completed mark.")
    user.click("Confirm, then Resupply", within=user.find("Da Krumpas", Card))


def printed_rosters(user, qtbot, picked, folder):
    def save(dialog):
        qtbot.waitUntil(lambda: dialog.printed is not None, timeout=30_000)
        user.click("Save as PDF")

    picked.append(folder / "rosters.pdf")
    user.click("Kill teams")
    with user.answering(save):
        user.press("Ctrl+P")
    return " ".join(page.extract_text() for page in PdfReader(folder / "rosters.pdf").pages)


def standings(user):
    user.click("Standings")
    return table_text(user.find("Standings", Table))


def test_a_club_night_works_end_to_end_and_is_all_there_next_time(
    open_window, qtbot, picked, tmp_path, messages
):
    user = User(window := open_window())
    make_the_club(user)
    orks = ("", "Grukk", "Power klaw"), ("Boy", "Snik", "Shoota"), ("Yoof", "Zog")
    build(user, "Ork Boyz", "Da Krumpas", "Sam", *orks)
    veterans = [("Veteran Guardsman", name, "Lasgun") for name in ("Ames", "Bryn")]
    build(user, "Astra Militarum", "Ash Wardens", "Zoë", ("", "Holt"), *veterans)
    log_the_game(user)
    assert user.sees("200 points left")
    take(user, "Spanner Boy")
    user.type("Wazz", into="Fighter's name")
    user.click("Finish Resupply")

    paper = printed_rosters(user, qtbot, picked, tmp_path)
    for words in ("Da Krumpas", "Grukk", "Wazz", "Frenzy", "Ash Wardens", "Bryn", "Marksman"):
        assert words in paper
    assert "Ames" not in paper

    table = standings(user)
    orks_value = (160 + 85 + 15) + (60 + 25) + 30 + 70
    guard_value = 120 + (60 + 25 + 25)
    assert [row[:3] + row[4:11] for row in table] == [
        ["1", "Da Krumpas", "Sam", "1", "1", "0", "0", "3", "3/15", str(orks_value)],
        ["2", "Ash Wardens", "Zoë", "1", "0", "0", "1", "0", "1/15", str(guard_value)],
    ]
    assert messages == []

    path, season = window.session.file.path, window.session.season
    window.close()
    with ClubFile.open(path) as file:
        assert Club(file).season(season.id) == season
    again = User(open_window(path))
    assert standings(again) == table
    again.click("Overview")
    assert again.sees("Ash Wardens have 100 points to spend.")

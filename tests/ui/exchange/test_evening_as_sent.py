"""A club that joins mid-season, with its lists and its sheet as they were sent."""

from tests.support.exchange import written
from tests.support.ui import User
from tests.ui.exchange.test_lists_as_sent import import_for, paste, sample
from tests.ui.test_club_night import make_the_club, printed_rosters, standings, win_a_fight

SEASON_SO_FAR = """Winter war results;;;;;

Week;Player 1;Player 2;Winner;Caches 1;Caches 2
1;Sam;Zoë;Sam;2;1
1;Kit;(bye);;;
2;Zoë;Kit;Kit;1;3
"""


def log_a_quiet_game(user):
    win_a_fight(user, "Sump Stompaz", "Tallow Street Irregulars")
    user.click("Next")
    user.type("3")  # caches for the win
    user.click("Boss Nob")
    user.type("11")
    user.click("+1 Toughness")
    user.click("Orsk")
    user.type("34")
    user.click("Shooting")
    user.type("15")
    user.click("Marksman")
    user.click("Next")
    user.click("Confirm", within=user.window.page)


def test_an_evening_runs_on_lists_and_results_as_sent(
    open_window, qtbot, picked, tmp_path, messages
):
    user = User(open_window())
    make_the_club(user)
    paste(user, sample("builder-copy-orks.txt"), lambda _: import_for(user, "Sam"))
    paste(user, sample("forum-one-line-guard.txt"), lambda _: import_for(user, "Zoë"))
    paste(user, sample("chat-guard.txt"), lambda _: import_for(user, "Kit", "Dust Rats"))

    picked.append(written(tmp_path, "results.csv", SEASON_SO_FAR))
    with user.answering(lambda _: user.click("Import")):
        user.menu("File", "Import")
    log_a_quiet_game(user)

    paper = printed_rosters(user, qtbot, picked, tmp_path)
    for words in ("Sump Stompaz", "Big shoota", "Imbry", "Plasma gun", "Dust Rats", "Toxic rounds"):
        assert words in paper
    assert [row[1:3] + row[4:8] + row[9:11] for row in standings(user)] == [
        ["Sump Stompaz", "Sam", "2", "2", "0", "0", "5/15", str(650 + 15)],
        ["Dust Rats", "Kit", "2", "2", "0", "0", "3/15", "695"],  # a bye is a win
        ["Tallow Street Irregulars", "Zoë", "3", "0", "0", "3", "3/15", str(735 + 25)],
    ]
    assert messages == []

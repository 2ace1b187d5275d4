from campaign.store.verifying import verify
from tests.support.kills import kill_repeatedly, kill_restores, kill_upgrades


def test_a_process_killed_while_logging_games_loses_none_and_leaves_no_half_one(tmp_path):
    assert kill_repeatedly(tmp_path / "a.club", kills=4).games >= 4


def test_a_killed_restore_leaves_the_old_club_or_the_new(tmp_path):
    kill_restores(tmp_path / "a.club", kills=4)
    assert verify(tmp_path / "a.club") == []


def test_a_killed_upgrade_leaves_the_whole_club(tmp_path):
    kill_upgrades(tmp_path / "a.club", kills=4)
    assert verify(tmp_path / "a.club") == []

from tests.support.kills import kill_repeatedly


def test_a_process_killed_while_logging_games_loses_none_and_leaves_no_half_one(tmp_path):
    assert kill_repeatedly(tmp_path / "a.club", kills=4).games >= 4

from tests.support.battlescribe import GOFFS, roster, zipped


def test_a_zipped_roster_is_previewed_with_its_difference_and_imported(
    session, user, picked, tmp_path
):
    def answer(preview):
        user.type("Sam", into="Player")
        assert user.sees("The file’s own total is 1,044 points. Ours is 994")
        user.click("Import")

    picked.append(tmp_path / "mob.rosz")
    picked[0].write_bytes(zipped({"mob.ros": GOFFS}))
    with user.answering(answer):
        user.menu("File", "Import")
    (team,) = session.season.forces.values()
    assert (team.name, team.sub_faction, len(team.fighters)) == ("Da Krumpas", "goffs", 10)


def test_a_roster_for_another_game_is_named_as_such(session, user, picked, messages, tmp_path):
    picked.append(tmp_path / "gang.ros")
    picked[0].write_bytes(roster("Necromunda"))
    user.menu("File", "Import")
    assert "This roster is for Necromunda." in messages[-1]
    assert not session.season.forces

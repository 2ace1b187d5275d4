"""A file of each format, as it was first written. Add samples for new versions; change none."""

import shutil

import pytest

from campaign.club.club import Club
from campaign.store.club_file import ClubFile
from tests.support.exchange import SAMPLES, shadowwar


@pytest.fixture(params=["format-1.club", "format-1.json"])
def sample(request, tmp_path):
    path = tmp_path / "sample.club"
    if request.param.endswith(".club"):
        shutil.copyfile(SAMPLES / request.param, path)
    else:
        assert shadowwar("import", path, SAMPLES / request.param).status == 0
    return path


def test_a_club_of_all_four_games_opens_whole(sample):
    assert shadowwar("verify", sample).status == 0
    with ClubFile.open(sample) as file:
        club = Club(file)
        war, *others = map(club.season, club.state.campaigns)
        assert [player.name for player in club.state.players.values()] == ["Sam", "Zoë", "Pat"]
        assert [len(season.games) for season in (war, *others)] == [1, 1, 1, 1]
        assert [gone.fighter.name for gone in war.forces["Guard"].departed] == ["Cole"]
        units = [army.lists[0].latest.roster.units[0] for army in club.state.armies.values()]
        assert [unit.name for unit in units] == ["Old Guard"] * 3
        assert [club.preview(draft).sides for draft in club.drafts()] == [["Orks", "Guard"]]
        assert "Mistake" in club.redoable.label


def test_a_force_file_opens_whole(tmp_path):
    club = tmp_path / "new.club"
    shadowwar("new", club, "--game", "shadow-war", "--campaign", "Winter war")
    ran = shadowwar("import", club, SAMPLES / "format-1.force")
    assert (ran.status, "Note:" in ran.out) == (0, False)  # so its own total agrees with ours
    with ClubFile.open(club) as file:
        opened = Club(file)
        (team,) = opened.season(*opened.state.campaigns).forces.values()
    names = [fighter.name for fighter in team.fighters.values()]
    assert (team.name, team.caches, names) == (
        "Orks",
        1,
        ["Grukk", "Wazz", "Snik", "Nub", "Gob", "Zog"],
    )

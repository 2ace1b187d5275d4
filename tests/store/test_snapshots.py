import json
from dataclasses import replace

import pytest

from campaign.cli import main
from campaign.club.armies.records import Deed, Lineup
from campaign.club.club import Club
from campaign.club.journal import CLUB, Entry
from campaign.demo.writing import play_demo
from campaign.rules.game import GAMES
from campaign.store import snapshots
from campaign.store.club_file import ClubFile
from campaign.store.freezing import freeze, thaw


@pytest.fixture(autouse=True)
def empty_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("SHADOWWAR_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def file(tmp_path):
    """Three hundred players, folded and kept."""
    with ClubFile.create(tmp_path / "acheron.club") as file:
        club = Club(file)
        with club.acting() as batch:
            for number in range(300):
                batch.do(CLUB, "add-player", {"name": f"Player {number}"})
        club.do(CLUB, "name-club", {"name": "Acheron"})
        assert club.state.name == "Acheron"
        snapshots.keep(club)
        yield file


@pytest.fixture
def applied(monkeypatch):
    """The entries whose effects are read."""
    seen, effects = [], Entry.effects.func
    monkeypatch.setattr(Entry, "effects", property(lambda one: seen.append(one) or effects(one)))
    return seen


def reopened(file):
    return Club(file, snapshots.recall)


def the_snapshot():
    (path,) = snapshots.folder().iterdir()
    return path


@pytest.mark.parametrize("game", GAMES)
def test_every_games_season_comes_back_as_it_was_folded(game):
    with ClubFile.in_memory() as file:
        play_demo(club := Club(file), game, games=6)
        (campaign,) = club.state.campaigns
        season = club.season(campaign)
        snapshots.keep(club)
        again = reopened(file)
        assert again.stream(campaign).is_kept and again.stream(CLUB).is_kept
        assert repr(again.season(campaign)) == repr(season)
        assert again.season(campaign).tallies == season.tallies
        assert again.state == club.state


def test_opening_reads_no_effects(file, applied):
    assert len(reopened(file).state.players) == 300
    assert applied == []


def test_only_what_was_written_since_is_folded(file, applied):
    Club(file).do(CLUB, "add-player", {"name": "Sam"})
    applied.clear()
    assert reopened(file).state.player_named("Sam")
    assert len(applied) == 1


def test_undo_after_opening_does_not_go_back_to_the_beginning(file, applied):
    club = reopened(file)
    assert club.state.name == "Acheron"
    club.undo()
    assert (club.state.name, len(club.state.players)) == ("", 300)
    assert len(applied) < 200


def test_a_change_to_the_past_makes_it_stale(file):
    club = Club(file)
    with club.acting() as batch:
        batch.put(replace(club.stream(CLUB).entries[7], void=True))
    assert reopened(file).state.player_named("Player 7") is None


def test_another_program_ignores_it(file, monkeypatch):
    monkeypatch.setattr(snapshots, "_program", lambda: "another")
    assert not reopened(file).stream(CLUB).is_kept


def test_another_clubs_snapshot_is_ignored(file):
    foreign = the_snapshot().read_bytes()
    the_snapshot().unlink()
    with ClubFile.in_memory() as other:
        (club := Club(other)).do(CLUB, "name-club", {"name": "Styx"})
        assert club.state.name == "Styx"
        snapshots.keep(club)
        the_snapshot().write_bytes(foreign)
        assert reopened(other).state.name == "Styx"


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data.replace(b"Acheron", b"Phlegon"),
        lambda data: b"\xff" + data,
        lambda data: b"-" + data,
    ],
)
def test_a_damaged_one_is_ignored_and_then_replaced(file, spoil):
    the_snapshot().write_bytes(spoil(the_snapshot().read_bytes()))
    club = reopened(file)
    assert (club.state.name, len(club.state.players)) == ("Acheron", 300)
    snapshots.keep(club)
    assert reopened(file).stream(CLUB).is_kept


def test_a_cache_that_cannot_be_written_does_no_harm(file, monkeypatch):
    monkeypatch.setenv("SHADOWWAR_CACHE", str(file.path))
    club = reopened(file)
    assert club.state.name == "Acheron"
    snapshots.keep(club)
    assert not club.stream(CLUB).is_kept


def test_verify_finds_and_removes_one_that_disagrees_with_the_journal(file, capsys):
    assert main(["verify", str(file.path)]) == 0
    club = Club(file)
    club.state.name = "Wrongly folded"
    club.stream(CLUB).landmarks = lambda: {301: club.state}
    snapshots.keep(club)
    assert main(["verify", str(file.path)]) == 1
    assert "snapshot has been removed" in capsys.readouterr().out
    assert reopened(file).state.name == "Acheron"


def test_only_the_newest_are_kept(monkeypatch):
    monkeypatch.setattr(snapshots, "_MOST_KEPT", 2)
    for name in "ABC":
        with ClubFile.in_memory() as file:
            (club := Club(file)).do(CLUB, "name-club", {"name": name})
            assert club.state.name == name
            snapshots.keep(club)
    assert len(list(snapshots.folder().iterdir())) == 2


def test_lists_tuples_and_keys_keep_their_types():
    value = {1: ([1, {"tuple": None}], ()), "1": (True, 1.5, "Żuk")}
    assert repr(thaw(freeze(value))) == repr(value)


def test_deeds_and_lists_that_are_alike_are_written_once():
    def lineup(kills):
        return Lineup(
            "force", "Usual", "first", "Ironclad " * 40, 110, (Deed("a", "Guard", "", kills),)
        )

    lineups = [lineup(1), lineup(2), lineup(1), lineup(True)]
    frozen = freeze(lineups)
    assert repr(thaw(frozen)) == repr(lineups)
    assert (frozen.count("Ironclad"), frozen.count("Guard")) == (40, 3)


@pytest.mark.parametrize(
    "name", ["pathlib.Path", "campaign.club.club.Club", "campaign.rules.codec.new_id", "nothing"]
)
def test_thawing_builds_only_the_clubs_own_records(name):
    with pytest.raises(ValueError, match="not a frozen state"):
        thaw(json.dumps({name: []}))

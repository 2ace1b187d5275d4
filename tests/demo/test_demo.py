import datetime
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from campaign.club.armies.sheets import current_sheet, revision_sheet
from campaign.club.club import Club
from campaign.club.history.timeline import Timeline
from campaign.club.league.nights import next_pairings
from campaign.demo import write_demo
from campaign.demo.army_league import ArmyLeague
from campaign.demo.kill_team_league import KillTeamLeague
from campaign.demo.organiser import Organiser
from campaign.demo.stories import skirmish_note
from campaign.rules.campaign import StandingChanged
from campaign.rules.game import GAMES
from campaign.rules.problems import Refusal
from campaign.rules.shadow_war.battle.record import Mustered, TakedownCredited, TakenOut
from campaign.rules.shadow_war.records import fallen
from campaign.store.club_file import ClubFile
from tests.support.demo import played, season_of, usual_demo
from tests.support.rosters import roster, team_from

ARMY_GAMES = [game for game in GAMES if game != "shadow-war"]


def told(club):
    """Everything that happened, in words, which have no ids in them."""
    return [
        (event.heading, event.text, event.game and event.game.notes)
        for stream in ("club", *club.state.campaigns)
        for event in Timeline(club, stream).events()
    ]


def test_the_usual_demo_has_a_dozen_players_and_a_campaign_of_each_game():
    club = usual_demo().state
    assert [one.game for one in club.campaigns.values()] == list(GAMES)
    assert len(club.players) == 12
    assert club.name


@pytest.mark.parametrize("game", GAMES)
def test_games_are_weekly_and_recent(game):
    season = season_of(usual_demo(), game)
    nights = sorted({one.date for one in season.games.values()})
    assert {(night - nights[0]).days for night in nights} == set(range(0, 7 * len(nights), 7))
    assert nights[-1] == datetime.date(2026, 11, 12)  # last Thursday


def test_the_usual_demo_has_a_league_of_each_kind_and_one_is_over():
    seasons = [season_of(usual_demo(), game) for game in GAMES]
    formats = [[one.format for one in season.phases.values()] for season in seasons]
    assert formats == [["open"], ["swiss", "knockout"], ["round-robin"], ["ladder"]]
    assert [len(next_pairings(season)) for season in seasons] == [6, 1, 0, 2]
    assert [bool(one.ending and one.awards) for one in seasons] == [False, False, True, False]
    assert all(game.table for season in seasons for game in season.games.values())


def test_a_demo_of_one_game_is_a_plain_league_with_its_next_night_paired():
    season = season_of(played("kings-of-war", 3), "kings-of-war")
    assert (season.has_phases, len(next_pairings(season))) == (False, 3)


def test_the_shadow_war_campaign_is_a_close_race_with_something_of_everything():
    club = usual_demo()
    season = season_of(club, "shadow-war")
    teams, effects = season.active(), list(Timeline(club, season.id).effects())
    first, _, third, *_ = sorted((team.caches for team in teams), reverse=True)
    assert not season.victor
    assert first == 15  # one win from victory
    assert first - third <= 3
    assert any(one.captor for team in teams for one in team.fighters.values())
    assert any(team.supplies for team in teams)
    assert any(team.on_paper for team in teams)
    assert season.overlay.changes
    assert sum(len(game.sides) == 3 for game in season.games.values()) == 1
    assert season.backgrounds and season.painted
    missions = Counter(game.mission for game in season.games.values())
    assert len(missions) == 6
    assert 1 <= missions["Rescue"] <= 6
    assert fallen(season)
    assert any(side.operatives for e in effects if type(e) is Mustered for side in e.sides)
    assert any(type(one) is TakedownCredited for one in effects)
    assert 2 <= sum(type(one) is TakenOut for one in effects) / len(season.games) <= 6


@pytest.mark.parametrize("game", GAMES)
def test_few_games_are_drawn(game):
    games = season_of(usual_demo(), game).games.values()
    assert sum(one.sides[0].outcome == "drawn" for one in games) <= len(games) / 4


def test_every_list_is_legal_and_has_named_units_and_some_are_revised():
    club = usual_demo().state
    lists = [(army, named) for army in club.armies.values() for named in army.lists]
    for army, named in lists:
        for revision in named.revisions:
            assert revision_sheet(club, army, revision).verdict.legal
            assert any(unit.name for unit in revision.roster.units)
    assert any(len(named.revisions) > 1 for _, named in lists)


def test_prices_that_the_catalogue_lacks_stay_unknown():
    season = season_of(usual_demo(), "chronopia")
    assert not season.club.figures.changes
    assert any(current_sheet(season, force).verdict.provisional for force in season.forces)


@pytest.mark.parametrize("game", ARMY_GAMES)
def test_one_sides_kills_are_the_others_losses(game):
    for battle in season_of(usual_demo(), game).games.values():
        for ours, theirs in (battle.lineups, battle.lineups[::-1]):
            losses = sum(deed.fate != "Survived" for deed in theirs.deeds)
            assert sum(deed.kills for deed in ours.deeds) == losses
            assert all(deed.kills for deed in ours.deeds if deed.honour)


def test_a_note_says_that_a_team_was_unhurt_only_if_it_was():
    orks = team_from(roster("Orks", 'Boss Nob "Grukk"; Boy "Zog"'))
    grukk, zog = orks.fighters
    teams = [orks, replace(orks, id="paper", name="The Diggers", fighters={})]

    def notes(zogs_end):
        ends = {grukk: "standing", zog: zogs_end}
        return " ".join(skirmish_note(teams, orks.id, ends, {}, Random(n)) for n in range(20))

    assert "Da Krumpas came home without a scratch" in notes("standing")
    assert "scratch" not in notes("down")


@pytest.mark.parametrize("game", ["shadow-war", "chronopia"])
def test_the_same_seed_gives_the_same_club_and_another_gives_another(game):
    once = told(played(game, 13, seed=5))
    assert told(played(game, 13, seed=5)) == once
    assert told(played(game, 13, seed=6)) != once


@pytest.mark.parametrize(("game", "games"), [("chronopia", 0), ("kings-of-war-historical", 3)])
def test_one_game_gives_one_campaign_of_exactly_so_many_games(tmp_path, game, games):
    write_demo(tmp_path / "demo.club", game, games)
    with ClubFile.open(tmp_path / "demo.club") as file:
        club = Club(file)
        assert len(club.state.campaigns) == 1
        assert [len(one.sides) for one in season_of(club, game).games.values()] == [2] * games


def test_a_long_campaign_plays_on_past_its_victory():
    season = season_of(played("shadow-war", 110), "shadow-war")
    assert season.victor
    assert len(season.games) == 110


def test_the_player_of_a_disbanded_team_founds_another():
    club = Club(ClubFile.in_memory())
    league = KillTeamLeague(club, "shadow-war", 1, Random(1))
    league.begin(datetime.date(2026, 3, 14))
    gone = next(iter(club.season(league.id).forces.values()))
    with club.acting() as batch:
        entry = batch.do(league.id, "retire", {"force": gone.id})
        batch.put(entry.saying(entry.answers, [StandingChanged(gone.id, "disbanded")]))
        league.between_games(batch, gone.id)
    (new,) = (team for team in club.season(league.id).active() if team.player == gone.player)
    assert new.name != gone.name
    assert new.leader


def test_a_file_that_is_there_is_never_overwritten(tmp_path):
    (path := tmp_path / "mine.club").write_bytes(b"mine")
    with pytest.raises(Refusal):
        write_demo(path)
    assert path.read_bytes() == b"mine"


def test_stopping_part_way_leaves_no_file(tmp_path):
    def stop(done, total):
        raise InterruptedError(f"{done} of {total}")

    with pytest.raises(InterruptedError, match="2 of 6"):
        write_demo(tmp_path / "demo.club", "chronopia", 6, progress=stop)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("sides", [3, 4])
def test_every_game_can_have_more_teams(sides):
    games = season_of(played("shadow-war", 9, sides=sides), "shadow-war").games.values()
    assert [len(game.sides) for game in games] == [sides] * 9


@pytest.mark.parametrize(("game", "sides"), [("shadow-war", 5), (None, 1), ("chronopia", 3)])
def test_a_number_of_sides_that_cannot_be_played_is_refused(game, sides):
    with pytest.raises(Refusal, match=f"sides, not {sides}"):
        played(game, 1, sides=sides)


def test_a_season_that_ends_level_is_still_closed():
    club = Club(ClubFile.in_memory())
    league = ArmyLeague(club, "kings-of-war-historical", 0, Random(1))
    league.begin(datetime.date.today())
    Organiser(league).finish()
    assert club.season(league.id).ending.by == "word"

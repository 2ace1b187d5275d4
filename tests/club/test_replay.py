"""Procedure kinds and answer keys are file format: release 1's answers must still play.

Release 1 wrote the sample with seeded dice and invented names, so never remake it. It holds:

- every kind of entry in the club's stream and in a campaign of each game, chosen so that every
  question of release 1 is answered somewhere;
- all fifteen kill teams and their operatives' choices, every subplot, rescues, a veteran from a
  won and archived campaign, overrules, house rules and typed-in figures;
- entries corrected, voided, restored, inserted, filled in, undone and redone;
- an unfinished draft of each drafted kind, and an undone game whose draft was reopened.

Format 2's is the demo club, with a league of each kind, and then other kinds of entry that format
2 added, answered by chance, and an unfinished game of four.
"""

import shutil
from dataclasses import replace
from random import Random

import pytest

from campaign.club.armies.actions import confirm_list
from campaign.club.club import Club
from campaign.club.corrections.kinds import correct
from campaign.club.history.replay import replay
from campaign.club.journal import CLUB
from campaign.club.stand_in import ChancePlayer
from campaign.rules.questions import Who
from campaign.store.club_file import ClubFile
from campaign.store.verifying import problems_in
from tests.support.corrections import answered_again, completed, confirm
from tests.support.demo import season_of
from tests.support.exchange import SAMPLES

IN_ANY_CAMPAIGN = {
    *("rename-force", "retire", "reinstate", "house-rules", "paper-force", "result", "concession"),
    *("bye", "adjust-points", "league-rules", "pairings", "fixtures", "clear-fixtures"),
}
WITH_ARMIES = {*IN_ANY_CAMPAIGN, "enter-army", "battle"}
RELEASED_KINDS = {
    CLUB: {
        *("name-club", "start-campaign", "edit-campaign", "archive-campaign", "book-figures"),
        *("add-player", "rename-player", "merge-players"),
        *("army-list", "rename-army", "rename-list", "retire-list"),
    },
    "shadow-war": {
        *IN_ANY_CAMPAIGN,
        *("enlist", "game", "resupply", "rename-fighters", "photo"),
        *("ransom", "swap-captives", "release", "adjust-caches", "adjust-fighter"),
    },
    "kings-of-war": WITH_ARMIES,
    "kings-of-war-historical": WITH_ARMIES,
    "chronopia": WITH_ARMIES,
}


@pytest.fixture
def sample():
    return "format-1-season.club"


@pytest.fixture
def club(tmp_path, sample):
    path = shutil.copyfile(SAMPLES / sample, tmp_path / "season.club")
    with ClubFile.open(path) as file:
        yield Club(file)


def live_entries(club, game):
    streams = {CLUB: CLUB} | {info.id: info.game for info in club.state.campaigns.values()}
    return [one for key in streams if streams[key] == game for one in club.stream(key).live()]


def was_undone(club, draft):
    return club.stream(draft.stream).get(draft.id) is not None


def test_the_sample_is_whole(club):
    assert problems_in(club.storage) == []
    assert sum(len(live_entries(club, game)) for game in RELEASED_KINDS) == 187


@pytest.mark.parametrize("game", RELEASED_KINDS)
def test_the_sample_has_every_released_kind_of_entry(club, game):
    assert {entry.kind for entry in live_entries(club, game)} == RELEASED_KINDS[game]


@pytest.mark.parametrize("sample", ["format-2-season.club"])
def test_the_second_formats_sample_is_whole_and_its_game_of_four_can_be_finished(club):
    assert problems_in(club.storage) == []
    (draft,) = club.drafts()
    progress = club.preview(draft, ChancePlayer(Random(1), boldness=0))
    club.confirm(replace(draft, answers={**draft.answers, **progress.answers}))
    assert len(club.season(draft.stream).games[draft.id].sides) == 4


@pytest.mark.parametrize("sample", ["format-1-season.club", "format-2-season.club"])
@pytest.mark.parametrize("game", RELEASED_KINDS)
def test_every_entry_replays_from_its_answers_to_its_effects(club, game):
    for entry in live_entries(club, game):
        progress, which = replay(club, entry, club.before(entry)), f"{entry.kind} {entry.id}"
        assert progress.done, f"{which}: {progress.obstacle}"
        given = {one.question.key for one in progress.asked if one.given}
        assert given == set(entry.answers), which  # a new question may fall back on its default
        assert tuple(progress.effects) == entry.effects, which


@pytest.mark.parametrize("game", [game for game in RELEASED_KINDS if game != CLUB])
def test_a_game_can_be_corrected(club, game):
    season, player = season_of(club, game), ChancePlayer(Random(1), boldness=0)
    played = (one for one in club.stream(season.id).live() if one.kind in ("game", "battle"))
    entry = next(one for one in played if season.games[one.id].sides[0].outcome != "drawn")
    answers = completed(club, entry, entry.answers | {"winner": "draw"}, player)
    confirm(answered_again(correct(club, entry, answers), player))
    sides = Club(club.storage).season(season.id).games[entry.id].sides
    assert [side.outcome for side in sides] == ["drawn", "drawn"]
    assert problems_in(club.storage) == []


@pytest.mark.parametrize("kind", ["game", "battle", "enlist", "resupply", "army-list"])
def test_a_draft_can_be_finished_with_the_answers_that_it_has(club, kind):
    (draft,) = (one for one in club.drafts() if one.kind == kind and not was_undone(club, one))
    with_player = replace(draft, answers={**draft.answers, "player": Who.named("Quill")})
    progress = club.preview(with_player, ChancePlayer(Random(1), boldness=0))
    finished = replace(draft, answers={**draft.answers, **progress.answers})
    with club.acting() as batch:
        if kind == "army-list":
            confirm_list(batch, finished)
        else:
            batch.confirm(finished)
    saved = Club(club.storage)
    kept = saved.stream(draft.stream).get(draft.id).answers
    told = {key: one for key, one in draft.answers.items() if key != "campaign"}  # no question's
    assert {key: kept.get(key) for key in told} == told
    assert saved.draft(draft.id) is None


def test_an_undone_game_can_be_confirmed_again_as_it_was(club):
    (draft,) = (one for one in club.drafts() if was_undone(club, one))
    (original,) = club.storage.written_by(club.redoable.number)
    again = club.confirm(draft)
    assert (again.kind, again.effects) == ("game", original.effects)
    assert draft.id in Club(club.storage).season(draft.stream).games

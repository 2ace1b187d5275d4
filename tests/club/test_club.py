from decimal import Decimal

import pytest

from campaign.club.club import Club
from campaign.club.journal import CLUB, between
from campaign.rules.problems import Refusal
from campaign.store.club_file import ClubFile
from tests.support.shadow_war import orks_and_guard, slain


@pytest.fixture
def path(tmp_path):
    return tmp_path / "club.db"


@pytest.fixture
def war(path):
    with ClubFile.create(path) as file:
        yield orks_and_guard(club=Club(file))


@pytest.fixture
def other(war, path):
    """The same club in a second window."""
    with ClubFile.open(path) as file:
        yield Club(file)


def test_undo_and_redo_survive_a_restart_and_name_their_action(war, other):
    before = war.season
    war.play(slain("Snik"))
    other.refresh()
    assert other.undo().label == "Logged game 1, Orks v Guard"
    again = Club(war.club.storage)
    assert again.season(war.id) == before
    assert again.redo().label == "Logged game 1, Orks v Guard"
    assert again.season(war.id) == war.season


def test_undoing_a_game_reopens_it_with_its_answers_and_redo_closes_it(war):
    game = war.play(slain("Snik"))
    war.club.undo()
    (draft,) = war.club.drafts()
    assert (draft.id, draft.answers, set(draft.holds)) == (game.id, game.answers, {"Orks", "Guard"})
    war.club.redo()
    assert war.club.drafts() == []


def test_a_new_action_ends_redo(war):
    war.club.undo()
    war.club.do(CLUB, "add-player", {"name": "Pat"})
    assert war.club.redoable is None


def test_undo_takes_back_a_whole_batch_across_streams(war):
    war.club.undo()
    assert "Guard" not in war.season.forces
    assert war.club.state.player_named("Zoë") is None


def test_a_toast_undoes_only_its_own_action(war):
    own = war.club.undoable.number
    war.club.do(CLUB, "add-player", {"name": "Pat"})
    with pytest.raises(Refusal, match="Something else has happened since: Added Pat"):
        war.club.undo(own)


def test_undo_does_not_take_back_what_another_window_did_unseen(war, other):
    assert war.club.undoable.label == "Enlisted Guard"
    other.do(CLUB, "add-player", {"name": "Pat"})
    with pytest.raises(Refusal, match="Nothing was undone"):
        war.club.undo()


def test_a_batch_that_fails_writes_nothing(war):
    def add_pat_twice():
        with war.club.acting() as batch:
            batch.do(CLUB, "add-player", {"name": "Pat"})
            batch.do(CLUB, "add-player", {"name": " pat "})

    with pytest.raises(Refusal, match="already has a player called Pat"):
        add_pat_twice()
    assert war.club.state.player_named("Pat") is None


def test_an_action_builds_on_what_another_window_wrote(war, other):
    other.do(CLUB, "add-player", {"name": "Pat"})
    war.club.do(CLUB, "add-player", {"name": "Kim"})
    assert [one.name for one in war.club.state.players.values()] == ["Sam", "Zoë", "Pat", "Kim"]


def test_a_draft_is_confirmed_only_once(war, other):
    draft = war.club.start(CLUB, "name-club", {"name": "Acheron"})
    other.confirm(draft)
    with pytest.raises(Refusal, match="already been confirmed"):
        war.club.confirm(draft)


def test_an_open_draft_keeps_the_answers_that_still_hold(war):
    draft = war.club.save_draft(war.draft({"advancing:Orks:0": "Snik", "caches:Orks": [3]}))
    gone = {"force": "Orks", "fighter": "Snik", "change": "status", "status": "slain", "note": "x"}
    war.do("adjust-fighter", gone)
    progress = war.club.preview(draft)
    assert progress.answers["caches:Orks"] == [3]
    assert [one.question.key for one in progress.open if one.misfit] == ["advancing:Orks:0"]


def test_an_archived_campaign_is_read_only(war):
    war.club.do(CLUB, "archive-campaign", {"campaign": war.id})
    with pytest.raises(Refusal, match="archived"):
        war.play()


def test_a_merged_player_keeps_their_forces(war):
    sam, zoe = war.club.state.players
    war.club.do(CLUB, "merge-players", {"player": zoe, "into": sam})
    assert war.season.player_of(war.team("Guard")).name == "Sam"


def test_the_state_before_an_entry_is_right_on_both_sides_of_a_checkpoint(war):
    with war.club.acting() as batch:
        names = [{"force": "Orks", "name": f"Mob {n}"} for n in range(300)]
        entries = [batch.do(war.id, "rename-force", answers) for answers in names]
    for n in (1, 125, 126, 127, 299):
        assert war.club.before(entries[n]).forces["Orks"].name == f"Mob {n - 1}"


def test_there_is_always_room_between_two_positions():
    low, high = Decimal(4000), Decimal(4001)
    for _ in range(200):
        middle = between(low, high)
        assert low < middle < high
        low = middle


def test_a_team_undone_and_confirmed_again_still_has_its_new_player(war):
    war.club.undo()
    (draft,) = war.club.drafts()
    war.club.confirm(draft)
    assert war.season.player_of(war.team("Guard")).name == "Zoë"


def test_a_draft_whose_player_has_been_undone_is_not_confirmed(war):
    pat = war.club.do(CLUB, "add-player", {"name": "Pat"})
    draft = war.club.start(war.id, "paper-force", {"name": "Pencilled", "player": pat.id})
    war.club.undo()
    with pytest.raises(Refusal, match="player is no longer in the club"):
        war.club.confirm(draft)


def test_a_trial_batch_leaves_a_season_already_in_hand_as_it_was(war):
    season = war.season
    trial = war.club.batch()
    trial.do(CLUB, "edit-campaign", {"campaign": war.id, "name": "Never confirmed"})
    assert trial.season(war.id).info.name == "Never confirmed"
    assert season.info.name == "Winter war"

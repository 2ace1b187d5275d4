import datetime
from itertools import product
from pathlib import Path

import pytest

from campaign.club.journal import CLUB, Damaged, Draft
from campaign.store import backups
from campaign.store.backups import Backup, BackupFolder, surplus
from campaign.store.club_file import ClubFile
from campaign.store.database import Database
from campaign.store.failures import CannotSave, DiskFull, Locked, Replaced
from campaign.store.recovery import back_up_if_changed, backups_of, newest_good_backup, restore
from tests.support.club_files import add_players, damage, players_in, run_sql

NOW = datetime.datetime(2026, 6, 30, 23, tzinfo=datetime.UTC)


def made(reason="automatic", size=0, **ago):
    return Backup(NOW - datetime.timedelta(**ago), reason, Path(), size)


def test_a_backup_is_a_club_file_beside_the_club_with_its_drafts(file):
    file.save_draft(Draft("d", CLUB, "add-player"))
    backup = file.back_up("before import")
    assert backup.path.parent == file.path.parent / "Acheron.club backups"
    assert backups_of(file.path) == [backup]
    with ClubFile.open(backup.path) as copy:
        assert copy.contents() == file.contents()


def test_a_reason_cannot_lead_out_of_the_folder(file):
    assert file.back_up("../../before: import").reason == "before import"


def test_only_a_changed_club_is_backed_up_automatically(file):
    assert back_up_if_changed(file)
    assert not back_up_if_changed(file)
    add_players(file, "Ada")
    assert back_up_if_changed(file)
    file.save_draft(Draft("d", CLUB, "add-player"))
    assert back_up_if_changed(file)
    damage(backups_of(file.path)[0].path)
    assert back_up_if_changed(file)


def test_old_backups_rotate_out_and_other_files_stay(file, monkeypatch):
    monkeypatch.setattr(backups, "KEEP_LATEST", 2)
    before_import = file.back_up("before import")
    theirs = before_import.path.with_name("keep this one.club")
    theirs.touch()
    _, second, third = (file.back_up("automatic") for _ in range(3))
    assert backups_of(file.path) == [third, second, before_import]
    assert theirs.exists()


def test_a_busy_evening_does_not_push_out_earlier_days_and_months():
    tonight = [made(minutes=5 * n) for n in range(30)]
    daily = [made(days=n) for n in range(1, 500)]
    set_aside = made("before restore", days=900)
    everything = [*tonight, *daily, set_aside]
    kept = sorted(set(everything) - set(surplus(everything)), reverse=True)
    assert kept[:19] == tonight[:10] + daily[:9]
    assert [f"{backup.at:%d/%m}" for backup in kept[19:-1]] == [
        *("31/05", "30/04", "31/03", "28/02", "31/01"),
        *("31/12", "30/11", "31/10", "30/09", "31/08", "31/07"),
    ]
    assert kept[-1] == set_aside


def ages_kept_after_a_year(size):
    """Of a club night each week, with a backup every ten minutes."""
    kept = []
    for week, turn in product(reversed(range(52)), reversed(range(18))):
        kept.insert(0, made(size=size, weeks=week, minutes=10 * turn))
        kept = sorted(set(kept) - set(surplus(kept)), reverse=True)
    return [NOW - backup.at for backup in kept]


def test_a_large_clubs_backups_fit_in_100_mb_and_still_reach_back():
    ages = ages_kept_after_a_year(size=10_000_000)
    assert len(ages) == 10
    assert ages[2] <= datetime.timedelta(hours=1)
    assert any(7 <= age.days <= 30 for age in ages)
    assert ages[-1].days > 180


def test_a_few_backups_are_kept_however_large_the_club():
    assert len(ages_kept_after_a_year(size=10**9)) == 4


def test_backups_are_measured_on_the_disk(file, monkeypatch):
    monkeypatch.setattr(backups, "MOST_BYTES", 5 * file.path.stat().st_size)
    for _ in range(7):
        file.back_up("automatic")
    assert len(backups_of(file.path)) == 5


def test_a_club_damaged_while_open_is_not_backed_up(file):
    run_sql(file.path, "UPDATE entries SET effects='[]'")
    with pytest.raises(Damaged):
        file.back_up("automatic")
    assert backups_of(file.path) == []


def test_the_newest_good_backup_is_found_in_either_folder(file, tmp_path):
    stick = tmp_path / "stick"
    stick.mkdir()
    oldest, on_stick, newest = file.back_up("a"), file.back_up("b", stick), file.back_up("c")
    assert newest_good_backup(file.path, stick) == newest
    damage(newest.path)
    assert newest_good_backup(file.path, stick) == on_stick
    assert newest_good_backup(file.path) == oldest
    oldest.path.write_bytes(b"")
    assert newest_good_backup(file.path) is None


def test_an_unplugged_second_folder_is_refused_rather_than_made(file, tmp_path):
    with pytest.raises(CannotSave):
        file.back_up("automatic", tmp_path / "stick")
    assert not (tmp_path / "stick").exists()


@pytest.fixture
def backup(path):
    """Made before Ada joined."""
    with ClubFile.open(path) as file:
        backup = file.back_up("by hand")
        add_players(file, "Ada")
    return backup.path


def test_restoring_keeps_the_present_file_so_that_it_can_be_undone(path, backup):
    kept = restore(backup, path)
    assert players_in(path) == players_in(backup) == ["Sam", "Zoë"]
    assert BackupFolder(path).backups()[0].path == kept
    restore(kept, path)
    assert players_in(path) == ["Sam", "Zoë", "Ada"]


def test_restoring_keeps_every_byte_of_a_damaged_file(path, backup):
    damage(path)
    remains = path.read_bytes()
    assert restore(backup, path).read_bytes() == remains
    assert players_in(path) == ["Sam", "Zoë"]


def test_a_deleted_club_can_be_restored(path, backup):
    path.unlink()
    assert restore(backup, path) is None
    assert players_in(path) == ["Sam", "Zoë"]


def test_a_damaged_backup_is_not_restored(path, backup):
    damage(backup)
    with pytest.raises(Damaged):
        restore(backup, path)
    assert players_in(path) == ["Sam", "Zoë", "Ada"]


@pytest.mark.parametrize("harm", [damage, lambda _: None])
def test_a_restore_with_no_room_leaves_the_present_file(path, backup, monkeypatch, harm):
    def no_room(_database, target):
        raise DiskFull(target)

    harm(path)
    before = path.read_bytes()
    monkeypatch.setattr(Database, "copy_to", no_room)
    with pytest.raises(DiskFull):
        restore(backup, path)
    assert path.read_bytes() == before


def test_a_club_that_another_window_has_open_is_restored_and_that_window_told(path, backup):
    with ClubFile.open(path) as other_window:
        other_window.head()
        restore(backup, path)
        with pytest.raises(Replaced):
            add_players(other_window, "Kim")
    assert players_in(path) == ["Sam", "Zoë"]


def test_a_restore_is_refused_while_another_window_is_writing(path, backup):
    with ClubFile.open(path) as other_window, other_window.alone(), pytest.raises(Locked):
        restore(backup, path)
    assert players_in(path) == ["Sam", "Zoë", "Ada"]


def test_a_club_whose_name_has_no_extension_finds_its_backups(tmp_path):
    with ClubFile.create(tmp_path / "acheron") as file:
        backup = file.back_up("before import")
    assert backups_of(tmp_path / "acheron") == [backup]

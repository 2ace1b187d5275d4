import errno
from pathlib import Path

import pytest

from campaign.club.journal import CLUB
from campaign.exchange.site import publish
from campaign.exchange.site.folder import MANIFEST
from campaign.rules.problems import Refusal
from tests.support.league import League
from tests.support.systems import needs_links


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture
def league():
    league = League("AB", "shadow-war")
    league.play("A>B")
    return league


@pytest.fixture
def site(league, tmp_path):
    """Published once, and since gone out of date."""
    folder = publish(league.club, tmp_path / "out" / "site").parent
    league.club.do(CLUB, "edit-campaign", {"campaign": league.season.id, "name": "Thaw"})
    return folder


@pytest.mark.parametrize("name", ["index.html", "holiday.jpg", MANIFEST])
def test_a_folder_that_it_did_not_make_is_refused_and_left_alone(league, tmp_path, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(Refusal, match="not a site made here"):
        publish(league.club, tmp_path)
    assert contents(tmp_path) == {tmp_path / name: b"mine"}


@pytest.mark.parametrize("below", ["", "site"])
def test_a_file_in_the_way_is_refused(league, tmp_path, below):
    (path := tmp_path / "notes").write_text("mine")
    with pytest.raises(Refusal):
        publish(league.club, path / below)
    assert contents(tmp_path) == {path: b"mine"}


def test_publishing_again_drops_old_pages_and_keeps_what_people_added(league, site):
    added = [site / name for name in ("CNAME", ".git/HEAD", "players/sam.jpg")]
    for path in added:
        path.parent.mkdir(exist_ok=True)
        path.write_text("mine")
    publish(league.club, site)
    assert [path.name for path in (site / "campaigns").iterdir()] == ["1-thaw"]
    assert [path.read_text() for path in added] == ["mine"] * 3
    assert {path.name for path in site.glob(".*")} == {".git", MANIFEST}


def test_an_added_file_is_never_replaced_by_a_new_page(league, site):
    (mine := site / "campaigns" / "1-thaw" / "index.html").parent.mkdir()
    mine.write_text("mine")
    before = contents(site)
    with pytest.raises(Refusal, match="Move it away"):
        publish(league.club, site)
    assert contents(site) == before


@pytest.mark.parametrize("name", ["site", "another"])
def test_stopping_part_way_changes_nothing(league, site, tmp_path, name):
    def stop(done, total):
        if done == 5:
            raise KeyboardInterrupt

    before = contents(tmp_path)
    with pytest.raises(KeyboardInterrupt):
        publish(league.club, site.with_name(name), stop)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("step", ["write_bytes", "read_bytes"])
def test_a_disk_that_fails_part_way_leaves_the_old_site(league, site, monkeypatch, step):
    working, calls, before = getattr(Path, step), [], contents(site)

    def failing(path, *arguments):
        calls.append(path)
        if len(calls) == 4:
            raise OSError(errno.ENOSPC, "No space left on device")
        return working(path, *arguments)

    monkeypatch.setattr(Path, step, failing)
    with pytest.raises(Refusal, match="no space left"):
        publish(league.club, site)
    assert contents(site) == before


def test_pages_that_another_program_has_open_do_not_stop_it(league, site):
    (old_page,) = site.glob("campaigns/*/index.html")
    with (site / "index.html").open("rb"), old_page.open("rb"):
        publish(league.club, site)
    assert "Thaw" in (site / "index.html").read_text("utf-8")
    publish(league.club, site)
    assert not old_page.parent.exists()


def test_the_files_that_a_mac_leaves_on_a_stick_are_not_in_the_way(league, tmp_path):
    (tmp_path / "._site").touch()
    index = publish(league.club, tmp_path)
    for page in list(tmp_path.rglob("*.html")):
        page.with_name(f"._{page.name}").touch()
    assert publish(league.club, tmp_path) == index


@needs_links
def test_a_page_that_has_become_a_link_is_not_written_through(league, site, tmp_path):
    (notes := tmp_path / "notes").write_text("mine")
    (site / "index.html").unlink()
    (site / "index.html").symlink_to(notes)
    with pytest.raises(Refusal, match="Move it away"):
        publish(league.club, site)
    assert notes.read_text() == "mine"

import re
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

from campaign.club.badges import badges
from campaign.club.club import Club
from campaign.club.journal import CLUB
from campaign.exchange.site import publish
from campaign.rules.game import GAMES
from campaign.store.club_file import ClubFile
from tests.support.demo import played, season_of, usual_demo
from tests.support.league import League

SCRIPT = "<script>alert(1)</script>"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.path, self.tags, self.links, self._words = path, set(), [], []
        self.feed(path.read_text(encoding="utf-8"))
        self.text = " ".join(" ".join(self._words).split())

    def handle_starttag(self, tag, attrs):
        self.tags |= {tag, *(name for name, _ in attrs)}
        self.links += [value for name, value in attrs if name in ("href", "src", "srcset")]

    def handle_data(self, data):
        self._words.append(data)


def pages(folder, pattern="**/*.html"):
    return [Page(path) for path in sorted(folder.glob(pattern))]


def text_of(folder, pattern):
    (page,) = pages(folder, pattern)
    return page.text


def check_links(folder):
    """Every link leads to a file of the site, and every page is linked to."""
    every = pages(folder)
    links = ((page, link) for page in every for link in page.links if not link.startswith("#"))
    reached = {(page.path.parent / link).resolve() for page, link in links}
    files = {path.resolve() for path in folder.rglob("[!.]*") if path.is_file()}
    assert reached == files


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return publish(usual_demo(), tmp_path_factory.mktemp("site")).parent


def test_every_link_stays_in_the_folder_and_nothing_is_loaded_from_elsewhere(site):
    check_links(site)
    assert not re.search(r"url\(|@import", (site / "site.css").read_text(encoding="utf-8"))


@pytest.mark.parametrize(("number", "game"), list(enumerate(GAMES, 1)))
def test_each_campaign_has_its_forces_its_chart_and_a_page_for_each_game(site, number, game):
    season, (folder,) = season_of(usual_demo(), game), site.glob(f"campaigns/{number}-*")
    front = text_of(folder, "index.html")
    assert all(force.name in front for force in season.forces.values())
    assert ElementTree.parse(folder / "race.svg").getroot().tag.endswith("svg")
    for count, one in enumerate(season.games.values(), 1):
        report = text_of(folder, f"game-{count}.html")
        assert all(season.side_name(side) in report for side in one.sides)
        assert one.notes in report


def test_a_kill_team_has_its_fighters_and_the_fallen_have_their_roll(site):
    season = season_of(usual_demo(), "shadow-war")
    roll = text_of(site, "campaigns/1-*/fallen.html")
    for number, team in enumerate(season.forces.values(), 1):
        text = text_of(site, f"campaigns/1-*/force-{number}-*.html")
        assert all(one.name in text.partition("History")[0] for one in team.fighters.values())
        assert all(one.fighter.name in roll for one in team.departed)
        assert ("kept on paper" in text) == team.on_paper
    assert "Subplot" in text_of(site, "campaigns/1-*/game-1.html")
    assert "Resupply budget" in text_of(site, "campaigns/1-*/index.html")


def test_a_kill_teams_page_has_its_badge_and_sets_its_deaths_apart(site):
    season = season_of(usual_demo(), "shadow-war")
    for number, team in enumerate(season.forces.values(), 1):
        (page,) = site.glob(f"campaigns/1-*/force-{number}-*.html")
        html = page.read_text(encoding="utf-8")
        assert f'fill="{badges(season)[team.id].ink}"' in html.partition("<h1>")[2][:200]
        dead = [one for one in team.departed if one.fate in ("slain", "lost in captivity")]
        assert html.count('class="milestone death"') >= len(dead)


def test_an_army_has_its_lists_and_its_chronicle_and_an_unknown_price_is_no_figure(site):
    dwarfs = text_of(site, "campaigns/2-*/force-1-*.html")
    assert "The Anvil Guard Ironguard (Regiment)" in dwarfs
    assert "The army was raised" in dwarfs
    assert "at least" in text_of(site, "campaigns/4-*/force-1-*.html")


@pytest.mark.parametrize("game", ["shadow-war", "chronopia"])
def test_what_users_type_is_never_markup_nor_a_file_name(tmp_path, game):
    club = played(game, 6)
    season = season_of(club, game)
    names = (SCRIPT, "../../up", "CON", '" onclick="x')
    club.do(CLUB, "name-club", {"name": f"</title>{SCRIPT}"})
    club.do(CLUB, "edit-campaign", {"campaign": season.id, "name": "Война <b>&amp;"})
    for force, player, name in zip(season.forces, club.state.players, names, strict=False):
        club.do(season.id, "rename-force", {"force": force, "name": name})
        club.do(CLUB, "rename-player", {"player": player, "name": name})
    site = publish(club, tmp_path / "site").parent
    assert [path.name for path in tmp_path.iterdir()] == ["site"]
    assert all(re.fullmatch(r"[a-z0-9.-]+", path.name) for path in site.rglob("*"))
    assert not any(page.tags & {"script", "b", "onclick"} for page in pages(site))
    front = text_of(site, "campaigns/*/index.html")
    assert all(name in front for name in (*names, "Война <b>&amp;"))
    for chart in site.rglob("*.svg"):
        assert not any("script" in one.tag for one in ElementTree.parse(chart).iter())
    check_links(site)


@pytest.mark.parametrize("game", ["shadow-war", "kings-of-war"])
def test_paper_forces_guests_byes_and_concessions_are_published(tmp_path, game):
    league = League("ABC", game)
    club, season = league.club, league.season
    first, second, third = season.forces
    league.play("A>B")
    club.do(season.id, "bye", {"force": third})
    club.do(season.id, "concession", {"force:0": first, "force:1": second})
    guest = {"force:0": first, "force:1": "guest", "guest:1": "Visitors", "winner": "1"}
    club.do(season.id, "result", guest | {"notes": "<img src=x>"})
    publish(club, tmp_path)
    assert "C had a bye" in text_of(tmp_path, "campaigns/*/game-2.html")
    assert "A conceded to B" in text_of(tmp_path, "campaigns/*/game-3.html")
    assert "Visitors beat A <img src=x>" in text_of(tmp_path, "campaigns/*/game-4.html")
    check_links(tmp_path)


def test_a_club_with_nothing_in_it_yet_still_has_a_site(tmp_path):
    club = Club(ClubFile.in_memory())
    assert "No campaign has started" in Page(publish(club, tmp_path)).text
    club.do(CLUB, "start-campaign", {"name": "Winter war"})
    publish(club, tmp_path)
    assert "Nobody has joined" in text_of(tmp_path, "campaigns/*/index.html")
    check_links(tmp_path)


def test_adjusted_points_are_marked_and_the_mark_explained(tmp_path):
    league = League("AB")
    league.play("A>B")
    publish(league.club, tmp_path)
    assert not any("*" in page.text for page in pages(tmp_path))
    league.do("adjust-points", {"force": league.ids["A"], "by": -1, "note": "Late"})
    publish(league.club, tmp_path)
    front, table = text_of(tmp_path, "index.html"), text_of(tmp_path, "**/*season-1/index.html")
    assert "1 A Player A * 2 2 B Player B 0 * Adjusted or capped." in front
    assert "1 1 0 0 * 2 W" in table
    assert "* Adjusted or capped." in table

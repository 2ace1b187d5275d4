import pkgutil

import pytest

from campaign.club.history.timeline import Timeline
from campaign.club.league.standings import standings
from campaign.exchange.season_tables import standings_table
from campaign.old_names.table import MOVED
from campaign.rules.army import ArmyList
from campaign.rules.catalogue import BOOK
from campaign.rules.game import game_of
from campaign.rules.shadow_war.book import book_for
from campaign.sheets.booklet import Booklet
from campaign.sheets.job import Job
from campaign.sheets.typesetter import Typesetter
from tests.support.paper import season_of_war


def test_every_old_name_is_what_its_new_home_holds():
    for old, new in MOVED.items():
        was, now = pkgutil.resolve_name(old), pkgutil.resolve_name(new)
        if ":" in old:
            assert was is now, old
        else:
            assert {name for name in vars(now) if name[0] != "_"} <= set(vars(was)), old


def test_a_name_that_never_was_is_still_an_error():
    for module in {old.partition(":")[0] for old in MOVED}:
        with pytest.raises(AttributeError, match="has no attribute 'nonesuch'"):
            pkgutil.resolve_name(f"{module}:nonesuch")


def test_what_has_changed_its_shape_still_works():
    def old(name):
        return pkgutil.resolve_name(f"campaign.{name}")

    war = season_of_war(teams=2, games=1)
    club, season, setter = war.club, war.season, Typesetter(Job())
    row = standings(season)[0]
    assert list(row.as_data().values()) == standings_table(season).rows[0][:10]
    assert old("sheets.rosters:rosters")(setter, club, season)[0].layout == "landscape"
    assert len(old("sheets.chronicle:campaign_chronicle")(setter, club, season)) == 1
    story = old("sheets.chronicle:force_chronicle")(setter, club, season, row.force)[-1]
    assert story.name == f"{row.force.name}: a chronicle"
    booklet, timeline = Booklet(setter, "Fighters"), Timeline(club, war.id)
    old("sheets.shadow_war.honours:fighters")(booklet, season, timeline, row.force.id)
    old("sheets.shadow_war.honours:honours")(booklet, season, timeline)
    assert [one.name for one in booklet.sections] == ["Fighters: a chronicle"]
    points = pkgutil.resolve_name("ui.pages.standings.columns:points_column")(season)
    assert points.order(row) == row.points


def test_renamed_arguments_fields_and_methods_answer_to_their_old_words():
    from campaign.rules.kings_of_war.muster import Share

    from campaign.rules.amendable import Article, Blank, Shelf

    cost = Blank(("cost",), "Cost", "number", 5)
    shelf = Shelf("Weapons", articles=[Article(("knife",), "Knife", blanks=[cost])])
    assert shelf.articles[0].blanks == shelf.rules[0].fields == [cost]
    game = game_of("kings-of-war")
    assert "Units" in [one.name for one in game.amendable().shelves("dwarfs", BOOK)]
    muster = game.muster(ArmyList("dwarfs", 2000), BOOK)
    assert Share("allies", 25, bool).allowed(muster=muster) == 500


def test_a_mission_still_has_its_roll_on_the_books_table():
    missions = book_for(BOOK).sequence.missions
    assert (missions["ambush"].roll, missions["rescue"].roll) == (5, None)

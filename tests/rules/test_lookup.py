import pytest

from campaign.rules.catalogue import BOOK
from campaign.rules.game import game_of
from campaign.rules.lookup import Index, references


@pytest.fixture(scope="module")
def index():
    return Index(references(game_of("shadow-war"), BOOK))


def test_a_whole_name_comes_before_a_part_and_a_part_before_a_mention(index):
    names = [one.name for one in index.search("shoota")]
    assert names[0] == "Shoota"
    assert names.index("Big shoota") < names.index("Basic Weapons")


def test_case_and_apostrophes_do_not_matter(index):
    assert index.search("’EAVY arm")[0].name == "'Eavy armour"


def test_a_faction_keeps_what_all_share_but_puts_its_own_first(index):
    found = index.search("", faction="Ork Boyz")
    assert found[0].faction == "Ork Boyz"
    assert {one.faction for one in found} == {"Ork Boyz", ""}


def test_a_section_narrows_the_search(index):
    assert len(index.search("", section="Skills")) == 42

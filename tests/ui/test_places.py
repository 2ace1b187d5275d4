import re

import pytest

from campaign.bundled import bundled
from campaign.rules.game import game_of
from ui.pages.page import DraftPage, Page
from ui.places import DRAFT_PLACES, Place, on_first_use

SOURCE = "".join(path.read_text(encoding="utf-8") for path in bundled("ui").glob("*.py"))
NAMED = sorted(set(re.findall(r'(?:on_first_use|call)\(\s*"([\w.]+)"', SOURCE)))


@pytest.mark.parametrize("name", NAMED)
def test_whatever_is_imported_on_first_use_is_there(name):
    assert callable(on_first_use(name))


@pytest.mark.parametrize("place", Place)
def test_every_place_has_a_page_for_kill_teams_and_for_armies(place):
    kind = DraftPage if place in DRAFT_PLACES.values() else Page
    for game in ("shadow-war", "chronopia"):
        assert issubclass(place.page(game_of(game)), kind)

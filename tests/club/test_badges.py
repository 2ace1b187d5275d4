import pytest

from campaign.club.badges import badges
from campaign.rules.badges import COLOURS, EMBLEMS, SIDE, Badge
from campaign.rules.problems import Refusal
from tests.support.league import League
from tests.support.shadow_war import ORKS, orks_and_guard


def test_a_team_wears_its_factions_badge_unless_another_has_it():
    war = orks_and_guard()
    war.enlist("More Orks", ORKS.replace(' "', ' "Other '))
    worn = badges(war.season)
    assert worn["Orks"] == Badge("green", "fangs")
    assert (worn["More Orks"].colour, worn["More Orks"].emblem) == ("orange", "bolt")


def test_no_two_are_dealt_alike_and_none_changes_when_others_join():
    league = League("ABC")
    first = badges(league.season)
    for number in range(61):
        league.join(f"Army {number}")
    worn = badges(league.season)
    assert first.items() <= worn.items()
    assert len(set(worn.values())) == 64
    assert len({one.colour for one in list(worn.values())[:12]}) == 12


def test_a_chosen_badge_changes_no_other_and_can_be_undone():
    war = orks_and_guard()
    before = badges(war.season)
    war.do("badge", {"force": "Orks", "colour": "red", "emblem": "skull"})
    assert badges(war.season) == before | {"Orks": Badge("red", "skull")}
    war.club.undo()
    assert badges(war.season) == before


def test_a_colour_that_is_not_on_offer_is_refused():
    with pytest.raises(Refusal, match="Colour"):
        orks_and_guard().do("badge", {"force": "Orks", "colour": "#f00", "emblem": "skull"})


def test_every_emblem_is_inside_its_square():
    corners = [xy for outlines in EMBLEMS.values() for one in outlines for xy in one]
    assert all(0 < x < SIDE and 0 < y < SIDE for x, y in corners)


@pytest.mark.parametrize("ink", COLOURS.values())
def test_a_white_emblem_stands_out_from_every_colour(ink):
    channels = (byte / 255 for byte in bytes.fromhex(ink[1:]))
    red, green, blue = (((one + 0.055) / 1.055) ** 2.4 for one in channels)
    assert 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05) >= 3

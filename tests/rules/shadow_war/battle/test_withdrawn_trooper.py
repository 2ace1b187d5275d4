from tests.support.house_rules import Organiser
from tests.support.shadow_war import orks_and_guard


def test_a_recruit_is_promoted_even_if_a_correction_leaves_every_trooper_retired():
    war = orks_and_guard(Zog={"missions": 2})
    organiser = Organiser(club=war.club, campaign=war.id)
    own = organiser.copy("ork-boyz", "Boy", {"Name": "Big Boy"})
    organiser.change("ork-boyz", "Boy", {"Retired": True})
    organiser.void(own)
    war.play()
    assert war.fighter("Zog").type == "boy"

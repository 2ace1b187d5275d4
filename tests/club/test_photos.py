import pytest

from campaign.club.club import Club
from campaign.club.photos import MOST_BYTES, photo_answers, photos
from campaign.rules.problems import Refusal
from tests.support.paper import picture
from tests.support.shadow_war import orks_and_guard


def kept(club, war):
    return photos(club.stream(war.id).entries)


def test_the_latest_photo_is_kept_in_the_journal_and_out_of_the_folded_state():
    war = orks_and_guard()
    before = war.season
    for size in ((10, 10), (20, 20)):
        war.do("photo", photo_answers("Orks", "Zog", picture(size)))
    assert kept(Club(war.club.storage), war) == {"Zog": picture((20, 20))}
    assert war.season == before


def test_removing_a_photo_can_be_undone():
    war = orks_and_guard()
    war.do("photo", photo_answers("Orks", "Zog", picture()))
    war.do("photo", photo_answers("Orks", "Zog"))
    assert kept(war.club, war) == {}
    assert war.club.undo().label == "Removed the photo of Zog"
    assert kept(war.club, war) == {"Zog": picture()}


@pytest.mark.parametrize("data", [picture(kind="PNG"), picture() + bytes(MOST_BYTES)], ids=len)
def test_only_a_small_jpeg_is_kept(data):
    with pytest.raises(Refusal, match="JPEG of at most 200 kB"):
        orks_and_guard().do("photo", photo_answers("Orks", "Zog", data))

from campaign.club.club import Club
from campaign.store.club_file import ClubFile
from campaign.store.verifying import verify
from tests.support.exchange import shadowwar
from tests.support.shadow_war import orks_and_guard


def test_a_state_that_no_rule_can_reach_is_reported_but_spoils_no_backup(club):
    with ClubFile.open(club) as file:
        opened = Club(file)
        orks_and_guard(
            club=opened, campaign=next(iter(opened.state.campaigns)), Snik={"captor": "x"}
        )
    ran = shadowwar("verify", club)
    assert ran.status == 1
    assert "“Winter war”, Orks: Snik is held by a team that is not in the campaign." in ran.out
    assert verify(club) == []

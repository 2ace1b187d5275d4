from campaign.club.league.columns import standings_columns
from tests.support.shadow_war import orks_and_guard


def test_the_table_has_the_clubs_name_for_caches_under_the_usual_key():
    war = orks_and_guard()
    war.amend({"sequence settings cache_name": "relic", "sequence settings caches_name": "relics"})
    assert ("caches", "Relics") in [(one.key, one.heading) for one in standings_columns(war.season)]

import pytest

from tests.support.random_campaigns import play_to_victory


@pytest.mark.parametrize("seed", [0, 1, 2, 4])
def test_a_random_campaign_among_all_fifteen_factions_keeps_its_invariants_to_the_end(seed):
    assert play_to_victory(seed) > 1

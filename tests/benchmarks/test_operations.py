"""For comparing one commit with another: `pytest tests/benchmarks/test_operations.py`."""

import pytest

from campaign.demo import write_demo
from campaign.store.club_file import ClubFile
from tests.benchmarks import operations


@pytest.mark.parametrize("game", operations.ARMY_GAMES)
def test_pricing_a_3000_point_army_after_an_edit(benchmark, game):
    assert benchmark(operations.pricing(game)).verdict.total > 2000


@pytest.mark.parametrize("game", operations.ARMY_GAMES)
def test_reading_a_3000_point_list_as_sent(benchmark, game):
    assert benchmark(operations.reading(game)).verdict.total > 2000


def test_correcting_the_first_game_of_300(benchmark, tmp_path):
    write_demo(tmp_path / "busy.club", "shadow-war", 300)
    with ClubFile.open(tmp_path / "busy.club") as file:
        _conflicts, changes = benchmark(operations.correcting(file))
    assert changes


def test_pairing_200(benchmark):
    assert len(benchmark(operations.pairing()).pairs) == 100


def test_printing_a_roster_of_twenty(benchmark):
    assert benchmark(operations.printing()).pdf.startswith(b"%PDF")

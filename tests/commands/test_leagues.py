import pytest
from pypdf import PdfReader

from tests.support.exchange import shadowwar, written

ROUND_1 = """Round,Player 1,Player 2,Winner,Score 1,Score 2,Routed 1,Routed 2
1,Al,Bo,Al,4,2,1350,499
1,Cy,Di,Cy,7,0,2100,900
1,Ed,Bye,,,,,
"""


@pytest.fixture
def event(tmp_path):
    path = tmp_path / "event.club"
    new = ("new", path, "--game", "kings-of-war", "--campaign", "GT", "--pack", "northern-kings")
    assert "15 for a win" in shadowwar(*new).out
    assert shadowwar("import", path, written(tmp_path, "1.csv", ROUND_1)).status == 0
    return path


def points(path, *options):
    rows = shadowwar("standings", path, "--format", "json", *options).json
    return [(row["player"], row["points"], row["routed"]) for row in rows]


def test_a_tournament_is_run_from_the_command_line(event, tmp_path):
    table = [("Cy", 25, 2100), ("Al", 22, 1350), ("Ed", 15, 0), ("Di", 7, 900), ("Bo", 7, 499)]
    assert points(event) == points(event, "--phase", "swiss") == table
    tables = shadowwar("pair", event, "--format", "json").json
    assert [(one["table"], one["players"]) for one in tables] == [
        (1, ["Cy", "Al"]),
        (2, ["Ed", "Di"]),
        (3, ["Bo"]),
    ]
    sheets = tmp_path / "round.pdf"
    shadowwar("print", event, "--document", "game-sheet", "--round", 2, "-o", sheets)
    pages = [page.extract_text() for page in PdfReader(sheets).pages]
    assert ["Cy" in pages[0], "Round 2, table 2" in pages[-1]] == [True, True]
    second = ROUND_1.splitlines()[0] + "\n2,Al,Cy,Al,1,0,0,0\n2,Di,Ed,Di,1,0,0,0"
    shadowwar("import", event, written(tmp_path, "2.csv", second))
    assert ("Bo", 22, 499) in points(event)  # the round is over, so the bye is given
    assert "1st Al – 38 points" in shadowwar("standings", event, "--format", "chat").out


def test_an_exported_pack_starts_another_campaign(event, tmp_path):
    pack, other = tmp_path / "ours.pack", tmp_path / "other.club"
    shadowwar("export", event, "-o", pack)
    pack.write_text(
        pack.read_text(encoding="utf-8").replace("win = 15", "win = 20"), encoding="utf-8"
    )
    shadowwar("new", other, "--game", "kings-of-war", "--campaign", "Two", "--pack", pack)
    shadowwar("import", other, tmp_path / "1.csv")
    assert points(other)[0] == ("Cy", 30, 2100)


@pytest.mark.parametrize(
    ("pack", "reason"), [("blackjack", "bundled packs are"), ("classic", "It is for Kings of War")]
)
def test_a_pack_that_will_not_do_makes_no_club(tmp_path, pack, reason):
    ran = shadowwar(
        "new", tmp_path / "a.club", "--game", "shadow-war", "--campaign", "A", "--pack", pack
    )
    assert (ran.status, reason in ran.err, list(tmp_path.glob("*.club"))) == (2, True, [])


def test_a_knockout_is_begun_and_followed_round_by_round(event, tmp_path):
    cup = '[[phases]]\nname = "Heats"\n[[phases]]\nname = "Cup"\nformat = "knockout"\n'
    shadowwar("import", event, written(tmp_path, "cup.pack", cup + 'taking-part = "top"'))
    semis = shadowwar("pair", event, "--begin", "cup", "--format", "json").json
    assert [one["players"] for one in semis] == [["Cy", "Di"], ["Al", "Ed"]]
    results = "Player 1,Player 2,Winner\nCy,Di,Di\nAl,Ed,Al"
    shadowwar("import", event, written(tmp_path, "semis.csv", results))
    assert "GT: Final" in shadowwar("pair", event).out


def test_a_double_forfeit_is_never_read_back_as_a_draw(tmp_path, club):
    sheet = "Date,Player 1,Player 2,Winner\n2026-03-14,Al,Bo,Double forfeit"
    shadowwar("import", club, written(tmp_path, "a.csv", sheet))
    assert [row["lost"] for row in shadowwar("standings", club, "--format", "json").json] == [1, 1]


def test_every_game_of_a_demo_can_have_three_teams(tmp_path):
    path = tmp_path / "three.club"
    assert shadowwar("demo", path, "--game", "shadow-war", "--games", 2, "--sides", 3).status == 0
    assert sum(row["played"] for row in shadowwar("standings", path, "--format", "json").json) == 6

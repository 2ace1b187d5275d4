from dataclasses import replace
from pathlib import Path

import pytest

from campaign.club.packs import pack_of
from campaign.exchange.incoming import read_bytes
from campaign.exchange.pack_files import bundled_packs, write_pack
from campaign.rules.problems import Unreadable
from tests.support import shadow_war
from tests.support.league import League

GOOD = """name = "Ours"
text = '''
Bring dice.
win = 99
'''

[league]
win = 2
tie-breaks = [
    "routed",
]

[[phases]]
name = "Heats"
format = "swiss"

[[phases]]
name = "Cup"
format = "knockout"
"""


def rules_of(season):
    phases = [replace(one, id="", starts=None, ends=None) for one in season.phases.values()]
    groups = [
        replace(one, id="", forces=()) for one in (*season.bonuses.values(), *season.sides.values())
    ]
    return season.league, season.conduct, season.text, season.overlay, phases, groups


@pytest.mark.parametrize(
    ("name", "game"),
    [(key, game) for key, one in bundled_packs().items() for game in one.pack.games],
)
def test_a_bundled_pack_is_taken_and_saved_again_unchanged(name, game):
    first = League(game=game).take(name).season
    assert first.has_phases
    again = League(game=game).take(write_pack(pack_of(first)).decode()).season
    assert rules_of(again) == rules_of(first)


def test_a_pack_holds_everything_but_the_dates_and_the_forces():
    league = League("AB", "shadow-war")
    league.rules("wins", rank_by="points", cap=5, best=True, score_points=1)
    league.do("conduct", {"forfeits": True, "retire-at-tally": 15})
    league.set_phase("Autumn", "09-01", "11-30", was="Open play", missions=["Rescue", "Ambush"])
    league.do("bonus", {"name": "Painted", "points": 2, "forces": [league.ids["A"]]})
    league.do("side", {"name": "Xenos", "forces": [league.ids["B"]], "apart": False})
    league.do("league-text", {"text": 'Zoë says """hello""" \\o/\n\n[league]'})
    shadow_war.War(league.club, league.id).house_rule("cache_target", 20)
    text = write_pack(pack_of(league.season)).decode()
    assert "2026" not in text
    assert league.ids["A"] not in text
    assert rules_of(League(game="shadow-war").take(text).season) == rules_of(league.season)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_pack_reads_the_same_however_it_was_saved(encoding, line_end):
    data = GOOD.replace("dice", "dés").replace("\n", line_end).encode(encoding)
    assert read_bytes(data, ".pack").pack.parts["text"] == "Bring dés.\nwin = 99\n"


@pytest.mark.parametrize(
    ("good", "bad", "line", "reason"),
    [
        ("win = 2", "win = two", 8, "not as a pack is written"),
        ("win = 2", 'win = "2"', 8, "whole number"),
        ("win = 2", "win = 2.5", 8, "whole number"),
        ("win = 2", "wins = 2", 8, '"wins" means nothing here'),
        ("win = 2", "win = -5", 7, "cannot be worth less"),
        ("win = 2", 'bands = "lots"', 8, "2 from 900"),
        ("win = 2", "by-difference = true", 8, "means nothing here"),
        ('"routed"', '"height"', 9, '"tie-breaks" can be'),
        ('"knockout"', '"cup"', 19, '"format" can be "open"'),
        ('"knockout"', '"knockout"\nstarts = 2026-01-01', 20, '"starts" means nothing'),
        ('name = "Cup"', "", 17, 'needs "name"'),
        ('name = "Cup"', 'name = "heats"', 17, "already a phase"),
        ("[league]", "[scoring]", 7, 'no "scoring"'),
        ('name = "Ours"', "name = \u201cOurs\u201d", 1, "straight quotes"),
        ('name = "Ours"', 'games = ["chronopia"]', 1, "It is for Chronopia"),
        ('name = "Ours"', "bonuses = 3", 1, r"headed \[\[bonuses\]\]"),
        (
            '"knockout"',
            '"knockout"\n[[house-rules]]\nrule = ["nowhere", "x"]\nvalue = 1',
            20,
            "no place",
        ),
    ],
)
def test_a_bad_pack_is_refused_with_its_line_and_changes_nothing(good, bad, line, reason):
    league = League(game="kings-of-war")
    head = league.club.head
    with pytest.raises(Unreadable, match=f"^Line {line}: .*{reason}"):
        league.take(GOOD.replace(good, bad))
    assert league.club.head == head


def test_the_house_rule_at_fault_is_the_one_named():
    rule = '[[house-rules]]\nrule = ["sequence", "settings", "{}"]\nvalue = {}\n'
    text = rule.format("cache_target", 20) + rule.format("win_bonus_caches", '"many"')
    with pytest.raises(Unreadable, match=r"^Line 4: "):
        League(game="shadow-war").take(text)


def test_the_manuals_example_is_a_good_pack():
    manual = (Path(__file__).parents[2] / "docs" / "leagues.md").read_text(encoding="utf-8")
    league = League("", "kings-of-war").take(manual.split("```toml")[1].split("```")[0])
    assert [one.format for one in league.season.phases.values()] == ["swiss", "knockout"]

"""Leagues as their organisers published them. Each table was worked out from those figures."""

import datetime

import pytest

from campaign.club.armies.limits import yet_to_hand_in
from campaign.club.journal import Draft
from campaign.club.league.columns import footnote
from campaign.club.league.ledger import Ledger
from campaign.club.league.standings import league_table
from campaign.rules.problems import Refusal
from campaign.rules.shadow_war.book import book_for
from campaign.rules.shadow_war.building.enlisting import veteran, veterans_in
from campaign.rules.shadow_war.building.roster import Roster
from tests.support import armies, shadow_war
from tests.support.league import League


def guildford(league):
    league.rules("points", "head-to-head", cap=12)
    league.set_phase("Turn 1", "09-07", "09-27", was="Open play", cap=4)
    league.set_phase("Turn 2", "09-28", "10-18", cap=4)
    league.set_phase("Turn 3", "10-19", "11-08", cap=4)
    finals = {"taking_part": "qualified", "places": 4, "one_each": True, "frozen": True}
    league.set_phase("Finals", format="knockout", **finals)
    return league


def test_guildford():
    league = guildford(League("ABCDE", "shadow-war"))
    league.join("F", player="Player A")
    for _ in range(4):
        league.result("A", "B", (3, 1), on="09-10")  # A 12, B 4
    assert league.warnings("C", "B", date="2026-09-27") == [
        "B have had their 4 games in Turn 1, so this earns them no league points or caches."
    ]
    league.result("C", "B", (3, 1), on="09-27")  # C 3, and B's fifth does not count
    league.result("A", "D", (3, 1), on="10-01")  # A 15, D 1
    league.result("B", "D", (2, 1), on="10-01")  # B 6, D 2
    assert league.season.forces[league.ids["B"]].tally == 6
    assert not league.season.qualified
    league.result("A", "E", (0, 1), on="10-08")  # A qualify; E 1
    for _ in range(3):
        league.result("F", "E", (3, 0), on="10-20")  # F 9, but A's player has a place already
    assert league.caches() == "A 15, F 9, B 6, C 3, D 2, E 1"
    assert (league.row("A").status, league.season.victor) == ("Qualified", "")

    league.begin("Finals")
    assert league.tables(1) == "1AD 2BC"
    league.result("D", "A", (2, 1))
    league.result("B", "C", (2, 1))
    league.result("D", "B", (2, 1))
    league.do("close-season", {})
    assert (league.season.ending.by, league.season.victor) == ("final", league.ids["D"])
    assert league.caches() == "D 2, A 15, F 9, B 6, C 3, E 1"
    assert [league.row(one).status for one in "DBA"] == ["Victor", "Runner-up", ""]
    assert "Games in Finals add nothing to the table, and the champion comes first." in footnote(
        league.season, []
    )


def test_in_guildford_a_game_past_the_cap_brings_nobody_nearer_qualifying():
    league = guildford(League("ABC", "shadow-war"))
    for _ in range(5):
        league.result("A", "B", (3, 1), on="09-10")  # A 12, and then nothing
    league.result("A", "C", (3, 1), on="10-01")  # A 15
    assert (league.caches(), league.season.qualified) == ("A 15, B 4, C 1", ())
    league.result("A", "C", (0, 1), on="10-02")
    assert league.warnings("A", "C", date="2026-10-03") == [
        "A have qualified, and should not play again until Finals."
    ]


def test_a_full_game_outside_the_leagues_dates_wins_no_caches_and_no_place():
    war = shadow_war.orks_and_guard(15)
    guildford(League(club=war.club, campaign=war.id))
    before = war.team("Guard").caches
    war.play({"date": "2026-01-01"})
    assert (war.team("Guard").caches, war.season.qualified) == (before, ())


def test_in_guildford_a_qualified_roster_is_frozen():
    war = shadow_war.orks_and_guard(15)
    league = guildford(League(club=war.club, campaign=war.id))
    war.play({"date": "2026-11-01"})
    assert war.season.qualified == ("Orks",)
    assert "frozen until Finals" in war.preview({"date": "2026-11-02"}).refusal
    league.begin("Finals")
    before = war.team("Guard").fighters
    final = war.play({"end:Holt": "out", "end:Ames": "out"})
    assert war.team("Guard").fighters == before
    assert not any(key.startswith(("injury", "advance", "caches")) for key in final.answers)
    assert league.schedule.brackets[league.phase("Finals").id].champion == "Orks"


def test_afk_games():
    league = League("ABCD", "shadow-war")
    league.do("conduct", {"retire-at-tally": 15, "retire-after-games": 20, "hide-retired": True})
    for _ in range(5):
        league.result("A", "B", (3, 1))  # A retire at 15; B 5 from 5 games
    for _ in range(14):
        league.result("B", "C", (0, 0), drawn=True)
    assert [force.name for force in league.season.active()] == list("BCD")
    league.result("C", "B", (2, 1))  # B retire after 20 games
    assert [row.force.name for row in league_table(league.season)] == list("CD")
    assert (league.caches(), league.season.victor) == ("C 2, D 0, A 15, B 6", "")


def test_at_afk_games_a_retired_teams_veterans_keep_their_hatreds():
    war = shadow_war.orks_and_guard(14, Snik={"hatreds": ("Holt",)})
    war.house_rule("veterans_keep_hatreds", True)
    war.do("conduct", {"retire-at-tally": 15})
    war.play()
    assert war.team("Orks").status == "retired"
    roster = Roster("ork-boyz", "goffs")
    snik = next(one for _, one in veterans_in(war.season, "ork-boyz", False) if one.name == "Snik")
    assert veteran(book_for(war.season.overlay), roster, snik, []).other_hatreds == (
        "Holt (Guard)",
    )


def test_hermelinus_prime():
    league = League("ABCD", "shadow-war")
    league.set_phase("Ladder", was="Open play", format="ladder")
    shadow_war.War(league.club, league.id).amend({"sequence rewards upset caches": 1})
    assert league.warnings("D", "B") == ["D are 2 rungs below B, and a challenge may go 1 up."]
    league.result("C", "B", (2, 1))  # A C B D, and C take 3
    league.result("B", "D", (3, 1))  # the higher team holds, with no more than it won
    league.result("C", "A", (1, 1))  # C A B D, and C take 2
    assert league.caches() == "C 5, A 1, B 4, D 1"


def test_classic():
    league = League("ABCD", "kings-of-war")
    bands = "1 from 100, 2 from 400, 3 from 800, 4 from 1,200, 5 from 1,600"
    league.rules("head-to-head", win=15, draw=10, loss=5, bands=bands, by_difference=True)
    league.set_phase("Swiss", was="Open play", format="swiss")
    play_classic(league)


def play_classic(league):
    assert league.named(league.pair().pairs) == {"AB", "CD"}
    league.result("A", "B", routed=(1500, 300))  # 19, 1
    league.result("C", "D", routed=(900, 800), drawn=True)  # 11, 9
    assert league.named(league.pair().pairs) == {"AC", "BD"}
    league.result("C", "A", routed=(400, 799))  # 14, 6
    league.result("D", "B", routed=(1600, 0))  # 20, 0
    assert league.points() == "D 29, C 25, A 25, B 1"


def test_northern_kings():
    league = League("ABCD", "kings-of-war")
    bands = "1 from 500, 2 from 900, 3 from 1,300, 4 from 1,700, 5 from 2,100"
    league.rules("routed", win=15, draw=10, loss=5, score_points=1, score_cap=5, bands=bands)
    league.set_phase("Swiss", was="Open play", format="swiss", limit=2300)
    league.do("bonus", {"name": "Painted army", "points": 10})
    play_northern_kings(league)


def play_northern_kings(league):
    game = league.result("A", "B", (4, 2), (1350, 499))  # 22, 7
    league.result("C", "D", (7, 0), (2100, 900))  # 25, 7
    assert Ledger(league.season).working(league.ids["A"], league.season.games[game.id]) == (
        "15 for the win + 4 for scoring 4 + 3 for routing 1,350 = 22"
    )
    (painted,) = league.season.bonuses
    league.do("bonus", {"bonus": painted, "forces": [league.ids["A"]]})
    assert league.points() == "A 32, C 25, D 7, B 7"


@pytest.mark.parametrize(
    ("pack", "play"), [("classic", play_classic), ("northern-kings", play_northern_kings)]
)
def test_the_bundled_packs_score_as_published(pack, play):
    play(League("ABCD", "kings-of-war").take(pack))


def test_armada():
    league = League("AB", "kings-of-war")
    league.rules(win=3, draw=2, loss=1)
    for week, limit in enumerate((500, 750, 1000, 1375, 1750, 2000)):
        monday = datetime.date(2026, 9, 7) + datetime.timedelta(weeks=week)
        days = (f"{day:%m-%d}" for day in (monday, monday + datetime.timedelta(6)))
        league.set_phase(
            f"Week {week + 1}", *days, was="Open play" * (not week), limit=limit, cap=4
        )
    for winner, loser in ("AB", "AB", "AB", "BA", "AB"):  # the fifth does not count
        league.result(winner, loser, on="09-13")
    league.result("A", "B", on="09-14", drawn=True)
    league.do("bonus", {"name": "Painted in week 1", "points": 3, "forces": [league.ids["B"]]})
    assert league.points("Week 1") == "A 10, B 6"
    assert league.points("Week 2") == "A 2, B 2"
    assert league.points() == "A 12, B 11"


def test_humberside():
    war = armies.War.begin()
    league = League(club=war.club, campaign=war.id)
    league.set_phase("October", "10-01", "10-31", was="Open play", limit=500, leeway=40)
    league.set_phase("November", "11-01", "11-30", limit=750, leeway=40)

    def dwarfs(regiments, troops=0):
        """At 110 points and 70."""
        units = ["Ironclad (Regiment)"] * regiments + ["Ironclad (Troop)"] * troops
        return war.roster("Dwarfs", *units, limit=800)

    near = war.enlist("Near", dwarfs(4, 1))  # 510
    over, under = war.enlist("Over", dwarfs(5), "Kim"), war.enlist("Under", dwarfs(4), "Lee")
    war.save(dwarfs(7), war.army(near).id)  # 770

    def late(month):
        return [force.name for force in yet_to_hand_in(war.season, league.phase(month))]

    assert (late("October"), late("November")) == (["Over", "Under"], ["Over", "Under"])
    muster = {"force:0": near, "force:1": over, "date": "2026-10-15", "winner": "0"}
    lines = war.club.preview(Draft("x", war.id, "battle", muster)).lines
    assert [one.text for one in lines if getattr(one, "warning", False)] == [
        "The list comes to 550 points, and October is played at 500, give or take 40."
    ]
    october = war.fight(near, over, muster)
    november = war.fight(near, under, {"winner": "1"})
    assert [(one.size, one.lineups[0].points) for one in (october, november)] == [
        (500, 510),
        (750, 770),
    ]
    assert league.points() == "Under 3, Near 3, Over 0"


def test_aftermath():
    league = League("ABCD", "kings-of-war")
    league.do("conduct", {"forfeits": True})
    league.set_phase("League", was="Open play", format="round-robin")
    league.begin("League", date="2026-10-31")
    assert (league.tables(1), league.round(3).date) == ("1AD 2BC", datetime.date(2026, 11, 14))
    league.result("A", "D", on="11-01")
    league.close(1)
    assert [str(league.row(name).record) for name in "ABCD"] == ["1-0-0", "0-0-1", "0-0-1", "0-0-1"]
    assert league.points() == "A 3, B 0, C 0, D 0"
    with pytest.raises(Refusal, match="drawn as a whole"):
        league.pair()

from campaign.club.history.report import report
from campaign.exchange import notices
from tests.support import shadow_war
from tests.support.league import League


def test_pairings_name_the_tables_the_players_and_whoever_sits_out():
    league = League(game="kings-of-war")
    for name, player in (("Anvils", "Sam"), ("Bears", "Zoë"), ("Crows", "Kit")):
        league.join(name, player)
    league.do("plan-round", {"date": "2026-11-21", "mission": "Loot"})
    assert notices.pairings_notice(league.season, league.pair()).as_text() == (
        "Season 1: Round 1\n21 November 2026 · Loot\n\n"
        "Table 1: Anvils (Sam) v Bears (Zoë)\nSitting out: Crows (Kit)"
    )


def test_standings_give_places_points_and_tie_breaks():
    league = League("ABC", "kings-of-war").take("northern-kings")
    league.result("A", "B", (4, 0), (1350, 0))
    assert notices.standings_notice(league.season).as_text().splitlines()[3:6] == [
        "1st A (Player A) – 22 points (1-0-0, Routed 1,350)",
        "2nd B (Player B) – 5 points (0-0-1)",
        "3rd C (Player C) – 0 points (0-0-0)",
    ]


def test_a_name_cannot_format_the_chat_or_summon_everyone():
    text = notices.standings_notice(League(["**Loud** @everyone", "5* Army"]).season).as_text()
    assert ("**" in text, "@everyone" in text, "Loud" in text) == (False, False, True)


def test_a_report_and_the_digest_tell_of_a_death():
    war = shadow_war.orks_and_guard()
    game = war.play({"end:Ames": "out", "injury:Ames": [1], "fate:Ames": [1]})
    told = notices.report_notice(war.season, report(war.club, war.id, game.id)).as_text()
    digest = notices.digest_notice(war.club, war.season).as_text()
    assert told.startswith("Orks beat Guard in Kill Team Fight\n")
    assert "League points: 3 for the win" in told
    assert "NEWS\n• Ames" in digest
    assert "1st Orks (Sam) – 1 cache" in digest

"""The worked cases, each driven through the real sequence."""

from campaign.rules.shadow_war.book import book_for
from campaign.rules.shadow_war.building.resupply import budget
from tests.support.shadow_war import (
    GUARD,
    ORKS,
    War,
    captured,
    offered,
    orks_and_guard,
    out,
    question,
    slain,
)


def caches(war):
    return war.team("Orks").caches, war.team("Guard").caches


def test_three_to_one_earns_the_winner_a_cache():
    war = orks_and_guard()
    war.play({**out("Ames", "Bryn", "Cole", "Gob"), "caches:Orks": [2]})
    assert caches(war) == (3, 1)


def test_five_to_two_is_not_three_to_one():
    war = orks_and_guard()
    war.play({**out("Vask", "Ames", "Bryn", "Cole", "Dace", "Gob", "Nub"), "caches:Orks": [2]})
    assert caches(war) == (2, 1)


def test_toxic_ash_turns_a_four_into_a_head_wound_that_misses_one_game():
    war = orks_and_guard()
    ash = {"subplot:Orks": [1, 2], "end:Snik": "down", "recovery:Snik": [4], "injury:Snik": [2]}
    assert "Snik" not in offered(war.preview(ash), "advancing:Orks:0")
    war.play(ash)
    assert war.fighter("Snik").frenzy
    assert question(war.preview(), "end:Snik") is None
    war.play()
    assert question(war.preview(), "end:Snik") is not None


def test_dead_or_worse_then_a_four_is_capture():
    war = orks_and_guard()
    war.play(captured("Snik"))
    assert war.fighter("Snik").captor == "Guard"


def test_an_escape_artist_advances_instead_of_being_captured():
    war = orks_and_guard(Snik={"skills": ("escape-artist",)})
    advance = {"advance:Snik:injury:0": [2, 2], "advance:Snik:injury:raise": "S"}
    war.play(captured("Snik") | advance)
    assert (war.fighter("Snik").captor, war.fighter("Snik").advances) == ("", ("S",))


def test_a_die_rerolled_for_friendly_territory_is_not_offered_to_the_medic():
    war = orks_and_guard(Wazz={"skills": ("medic",)})
    dice = {"subplot:Orks": [6, 6], "end:Snik": "out", "injury:Snik": [3]}
    dice |= {"injury:Snik:offer": "reroll", "injury:Snik:again": [1], "fate:Snik": [2]}
    offers = [a.question.prompt for a in war.preview(dice).asked if "Re-roll" in a.question.prompt]
    assert offers == ["Re-roll with Friendly Territory?"]
    war.play(dice)
    assert war.fighter("Snik") is None
    assert all(g.item != "shoota" for f in war.team("Orks").fighters.values() for g in f.gear)


def test_a_yoof_who_rolls_a_six_for_his_third_mark_becomes_a_boy():
    war = orks_and_guard(Zog={"missions": 2})
    gear = war.fighter("Zog").gear
    war.play({"end:Zog": "out", "injury:Zog": [6]})
    zog, card = war.fighter("Zog"), war.card("Zog")
    assert (zog.type, zog.role, zog.gear, zog.advances) == ("boy", "trooper", gear, ())
    assert (card.stat("WS").text, card.stat("A").text) == ("4", "2")


def test_an_exhausted_advance_is_rolled_again():
    war = orks_and_guard(Snik={"advances": ("T", "W")})
    dice = {"advance:Snik:reward:0": [1, 2], "advance:Snik:reward:1": [4, 6]}
    progress = war.preview({"advancing:Orks:0": "Snik", **dice})
    assert offered(progress, "advance:Snik:reward:raise") == ["M", "I"]


def test_a_double_on_a_skill_table_rerolls_one_die():
    key = "advance:Snik:reward"
    dice = {f"{key}:0": [3, 4], f"{key}:table": "muscle", f"{key}:dice:0": [2, 2]}
    dice |= {f"{key}:dice:0:double:0": [5], "advancing:Orks:0": "Snik"}
    progress = orks_and_guard().preview(dice)
    assert offered(progress, f"{key}:skill") == ["burly", "hurl-opponent"]
    assert offered(progress, f"{key}:table") == ["combat", "ferocity", "muscle"]


def test_two_hidden_caches_two_scavengers_and_a_traded_cache_make_450():
    scavenger = {"skills": ("scavenger",)}
    war = orks_and_guard(Grukk=scavenger, Wazz=scavenger)
    war.play({"subplot:Orks": [3, 3], "subplot:Guard": [2, 4], "caches:Orks": [2]})
    book = book_for(war.season.overlay)
    assert budget(book, war.team("Orks"), traded=True) == 450
    assert budget(book, war.team("Guard")) == 100
    klaw = {"fighter": "Grukk", "gear": {"id": "klaw", "item": "power-klaw", "paid": 85}}
    war.do("resupply", {"force": "Orks", "changes": {"traded": True, "purchases": [klaw]}})
    assert war.team("Orks").caches == 1


def test_a_slain_leader_means_succession_and_no_budget():
    war = orks_and_guard()
    assert offered(war.preview(slain("Grukk")), "successor:Orks") == ["Wazz", "Snik", "Nub", "Gob"]
    war.play({**slain("Grukk"), "successor:Orks": "Snik"})
    orks = war.team("Orks")
    assert (orks.leader.name, orks.leader.type) == ("Snik", "boy")
    assert budget(book_for(war.season.overlay), orks, traded=True) == 0


def test_a_team_of_only_new_recruits_disbands_with_no_caches():
    war = War()
    war.enlist("Orks", 'Faction: Ork Boyz\nBoss Nob "Grukk"\nYoof "Zog"\nYoof "Zag"', caches=6)
    war.enlist("Guard", GUARD)
    war.play(slain("Grukk"))
    orks = war.team("Orks")
    assert (orks.status, orks.caches, orks.supplies) == ("disbanded", 0, None)


def test_the_campaign_is_won_by_winning_a_game_begun_on_the_target():
    war = orks_and_guard(ork_caches=14)
    war.play({"caches:Orks": [3]})
    assert (war.team("Orks").caches, war.season.victor) == (15, "")
    war.play({"winner": "Guard"})
    assert (war.team("Orks").caches, war.season.victor) == (15, "")
    war.play()
    assert war.season.victor == "Orks"


def test_hiring_an_operative_forgoes_the_deciding_game():
    war = orks_and_guard(ork_caches=15)
    war.play({"operative:Orks:0": "mek"})
    assert (war.team("Orks").caches, war.season.victor) == (15, "")


def test_a_raid_where_the_defender_bottles_out_and_loses_the_entrance():
    war = orks_and_guard(guard_caches=4)
    raid = {"mission": "the-raid", "attacker": "Orks", "party:Orks": [1], "guards:Guard": [3]}
    war.play({**raid, "bottled": True, "entrance": True, "entrance:roll": [2]})
    assert caches(war) == (2, 3)


def test_a_downed_paladin_is_worth_d3_to_the_loser():
    war = War()
    knight = '{} "{}"\n  Nemesis force sword\n'
    names = (("Justicar", "Stern"), ("Grey Knight", "Arn"), ("Grey Knight", "Bors"))
    war.enlist("Knights", "Faction: Grey Knights\n" + "".join(knight.format(*n) for n in names), 1)
    war.enlist("Orks", ORKS)
    paladin = "operative:Knights:0:paladin"
    answers = {"operative:Knights:0": "paladin", f"end:{paladin}": "down", f"bounty:{paladin}": [2]}
    war.play(answers, ("Knights", "Orks"))
    assert war.team("Orks").caches == 3


def test_captives_wait_through_other_games_and_die_if_not_rescued():
    war = orks_and_guard()
    war.enlist("Others", 'Faction: Ork Boyz\nBoss Nob "X"\nBoy "Y"\nBoy "Z"')
    war.play(captured("Ames") | captured("Bryn"))
    war.play(teams=("Guard", "Others"))
    assert war.fighter("Ames").captor == war.fighter("Bryn").captor == "Orks"
    war.play({"mission": "ambush", "attacker": "Guard"})
    assert war.fighter("Ames") is war.fighter("Bryn") is None
    assert budget(book_for(war.season.overlay), war.team("Orks")) == 200


def test_a_guardian_with_a_third_mark_walks_the_path_of_the_avenger():
    war = War()
    eldar = """
        Faction: Craftworld Eldar
        Dire Avenger Exarch "Ael"
        Dire Avenger "Bel"
        Guardian Defender "Cal"
          Shuriken catapult
            Weapon reload
          Plasma grenades
    """
    war.enlist("Eldar", eldar, Cal={"missions": 2})
    war.enlist("Orks", ORKS)
    war.play(teams=("Eldar", "Orks"))
    cal = war.fighter("Cal")
    assert (cal.type, cal.recovering) == ("dire-avenger", True)
    assert sorted(gear.item for gear in cal.gear) == [
        "aspect-armour",
        "avenger-shuriken-catapult",
        "combat-blade",
        "plasma-grenades",
    ]
    assert not any(gear.fittings for gear in cal.gear)

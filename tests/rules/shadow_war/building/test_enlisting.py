from dataclasses import replace

from campaign.rules.codec import to_json
from campaign.rules.effects import read_effect, write_effect
from campaign.rules.interview import run
from campaign.rules.shadow_war.building.enlisting import ENLIST, veteran
from campaign.rules.shadow_war.building.roster import fighter_value
from campaign.rules.shadow_war.team import KillTeam
from tests.support.rosters import PRINTED, campaign_of, roster, team_from

MOB = 'Sub-faction: Goffs; Boss Nob "Grukk"; Boy x2'


def enlist(built, campaign=None, **answers):
    answers = {"name": "Da Ladz", "player": "sam", "roster": to_json(built), **answers}
    return run(ENLIST, campaign or campaign_of(), answers, "new")


def test_a_legal_team_joins_under_its_entrys_id_with_everyone_named():
    progress = enlist(roster("Orks", MOB))
    team = progress.state.forces["new"]
    assert [one.name for one in team.fighters.values()] == ["Grukk", "Boy 1", "Boy 2"]
    assert (team.name, team.player, team.sub_faction) == ("Da Ladz", "sam", "goffs")
    assert [read_effect(write_effect(one)) for one in progress.effects] == progress.effects


def test_the_campaigns_limit_holds_unless_an_organiser_overrules_it():
    dear = roster("Orks", "Limit: 2000; Sub-faction: Goffs; Boss Nob; Boy x15")
    assert "Save 60 points" in enlist(dear).obstacle
    allowed = enlist(dear, overrule="Late joiner")
    assert allowed.done
    assert "Late joiner" in allowed.effects[0].sentence(allowed.state)


def test_a_name_or_a_fighter_already_in_the_campaign_is_refused():
    built = roster("Orks", MOB)
    campaign = campaign_of(team_from(built))
    assert "already taken" in enlist(roster("Orks", MOB), campaign, name="da krumpas").refusal
    assert "already in the campaign" in enlist(built, campaign).refusal


def test_a_fighter_type_from_another_clubs_house_rules_is_refused_by_name():
    built = roster("Orks", MOB)
    odd = replace(built, fighters=(replace(built.fighters[0], type="weirdboy"),))
    assert "weirdboy" in enlist(odd).refusal


def test_a_list_with_no_sub_faction_gets_one_that_suits_it():
    progress = enlist(roster("Scouts", "Scout Sergeant; Scout; Scout Gunner > Flamer"))
    assert progress.state.forces["new"].sub_faction == "space-wolves"


def test_a_team_entered_mid_campaign_keeps_its_caches_skills_injuries_and_marks():
    lines = "Caches: 6; Boss Nob > Skills: Dodge > Recovering: yes; Boy x18; Yoof > Missions: 2"
    team = enlist(roster("Orks", lines)).state.forces["new"]
    nob, *_, yoof = team.fighters.values()
    assert (team.caches, nob.skills, nob.recovering, yoof.missions) == (6, ("dodge",), True, 2)


def test_a_paper_team_given_a_roster_keeps_its_name_and_caches():
    campaign = campaign_of(KillTeam("paper", "Ink Blots", "zoe", caches=5, on_paper=True))
    (team,) = enlist(roster("Orks", MOB), campaign, force="paper").state.forces.values()
    assert (team.name, team.caches, team.on_paper, len(team.fighters)) == ("Ink Blots", 5, False, 3)


def test_a_veteran_keeps_advances_skills_and_story_but_not_injuries_marks_or_old_prices():
    lines = "Caches: 1; Boy > Advances: T > Skills: Dodge > Frenzy: yes > Missions: 3"
    (old,) = roster("Orks", f"{lines} > Shoota >> Paid: 5").fighters
    built = roster("Orks", MOB)
    back = veteran(PRINTED, built, replace(old, hatreds=("x",)), ["Fought for Da Krumpas."])
    assert back.id != old.id
    assert (back.frenzy, back.missions, back.hatreds) == (False, 0, ())
    assert fighter_value(PRINTED, back) == 60 + 25 + 15 + 25
    team = enlist(replace(built, fighters=(*built.fighters, back))).state.forces["new"]
    assert team.fighters[back.id].story == ("Fought for Da Krumpas.",)

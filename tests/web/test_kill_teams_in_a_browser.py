"""Club night on a phone. Expected figures are the book's."""

from urllib.parse import urljoin

from playwright.sync_api import expect

from tests.support.exchange import shadowwar
from tests.support.shadow_war import ORKS

NO_TIME_PASSES = "void Object.defineProperty(Event.prototype, 'timeStamp', { value: 1e9 })"


def muster(phone):
    phone.tap("Start the game").choose("mission", "Kill Team Fight").tap("Both sides")
    return phone.throw("subplot:Orks", 3, 4).throw("subplot:Guard", 3, 4)


def only_game(hall):
    (draft,) = hall.app.open_games()
    return hall.app.edit(draft.id)


def test_checking_in_and_seeing_the_opponents_roster(hall, handset):
    sam = handset(hall, "Sam").tap("Check in for tonight").sees("Checked in").reload()
    assert hall.door.present() == {"Orks"}
    sam.sees("Table 1").sees("You play Zoë").tap("See their roster").sees("Plasma gun")


def test_two_phones_log_one_game_with_a_reload_at_every_step(hall, handset):
    sam, zoe = handset(hall, "Sam"), handset(hall, "Zoë", color_scheme="dark")
    sam.tap("Start the game").choose("mission", "Kill Team Fight").reload()
    zoe.tap("Carry on with the game")
    zoe.within("ask:subplot:Guard").locator('[name="die0"][value="3"]').tap()
    sam.throw("subplot:Orks", 3, 4).sees("Waiting for Guard")
    zoe.within("ask:subplot:Guard").locator('[name="die1"][value="4"]').tap()
    sam.tap("Skip to the result").choose("winner", "Orks").choose("end:Snik", "Down").reload()
    zoe.tap("Skip to the result").choose("end:Ames", "Out").reload()
    sam.tap("Next: Injuries").throw("recovery:Snik", 5).reload()
    zoe.tap("Next: Injuries").throw("injury:Ames", 1).throw("fate:Ames", 1).reload()
    sam.tap("Next: Promethium").throw("caches:Orks", 3).reload().tap("Next: Advance")
    zoe.tap("Next: Promethium").tap("Next: Advance")
    for phone, fighter in ((sam, "Grukk"), (zoe, "Bryn")):
        phone.tap(fighter).throw(f"advance:{fighter}:reward:0", 1, 1).tap("+1 Toughness").reload()
    sam.tap("Next: Summary").sees("Orks beat Guard").reload().tap("Confirm this game")
    sam.sees("It counts once Zoë confirms")
    assert not hall.app.season.games
    zoe.tap("Next: Summary").tap("Confirm this game").sees("Your last game")
    sam.sees("Resupply Orks")
    orks, guard = (hall.app.season.forces[name] for name in ("Orks", "Guard"))
    assert (orks.caches, guard.caches, "Ames" in guard.fighters) == (2 + 3, 1, False)
    sam.tap("Your last game").tap("Every roll and choice").sees("typed by Zoë")
    sam.sees("Confirmed by Sam and Zoë")


def test_playing_from_the_cards_fills_in_the_result(hall, handset):
    sam = muster(handset(hall, "Sam")).tap("Play", "foot").sees("Bottle tests start at 2")
    sam.tap("and reminders").sees("It's Quiet")
    sam.tap("Flesh wounds: one more", "marks:Snik").sees("Now WS 3, BS 1")
    sam.tap("Shoota: no ammo", "marks:Snik").tap("Pinned", "marks:Snik").tap("Down", "marks:Snik")
    expect(sam.find("Pinned", "marks:Snik")).to_have_attribute("aria-pressed", "false")
    sam.tap("Out", "marks:Zog").sees("Test for bottle each turn, on Ld 7").reload()
    sam.tap("End of play")
    answers = only_game(hall).answers
    assert [answers.get(f"end:{one}") for one in ("Snik", "Zog", "Nub")] == ["down", "out", None]


def test_the_page_holds_still_when_a_mark_is_made(hall, handset):
    sam = muster(handset(hall, "Sam")).tap("Play", "foot")
    (button := sam.find("Hidden", "marks:Gob")).scroll_into_view_if_needed()
    place = button.bounding_box()
    sam.tap("Hidden", "marks:Gob")
    assert button.bounding_box() == place


def test_the_laptop_restarts_in_mid_game(hall, handset):
    sam = muster(handset(hall, "Sam")).tap("Skip to the result").choose("winner", "Orks")
    hall.server.close()
    sam.choose("end:Snik", "Down").sees("The laptop is out of reach")
    hall.start(hall.server.port)
    expect(sam.page.locator("#unreachable")).to_be_hidden()
    assert "end:Snik" not in only_game(hall).answers
    sam.choose("end:Snik", "Down")
    answers = only_game(hall).answers
    assert (answers["winner"], answers["end:Snik"]) == ("Orks", "down")


def test_a_stale_page_changes_nothing_and_says_so(hall, handset):
    sam = muster(handset(hall, "Sam")).tap("Skip to the result")
    sam.page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    sam.tap("Both sides")  # so that any look at the laptop is over
    only_game(hall).answer("winner", "Guard")
    sam.choose("winner", "Orks").sees("Someone else has just changed this")
    assert only_game(hall).answers["winner"] == "Guard"
    expect(sam.find("Guard", "ask:winner")).to_have_attribute("aria-pressed", "true")


def test_a_resupply_with_a_double_tap(hall, handset):
    hall.war.play()
    sam = handset(hall, "Sam").tap("Resupply Orks").sees("100 left").tap("Trade a cache")
    sam.sees("200 left").tap("Nub")
    sam.page.evaluate(NO_TIME_PASSES)
    sam.find("Choppa", "shop").dblclick()
    sam.settled().sees("190 left").tap("Done").tap("Snik").tap("Shoota")
    sam.tap("Fit Red-dot").sees("175 left").page.get_by_label("Hand it to").select_option("Gob")
    sam.tap("Hand over").tap("Done").reload().tap("Finish Resupply").sees("Their history")
    fighters = hall.app.season.forces["Orks"].fighters
    assert [one.item for one in fighters["Nub"].gear].count("choppa") == 1
    assert "shoota" in [one.item for one in fighters["Gob"].gear]


def test_a_double_tap_on_next_does_not_confirm_the_game(hall, handset):
    answers, game = hall.war.preview().answers, hall.app.log_game("Orks", "Guard")
    game.update(answers)
    sam = handset(hall, "Sam").tap("Carry on with the game").tap("Advance", "steps")
    sam.page.evaluate(NO_TIME_PASSES)
    sam.tap("Next: Summary").find("Confirm this game").tap()
    sam.settled().sees("Confirm this game")
    assert hall.requests() == []


def test_a_newcomer_is_let_in_and_builds_a_kill_team(hall, handset):
    robin = handset(hall).fill("Your name", "Robin <b>").tap("Ask to join").sees("Nearly there")
    (request,) = hall.requests()
    request.yes()
    robin.tap("Build a kill team").tap("Chaos Space Marines").fill("Team name", "<i>Rust</i>")
    robin.tap("Aspiring Champion").page.get_by_label("Mark").select_option("nurgle")
    robin.settled().tap("Done").tap("Chaos Cultist", "recruits").fill("Name", "Wick").tap("Autogun")
    robin.tap("Recruit another like this").sees("655 left").sees("at most 1 new recruit").reload()
    robin.tap("Chaos Space Marine", "recruits").tap("Done").tap("Enlist")
    robin.sees("<i>Rust</i>").sees("Robin <b>")
    team = next(one for one in hall.app.season.active() if one.name == "<i>Rust</i>")
    assert (hall.app.season.player_of(team).name, len(team.fighters)) == ("Robin <b>", 4)


def test_a_kill_team_is_pasted_and_enlisted(hall, handset):
    kit = handset(hall, "Kit").tap("Paste a list")
    kit.fill("Your list", "Rust Rats - Orks, Goffs\nNob w/ klaw\n2 boyz with shootas").tap(
        "Read it"
    )
    kit.sees("415 points").tap("Open in the builder").tap("Enlist").sees("Power klaw")
    assert "Rust Rats" in [one.name for one in hall.app.season.active()]


def test_a_muster_waits_for_a_resupply_and_is_come_back_to(hall, handset):
    hall.war.play()
    sam = handset(hall, "Sam").tap("Play someone else")
    sam.page.get_by_label("Opponent").select_option("Guard")
    sam.tap("Start this game").tap("Resupply now").tap("Go without").tap("Finish, and lose")
    sam.sees("Orks v Guard")
    assert hall.app.season.forces["Orks"].supplies is None


def test_a_teams_published_page_is_enough_to_order_from(hall, handset, tmp_path):
    hall.war.play()
    assert shadowwar("publish", hall.path, "-o", tmp_path / "site").status == 0
    (page,) = (tmp_path / "site").rglob("force-*orks.html")
    (home := handset(hall)).page.goto(page.as_uri())
    home.sees("100 points waiting").sees("Sustained Fire").sees("Buzz-choppa")
    assert home.page.evaluate("document.documentElement.scrollWidth") <= 360


def test_reading_the_standings_history_and_rules(hall, handset):
    hall.war.play()
    kit = handset(hall, "Kit").tap("Standings").sees("1-0-0").tap("Orks").tap("Their history")
    kit.tap("Orks beat Guard").sees("Won").tap("Rules", "foot").fill("Search the rules", "shoota")
    kit.tap("Search").sees("Ammo").page.go_back()
    kit.tap("Skills").sees("Dodge")


def test_the_pages_work_without_scripts(hall, browser):
    page = browser.new_context(java_script_enabled=False).new_page()
    page.goto(hall.invitation)
    for name in ("Sam", "Start the game", "Kill Team Fight"):
        page.get_by_role("button", name=name).click()
    roll = page.locator('[id="ask:subplot:Orks"]')
    for die in range(2):
        roll.locator(f'[name="die{die}"][value="3"]').check()
    roll.get_by_role("button", name="Save").click()
    expect(roll).to_contain_text("Hidden Cache")
    page.context.close()


def test_the_display_follows_the_games(hall, browser):
    page = browser.new_context().new_page()
    page.goto(f"{hall.invitation}/display")
    expect(page.locator("body")).to_contain_text("Not started")
    hall.war.play()
    expect(page.locator("body")).to_contain_text("Orks won")
    page.context.close()


def test_three_teams_log_a_game_by_told_rows_and_it_counts_once_all_confirm(hall, handset):
    hall.war.enlist("Reds", ORKS.replace(' "', ' "Red '), player="Kit")
    game = hall.app.log_game("Orks", "Guard", "Reds")
    phones = [handset(hall, name) for name in ("Sam", "Zoë", "Kit")]
    for phone in phones:
        phone.page.goto(urljoin(phone.page.url, f"/game/{game.id}"))
        phone.sees("My side").settled()
    sam = phones[0].choose("mission", "Kill Team Fight").tap("Set-up").sees("Roll off")
    for phone, team in zip(phones, ("Orks", "Guard", "Reds"), strict=True):
        phone.tap("The table", f"ask:subplot:{team}").choose(f"subplot:{team}", "Hidden Cache")
        phone.sees("Hidden Cache (as told)")
    sam.tap("Skip to the result").choose("winner", "Reds").tap("All sides").sees("Boy, shoota")
    sam.tap("Next: Promethium").throw("caches:Reds", 2).tap("Next: Advance")
    for team, leader in (("Orks", "Grukk"), ("Guard", "Holt"), ("Reds", "Red Grukk")):
        key = f"advance:{leader}:reward"
        sam.choose(f"advancing:{team}:0", leader).throw(f"{key}:0", 3, 4)
        sam.choose(f"{key}:table", "Rolled already?").choose(f"{key}:table", "Disarm")
    sam.tap("Next: Summary")
    for phone in phones:
        assert not hall.app.season.games
        phone.tap("Summary", "steps").tap("Confirm this game")
    reds = hall.app.season.forces["Reds"]
    assert (reds.caches, reds.supplies.points, reds.leader.skills) == (2, 250, ("disarm",))


def test_roll_all_on_a_phone_rolls_only_its_own_side_and_those_rolls_stand(hall, handset):
    handset(hall, "Zoë")
    sam = handset(hall, "Sam").tap("Start the game").choose("mission", "Kill Team Fight")
    sam.tap("Roll all").sees("rolled by the app")
    answers = only_game(hall).answers
    assert (answers["by:subplot:Orks"][1], "subplot:Guard" in answers) == ("rolled", False)


def test_a_player_starts_a_game_of_three(hall, handset):
    hall.war.enlist("Reds", ORKS.replace(' "', ' "Red '), player="Kit")
    sam = handset(hall, "Sam").tap("Play someone else")
    sam.page.get_by_label("Opponent").select_option("Reds")
    sam.page.get_by_label("A third team").select_option("guest")
    sam.tap("Start this game").sees("Orks v Reds v a guest").sees("All sides")

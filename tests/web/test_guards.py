"""Every route and every action, as a stranger, a dropped phone and the wrong player."""

import socket

import pytest

from campaign.web import armies, kill_teams
from campaign.web.guard import MOST_BYTES
from campaign.web.routes import FILES, PAGES

PRIVATE = ("Orks", "Guard", "Grukk", "Winter war", "Zoë", "A secret plan")
CHANGES = [*kill_teams.FAMILY.builder.actions, *armies.FAMILY.builder.actions, "answer", "abandon"]


@pytest.fixture
def subjects(hall):
    """A game in the journal, an open one, and drafts in both builders."""
    app, played = hall.app, hall.war.play()
    plan = {"name": "A secret plan", "player": app.club.state.player_named("Sam").id}
    drafts = app.log_game("Orks", "Guard"), app.start("resupply", {"force": "Orks"})
    return [played.id, "Orks", *(one.id for one in (*drafts, app.start("enlist", plan)))]


def walk(phone, subjects, csrf="", sparing=""):
    """Each response, with the route that gave it. A player who is to stay in spares "leave"."""
    for route, page in PAGES.items():
        own = (one for one in page.actions if one != sparing)
        actions = [*own, *(f"build {one}" for one in CHANGES), "nothing"]
        for address in dict.fromkeys(route.format(subject=one, secret="x") for one in subjects):
            yield route, phone.open(address).response
            for action in actions:
                fields = {"csrf": csrf, "do": action, "force": "Orks", "key": "mission", "seen": 0}
                fields |= {"first": "Orks", "second": "Guard", "value": "raid"}
                yield route, phone.send(fields, address).response


def everything(hall):
    return hall.file.contents(), hall.door.kept


@pytest.mark.parametrize("who", ["stranger", "dropped", "waiting"])
def test_an_outsider_sees_and_changes_nothing(hall, subjects, who):
    if who == "waiting":
        hall.phone("Sam")
    phone = hall.phone("" if who == "stranger" else "Sam")
    csrf = "".join(one.csrf for one in hall.door.kept.phones[-1:])
    if who == "dropped":
        hall.door.drop(hall.door.kept.phones[0])
    before = everything(hall)
    for route, response in walk(phone, subjects, csrf):
        assert not [word for word in PRIVATE if word in response.text], route
        assert response.status_code in (403, 429) or "Nearly there" in response.text, route
    assert everything(hall) == before


def test_the_wrong_player_reads_the_league_but_no_draft_and_changes_nothing(hall, subjects):
    kit = hall.phone("Kit")
    before = everything(hall)
    for route, response in walk(kit, subjects, hall.door.kept.phones[0].csrf, "leave"):
        assert response.status_code < 500, route
        assert "A secret plan" not in response.text
        if route.startswith(("/game", "/build")) and response.url.path != "/":
            assert response.status_code in (400, 403), route
    assert everything(hall) == before


@pytest.mark.parametrize("key", ["overrule", "force:1", "by:mission", "agreed:x", "mark:Snik:out"])
def test_only_what_is_asked_can_be_answered(hall, key):
    sam = hall.phone("Sam").press("Start the game")
    before = everything(hall)
    sam.send(sam.form_for("Ambush") | {"key": key})
    assert sam.response.status_code in (403, 409)
    assert everything(hall) == before


@pytest.mark.parametrize("key", ["overrule", "player", "roster", "force"])
def test_a_builder_takes_only_its_own_answers(hall, key):
    kit = hall.phone("Kit").press("Build a kill team").press("Ork Boyz")
    before = everything(hall)
    kit.press("Save", do=f"build answer {key}", value="Sam")
    assert (kit.response.status_code, everything(hall)) == (403, before)


def test_a_team_with_a_past_is_for_the_organiser(hall):
    past = "Faction: Orks\nMid-campaign: yes\nCaches: 14\nBoss Nob"
    kit = hall.phone("Kit").follow("Paste a list").press("Read it", list=past, force="Cheats")
    assert "for the organiser" in kit.text
    assert kit.press("Read it", list=past, do="open").response.status_code == 403


@pytest.mark.parametrize(
    ("headers", "fields", "status"),
    [
        ({"host": "club.example"}, {}, 400),
        ({"origin": "http://club.example"}, {}, 403),
        ({"origin": "null"}, {}, 403),
        ({}, {"csrf": "é"}, 403),
        ({"content-type": "multipart/form-data; boundary=x"}, {}, 415),
        ({}, {"value": "x" * MOST_BYTES}, 413),
        ({}, {"do": "undo"}, 400),
        ({}, {"do": "play", "first": "Orks", "second": "Orks"}, 409),
        ({}, {"forces": "Orks Orks"}, 409),
    ],
)
def test_a_bad_request_is_refused(hall, headers, fields, status):
    sam = hall.phone("Sam")
    response = sam.client.post("/", data=sam.form_for("Start the game") | fields, headers=headers)
    assert (response.status_code, hall.app.drafts()) == (status, [])


@pytest.mark.parametrize(
    ("request_line", "more", "status"),
    [
        ("POST / HTTP/1.1", "Content-Length: 999999999", b"413"),
        ("POST / HTTP/1.1", "Transfer-Encoding: chunked", b"413"),
        ("POST / HTTP/1.1", "Content-Length: lots", b"400"),
        ("GET /../pyproject.toml HTTP/1.1", "Accept: */*", b"404"),
        ("\x16\x03\x01 hello", "", b"400"),
    ],
)
def test_a_malformed_request_is_refused_without_waiting_for_it(hall, request_line, more, status):
    server = hall.server
    with socket.create_connection((server.host, server.port)) as line:
        line.sendall(
            f"{request_line}\r\nHost: {server.host}:{server.port}\r\n{more}\r\n\r\n".encode()
        )
        assert line.recv(12).endswith(status)


def test_nonsense_in_a_players_own_forms_is_never_an_error(hall, subjects):
    sam = hall.phone("Sam")
    for route, response in walk(sam, subjects, hall.door.kept.phones[0].csrf, "leave"):
        assert response.status_code < 500, route
    for address in ("/history?from=x", "/history?from=-9&force=%00", "/rules?words=%ff&section=("):
        assert sam.open(address).response.status_code < 500


def test_guessing_the_code_is_slowed(hall):
    stranger = hall.phone()
    statuses = [stranger.open(f"/join/guess{n}").response.status_code for n in range(11)]
    assert statuses == [403] * 10 + [429]
    assert stranger.open(hall.invitation).response.status_code == 429


def test_the_cookie_and_the_content_policy_are_strict(hall):
    joined = hall.phone("Sam").response
    cookie = joined.history[0].headers["set-cookie"].lower()
    assert "httponly" in cookie and "samesite=lax" in cookie
    assert joined.headers["content-security-policy"].startswith("default-src 'none'")


def test_no_secret_is_in_the_club_and_a_first_page_is_light(hall):
    sam = hall.phone("Sam")
    club, (phone,) = hall.path.read_bytes(), hall.door.kept.phones
    assert not any(one.encode() in club for one in (hall.door.kept.secret, phone.token, phone.csrf))
    assert sum(len(sam.client.get(address).content) for address in ("/", *FILES)) < 150_000


def test_names_stay_text_on_every_page(hall):
    markup = '<img src=x onerror="alert(1)">{{7*7}}'
    hall.war.do("rename-force", {"force": "Guard", "name": markup})
    hall.app.do("add-player", {"name": markup})
    played, game = hall.war.play({"notes": markup}), hall.app.log_game("Orks", "Guard")
    game.update(hall.war.draft().answers)
    sam, secret = hall.phone("Sam"), hall.door.kept.secret
    pages = [hall.phone().open(hall.invitation).response.text]
    for route in PAGES:
        for subject in (played.id, game.id, "Guard"):
            pages.append(sam.open(route.format(subject=subject, secret=secret)).response.text)
    assert not any("<img src=x" in page for page in pages)
    assert sum("&lt;img src=x" in page and "{{7*7}}" in page for page in pages) >= 8

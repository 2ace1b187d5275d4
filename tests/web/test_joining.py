import subprocess
import sys
import threading
from types import SimpleNamespace

import pytest

from campaign.rules.problems import Refusal
from campaign.web.networks import networks
from campaign.web.server import Server
from tests.support.exchange import shadowwar
from tests.support.phones import PlainPhone


def test_a_second_phone_for_a_name_waits_for_the_organiser(hall):
    first, second = hall.phone("Sam"), hall.phone("Sam")
    assert "Orks" in first.text and "Nearly there" in second.text
    (request,) = hall.requests()
    assert request.text == "Another phone asks to be Sam."
    request.yes()
    assert "Orks" in second.open().text and "Orks" in first.open().text


def test_a_refused_newcomer_is_not_added(hall):
    phone = hall.phone().open(hall.invitation).press("Ask to join", name="Robin")
    hall.requests()[0].no()
    assert phone.open().response.status_code == 403
    assert hall.app.club.state.player_named("Robin") is None


def test_a_dropped_phone_cannot_just_scan_again(hall):
    sam = hall.phone("Sam")
    hall.door.drop(hall.door.admitted()[0])
    assert "Nearly there" in sam.open(hall.invitation).press("Sam").text


def test_a_wrong_name_can_be_given_up(hall):
    phone = hall.phone("Sam").press("Sign out")
    assert "Scan the code" in phone.text
    assert "You play Sam" in phone.open(hall.invitation).press("Zoë").text


def test_renewing_the_code_shuts_out_only_newcomers(hall):
    old, sam = hall.invitation, hall.phone("Sam")
    hall.door.renew()
    assert "has been renewed" in hall.phone().open(old).text
    assert "Orks" in sam.open("/").text
    assert "Orks" in sam.open(old).text


def test_a_player_is_shown_a_campaign_that_they_are_in_and_can_switch(hall):
    spring = hall.app.do("start-campaign", {"name": "Spring", "game": "chronopia"})
    hall.server.venue.campaign = spring.id
    assert "Build an army" in hall.phone("Kit").text
    sam = hall.phone("Sam")
    assert "Orks" in sam.text and "Build an army" in sam.press("Spring").text


def test_a_busy_port_is_named(hall):
    with pytest.raises(Refusal, match=f"127.0.0.1:{hall.server.port}: "):
        Server(hall.path, hall.door, "127.0.0.1", hall.server.port)


def test_a_host_that_is_no_address_is_refused(hall):
    ran = shadowwar("serve", hall.path, "--host", "the laptop")
    assert (ran.status, "Give one of this computer's" in ran.err) == (2, True)


def test_the_rooms_network_comes_before_virtual_ones(monkeypatch):
    listed = {"lo": "127.0.0.1", "vEthernet (WSL)": "172.20.0.1", "Wi-Fi": "192.168.1.20"}
    adapters = [
        SimpleNamespace(
            nice_name=name, ips=[SimpleNamespace(ip=ip), SimpleNamespace(ip=("::1", 0))]
        )
        for name, ip in listed.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert list(networks()) == ["192.168.1.20", "172.20.0.1", "127.0.0.1"]


def test_serve_prints_its_address_and_asks_at_the_keyboard(hall):
    script = "import sys; from campaign.cli import main; main(); print('PySide6' in sys.modules)"
    command = [sys.executable, "-Xutf8", "-c", script, "serve", hall.path]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8", "bufsize": 1}
    with subprocess.Popen([*command, "--host", "127.0.0.1", "--port", "0"], **pipes) as served:

        def until(words, typed=""):
            served.stdin.write(f"{typed}\n")
            return next(line for line in served.stdout if words in line)

        watchdog = threading.Timer(
            120, served.kill
        )  # so that a missing line fails, and never hangs
        watchdog.start()
        try:
            address = served.stdout.readline().strip()
            origin = address.partition("/join")[0]
            robin = PlainPhone(origin).open(address).press("Ask to join", name="Robin")
            until("Robin asks to join the club. Let in? (y/n)")
            until("Done.", "y")
            assert "Build a kill team" in robin.open().text
            for name in ("Sam", "Zoë"):
                PlainPhone(origin).open(address).press(name).press("Check in")
            assert "Orks" in until("was paired", "pair")
            assert "Zoë" in until("Robin", "who")
            until("Dropped.", "drop robin")
            assert robin.open().response.status_code == 403
            assert until("False", "stop")
        finally:
            watchdog.cancel()
            served.kill()

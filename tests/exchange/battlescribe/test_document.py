import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign.exchange import limits
from campaign.exchange.battlescribe import read_roster
from campaign.exchange.pricing import price
from campaign.exchange.text_lists import game_named
from campaign.rules.catalogue import BOOK
from campaign.rules.game import game_of
from campaign.rules.problems import Unreadable
from tests.support.battlescribe import DWARFS, GOFFS, SHADOW_WAR, force, pick, roster, zipped

TEXT = GOFFS.decode()
SAVED_OTHERWISE = {
    "zipped": zipped({"Da Krumpas.ros": GOFFS}),
    "zipped on a Mac": zipped({"Mob.ros": GOFFS, "__MACOSX/._Mob.ros": b"\0\5"}),
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "UTF-16": TEXT.encode("utf-16"),
    "Windows-1252": TEXT.encode("cp1252"),
    "Windows line ends": GOFFS.replace(b"\n", b"\r\n"),
    "blank line first": b"\n" + GOFFS,
    "older": GOFFS.replace(b'name=" pts" typeId="points"', b'costTypeId="points"'),
    "prefixed": re.sub(rb"<(/?)(?=\w)", rb"<\1r:", GOFFS).replace(b"xmlns=", b"xmlns:r="),
}


def orks(*selections):
    return roster(SHADOW_WAR, force("Ork Boyz Kill Team", *selections))


def nested(depth):
    return pick("Boy", 0, nested(depth - 1)) if depth else ""


REFUSED = {
    "is for Warhammer 40,000: Kill Team": roster("Warhammer 40,000: Kill Team"),
    "is for Kings of War: Vanguard": roster("Kings of War: Vanguard"),
    "is for Kings of War 2nd Edition": roster("Kings of War 2nd Edition"),
    "does not say which game": b"<roster/>",
    "data files": b'<catalogue name="Orks"/>',
    "not a BattleScribe": b"<html></html>",
    "no force": roster(SHADOW_WAR),
    "does not say its faction": roster(SHADOW_WAR, force("")),
    "damaged or cut short": GOFFS[:900],
    "zipped file is damaged": zipped({"a.ros": GOFFS})[:-40],
    "several rosters": zipped({"a.ros": GOFFS, "b.ros": DWARFS}),
    "holds no roster": zipped({}),
    "entities": b'<!DOCTYPE roster [<!ENTITY a "ha"><!ENTITY b "&a;&a;">]><roster name="&b;"/>',
    'figure, not "NaN"': GOFFS.replace(b"160.0", b"NaN"),
    "1,000,000 points at most": orks(pick("Boy", 1_000_001)),
    "whole, up to 100": orks(pick("Boy", number=101)),
    "20 deep": orks(nested(21)),
    "5,000 selections": orks(pick("Boy") * 5_001),
    "20,000 things": orks(pick("Boy", number=100) * 201),
    "2,000 characters": orks(pick("Boy", called="a" * 2_001)),
}


@pytest.mark.parametrize("how", SAVED_OTHERWISE)
def test_a_roster_reads_the_same_however_it_was_saved(how):
    assert read_roster(SAVED_OTHERWISE[how]) == read_roster(GOFFS)


@pytest.mark.parametrize("reason", REFUSED)
def test_a_file_that_cannot_be_used_is_refused_with_the_reason(reason):
    with pytest.raises(Unreadable, match=re.escape(reason)):
        read_roster(REFUSED[reason])


def test_a_small_zip_of_a_huge_roster_is_refused():
    with pytest.raises(Unreadable, match="over 20 MB"):
        read_roster(zipped({"a.ros": b" " * (limits.MOST_BYTES + 1)}))


def test_selections_may_be_nested_right_up_to_the_limit():
    (boy,) = read_roster(orks(nested(20))).lines
    assert len(list(boy.and_beneath())) == 20


def test_a_line_has_its_place_in_the_file():
    boss = read_roster(GOFFS).lines[0]
    assert "Boss Nob" in TEXT.splitlines()[boss.number - 1]


def test_a_total_that_disagrees_with_the_files_own_prices_is_reported():
    written = read_roster(GOFFS.replace(b"1044.0", b"900.0"))
    assert written.heads["total"] == "900"
    assert written.remarks == ["The file’s prices add up to 1,044, though its total is 900."]


def priced_or_refused(data):
    """Anything but Unreadable fails the test."""
    with suppress(Unreadable):
        written = read_roster(data)
        game = game_of(game_named(written, ""))
        assert price(written, game, BOOK).verdict.total >= 0


@settings(max_examples=80)
@given(
    st.sampled_from([GOFFS, DWARFS, SAVED_OTHERWISE["zipped"]]),
    st.data(),
    st.integers(0, 40),
    st.binary(max_size=8),
)
def test_damaged_bytes_give_a_list_or_a_clear_error(sample, data, cut, patch):
    at = data.draw(st.integers(0, len(sample)))
    priced_or_refused(sample[:at] + patch + sample[at + cut :])
    priced_or_refused(sample[:at] + patch + sample[at + len(patch) :])


@settings(max_examples=80)
@given(st.sampled_from([GOFFS, DWARFS]), st.data())
def test_any_value_in_any_attribute_gives_a_list_or_a_clear_error(sample, data):
    parts = sample.split(b'"')
    odd = st.sampled_from([b"", b"*", b"0", b"-1", b"100", b"1e9", b"+1 X", b"A - B", b" &amp; "])
    values = st.sampled_from(parts[1::2]) | odd | st.text(max_size=6).map(str.encode)
    for _ in range(3):
        parts[data.draw(st.sampled_from(range(1, len(parts), 2)))] = data.draw(values)
    priced_or_refused(b'"'.join(parts))

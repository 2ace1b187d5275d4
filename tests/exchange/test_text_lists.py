import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaign.exchange.decoding import decode, visible
from campaign.exchange.pricing import price
from campaign.exchange.text_lists import game_named, parse, write
from campaign.exchange.unmatched import KEEP, LEAVE_OUT
from campaign.rules.army import ArmyList, TypedIn, Unit
from campaign.rules.catalogue import BOOK
from campaign.rules.codec import to_json
from campaign.rules.game import GAMES, game_of
from campaign.rules.names import tidy
from campaign.rules.problems import Unreadable
from campaign.rules.written import Line, WrittenList
from tests.support.exchange import DWARFS, LISTS, ORKS

BODY = 'Boss Nob "Grukk"\n  Slugga\n    Weapon reload\nBoy x3\n  Shoota\n'
SHAPE = [
    ("Boss Nob", "Grukk", 1, [("Slugga", "", 1, [("Weapon reload", "", 1, [])])]),
    ("Boy", "", 3, [("Shoota", "", 1, [])]),
]


def shape(lines):
    return [(line.text, line.own_name, line.copies, shape(line.under)) for line in lines]


def priced(text, settle=None):
    written = parse(text)
    return price(written, game_of(game_named(written)), BOOK, *filter(None, [settle]))


def without_ids(roster):
    return re.sub(r"'id': '[^']*'", "", str(to_json(roster)))


@pytest.mark.parametrize(
    "text",
    [
        BODY,
        BODY.replace("\n", "\r\n"),
        BODY.replace("\n", "  \r"),
        BODY.replace("  ", "\t"),
        BODY.replace("  ", "\u00a0\u00a0"),
        "\ufeff" + BODY.replace('"Grukk"', "“Grukk”\u200b"),
        BODY.replace('"Grukk"', "'Grukk'").replace("Boy x3", "3× Boy"),
        BODY.replace("Boy x3", "Boy (x3) - 90 pts").replace("Slugga", "Slugga [10]"),
        BODY.replace("Boy x3", "Boy [30] X3").replace("Shoota", "Shoota: 25 points"),
        BODY.replace("Shoota", "Shoota (25pts)").replace("Slugga", "Slugga – 10"),
        BODY.replace("  Shoota", "  Weapons: Shoota"),
        re.sub(r"(?m)^( *)(?=\S)", r"\1• ", BODY),
        re.sub(r"(?m)^(?=.)", "> ", BODY),
        f"```\n{BODY}---\n# the end\n```",
        '1. **Boss Nob "Grukk"**\n   - Slugga\n     * Weapon reload\n2. Boy x3\n   - Shoota',
        'Boss Nob "Grukk"\n- Slugga\n-- Weapon reload\nBoy x3\n- Shoota',
    ],
)
def test_how_a_list_was_typed_or_pasted_makes_no_difference(text):
    assert shape(parse(text).lines) == SHAPE


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_any_usual_encoding_gives_the_same_text(encoding):
    text = "Player: Zoë O’Neill\n"
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("limit", ["2000", "2,000", "2.000", "2 000 pts", "2000 Points"])
def test_a_limit_can_be_written_in_several_ways(limit):
    assert parse(f"Limit: {limit}").limit == 2000


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Limit: lots", "Line 1: The limit"),
        ("\nBoy x101", "Line 2: The number of copies"),
        ("Boy x0", "from 1 to 100"),
        ("Boy x" + "9" * 1000, "from 1 to 100"),
        ('"Grukk"', "does not say what it is"),
        (ORKS + ORKS, "one list at a time"),
        ("".join(" " * depth + "Boy\n" for depth in range(30)), "20 levels"),
        ("Boy\n" * 5001, "5,000 lines"),
        ("B" * 2001, "2,000 characters"),
        (DWARFS + "Ironclad (Troop) x100\n" * 5, "500 fighters or units"),
        (DWARFS + " A x100\n  B x100\n   C x100", "20,000 things"),
        (DWARFS + "  Colour: red", 'Line 9: "Colour:" means nothing'),
        (ORKS + "  Skills: Dodgy", 'Line 12: There is no skill called "Dodgy".*"Dodge"'),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_read_is_refused_with_the_reason(text, message):
    with pytest.raises(Unreadable, match=message):
        priced(text)


@pytest.mark.parametrize("path", LISTS, ids=lambda path: path.stem)
def test_every_example_copies_as_text_that_reads_back_the_same(path):
    text = path.read_text(encoding="utf-8")
    roster, game = priced(text).roster, game_of(game_named(parse(text)))
    again = priced(write(game.write_list(roster, BOOK))).roster
    assert without_ids(again) == without_ids(roster)


@pytest.mark.parametrize("game", GAMES)
def test_every_name_in_a_catalogue_survives_as_a_line(game):
    names = sorted({row.name for row in game_of(game).catalogue(BOOK)})
    assert [line.text for line in parse(write(WrittenList({}, [*map(Line, names)]))).lines] == names


AWKWARD = ["x2", " ", '"', "'", "#", "- ", "[5]", ": ", "25 pts", "\\", "**", "(typed in)", "1. "]
names = (
    st.lists(st.sampled_from([*AWKWARD, "“", "Zoë", "> ", "Name", "="]), min_size=1, max_size=5)
    .map("".join)
    .map(lambda name: tidy(visible(name)))
    .filter(bool)
)


@given(names, names, names, names)
def test_awkward_names_read_back_as_they_were(team, text, own_name, value):
    item = Line(text, typed_in=True, price=5, fields={"rules": value})
    written = WrittenList({"name": team}, [Line(text, own_name=own_name, copies=2, under=[item])])
    again = parse(write(written))
    assert again.heads == written.heads
    assert shape(again.lines) == shape(written.lines)
    assert replace(again.lines[0].under[0], number=0) == item


def test_an_army_that_is_wholly_typed_in_reads_back_the_same():
    game = game_of("kings-of-war")
    typed = TypedIn('Braves "x2" [3]', 95, game.unit_kinds[0], {"Sp": "5", "Me": "4+"}, "5 pts")
    unit = Unit("a", size="Horde", name="The #1: Best", typed=typed, extras=(TypedIn("Pie", 0),))
    army = ArmyList("", 1500, (unit,))
    assert without_ids(priced(write(game.write_list(army, BOOK))).roster) == without_ids(army)


def test_the_files_own_total_is_compared_with_ours():
    ours = priced(ORKS).verdict.total
    assert not priced(f"{ORKS}Total: {ours} pts").notes
    assert f"Ours is {ours}, which is 5 less." in priced(f"{ORKS}Total: {ours + 5}").notes[0]


def test_a_head_that_nothing_reads_is_pointed_out():
    assert '"Skills: Dodge" was not used' in priced(ORKS + "Skills: Dodge").notes[0]


@pytest.mark.parametrize(
    ("addition", "settlement", "same_as"),
    [
        ("  Zzap stikk [7]", "Choppa", "  Choppa"),
        ("  Zzap stikk [7]", KEEP, "  Zzap stikk (typed in) [7]"),
        ("  Zzap stikk [7]", LEAVE_OUT, ""),
        ("  Skills: Medic, Juggling", "Dodge", "  Skills: Medic, Dodge"),
        ("  Skills: Medic, Juggling", KEEP, "  Skills: Medic\n  Juggling (typed in)"),
        ('Ladd "Zog"', "Yoof", 'Yoof "Zog"'),
    ],
)
def test_an_unknown_name_can_be_mapped_kept_or_left_out(addition, settlement, same_as):
    settled = priced(ORKS + addition, lambda unmatched: settlement)
    assert without_ids(settled.roster) == without_ids(priced(ORKS + same_as).roster)
    assert len(settled.settled) == 1


def test_a_mapped_unit_keeps_its_size_and_a_kept_one_its_price():
    text = DWARFS + "Tin men (Troop) [85]"
    assert priced(text, lambda unmatched: "Ironclad").roster.units[-1].size == "Troop"
    kept = priced(text, lambda unmatched: KEEP)
    assert kept.verdict.total == priced(DWARFS).verdict.total + 85

"""Whatever is done to a file, importing it gives a result or one clear error."""

import io
import json
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign.exchange.force_files import write_force
from campaign.exchange.text_lists import parse
from campaign.exchange.whole_club import write_club
from campaign.rules.game import GAMES
from tests.support.exchange import (
    DWARFS,
    LISTS,
    ORKS,
    SHEET,
    contents,
    shadowwar,
    workbook,
    written,
)

ROSTER = b"""<roster gameSystemName="Shadow War: Armageddon" name="Da Krumpas"
 xmlns="http://www.battlescribe.net/schema/rosterSchema"><forces><force catalogueName="Ork Boyz">
 <selections><selection name="Boss Nob" customName="Grukk" number="1" type="model">
 <costs><cost name="pts" value="160.0"/></costs>
 <selections><selection name="Slugga" number="1" type="upgrade"/></selections></selection>
 <selection name="Boy" number="2" type="model"/></selections></force></forces></roster>"""
SPLINTERS = [
    *(b"", b"\0", b"\xff", b"\n", b"\n  ", b'"', b",", b";", b":", b"<", b"(", b"[", b"\\", b"-"),
    *(
        b" x100",
        b"9" * 30,
        b"0",
        b" [5]",
        b" (typed in)",
        b"\nAllies: Ogres\n",
        "²٣\u2028".encode(),
    ),
]
VALUES = [None, True, -1, 2**70, 1.5, "", "club", "\ud800", [], {}, [[]], {"effect": 1}]


def spliced(data, dice):
    for _ in range(dice.randint(1, 3)):
        start, other = dice.randrange(len(data) + 1), dice.randrange(len(data) + 1)
        piece = dice.choice([*SPLINTERS, data[other : other + 40]])
        data = data[:start] + piece + data[start + dice.choice([0, 0, 1, 8, 80]) :]
    return data


def zipped(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def spliced_inside(data, dice):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    name = dice.choice(list(members))
    return zipped(members | {name: spliced(members[name], dice)})


def with_another_value(data, dice):
    root = holder = json.loads(data)
    while True:
        key = dice.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (holder[key] and isinstance(holder[key], dict | list)) or dice.random() < 0.1:
            holder[key] = dice.choice(VALUES)
            return json.dumps(root).encode()
        holder = holder[key]


def example(prefix):
    return next(path for path in LISTS if path.name.startswith(prefix)).read_bytes()


ROWS = [line.split(",") for line in SHEET.splitlines()]
FILES = {
    "team.txt": (ORKS.encode(), [spliced]),
    "army.txt": (DWARFS.encode(), [spliced]),
    "historical.txt": (example("historical"), [spliced]),
    "chronopia.txt": (example("chronopia-mixed"), [spliced]),
    "team.force": (write_force(parse(ORKS)), [spliced, with_another_value]),
    "team.ros": (ROSTER, [spliced]),
    "team.rosz": (zipped({"team.ros": ROSTER}), [spliced, spliced_inside]),
    "results.csv": (SHEET.encode(), [spliced]),
    "results.xlsx": (workbook(Results=ROWS), [spliced, spliced_inside]),
}


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    path = tmp_path_factory.mktemp("mutations") / "every game.club"
    for game in GAMES:
        shadowwar("new", path, "--game", game, "--campaign", game)
    return path


@pytest.mark.parametrize("name", FILES)
@settings(max_examples=6)
@given(dice=st.randoms(use_true_random=True))
def test_a_mutated_file_is_imported_whole_or_refused(club, name, dice):
    data, mutations = FILES[name]
    before = club.read_bytes()
    copy = written(club.parent, "copy.club", before)
    options = ["--campaign", "shadow-war"] if name.startswith("results") else []
    options += dice.choice([[], ["--keep-unknown", "--overrule", "Anything goes"]])
    path = written(club.parent, name, dice.choice(mutations)(data, dice))
    if shadowwar("import", copy, path, *options).status:
        assert copy.read_bytes() == before
    else:
        assert shadowwar("export", copy, "-o", club.parent / "out.xlsx").status == 0


@pytest.fixture(scope="module")
def export(club):
    path = written(club.parent, "full.club", club.read_bytes())
    for text in (SHEET, ORKS):
        shadowwar("import", path, written(club.parent, "in.txt", text), "--campaign", "shadow-war")
    shadowwar("import", path, written(club.parent, "in.txt", DWARFS))
    return write_club(contents(path))


@settings(max_examples=15)
@given(dice=st.randoms(use_true_random=True))
def test_a_mutated_club_export_makes_a_sound_club_or_none(club, export, dice):
    new = club.parent / "new.club"
    new.unlink(missing_ok=True)
    data = dice.choice([spliced, with_another_value, with_another_value])(export, dice)
    if shadowwar("import", new, written(club.parent, "club.json", data)).status:
        assert not new.exists()
    else:
        assert shadowwar("verify", new).status == 0

import re

import pytest

from campaign.rules.questions import Who
from campaign.sheets.job import DOCUMENTS, Job, usual_paper
from campaign.sheets.printing import typeset
from tests.support.paper import Paper, picture
from tests.support.shadow_war import ORKS, War, orks_and_guard


def printed_everywhere(name):
    """Each document of a campaign where that names a team, its player and its leader."""
    war = orks_and_guard()
    war.do("rename-force", {"force": "Orks", "name": name, "player": Who.named(name)})
    war.do("rename-fighters", {"force": "Orks", "name:Grukk": name})
    subjects = {"game-sheet": war.play({"notes": name}).id, "poster": ""}
    return [Paper(war, one, subjects.get(one, "Orks")) for one in DOCUMENTS]


@pytest.mark.parametrize(
    "name", ["Zażółć Λύκοι Волки Ⴀ☠", "<b>Bob & <img src='a.png'/> &amp; (a\\b)"]
)
def test_names_print_as_typed_in_every_document(name):
    for paper in printed_everywhere(name):
        assert name in paper
        assert (paper.printed.warnings, paper.flaws()) == ((), [])


def test_a_picture_named_in_a_note_is_never_fetched(tmp_path):
    (tmp_path / "a.png").write_bytes(picture(kind="PNG"))
    war, note = orks_and_guard(), f'<img src="{tmp_path / "a.png"}"/>'
    war.play({"notes": note})
    chronicle = Paper(war, "chronicle")
    assert note in chronicle
    assert not any(page.images for page in chronicle.reader.pages)


def test_a_character_that_the_fonts_lack_gets_a_stand_in_and_a_warning():
    for paper in printed_everywhere("Ronin 侍🐉"):
        assert "Ronin ��" in paper
        assert paper.printed.warnings == (
            "The fonts lack these characters, which print as �: 侍 🐉",
        )


def test_right_to_left_writing_gets_a_warning():
    war = War()
    war.enlist("זאבים", ORKS)
    assert "Right-to-left" in Paper(war, "roster").printed.warnings[0]


@pytest.mark.parametrize("name", ["Lord High " * 15 + "Grukk", "W" * 150], ids=len)
def test_long_names_wrap_in_every_document(name):
    for paper in printed_everywhere(name):
        assert name in paper
        assert paper.flaws() == []


@pytest.mark.parametrize("document", ["roster", "cards"])
def test_a_name_longer_than_a_page_flows_on(document):
    war, words = orks_and_guard(), [f"n{number}" for number in range(300)]
    war.do("rename-fighters", {"force": "Orks", "name:Snik": " ".join(words)})
    paper = Paper(war, document, "Orks")
    assert paper.in_order("Wazz", *words, "Nub")
    assert paper.flaws() == []


def test_pages_of_notes_flow_on_with_nothing_lost():
    war, turns = orks_and_guard(), [f"Turn{number}." for number in range(3000)]
    war.play({"notes": " ".join(turns[:2900]) + "\r\n\n" + "\n".join(turns[2900:])})
    chronicle = Paper(war, "chronicle")
    assert chronicle.in_order(*turns)
    assert len(chronicle.pages) > 8
    assert chronicle.flaws() == []


@pytest.mark.parametrize("document", DOCUMENTS)
def test_ink_saving_uses_no_colour_and_no_shading(document):
    war = orks_and_guard()
    war.play()

    def inks(**choice):
        pages = Paper(war, document, **choice).reader.pages
        drawn = b"".join(page.get_contents().get_data() for page in pages)
        found = re.findall(rb"([\d.]+) ([\d.]+) ([\d.]+) (?:rg|RG)", drawn)
        coloured = {ink for ink in found if abs(float(ink[0]) - float(ink[2])) > 0.1}
        return bool(coloured), bool(re.search(rb"\d re f", drawn))

    assert inks()[0]
    assert inks(ink_saving=True) == (False, False)


def test_progress_is_reported_and_can_stop_the_work():
    war, seen = orks_and_guard(), []

    def report(done, total):
        seen.append((done, total))
        if len(seen) == 5:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        typeset(war.club, war.id, Job(), report)
    assert seen[:2] == [(0, 2), (1, 2)]


@pytest.mark.parametrize(
    ("locale", "paper"),
    [
        ("en_US.UTF-8", "letter"),
        ("fr_CA", "letter"),
        ("English_United States", "letter"),
        ("en_GB", "a4"),
        ("pl_PL", "a4"),
        ("C", "a4"),
        ("", "a4"),
    ],
)
def test_the_usual_paper_follows_the_locale(locale, paper):
    assert usual_paper(locale) == paper

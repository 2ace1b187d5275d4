import pytest

from campaign.club.club import Club
from campaign.club.history.timeline import Timeline
from campaign.club.hobby import MOST_CHARACTERS
from campaign.club.journal import CLUB
from campaign.club.showcase import Showcase
from campaign.exchange.site import publish
from campaign.rules.problems import Refusal
from tests.support.armies import War
from tests.support.paper import Paper, picture
from tests.support.shadow_war import orks_and_guard

TALE = "They hold the <b>last</b> bridge.\n\nNobody remembers why."


def shown(war, force):
    return Showcase(war.club, war.season, force)


def write(war, force, text=TALE, jpeg=b""):
    with war.club.acting() as batch:
        shown(war, force).change(batch, text, jpeg)


def paint(war, force, *members):
    kind, whose = shown(war, force).entry("painted")
    war.club.do(war.club.stream_for(kind, war.id), kind, whose | {"painted": members})


def dwarfs():
    war = War.begin()
    roster = war.roster("Dwarfs", 'Ironclad (Regiment) "Old Guard"', "Ironclad (Troop)")
    return war, war.enlist("Karak Watch", roster)


def orks():
    return orks_and_guard(), "Orks"


@pytest.mark.parametrize("begin", [dwarfs, orks])
def test_text_and_picture_are_kept_changed_apart_and_undone_together(begin):
    war, force = begin()
    write(war, force, jpeg=picture())
    write(war, force, "Shorter.", picture())
    assert len(war.club.storage.written_by(war.club.head)) == 1
    kept = Showcase(again := Club(war.club.storage), again.season(war.id), force)
    assert (kept.text, kept.picture) == ("Shorter.", picture())
    write(war, force, "")
    assert (shown(war, force).text, shown(war, force).picture) == ("", b"")
    war.club.undo()
    assert (shown(war, force).text, shown(war, force).picture) == ("Shorter.", picture())


def test_an_army_takes_its_background_and_its_paint_into_the_next_campaign():
    war, force = dwarfs()
    write(war, force, jpeg=picture())
    paint(war, force, war.units(force)[0].id)
    spring = War.begin(club=war.club, name="Spring")
    later = shown(spring, war.club.do(spring.id, "enter-army", {"army": war.army(force).id}).id)
    assert (later.text, later.picture) == (TALE, picture())
    assert (later.painted, later.progress) == (["Old Guard"], "1 of 2")


def test_what_was_written_on_paper_stays_with_the_army_until_it_is_removed():
    war = War.begin()
    write(war, force := war.paper("Pencilled", "Sam"), jpeg=picture())
    war.enlist("Pencilled", war.roster("Dwarfs", "Ironclad (Regiment)"))
    assert (shown(war, force).text, shown(war, force).picture) == (TALE, picture())
    write(war, force, "")
    assert (shown(war, force).text, shown(war, force).picture) == ("", b"")


def test_a_unit_is_still_painted_when_it_comes_back_to_a_list():
    war, force = dwarfs()
    guard, troop = war.units(force)
    paint(war, force, troop.id)
    war.revise(force, guard)
    paint(war, force, guard.id)
    war.revise(force, guard, troop)
    assert shown(war, force).progress == "2 of 2"
    paint(war, force, troop.id)
    assert Timeline(war.club, CLUB).story(guard.id) == ["Painted.", "No longer marked as painted."]


def test_a_background_has_a_limit():
    with pytest.raises(Refusal, match="20,000 characters; this has 20,001"):
        write(*dwarfs(), "x" * (MOST_CHARACTERS + 1))


@pytest.mark.parametrize("begin", [dwarfs, orks])
def test_the_chronicle_and_the_site_show_it_all(begin, tmp_path):
    war, force = begin()
    write(war, force, jpeg=picture())
    (first, name), *others = shown(war, force).members.items()
    paint(war, force, first)
    paper = Paper(war, "chronicle", force)
    assert paper.in_order("the <b>last</b> bridge", f"Painted, 1 of {1 + len(others)}: {name}.")
    assert len(paper.reader.pages[0].images) == 1
    assert not Paper(war, "chronicle", force, photos=False).reader.pages[0].images
    publish(war.club, tmp_path)
    (jpeg,) = tmp_path.rglob("*.jpg")
    page = jpeg.with_suffix(".html").read_text(encoding="utf-8")
    assert jpeg.read_bytes() == picture()
    assert jpeg.name in page
    assert "the &lt;b&gt;last&lt;/b&gt; bridge" in page


def test_only_a_long_chronicle_has_a_title_page():
    war, force = dwarfs()
    war.fight(force, "guest", {"winner": "0"})
    short = Paper(war, "chronicle", force)
    assert short.printed.pages == 1
    assert short.in_order("Karak Watch", "The army was raised", "Victory over Guest")
    write(war, force, "An old grudge. " * 1300)
    long = Paper(war, "chronicle", force)
    assert "grudge" not in long.pages[0]
    assert not long.flaws()


def test_a_picture_that_cannot_be_read_is_left_off_with_a_warning():
    war, force = dwarfs()
    write(war, force, jpeg=picture()[:200])
    warnings = Paper(war, "chronicle", force).printed.warnings
    assert warnings == ("The photo of Karak Watch cannot be read, so it is left off.",)

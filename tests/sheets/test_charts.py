from io import BytesIO

from defusedxml import ElementTree
from pypdf import PdfReader
from reportlab.graphics import renderPDF

from campaign.club.league.race import Race, Runner
from campaign.sheets.charts import race_drawing, race_svg


def race_of(*names):
    runners = (Runner(name, name, ((0, 0), (4, 12 - n))) for n, name in enumerate(names))
    return Race("Caches", 4, 15, tuple(runners))


def texts(svg):
    return [(one.text or "").strip() for one in ElementTree.fromstring(svg).findall(".//{*}text")]


def test_names_stay_text_in_the_svg():
    svg = race_svg(race_of("<script>a(1)</script>", 'Żółć & "Co"', "Bell\x07"), width=900)
    assert "<script" not in svg
    assert {"<script>a(1)</script>", 'Żółć & "Co"', "Bell?"} <= set(texts(svg))


def test_lines_in_the_svg_are_not_filled_in():
    assert ElementTree.fromstring(race_svg(race_of("Reds"))).get("fill") == "none"


def test_the_key_names_the_leaders_and_shortens_long_names():
    labels = texts(race_svg(race_of("W" * 90, *"BCDEFGHIJ")))
    assert {"B", "H", "Target: 15"} <= set(labels)
    assert "I" not in labels
    assert any(label.startswith("WWW") and label.endswith("…") for label in labels)


def test_the_drawing_goes_on_paper_with_its_key():
    pdf = renderPDF.drawToString(
        race_drawing(race_of("<b>Reds", "Blues"), 400, 200, ink_saving=True)
    )
    text = PdfReader(BytesIO(pdf)).pages[0].extract_text()
    assert all(word in text for word in ("<b>Reds", "Blues", "Caches"))


def test_a_campaign_with_no_games_still_has_axes():
    assert "League points" in texts(race_svg(Race("League points", 0, None, ())))

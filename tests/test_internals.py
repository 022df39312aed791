"""Where printgen relies on a library's internals. A failure here means that a new version has changed them."""

import re

from PIL import Image

from printgen.graphics.bidi_levels import in_visual_order
from printgen.inputs.photos import read_photo


def test_weasyprint_lets_every_stand_in_be_swapped_for_its_drawing(build):
    page = build("tables: [{name: Snacks, rows: [Jam, Toast]}]")["tables"].reader.pages[0]
    things = [thing.get_object() for thing in page["/Resources"]["/XObject"].values()]
    assert {thing["/Subtype"] for thing in things} == {"/Form"}
    assert any(b" c " in thing.get_data() for thing in things)


def test_reportlab_lets_a_font_of_blanks_carry_any_letter(build):
    built = build("consequences: {standard: false, cards: [{name: नमक, text: 🦖}]}", only="consequences")
    assert "नमक" in built["consequences"].text
    assert "🦖" in built["consequences"].reader.pages[0].extract_text()


def test_reportlab_takes_a_jpeg_as_it_is_and_lends_its_codes_for_kerned_text(write, build):
    Image.new("RGB", (30, 30), "orange").save(photo := write(b"", "me.png"))
    cards = "consequences: {standard: false, cards: [{name: AVATAR, picture: me.png}]}"
    pdf = build(cards, only="consequences")["consequences"]
    assert read_photo(photo.read_bytes(), photo, None).jpeg in pdf.path.read_bytes()
    assert re.search(rb"\[<41> -?[\d.]+ <56>", pdf.reader.pages[0].get_contents().get_data())
    assert "AVATAR" in pdf.text


def test_python_bidi_gives_each_letters_place_and_direction():
    assert in_visual_order("a אב", backwards=False) == [(0, 0), (1, 0), (3, 1), (2, 1)]

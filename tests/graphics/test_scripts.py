import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from printgen.graphics import installed_fonts
from printgen.graphics.fonts import Fonts, clusters
from printgen.graphics.shaping import reads_backwards, shape
from tests.inputs.helpers import ZOE, card, only

NAMES = ["Łucja", "Даша", "Νίκος", "ليلى حسن", "נועה", "प्रिया", "Mia 🦄"]


def extracted(pdf):
    return "".join("".join(page.extract_text() for page in pdf.reader.pages).split())


def font_names(pdf):
    fonts = (font for page in pdf.reader.pages for font in page["/Resources"]["/Font"].values())
    return {font["/BaseFont"].split("+")[1] for font in fonts}


def glyphs(text, backwards=False):
    return [glyph.number for run in shape(text, Fonts(), "body", backwards) for glyph in run.placed_glyphs()]


@pytest.fixture
def chinese_font(tmp_path):
    """A font with one letter, 李."""
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    pen.lineTo((500, 800))
    pen.lineTo((900, 0))
    pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "li"])
    builder.setupCharacterMap({ord("李"): "li"})
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "li": pen.glyph()})
    builder.setupHorizontalMetrics({".notdef": (500, 0), "li": (1000, 100)})
    builder.setupHorizontalHeader(ascent=900, descent=-100)
    builder.setupNameTable({"familyName": "Plum Sans", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    builder.save(tmp_path / "plum.ttf")
    return tmp_path / "plum.ttf"


@pytest.fixture
def install(monkeypatch):
    return lambda *paths: monkeypatch.setattr(
        installed_fonts, "installed_fonts", lambda: [installed_fonts.Font(path, is_bundled=False) for path in paths]
    )


def test_f_and_i_stay_two_letters(build):
    built = build("{system: sips, name: Fifi Griffin, attributes: random, power: {name: Flies off, die: d6}}")
    assert "Fifi Griffin" in built["sheets"].text


def test_names_in_every_script_are_on_sheets_cards_and_stand_ups(build):
    people = ", ".join(
        f"{{system: sips, name: {name}, attributes: random, power: random, sheet: card}}" for name in NAMES
    )
    cards = ", ".join(f"{{name: {name}}}" for name in NAMES)
    text = f"characters: [{people}]\nconsequences: {{standard: false, cards: [{cards}]}}\n"
    built = build(
        text + f"space_pirates: {{crew: [{', '.join(NAMES[1:])}]}}", only=["sheets", "consequences", "tokens"]
    )
    for part, names in (("sheets", NAMES), ("consequences", NAMES), ("tokens", NAMES[1:])):
        text = extracted(built[part])
        assert [name for name in names if name.replace(" ", "") not in text] == [], part


def test_sheets_use_only_the_bundled_fonts_whatever_is_installed(build):
    pdf = build(ZOE.replace("Zoë", "נועה 👩‍🚀 👍🏽 🇬🇧 1️⃣") + "player: ليلى ❤️", only="sheets")["sheets"]
    assert [name for name in font_names(pdf) if not name.startswith(("Andika", "Fredoka", "Noto"))] == []


def test_arabic_letters_join_and_run_from_the_right():
    assert set(glyphs("ليل")).isdisjoint(glyphs("ل"))
    runs = shape("ليلى Max נועה", Fonts(), "body", backwards=True)
    assert " ".join(run.text for run in runs).split() == ["נועה", "Max", "ليلى"]


def test_brackets_in_a_right_to_left_line_face_each_other():
    assert glyphs("נועה (Noa)", backwards=True)[:5] == glyphs("(Noa)")


def test_an_english_line_that_starts_with_an_arabic_name_runs_forwards():
    assert reads_backwards("שלום, Max!")
    assert not reads_backwards("ليلى can help with this")


@pytest.mark.parametrize("letters", ["क्ष", "👩‍🚀", "👍🏽", "🇬🇧", "👨‍👩‍👧"])
def test_conjuncts_and_joined_emoji_are_one_shape(letters):
    assert len(glyphs(letters)) == 1
    assert glyphs(letters) != [0]


def test_a_letter_that_no_font_has_names_itself_its_field_and_the_setting(check, install):
    install()
    problem = only(check(ZOE.replace("Zoë", "李")))
    assert problem.line == 2
    assert all(word in str(problem) for word in ("李", "U+674E", '"name"', '"font:"'))


@pytest.mark.parametrize("setting", ["font: plum.ttf", "font: Plum Sans", ""])
def test_a_named_or_installed_font_draws_what_the_bundled_ones_lack(write, build, install, chinese_font, setting):
    install(*[] if ".ttf" in setting else [chinese_font])
    write(ZOE.replace("Zoë", "李"), "li.yaml")
    built = build(f"{setting}\ncharacters: [li.yaml]\n" + card("name: 李"), only=["sheets", "consequences"])
    assert all("李" in extracted(built[part]) for part in ("sheets", "consequences"))


def test_a_file_that_is_no_font_is_refused(write, check):
    write("words", "plum.ttf")
    assert "not a font" in only(check("font: plum.ttf")).message


def test_a_40_letter_name_shrinks_and_600_letters_on_a_card_are_an_error(build, check):
    name = "Wolfeschlegelsteinhausenbergerdorff-Jone"
    assert name in extracted(build(card(f"name: {name}"), only="consequences")["consequences"])
    assert name in extracted(build(ZOE.replace("Zoë", name), only="sheets")["sheets"])
    problem = only(check(card("name: Chatty", "text: " + "Wibble wobble. " * 40)))
    assert (problem.line, 'the card "Chatty"' in problem.message) == (5, True)


def test_more_skills_than_the_sheet_has_room_for_all_print(build):
    skills = [f"Skill{number}x" for number in range(40)]
    text = ZOE.replace("Animals: 3", ", ".join(f"{skill}: 1" for skill in skills)) + "house_rules: true"
    printed = build(text, only="sheets")["sheets"].text
    assert [skill for skill in skills if skill not in printed] == []


def test_a_conjunct_is_one_letter():
    assert clusters("क्षत्रिय") == ["क्ष", "त्रि", "य"]

import math
import zlib
from random import Random

import pytest
import zxingcpp
from PIL import ImageChops

from printgen.core.print_settings import PrintSettings
from printgen.core.tables import Table
from printgen.graphics.qr import MOST_BYTES, table_code
from printgen.scenario.load import load

LONG = "tables:\n- name: Long\n  rows:\n" + "".join(f"  - Surprise number {face} of many\n" for face in range(1, 101))


def test_a_table_is_printed_in_full_with_a_code_that_holds_it(build):
    (page,) = build("tables: [{name: 'Snack: Crème?', die: d6, rows: {1-4: Jam & toast, 5-6: Чай}}]")["tables"].pages
    assert "Jam & toast Чай" in page.text
    assert page.codes() == ["d6 Snack: Crème?\n1-4 Jam & toast\n5-6 Чай"]


def test_a_table_too_long_for_a_code_is_printed_with_a_warning_and_no_code(build):
    built = build(LONG, only="tables")
    (warning,) = built.kit.warnings
    assert "base_url" in warning.fix
    assert all(f"Surprise number {face} of" in built["tables"].text for face in range(1, 101))
    assert [code for page in built["tables"].pages for code in page.codes()] == []
    assert built["tables"].faults() == []


def test_with_a_base_url_any_table_has_a_code_that_is_a_link(build):
    built = build(LONG, only="tables", base_url="https://example.org/our games")
    (code,) = built["tables"].pages[0].codes()
    assert code.startswith("https://example.org/our%20games/long-")
    assert {link.get_object()["/A"]["/URI"] for link in built["tables"].reader.pages[0]["/Annots"]} == {code}
    assert built.kit.warnings == ()


def test_with_a_website_a_code_is_a_link_that_holds_the_table_after_its_hash(build):
    text = "tables: [{name: Crème, icon: 🍪, die: d6, rows: {1-5: {text: Jam, icon: t-rex}, 6: Чай}}]"
    (page,) = build(text, website="https://example.org/games")["tables"].pages
    ((address, digits),) = (code.split("#1") for code in page.codes())
    packed = int(digits).to_bytes(math.ceil(int(digits).bit_length() / 8))
    assert address == "https://example.org/games/roll/"
    assert zlib.decompress(packed).decode() == "en\n0 6*1\nCrème\t🍪\n1 5\tJam\t🦖\n6\tЧай"


def test_the_longest_link_that_holds_a_table_keeps_its_modules_printable():
    settings, letters = PrintSettings(website="https://example.org/games"), Random(1)
    text, widths = "", []
    while code := table_code(Table.model_validate({"name": "T", "rows": {"1": text or "x", "2": "y"}}), settings):
        widths.append(min(numbers[0] for _, numbers in code.items[1].outline if numbers) / 4)
        text += "".join(letters.choices("语言表格骰子abcdefghijklmnopqrstuvwxyz", k=1 if len(text) > 240 else 30))
    assert 0.6 <= min(widths) < 0.62


@pytest.mark.parametrize("margin", [13, 17])
def test_rows_stay_beside_their_code_whatever_the_margins(build, margin):
    assert len(build(f"margins: {margin}\nspace_pirates: {{}}", only="tables")["tables"].pages) == 1


def test_idea_tables_are_printed_on_request_each_with_a_code(build):
    tables = build("extras: [skill ideas, Super-Powers, adventure_ideas]", only="tables")["tables"]
    names = sorted(code.splitlines()[0].split(" ", 1)[1] for page in tables.pages for code in page.codes())
    assert names == ["Adventure ideas", "Skill ideas", "Super powers"]


@pytest.mark.parametrize("length", [1, 100, MOST_BYTES - 9])
def test_modules_are_at_least_six_tenths_of_a_millimetre(length):
    code = table_code(Table.model_validate({"name": "T", "rows": {"1-2": "x" * length}}), PrintSettings())
    quiet_zone = min(numbers[0] for _, numbers in code.items[1].outline if numbers)
    assert quiet_zone / 4 >= 0.6
    assert code.width <= 42.001


def test_several_dice_print_how_to_roll_and_the_odds_and_need_real_dice(build):
    text = """
        tables:
        - {name: Mood, die: d4+d8, rows: {2-3: Glum, 4-12: Glad}}
        - {name: Market, rows: {11-16: Figs, 21-66: Kites}}
        - {name: Cave, rows: {01-99: Bats, 00: Gold}}
    """
    (page,) = build(text, only="tables")["tables"].pages
    wanted = ("d4 + d8", "9%", "91%", "a d6 twice", "17%", "83%", "99%", "two zeros", "iPhone")
    assert [words for words in wanted if words not in page.text] == []
    assert "d4+d8 Mood\n2-3 Glum\n4-12 Glad" in page.codes()


def test_the_dice_of_a_sum_are_each_needed(write):
    night = load([write("tables: [{name: A, die: d4+d8, rows: {2-12: a}}, {name: B, rows: {11-66: b}}]")])
    assert night.dice == {4, 6, 8}


def test_text_beyond_ascii_names_its_encoding(build):
    """Without a byte order mark, zbar guesses, and garbles it."""
    (page,) = build("tables: [{name: Käse, rows: [It’s, b]}]", only="tables")["tables"].pages
    (code,) = zxingcpp.read_barcodes(page.picture(8))
    assert code.bytes == "d2 Käse\n1 It’s\n2 b".encode("utf-8-sig")


def test_consequences_show_their_cards_pictures_unless_the_family_chose_an_icon(write):
    text = """
        characters: [{system: sips, name: Wren, attributes: random, power: random}]
        consequences: {cards: [{name: Sad, icon: 🌧}]}
    """
    (table,) = load([write(text)]).tables
    scenes = {row.text: table.scene(row) for row in table.in_order}
    assert (scenes["Tired"], scenes["Sad"]) == ("tired", None)


def test_the_consequence_table_fills_a_page_that_it_has_to_itself(build):
    hero = "{system: sips, name: Wren, attributes: random, power: random}"
    (page,) = build(hero, only="tables", paper="letter", language="de")["tables"].pages
    above_footer = page.picture(1).crop((0, 0, page.size[0], page.size[1] - 25))
    assert ImageChops.invert(above_footer).getbbox()[3] > 0.8 * page.size[1]
    assert list(page.faults()) == []

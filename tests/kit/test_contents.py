import re

from printgen.graphics.geometry import Box
from printgen.render.pieces.cutting import Cutting, minutes_for, straight_cuts

PIP = "characters: [{system: sips, name: Pip, attributes: random, skills: random, power: random}]\n"
TABLE = "tables: [{name: Snacks, rows: [Jam, Toast]}]\n"
CARDS = "consequences: {copies: 1}\n"


def first_page(built):
    return built["kit"].pages[0].text.replace("\N{NO-BREAK SPACE}", " ")


def test_the_first_page_counts_this_very_kit(build):
    built = build(PIP, adventure="runaway-egg")
    text = first_page(built)
    assert f"In this kit: {len(built['kit'].pages)} sheets" in text
    for part, title in {"guide": "Guide", "map": "Picture map", "sheets": "Character sheets"}.items():
        assert f"{title} {len(built[part].pages)} sheet" in text
    cards = sum(len(page.cuts(63.5, 88.9)) for page in built["consequences"].pages)
    assert f"Cards to keep {len(built['consequences'].pages)} sheets {cards} cards" in text
    assert re.search(r"About \d+ minutes with scissors\. No glue\..*5 stand-ups, 1 reward", text)
    assert "The Egg That Ran Away" in text


def test_a_kit_of_tables_shares_its_one_sheet(build):
    built = build(TABLE)
    assert len(built["kit"].pages) == 1
    assert all(words in first_page(built) for words in ("In this kit: 1 sheet", "Nothing to cut.", "Snacks"))


def test_a_kit_of_cards_gets_a_cover_and_the_dice_that_it_asks_for(build):
    built = build(CARDS + "extras: [dice]")
    assert built.kit.sheets["guide"] == 1
    assert f"In this kit: {len(built['kit'].pages)} sheets" in first_page(built)
    assert all(words in first_page(built) for words in ("6 dice", "glue or tape"))
    assert built["guide"].faults() == []


def test_one_part_by_itself_has_no_contents(build):
    assert "In this kit" not in build(TABLE, only="tables")["tables"].text


def test_neighbours_share_their_cuts():
    sheet = Box(10, 10, 90, 90)
    assert straight_cuts(sheet.grid(3, 3)) == 4 + 3 * 4
    assert straight_cuts(sheet.grid(3, 3, gap=2)) == 6 + 3 * 6
    assert minutes_for([Cutting("cards", 9, 16), Cutting("boxes", 1, 0, folds=2, joins=3)]) == 4


def test_a_games_guide_still_fits_one_page_below_the_contents(build):
    first = build(PIP + "space_pirates: {scale: micro}", paper="letter")["guide"].pages[0].text
    assert all(words in first for words in ("In this kit", "How to play SIPS", "Celebrim"))

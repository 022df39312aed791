import pytest

from printgen.kit.tools import printer_for
from printgen.scenario.load import load

PARTY = """
rocket_house: {special_die: d20, bank: 4, secret_focus: true, knock_out: true}
characters:
  - system: rocket-house
    name: Fern <R&D>
    traits: {Willpower: 4, Strength: 2, Athletics: 5}
    powers: [Future Sight]
  - {system: rocket-house, name: Pip, sheet: pictures, traits: random, powers: random}
  - {system: rocket-house, name: Clover, setting: storybook, powers: [Fairy Luck, Second Sight, Spells, Animal Talk]}
  - {system: rocket-house, name: Blob, sheet: card}
"""


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_sheet_and_the_guide_take_one_page_and_show_the_rules_in_force(build, paper):
    kit = build(PARTY, paper=paper, only=["sheets", "guide"])
    fern, pip, clover, small_cards = kit["sheets"].pages
    for words in ("Fern <R&D>", "Fatigue", "11", "4+", "2+", "5+", "6+", "in secret", "after the reveal", "At 4"):
        assert words in fern.text
    assert "Count the evens" not in pip.text
    assert "Swordplay" in clover.text
    assert "Blob" in small_cards.text
    assert fern.codes() == []
    [guide] = kit["guide"].pages
    assert all(words in guide.text for words in ("d20", "At 4", "Knocked Out", "Tales from the Rocket House"))
    assert not kit["sheets"].faults() + kit["guide"].faults()


def test_a_blank_sheet_has_fields_and_nothing_of_the_character(build):
    kit = build("{system: rocket-house, name: Fern}", only="sheets", paper="letter", blank=True, fillable=True)
    sheets = kit["sheets"]
    [page] = sheets.pages
    assert "Piloting" in page.text
    assert "Fern" not in page.text
    assert len(sheets.reader.get_fields()) > 8 * 8


def test_a_pool_is_so_many_dice_with_no_numbers_to_take_for_a_result(build):
    text = build("{system: rocket-house, name: Fern, traits: {Aim: 5}}", only="sheets")["sheets"].text
    assert "Aim Very Good" in text
    assert "1 2 3" not in text


def test_every_trait_of_a_large_setting_prints(build):
    traits = [f"Knack{letter}" for letter in "ABCDEFGHIJKLMNOP"]
    text = f"{{system: rocket-house, name: Peg, setting: {{name: Big, traits: [{', '.join(traits)}]}}}}"
    printed = build(text, only="sheets")["sheets"].text
    assert all(trait in printed for trait in traits)


def test_the_mat_holds_two_rows_of_real_dice(build):
    for page in build(PARTY, paper="letter", only="sheets")["sheets"].pages[:3]:
        trays = [box for box in page.outlines() if box[1] > 200 and box[2] > 70 and box[3] >= 32]
        assert len(trays) >= 2


def test_the_heroes_star_on_every_card(write):
    heroes = "{system: rocket-house, appearance: random, name: A}, {system: rocket-house, appearance: random, name: B}"
    night = load([write(f"{{rocket_house: {{knock_out: true}}, characters: [{heroes}]}}")])
    figures, (deck,) = printer_for(night).artist.figures, night.decks
    assert all(figures.icon_of(card.scene) == card.icon for card in deck.cards)
    stunned = [card.heroes[0] for card in deck.cards if card.name == "Stunned"]
    assert stunned == [member.character.appearance for member in night.party]

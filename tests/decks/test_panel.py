import pytest
from PIL import Image

from printgen.graphics.figures import Figures
from printgen.scenario.load import load

POKER = (63.5, 88.9)
PALE, DARK_BROWN = (0xFF, 0xE9, 0xDC), (0x8E, 0x5D, 0x40)
PARTY = """
characters:
  - {system: sips, name: Ida, attributes: random, power: random, appearance: {skin: pale}}
  - {system: sips, name: Ole, attributes: random, power: random, appearance: {skin: dark-brown}}
"""


def card_pictures(pdf, size=POKER, per_mm=4):
    for page in pdf.pages:
        picture = page.picture(per_mm)
        for x, y, width, height in page.cuts(*size):
            yield picture.crop([round(per_mm * length) for length in (x, y, x + width, y + height)])


def amount(picture, colour):
    return {found: count for count, found in picture.getcolors(picture.width * picture.height)}.get(colour, 0)


def test_every_bundled_card_has_a_scene(write):
    night = "adult_consequences: true\nrocket_house: {knock_out: true}\n"
    heroes = "characters: [{system: rocket-house}, {system: sips, stage: adult}]"
    cards = [card for deck in load([write(night + heroes)]).decks for card in deck.cards]
    figures = Figures()
    assert {card.scene for card in cards} == set(figures.names("scenes"))
    assert [card.name for card in cards if figures.icon_of(card.scene) != card.icon] == []


def test_the_heroes_take_turns_on_the_cards(build):
    cards = list(card_pictures(build(PARTY, only="consequences")["consequences"]))[:16]
    assert sum(amount(card, DARK_BROWN) > 200 for card in cards) == 8
    assert sum(amount(card, PALE) > 200 for card in cards) == 8


@pytest.mark.parametrize(("card", "is_drawn"), [("text: Yawn.", True), ("icon: 😴", False), ("icon: 🐸", False)])
def test_a_familys_own_emoji_is_kept(build, card, is_drawn):
    deck = f"consequences: {{standard: false, cards: [{{name: Tired, {card}}}]}}"
    first = next(card_pictures(build(PARTY + deck, only="consequences")["consequences"]))
    assert (amount(first, PALE) > 200) == is_drawn


def test_an_emoji_from_a_look_is_kept(build, write):
    write("sips: {deck: {standard: {skinned_knees: {icon: 🐸}}}}", "look/words.yaml")
    first = next(card_pictures(build(PARTY + "look: look", only="consequences")["consequences"]))
    assert amount(first, PALE) < 20


@pytest.mark.parametrize(("name", "size"), [("mini", (44.5, 63.5)), ("poker", POKER), ("tarot", (69.9, 120.7))])
@pytest.mark.parametrize("pixels", [(300, 100), (200, 200), (100, 300)])
def test_nothing_covers_any_of_a_photo(build, write, name, size, pixels):
    Image.new("RGB", pixels, (255, 0, 255)).save(write(b"", "sun.png"))
    deck = "{standard: false, cards: [{name: Sunburn, picture: sun.png, lasting: true}]}"
    text = f"card_size: {name}\nadult_consequences: true\nconsequences: {deck}"
    green = next(card_pictures(build(text, only="consequences")["consequences"], size)).getchannel("G")
    left, top, right, bottom = green.point(lambda value: 255 * (value < 10)).getbbox()
    assert green.crop((left + 2, top + 2, right - 2, bottom - 2)).getextrema()[1] < 10


def test_the_panels_of_a_deck_are_equally_tall(build):
    texts = ("Hic.", "Hic! " * 12, "Hic! " * 20)
    cards = ", ".join(f"{{name: Card {len(text)}, text: '{text}', colour: blue}}" for text in texts)
    pdf = build(f"consequences: {{standard: false, cards: [{cards}]}}", only="consequences")["consequences"]
    tinted = [amount(card.crop((18, 0, 19, card.height)), (0xED, 0xF6, 0xFF)) for card in card_pictures(pdf)][:3]
    assert max(tinted) - min(tinted) <= 2 < min(tinted)

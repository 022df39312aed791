import pytest

from printgen.decks.design import design_decks
from printgen.decks.picture_words import picture_for, picture_for_stat
from printgen.graphics.icons import find_emoji
from printgen.inputs.content import ContentFiles
from printgen.inputs.vocabulary import vocabulary
from printgen.scenario.load import load
from tests.inputs.helpers import only

TREASURES = """\
Our hoard,,,,,
Title,Qty,Type,Description,Value,Weight
Gold Crown,1,Treasure,Choose the way.,50,2
Potion of Giggles,2,Magic,Nobody stays cross.,15,
Silver Ring,1,treasure,,"1,000",0
"""
DECK = "decks: [{name: Treasures, cards: treasures.csv, stats: [value, weight]}]\n"
TYPED = """\
decks:
  - name: Treasures
    stats: Value, Weight
    cards:
      - {name: Gold Crown, kind: Treasure, text: Choose the way., value: 50, weight: 2}
      - {title: Potion of Giggles, qty: 2, type: Magic, text: Nobody stays cross., stats: {Value: 15}}
      - {name: Silver Ring, kind: treasure, value: "1,000", weight: 0}
"""


@pytest.fixture(autouse=True)
def _treasures(write):
    write(TREASURES, "treasures.csv")


@pytest.fixture
def designed(write):
    def design(text):
        rainbow = ["yellow", "blue", "red", "green", "purple", "orange"]
        return design_decks(load([write(text)]).scenario.decks, rainbow, ContentFiles().words("decks"))

    return design


def test_a_card_has_what_its_row_has_and_nothing_of_a_consequence(build):
    built = build(DECK, only="decks")
    text = built["decks"].text
    assert "Treasure Gold Crown Choose the way. 50 Value 2 Weight" in text
    assert text.count("Magic Potion of Giggles Nobody stays cross. 15 Value") == 2
    assert "Silver Ring 1,000 Value 0 Weight" in text
    assert "+2" not in text
    assert (len(built["decks"].pages[0].cuts(63.5, 88.9)), built.kit.warnings) == (9, ())


def test_a_list_prints_the_same_as_a_spreadsheet(build):
    assert len({build(text, only="decks")["decks"].path.read_bytes() for text in (DECK, TYPED)}) == 1


@pytest.mark.parametrize(("size", "cut"), [("mini", (44.5, 63.5)), ("bridge", (57.2, 88.9)), ("tarot", (69.9, 120.7))])
def test_each_size_has_everything_and_just_the_blanks_asked_for(build, size, cut):
    deck = build(DECK.replace("}]", ", blanks: 1}]") + "bleed: 2", only="decks", card_size=size)["decks"]
    assert sum(len(page.cuts(*cut)) for page in deck.pages) == 5
    assert "Gold Crown Choose the way. 50" in " ".join(deck.reader.pages[0].extract_text().split())
    assert deck.faults() == []


def test_one_long_value_leaves_room_for_the_others_and_too_many_are_an_error(build, check):
    stats = "{Level: 1, Casting time: 1 action, Range: 30 feet, Duration: 'Concentration, up to 1 minute'%s}"
    deck = f"decks: [{{name: Spells, cards: [{{name: Zap, text: A hand appears and fetches it., stats: {stats}}}]}}]"
    assert "30 feet Range Concentration, up to 1 minute Duration" in build(deck % "", only="decks")["decks"].text
    more = "".join(f", Another long heading {number}: 1" for number in range(4))
    assert 'too long for the card "Zap"' in check("card_size: mini\n" + deck % more)[0].message


def test_each_deck_has_its_own_back_and_box(build):
    text = "decks: [{name: Spells, cards: [Zap]}, {name: Chores, cards: [Sweep]}]\nbacks: duplex\nextras: [boxes]"
    pages = [page.text for page in build(text, only="decks")["decks"].pages if page.text]
    assert [(page.count("Spells") == 9, page.count("Chores") == 9) for page in pages[1::3]] == [
        (True, False),
        (False, True),
    ]
    assert ("Spells" in pages[2], "Chores" in pages[5]) == (True, True)


def test_kinds_share_a_colour_and_a_picture_and_decks_do_not(designed):
    treasures, more = designed(DECK.replace("}]", "}, {name: More treasure, cards: [{name: Hat, colour: Teal}]}]"))
    crown, potion, ring = treasures.cards
    assert (crown.colour, crown.kind) == (ring.colour, ring.kind)
    assert crown.colour != potion.colour
    assert crown.kind.icon != potion.kind.icon
    assert treasures.colour != more.colour
    assert more.cards[0].colour == "blue"


def test_a_card_with_no_picture_of_its_own_takes_its_kinds_and_then_its_decks(designed):
    cards = "[{name: Sword, icon: 🐸}, Sword, {name: Zzyzx, kind: Fire}, Zzyzx]"
    (deck,) = designed(f"decks: [{{name: Spells, cards: {cards}}}]")
    assert [card.icon for card in deck.cards] == ["🐸", "🗡", "🔥", "🪄"]


def test_a_name_finds_its_picture():
    pictures = {
        "Gold Crown": "👑",
        "Ring of Fire": "💍",
        "Dragon Egg": "🥚",
        "Feed the cats": "🐈",
        "Ice cream": "🍨",
        "Goldkrone": "👑",
        "Waldeule": "🦉",
        "Poción de vida": "🧪",
        "Épée magique": "🗡",
        "Lucky thing": "🍀",
        "Pizza": "🍕",
        "Pillow fights": "🛏",
        "Digging": "⛏",
        "Hiding": "🌳",
        "Strawberries": "🍓",
        "Bob 🦖": "🦖",
        "Glittering": None,
        "The one": None,
        "": None,
    }
    assert {name: picture_for(name) for name in pictures} == pictures
    assert [picture_for_stat(name) for name in ("HP", "Gewicht (kg)", "Cost in gold", "Carrots")] == list("🤍⚖🪙🥕")


def test_the_font_has_every_picture_that_a_word_can_find():
    listed = [picture for section in ("things", "qualities", "stats") for picture in vocabulary("pictures")[section]]
    spare = ContentFiles().words("decks").spare_icons.split()
    assert [picture for picture in [*listed, *spare] if not find_emoji(picture)] == []


@pytest.mark.parametrize(
    ("deck", "severity", "says"),
    [
        ("cards: treasures.csv, stats: [value]", "warning", "stats: [value, Weight]"),
        ("cards: treasures.csv, stats: [value, weight, size]", "warning", 'No card has a "size"'),
        ("cards: treasures.csv, stats: [value, weight], columns: {Type: knid}", "error", 'Did you mean "kind"?'),
        ("cards: gone.csv, stats: [value]", "error", "There is no file"),
        ("cards: [{name: A, speed: 3}]", "error", "stats: [speed]"),
        ("cards: [{name: A, txet: Hop}]", "error", 'Did you mean "text"?'),
        ("cards: [{name: A, colour: sparkly}]", "error", "not one of the choices"),
        ("cards: [{name: A, icon: nonesuch}]", "error", "no picture"),
        ("cards: [A]}, {name: ours, cards: [B]", "error", "Two decks"),
        (f"cards: [{{name: A, text: {'Hop about. ' * 90}}}]", "error", 'too long for the card "A"'),
        (f"cards: [{{name: A, kind: {'Very ' * 20}}}]", "error", 'too long for the card "A"'),
        (f"cards: [{'{name: A, copies: 500}, ' * 41}]", "error", "limit of 20,000"),
    ],
    ids=lambda value: value[:40],
)
def test_nothing_is_lost_in_silence(check, deck, severity, says):
    problem = only(check(f"decks: [{{name: Ours, {deck}}}]"))
    assert problem.severity == severity
    assert says in str(problem)


def test_a_text_that_a_mini_card_cannot_hold_is_named_at_its_row(write, check):
    write(f"name,text\nA,Hop\nB,{'Hop about. ' * 30}", "long.csv")
    problem = only(check("card_size: mini\ndecks: [{name: Ours, cards: long.csv}]"))
    assert (problem.severity, problem.line, "left out" in problem.message) == ("warning", 3, True)


def test_a_scene_gives_a_card_that_a_deck_has(write, check, build):
    scenario = DECK + "scenes: [{name: Attic, reward: %s}]"
    (scene,) = load([write(scenario % "[gold crown, Silver Ring]")]).adventure.scenes
    assert [(one.name, one.deck, one.icon) for one in scene.rewards] == [
        ("Gold Crown", "Treasures", "👑"),
        ("Silver Ring", "Treasures", "💍"),
    ]
    assert "Gold Crown" in build(scenario % "gold crown", only="guide")["guide"].text
    assert only(check(scenario % "Gold Crwn")).fix == 'Did you mean "Gold Crown"?'
    assert "no file" in only(check(scenario.replace("treasures.csv", "gone.csv") % "Gold Crown")).message

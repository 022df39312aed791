import re
from collections import Counter

import pytest

from printgen.games.space_pirates.rules.content import PiratesContent
from printgen.inputs.content import ContentFiles
from printgen.render.printer import CARD_SIZES

CONTENT = ContentFiles().model("space-pirates", PiratesContent)
CARD = re.compile(
    r"Fight (?P<roll>\d+) (?P<door>Breaks|Holds)! Tie: (?P<tie>high|low) "
    r"(?:Airlock (?P<airlock>\d+)|Again!) The parrot says (?P<parrot>\d)"
)
FIVE_AIRLOCKS = """
space_pirates:
  difficulty: classic
  ship: |
    airlock  pilot    airlock
    weapons  hall     shields
    airlock  hall     airlock
    medical  hall     power
    airlock  storage  .
"""


def cards(build, text):
    return build(text, only=["pirate-cards"])["pirate-cards"]


def answers(pdf, question):
    return Counter(card[question] for card in CARD.finditer(pdf.text))


def evenly(options):
    return {str(option): 24 // len(options) for option in options}


@pytest.mark.parametrize("faces", [4, 6, 8, 12])
def test_every_printed_answer_is_exactly_equally_common(build, faces):
    pdf = cards(build, f"space_pirates: {{difficulty: classic, pirate_die: d{faces}}}")
    assert answers(pdf, "roll") == evenly(range(1, faces + 1))
    assert answers(pdf, "door") == evenly(["Breaks", "Holds"])
    assert answers(pdf, "airlock") == evenly([5, 7])
    assert answers(pdf, "tie") == evenly(["high", "low"])
    assert answers(pdf, "parrot") == evenly(range(1, 7))


def test_five_airlocks_stay_fair_by_drawing_again(build):
    assert answers(cards(build, FIVE_AIRLOCKS), "airlock") == dict.fromkeys(["1", "3", "7", "9", "13", None], 4)


@pytest.mark.parametrize("size", CARD_SIZES)
def test_a_card_of_any_size_has_its_talk_and_every_answer(build, size):
    pdf = cards(build, f"{{card_size: {size}, paper: letter, space_pirates: {{difficulty: classic}}}}")
    text = " ".join(word for page in pdf.reader.pages for word in page.extract_text().split()).replace("- ", "-")
    assert len(CARD.findall(text)) == 24
    assert [line for line in CONTENT.talk if text.count(line) != 1] == []
    assert sum(len(page.cuts(*CARD_SIZES[size])) for page in pdf.pages) == 24
    assert pdf.faults() == []


def test_the_reference_card_gives_the_order_of_business_in_order(build):
    text = cards(build, "space_pirates: {difficulty: classic}").pages[-1].text
    lines = [f"{number} {order.when} {order.name} {order.text}" for number, order in enumerate(CONTENT.orders, 1)]
    assert " ".join(lines) in text


@pytest.mark.parametrize(("crew", "sheets"), [(1, 4), (3, 4), (4, 5), (6, 5)])
def test_each_astronaut_has_a_card_of_actions(build, crew, sheets):
    names = ["Zoë", "Αλέξανδρος", "Maria Magdalena de los Santos y Gonzalez", "Max", "Ada", "Bo"][:crew]
    section = f"{{difficulty: classic, crew_die: d8, crew: [{', '.join(names)}]}}"
    pdf = cards(build, f"{{paper: letter, ink: outline, space_pirates: {section}}}")
    text = pdf.pages[-1].text
    assert [name for name in names if name not in text] == []
    assert text.count("Take a cell") == text.count("Weapons") == text.count("5 to 8 is high") == crew
    assert (len(pdf.pages), pdf.faults()) == (sheets, [])


def test_action_cards_show_only_this_ships_consoles_by_their_own_names(build):
    ship = "{map: [weapons hall medical, airlock hall storage], rooms: {weapons: Pea shooter}}"
    text = cards(build, f"space_pirates: {{difficulty: classic, ship: {ship}}}").pages[-1].text
    assert "Pea shooter" in text
    assert "Pilot" not in text


def test_the_decks_sheets_can_be_stacked_and_cut_at_once_as_the_last_one_says(build):
    first, second, last = cards(build, "space_pirates: {difficulty: classic}").pages[:3]
    lines = [set(page.cuts(*CARD_SIZES["poker"])) for page in (first, second, last)]
    assert lines[0] == lines[1] > lines[2]
    assert "cut them all at once" in last.text

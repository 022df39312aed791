import re

import pytest

from printgen.games.space_pirates.board import bricks_needed
from printgen.games.space_pirates.rules.content import PiratesContent
from printgen.games.space_pirates.rules.game import SpacePirates
from printgen.inputs.content import ContentFiles
from printgen.scenario.load import load

CONTENT = ContentFiles().model("space-pirates", PiratesContent)
BY_HAND = """
paper: letter
extras: [certificate]
space_pirates:
  difficulty: classic
  crew: [Zoë, Max]
  crew_die: d8
  ships: 2
  pirate_health: 2
  pirate_shields: 1
  health: 5
  shields: 4
  stasis_healing: 2
  store_cells: 3
  empty_consoles: 1
  ship: {name: The Flying Pancake}
"""


def guide(build, text):
    return build(text, only=["guide"])["guide"]


def test_the_guide_sets_up_this_very_game_and_gives_every_rule(build, write):
    game = load([write(BY_HAND)], {"seed": 1}).game(SpacePirates)
    forecast, _ = game.playtest
    pdf = guide(build, BY_HAND)
    ready, crew, pirates, certificate = (page.text for page in pdf.pages)
    rules = f"{crew} {pirates}"
    for words in (
        "Wake up, Zoë and Max! This is the computer of The Flying Pancake",
        "rooms 1, 2, 4 and 8. Lay 3 spares in room 11",
        "shields 4, health 5",
        f"won {int(100 * forecast.win_rate)}% of simulated games",
        f"About {forecast.median_rounds} rounds",
        "Spin instead",
    ):
        assert words in ready
    assert [order.name for order in CONTENT.orders if f"{order.when} {order.name}" not in rules] == []
    entries = [*CONTENT.actions.values(), *CONTENT.crew_rules.values(), *CONTENT.pirate_rules.values()]
    assert [entry.name for entry in entries if entry.text not in rules] == []
    for words in (
        "Destroy 2 pirate ships",
        "all 7 cells",
        "On a d8: 5 to 8",
        "Each turn, heal 2",
        "If you win",
        "If the pirates win",
        "Cryogenic",
        "Stasis",
        "Hits needed: 3",
        f"{bricks_needed(game.setup.ship).walls[4]} of 1×4",
    ):
        assert words in rules
    assert not any(variant.name in pdf.text for variant in CONTENT.variants.values())
    assert re.search("Zoë.*Max.*The Flying Pancake.*2 ships", certificate)
    assert "{" not in pdf.text
    assert pdf.faults() == []


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_every_variant_and_six_long_names_still_take_three_pages(build, paper):
    crew = ", ".join(f"Maria Magdalena de los Santos y Gonzale{letter}" for letter in "abcdef")
    variants = ", ".join(f"{key}: yes" for key in CONTENT.variants)
    pdf = guide(
        build, f"{{paper: {paper}, space_pirates: {{difficulty: classic, crew: [{crew}], d6_only: yes, {variants}}}}}"
    )
    assert (len(pdf.pages), pdf.faults()) == (3, [])
    assert all(variant.text in pdf.pages[0].text for variant in CONTENT.variants.values())
    assert CONTENT.crew_rules["one_seat"].text not in pdf.text
    assert "Spin instead" not in pdf.text


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_wide_margins_and_german_words_still_take_three_pages(build, paper):
    pdf = guide(
        build, f"{{paper: {paper}, margins: 20, language: de, space_pirates: {{difficulty: classic, crew: 6}}}}"
    )
    assert (len(pdf.pages), pdf.faults()) == (3, [])


def empty_foot(page):
    """The millimetres between a page's last ink and its footer."""
    above_footer = page.picture(1).convert("L").crop((0, 0, round(page.size[0]), round(page.size[1]) - 17))
    return above_footer.height - above_footer.point(lambda grey: 255 * (grey < 240)).getbbox()[3]


@pytest.mark.parametrize(("rules", "pages"), [("difficulty: classic", 3), ("rules: full", 2), ("mission: 1", 2)])
def test_the_guide_fills_its_pages_of_letter(build, rules, pages):
    pdf = guide(build, f"{{paper: letter, space_pirates: {{{rules}, crew: 3}}}}")
    assert [empty_foot(page) < 30 for page in pdf.pages] == [True] * pages


def test_spinners_for_the_familys_tables_share_the_first_page(build):
    tables = "[{name: Snacks, die: d8, rows: {1-8: Toast}}, {name: Noises, die: d20, rows: {1-20: Boing}}]"
    ready, *rules = guide(
        build, f"{{paper: letter, tables: {tables}, space_pirates: {{difficulty: classic, crew: 3}}}}"
    ).pages
    assert (len(rules), "d8" in ready.text, "d20" in ready.text) == (2, True, True)


def test_the_set_up_says_when_there_are_no_spare_cells(build):
    assert "The store starts empty." in guide(build, "space_pirates: {difficulty: classic, store_cells: 0}").text


def test_sneaks_and_a_sleeper_s_one_turn_are_in_the_rules_and_on_the_big_card(build):
    built = build("space_pirates: {difficulty: classic, sneaks: 2, stasis_healing: 8}", only=["guide", "pirate-cards"])
    assert "Pirates 1 to 2 are sneaks" in built["guide"].text
    assert "Miss one turn" in built["guide"].text
    assert "Sneaks: skip" in built["pirate-cards"].pages[-1].text


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_classic_game_for_two_is_eleven_sheets_with_none_for_the_boards_table(build, paper):
    text = f"{{paper: {paper}, space_pirates: {{difficulty: classic, crew: [Ida, Ole]}}}}"
    kit = build(text)["kit"]
    assert (len(kit.pages), "Roll tables" in kit.text, "Pirate choices" in kit.text) == (11, False, True)
    assert "Pirate choices" in build(text, only=["tables"])["tables"].text


def test_duplo_walls_are_counted_in_duplo_bricks(build):
    assert "16 of 2×4 for doors" in guide(build, "space_pirates: {difficulty: classic, scale: duplo}").text

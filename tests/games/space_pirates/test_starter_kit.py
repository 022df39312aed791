import re

import pytest

from printgen.games.space_pirates.rules.game import SpacePirates
from printgen.kit.plan import plan_kit
from printgen.scenario.load import load

NAMES = ["Ida", "Ole", "Maria Magdalena de los Santos y Gonzalez", "Αλέξανδρος"]


def scenario(crew=2, paper="a4", ship="standard"):
    return f"{{paper: {paper}, space_pirates: {{rules: starter, ship: {ship}, crew: [{', '.join(NAMES[:crew])}]}}}}"


def words(text):
    """Anything with a letter or a digit in it, between spaces."""
    return [word for word in text.split() if re.search(r"\w", word)]


@pytest.mark.parametrize(("crew", "paper"), [(1, "a4"), (2, "letter"), (3, "a4"), (4, "letter")])
def test_the_whole_kit_is_five_sheets_with_few_cuts_and_no_glue(build, write, crew, paper):
    kit = build(scenario(crew, paper))["kit"]
    assert (len(kit.pages), kit.faults()) == (5, [])
    assert "glue" not in kit.text.lower().replace("no glue", "")
    work = [job for part in plan_kit([write(scenario(crew, paper))]).parts.values() for job in part.cutting]
    assert 12 < sum(job.cuts for job in work) <= 25
    assert not any(job.joins or job.folds for job in work)


def test_the_set_up_and_rules_take_200_words_or_fewer_and_describe_this_game(build):
    ready, rules = build(scenario(), only=["guide"])["guide"].pages
    set_up = ready.text[ready.text.index("Get ready") : ready.text.index("If you win")]
    assert len(words(set_up)) + len(words(rules.text.replace("Game night · printgen seed", ""))) <= 200
    for said in ("Wake up, Ida and Ole!", "rooms 1, 2, 4, 10 and 11", "3 toy pirates", "cryogenic", "stasis"):
        assert said in ready.text
    for said in ("Up to 3 rooms", "In Weapons?", "In Pilot?", "all 5 targets", "3 cells"):
        assert said in rules.text


def test_the_rules_leave_out_a_console_that_the_ship_lacks(build):
    ship = "{map: [weapons hall medical, airlock hall storage], rooms: {weapons: Pea shooter}}"
    text = build(scenario(ship=ship), only=["guide"])["guide"].text
    assert ("In Pea shooter?" in text, "Pilot" in text) == (True, False)


def test_one_sheet_has_every_card_that_the_simulated_pirates_draw(build, write):
    setup = load([write(scenario(ship="whale"))], {"seed": 1}).game(SpacePirates).setup
    (page,) = build(scenario(ship="whale"), only=["pirate-cards"])["pirate-cards"].pages
    raids = [f"Grab! {card.room} {setup.ship.room(card.room).name}" for card in setup.starter_deck if card.room]
    runs = ["Run! 1 1 room", "Run! 1 2 2 rooms", "Run! 1 2 3 3 rooms"]
    antics = ["You go back to Medical", "snore", "dance", "squawk"]
    assert [page.text.count(card) for card in (*raids, *runs, *antics)] == [1] * len(setup.starter_deck)


def test_a_family_may_still_ask_for_a_size_of_card(build):
    pdf = build("{card_size: mini, space_pirates: {rules: starter}}", only=["pirate-cards"])["pirate-cards"]
    assert (len(pdf.pages[0].cuts(44.5, 63.5)), pdf.faults()) == (12, [])

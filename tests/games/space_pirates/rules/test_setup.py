from collections import Counter
from itertools import combinations
from statistics import correlation

import pytest
from pydantic import ValidationError

from printgen.games.space_pirates.rules.ship import Airlock, Cell

SMALL = "weapons hall airlock\nstorage hall medical"


def test_the_standard_ship_is_numbered_in_reading_order(game):
    ship = game().ship
    kinds = "pilot weapons hall shields airlock hall airlock medical hall power storage"
    assert [room.kind for room in ship.rooms] == kinds.split()
    assert ship.airlocks == (Airlock(5, Cell(2, 0), "left"), Airlock(7, Cell(2, 2), "right"))
    assert len(ship.doors) == 14


def test_bundled_and_random_ships_draw_no_complaint(attempt, content):
    assert [attempt(ship=name)[1] for name in content.ships] == [[]] * 5
    results = [attempt(ship="Random", seed=seed) for seed in range(100)]
    assert not any(findings for _, findings in results)
    assert len({setup.ship.rooms for setup, _ in results}) > 90


@pytest.mark.parametrize(
    "typed",
    [
        "Weapons  Corridor  Air Lock\nCell Store  hall2  Medical Bay",
        "guns, hall, airlock,\n\nstore, hall, med",
        [["weapons", "hall", "airlock"], "storage hall medical"],
        ". . . .\n. weapons hall airlock\n. storage hall medical .",
    ],
)
def test_a_map_may_be_typed_loosely(game, typed):
    assert game(ship={"map": typed}).ship == game(ship=SMALL).ship


@pytest.mark.parametrize(
    ("ship", "at", "words"),
    [
        ("hall hall airlock\nstorage wepons medical", ("map", 1), 'Did you mean "weapons"?'),
        ("weapons hall hall\nstorage hall medical", ("map",), "no airlock"),
        (SMALL + "\n. . . kitchen", ("map", 2), "can't be reached"),
        (". hall .\nweapons airlock medical\n. storage .", ("map", 1), "no outside edge"),
        ("dragonfli", ("map",), 'Did you mean "dragonfly"?'),
        ("hall " * 21, ("map",), "limit of 20"),
        ({"map": SMALL, "walls": ["weapons medical"]}, ("walls", 0), "no door between"),
        ({"map": SMALL, "joins": ["weapons, storage"]}, ("joins", 0), "can't be both"),
        ({"map": SMALL, "rooms": {"attic": "Loft"}}, ("rooms", "attic"), "not a room"),
    ],
)
def test_a_ship_that_breaks_a_rule_gets_one_located_error(attempt, ship, at, words):
    setup, [finding] = attempt(ship=ship)
    assert setup is None
    assert finding.at == ("ship", *at)
    assert words in f"{finding.message} {finding.fix}"


def test_consoles_side_by_side_are_only_a_warning(attempt):
    setup, [finding] = attempt(ship="weapons medical\nstorage airlock")
    assert setup
    assert finding.severity == "warning"


def test_joins_walls_and_names(game):
    plan = {
        "map": SMALL,
        "joins": ["hall"],
        "walls": [["A1", "storage"]],
        "rooms": {"2": {"name": "Den", "icon": "🦖"}},
    }
    ship = game(ship=plan).ship
    assert (ship.room(2).name, ship.room(2).icon, ship.room(2).cells) == ("Den", "🦖", ((0, 1), (1, 1)))
    assert [wall.rooms for wall in ship.walls] == [(1, 4)]
    assert ship.neighbours[1] == [2]


def test_the_crew_is_named_counted_or_taken_from_the_party(game):
    assert [one.name for one in game(crew="Zoë, Max", party=["Ada"]).crew] == ["Zoë", "Max"]
    assert [one.name for one in game(party=["Ada"]).crew] == ["Ada"]
    assert [one.colour for one in game(crew="6").crew] == ["blue", "green", "purple", "orange", "red", "yellow"]
    assert len(game().crew) == 2
    with pytest.raises(ValidationError, match="1 to 6"):
        game(crew="7")


def test_numbers_by_hand_beat_the_preset_and_tokens_follow(game):
    setup = game(difficulty="classic", crew=6, pirates="2", store_cells="5", empty_consoles="1")
    assert (setup.tokens.pirates, setup.tokens.cells, setup.tokens.doors) == (2, 9, 16)


@pytest.mark.parametrize("crew", range(1, 7))
def test_classic_keeps_the_designers_numbers(game, crew):
    numbers = game(difficulty="classic", crew=crew).numbers
    assert (numbers.pirates, numbers.pirate_health, numbers.pirate_shields) == (4, 1, 1)
    assert (numbers.ships, numbers.bridge_sections) == (3, 3)


@pytest.mark.parametrize("die", [4, 6, 8, 12])
@pytest.mark.parametrize("airlocks", range(1, 7))
def test_every_answer_in_the_deck_is_equally_common(game, die, airlocks):
    deck = game(pirate_die=die, ship="weapons hall medical storage" + "\nairlock" * airlocks).deck
    questions = [([card.choice(options) for card in deck], options) for options in range(2, 7)]
    questions += [([card.roll for card in deck], die), ([card.breaks_door for card in deck], 2)]
    for answers, options in [*questions, ([card.airlock for card in deck], airlocks)]:
        counts = Counter(answer for answer in answers if answer is not None)
        assert (len(counts), len(set(counts.values()))) == (options, 1)
    assert len({card.talk for card in deck}) == 24


def test_one_answer_on_a_card_says_little_about_another(game):
    columns = zip(*([*card.choices.values(), card.roll, card.breaks_door] for card in game().deck), strict=True)
    assert all(abs(correlation(*pair)) < 0.3 for pair in combinations(columns, 2))


def test_the_tables_are_whole_and_fit_a_qr_code(content):
    for table in content.tables.values():
        assert not list(table.check())
        assert len(table.as_text().encode()) < 250


def test_an_astronaut_has_their_own_colour_and_nobody_else_is_given_it(game):
    crew = game(crew=["Ole", {"name": "Ida", "colour": "Blue"}, {"colour": "purple"}]).crew
    assert [(one.name, one.colour) for one in crew] == [("Ole", "green"), ("Ida", "blue"), ("Astronaut 3", "purple")]

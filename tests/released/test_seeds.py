"""A seed rolls the heroes and ships that it rolled in the release."""

import json

import pytest

from printgen.inputs.writing import replace_files
from printgen.kit.order import rolled_characters
from printgen.scenario.load import load
from tests.released.saved import FORMAT_1, expected, hero, values

PARTIES, NEW_HEROES, SHIPS = expected("party"), expected("new-random"), expected("ships")


@pytest.mark.parametrize("seed", PARTIES)
def test_a_scenario_rolls_the_same_named_heroes(tmp_path, seed):
    """A hero with a player and no name is rolled by their player, where the release went by their place in the list."""
    named = {player: released for player, released in PARTIES[seed].items() if not player.startswith("unnamed")}
    replace_files(rolled_characters(load([FORMAT_1 / "rolled" / "party.yaml"], {"seed": seed}), tmp_path))
    rolled = {one["player"]: one for one in map(values, tmp_path.glob("*.yaml"))}
    assert {player: hero(rolled[player], released) for player, released in named.items()} == named


@pytest.mark.parametrize("flags", NEW_HEROES)
def test_new_rolls_the_same_hero(command, tmp_path, flags):
    assert command("new", "hero.yaml", "--random", *flags.split()).exit_code == 0
    assert hero(values(tmp_path / "hero.yaml"), NEW_HEROES[flags]) == NEW_HEROES[flags]


@pytest.mark.parametrize("seed", SHIPS)
def test_a_random_ship_prints_as_the_map_that_it_was(write, printed, seed):
    def board(ship):
        game = {"ship": ship, "scale": "microfigure"}
        file = write(json.dumps({"seed": seed, "space_pirates": game}))
        return [(page.text, page.picture(1).tobytes()) for page in printed(file, "board")["board"].pages]

    assert board("random") == board(SHIPS[seed])

"""Questions for a Rocket House character."""

import click

from printgen.cli.prompts import choose, number
from printgen.games.rocket_house.rules.game import RocketHouse
from printgen.games.rocket_house.rules.ratings import AVERAGE
from printgen.games.rocket_house.rules.setting import Setting

_NO_MORE = "none"


def ask(game: RocketHouse) -> dict[str, object]:
    names = [setting.name for setting in game.content.settings]
    setting = game.setting(Setting(name=choose("Where does the story happen?", names, names[0])))
    best = len(game.content.rating_words)
    click.echo("\n" + ", ".join(f"{dice} is {word}" for dice, word in enumerate(game.content.rating_words, 1)) + ".")
    traits = {name: number(f"How many dice for {name}?", 1, best, AVERAGE) for name in setting.trait_names}
    powers: dict[str, int] = {}
    while (power := choose("A special power", [*setting.power_names, _NO_MORE], _NO_MORE)) != _NO_MORE:
        powers[power] = number(f"How many dice for {power}?", 1, best, AVERAGE)
    return {"setting": setting.name, "traits": traits, "powers": powers or None}

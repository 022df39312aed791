"""Questions for a Rocket House character."""

import click

from printgen.cli.prompts import choose, number
from printgen.games.rocket_house.rules.game import RocketHouse
from printgen.games.rocket_house.rules.ratings import AVERAGE
from printgen.games.rocket_house.rules.setting import Setting

_NO_MORE = "none"


def ask(game: RocketHouse) -> dict[str, object]:
    """The keys of a character file, from the answers to questions."""
    names = [setting.name for setting in game.content.settings]
    setting = game.setting(Setting(name=choose("Where does the story happen?", names, names[0])))
    ratings = [f"{dice} is {word}" for dice, word in enumerate(game.content.rating_words, 1)]
    click.echo(f"\n{', '.join(ratings)}.")

    def dice_for(name: str) -> int:
        return number(f"How many dice for {name}?", 1, len(ratings), AVERAGE)

    traits = {name: dice_for(name) for name in setting.trait_names}
    powers: dict[str, int] = {}
    choices = [*setting.power_names, _NO_MORE]
    while (power := choose("A special power", choices, _NO_MORE)) != _NO_MORE:
        powers[power] = dice_for(power)
    return {"setting": setting.name, "traits": traits, "powers": powers or None}

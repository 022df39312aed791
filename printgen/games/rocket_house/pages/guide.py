"""What the Rocket House guide shows of this party and its settings."""

from collections.abc import Sequence
from typing import NamedTuple

from printgen.games.rocket_house.rules.game import RocketHouse
from printgen.games.rocket_house.rules.models import Character
from printgen.games.rocket_house.rules.pools import POOL_DIE
from printgen.games.rocket_house.rules.ratings import DIFFICULTY_WORDS
from printgen.graphics.artist import Artist
from printgen.graphics.counting import dice_pool
from printgen.graphics.drawing import Drawing
from printgen.render.printer import Printer


class Difficulty(NamedTuple):
    """A difficulty's name, a task that has it, and its dice."""

    name: str
    example: str
    pool: Drawing


def guide_values(
    printer: Printer,
    game: RocketHouse,
    party: Sequence[Character],
) -> dict[str, object]:
    """The values of `guides/rocket-house.html`. What several heroes share is shown once."""
    settings, actions, reveals = {}, {}, {}
    for hero in map(game.hero, party):
        settings[hero.setting.name] = hero.setting
        for action in hero.setting.actions:
            actions[action.model_dump_json()] = action
        for power, _ in hero.powers:
            if power.after_reveal and game.rules.secret_focus:
                reveals[power.name] = power
    return {
        "difficulties": _difficulties(printer.artist),
        "worlds": list(settings.values()),
        "actions": list(actions.values()),
        "reveals": list(reveals.values()),
    }


def _difficulties(artist: Artist) -> list[Difficulty]:
    say = artist.words("rocket-house-pages").guide.roll
    colour = artist.palette.of_die(POOL_DIE)
    names = {int(one.dice): one.name for one in (*say.difficulties, *say.between)}
    return [
        Difficulty(names[dice], say.examples[dice - 1], dice_pool(dice, dice, colour))
        for dice in DIFFICULTY_WORDS.values()
    ]

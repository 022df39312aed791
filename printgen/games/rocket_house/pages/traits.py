"""A hero's traits and powers, as every page shows them."""

from collections.abc import Iterator
from typing import NamedTuple

from printgen.games.rocket_house.rules.game import RocketHouse
from printgen.games.rocket_house.rules.hero import Hero
from printgen.games.rocket_house.rules.setting import Power, Trait


class Rated(NamedTuple):
    trait: Trait
    dice: int
    colour: str


def rated(hero: Hero, with_powers: bool = True) -> list[Rated]:
    """The three that make Fatigue have its colour, and powers have their own."""
    basic = len(hero.basic_traits)
    traits = [Rated(*one, "red" if index < basic else "yellow") for index, one in enumerate(hero.traits)]
    return traits + [Rated(*one, "purple") for one in hero.powers if with_powers]


def own_texts(game: RocketHouse, hero: Hero) -> Iterator[str]:
    """What a family wrote about its own traits, for a page that has no room for the bundled words."""
    settings = (game.content.basics, *game.content.settings)
    bundled = {one.text for setting in settings for one in (*setting.traits, *setting.powers)}
    for trait, _, _ in rated(hero):
        if trait.text and trait.text not in bundled:
            yield f"{trait.name}: {trait.text}"


def after_reveal(game: RocketHouse, trait: Trait) -> str | None:
    return trait.after_reveal if game.rules.secret_focus and isinstance(trait, Power) else None

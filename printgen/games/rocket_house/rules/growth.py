"""Growth, for which the game has no rule. Ours is that a point buys one more die."""

from typing import Final

from printgen.core.findings import InvalidError
from printgen.core.growth import Growth, Improvement
from printgen.games.rocket_house.rules.game import RocketHouse
from printgen.games.rocket_house.rules.models import Character
from printgen.games.rocket_house.rules.ratings import TRAIT_WORDS
from printgen.games.rocket_house.rules.setting import Trait

HIGHEST_BY_PLAY: Final = TRAIT_WORDS["legendary"]


class RocketHouseGrowth(Growth[RocketHouse, Character]):
    """A die for any trait, or for a power that the hero has, up to Legendary."""

    def spent(self, character: Character) -> int:
        return self.game.hero(character).spent - self.game.as_made(character).spent

    def ideas(self, character: Character) -> list[Improvement]:
        hero = self.game.hero(character)
        rated = [*hero.traits, *hero.powers]
        return [self._one_more(trait, dice) for trait, dice in rated if dice < HIGHEST_BY_PLAY]

    def step(self, character: Character, typed: str) -> Improvement:
        hero = self.game.hero(character)
        trait = hero.trait(typed)
        if (dice := hero.dice(trait.name)) >= HIGHEST_BY_PLAY:
            message = f"{trait.name} has {dice} dice, and play takes it no further."
            raise InvalidError(message, "Choose another trait.")
        return self._one_more(trait, dice)

    def after(self, character: Character, step: Improvement) -> Character:
        names = self.game.hero(character).setting.names
        key = names.as_typed(character.earned)(step.name)
        earned = {**character.earned, key: character.earned.get(key, 0) + 1}
        return character.model_copy(update={"earned": earned})

    def bought(self, character: Character) -> dict[str, str]:
        names = self.game.as_made(character).setting.names
        return {key: f"{names.printed(key)} +{dice}" for key, dice in character.earned.items()}

    def _one_more(self, trait: Trait, dice: int) -> Improvement:
        return Improvement(trait.name, self.game.rating_word(dice + 1), trait.icon)

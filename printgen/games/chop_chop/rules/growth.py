"""Growth by build points, at the prices of making a character."""

from typing import Final

from printgen.core.findings import InvalidError, closest
from printgen.core.growth import Growth, Improvement
from printgen.core.model import find
from printgen.core.problems import Code
from printgen.games.chop_chop.rules.game import ChopChop
from printgen.games.chop_chop.rules.hero import SKILL_PRICES, STEP_PRICE, ChopHero
from printgen.games.chop_chop.rules.ladders import LEVELS, STATS, raised
from printgen.games.chop_chop.rules.models import MOST_ITEMS, Character

_SLIP_LIKENESS: Final = 0.88


class ChopChopGrowth(Growth[ChopChop, Character]):
    """A new skill, a level in an old one, or a step up a ladder."""

    def spent(self, character: Character) -> int:
        return self.game.hero(character).spent - self.game.as_made(character).spent

    def ideas(self, character: Character) -> list[Improvement]:
        hero = self.game.hero(character)
        bundled = [skill.name for skill in self.game.content.skills]
        new = [name for name in bundled if not find(name, hero.skills)]
        steps = [self._next(hero, name) for name in (*hero.skills, *STATS, *new)]
        return [step for step in steps if step]

    def step(self, character: Character, typed: str) -> Improvement:
        hero = self.game.hero(character)
        name = self.game.content.thing_names.printed(typed)
        known = [*hero.skills, *(skill.name for skill in self.game.content.skills)]
        if not find(name, known) and (near := closest(name, known, _SLIP_LIKENESS)):
            code = Code("no_such_skill", name=typed, near=near)
            raise InvalidError(
                f'There is no skill called "{typed}".',
                f'Did you mean "{near}"?',
                code,
            )
        if len(character.earned) >= MOST_ITEMS:
            raise InvalidError(f"{hero.name} is at the limit of {MOST_ITEMS} things to grow in.")
        if step := self._next(hero, find(name, known) or name):
            return step
        fix = "Choose another."
        if hero.is_dilettante:
            fix = "A dilettante's skills stop at Trained: choose a ladder."
        raise InvalidError(
            f'{hero.name} can go no higher in "{name}".',
            fix,
            Code("at_the_top", name=name),
        )

    def after(self, character: Character, step: Improvement) -> Character:
        hero, names = self.game.hero(character), self.game.content.thing_names
        if stat := hero.ladder_named(step.name):
            key = next((key for key in character.earned if hero.ladder_named(key) == stat), stat)
        else:
            key = names.find(step.name, character.earned) or names.english(step.name)
        earned = {**character.earned, key: character.earned.get(key, 0) + 1}
        return character.model_copy(update={"earned": earned})

    def bought(self, character: Character) -> dict[str, str]:
        hero, names = self.game.as_made(character), {}
        for key, steps in character.earned.items():
            stat = hero.ladder_named(key)
            name = self.game.word(stat) if stat else self.game.content.thing_names.printed(key)
            names[key] = f"{name} +{steps}"
        return names

    def _next(self, hero: ChopHero, name: str) -> Improvement | None:
        """None at the top."""
        word, ladders = self.game.word, self.game.content.ladders
        if stat := hero.ladder_named(name):
            rung = raised(hero.rung(stat), STATS[stat])
            if rung == hero.rung(stat):
                return None
            return Improvement(word(stat), word(rung), ladders[stat].icon, STEP_PRICE)
        level = hero.level(name)
        higher = raised(level, LEVELS)
        price = SKILL_PRICES[higher] - SKILL_PRICES[level]
        if not price or hero.is_dilettante:
            return None
        return Improvement(
            name,
            word(higher),
            self.game.picture(name) or ladders["skill"].icon,
            price,
        )

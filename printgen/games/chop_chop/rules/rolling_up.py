"""Rolls a character's random parts: each starts at its cheapest, and then points are spent."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from typing import Any, Final, TypeVar, get_args

from printgen.core.model import RANDOM, Pictured, find, plain
from printgen.games.chop_chop.rules.checks import check_hero
from printgen.games.chop_chop.rules.hero import BUDGET_PER_HERO_POINT, DILETTANTE, ChopHero, rolled
from printgen.games.chop_chop.rules.ladders import LEVELS, STATS
from printgen.games.chop_chop.rules.models import (
    Ability,
    Character,
    ChopChopContent,
    Power,
    Stats,
    Strength,
    Use,
)

T = TypeVar("T")
Changes = dict[str, Any]

_RANDOM_BUDGETS: Final = (4, 6, 8)
_RELATED_SKILLS: Final = 2
_GIFTS: Final[dict[str, tuple[type[Ability | Power], str, tuple[str, ...]]]] = {
    "abilities": (Ability, "use", get_args(Use)),
    "powers": (Power, "strength", get_args(Strength)),
}
"""Each list's model, the key that says how good an entry is, and its values from the cheapest."""


def roll_up(typed: Character, content: ChopChopContent, dice: Random) -> Character:
    """The character with every `random` part rolled, within their budget if that can be done."""
    return _Roller(typed, content, dice).roll()


def _above(grade: str, grades: Sequence[str]) -> Sequence[str]:
    """The next grade, unless this is the top."""
    return grades[grades.index(grade) + 1 :][:1]


class _Roller:
    def __init__(self, typed: Character, content: ChopChopContent, dice: Random) -> None:
        self.typed, self.content, self.dice = typed, content, dice
        self.character = typed
        self.open_skills: list[str] = []

    @property
    def hero(self) -> ChopHero:
        return ChopHero(self.character, self.content)

    def roll(self) -> Character:
        self._change(self._cheapest())
        self._change(min(self._professions(), key=self._errors_with))
        if self.typed.build_points == RANDOM:
            least = max(self.hero.spent, rolled(self.character.hero_points) * BUDGET_PER_HERO_POINT)
            self._change({"build_points": max(least, self.dice.choice(_RANDOM_BUDGETS))})
        self._spend()
        if self.typed.possessions == RANDOM:
            keepsake = self.dice.choice(self.content.keepsakes).name
            self._change({"possessions": (*self.hero.possessions, keepsake)})
        return self.character

    def _change(self, changes: Changes) -> None:
        self.character = self.character.model_copy(update=changes)

    def _errors_with(self, changes: Changes) -> int:
        hero = ChopHero(self.character.model_copy(update=changes), self.content)
        return sum(finding.severity == "error" for finding in check_hero(hero))

    def _shuffled(self, items: Sequence[T]) -> list[T]:
        return self.dice.sample(items, len(items))

    def _unused(self, ideas: Sequence[Pictured], taken: Sequence[str]) -> Iterator[str]:
        return (idea.name for idea in self._shuffled(ideas) if not find(idea.name, taken))

    def _named(self, typed: Sequence[str], ideas: Sequence[Pictured]) -> Iterator[str]:
        """The names, with an unused idea in place of each `random`."""
        unused = self._unused(ideas, typed)
        for name in typed:
            yield next(unused, ideas[0].name) if plain(name) == RANDOM else name

    def _cheapest(self) -> Changes:
        """Every random part at its lowest price, and the budget at its highest."""
        typed, content = self.typed, self.content
        changes: Changes = {}
        if typed.build_points == RANDOM:
            changes["build_points"] = max(_RANDOM_BUDGETS)
        if typed.hero_points == RANDOM:
            changes["hero_points"] = 0
        for key, ideas in (("related", content.skills), ("possessions", content.keepsakes)):
            names = getattr(typed, key)
            if names == RANDOM:
                changes[key] = ()
            elif find(RANDOM, names):
                changes[key] = tuple(self._named(names, ideas))
        stats = Stats() if isinstance(typed.stats, str) else typed.stats
        open_stats = [key for key, rung in stats if rung == RANDOM]
        changes["stats"] = stats.model_copy(update=dict.fromkeys(open_stats))
        changes["skills"] = self._cheapest_skills()
        return changes | {key: tuple(self._cheapest_gifts(key)) for key in _GIFTS}

    def _cheapest_skills(self) -> dict[str, str]:
        skills = {} if isinstance(self.typed.skills, str) else dict(self.typed.skills)
        unnamed = find(RANDOM, skills)
        if unnamed and (name := next(self._unused(self.content.skills, [*skills]), None)):
            skills[name] = skills.pop(unnamed)
        self.open_skills = [name for name, level in skills.items() if level == RANDOM]
        return {**skills, **dict.fromkeys(self.open_skills, "unskilled")}

    def _cheapest_gifts(self, key: str) -> Iterator[Ability | Power]:
        _, grade, grades = _GIFTS[key]
        gifts = () if getattr(self.typed, key) == RANDOM else getattr(self.typed, key)
        ideas = getattr(self.content, key)
        names = self._unused(ideas, [gift.name for gift in gifts])
        for gift in gifts:
            name = next(names, ideas[0].name) if gift.name == RANDOM else gift.name
            cheapest = {grade: grades[0]} if getattr(gift, grade) == RANDOM else {}
            yield gift.model_copy(update={"name": name, **cheapest})

    def _professions(self) -> Iterator[Changes]:
        """Each profession that could be meant, with its skills. Having none is the last resort."""
        typed = self.typed
        names = [typed.profession]
        if typed.profession == RANDOM:
            names = [*self._shuffled(self._open_professions()), None]
        for name in names:
            changes: Changes = {"profession": name}
            in_that_job = self.character.model_copy(update={**changes, "main_skill": None})
            hero = ChopHero(in_that_job, self.content)
            ideas = tuple(skill.name for skill in self.content.skills) if name else ()
            main_skills, related = ideas, ideas
            if known := hero.profession:
                main_skills, related = known.main_skills, known.related
            if typed.main_skill == RANDOM or (typed.profession == RANDOM and not typed.main_skill):
                is_a_choice = main_skills and not hero.main_skill
                changes["main_skill"] = self.dice.choice(main_skills) if is_a_choice else None
            if typed.related == RANDOM:
                others = [skill for skill in related if skill != changes.get("main_skill")]
                changes["related"] = tuple(self._shuffled(others)[:_RELATED_SKILLS])
            yield changes

    def _open_professions(self) -> list[str]:
        """The professions to roll from.

        A dilettante can buy no skills, so is left out where points meant for skills would go
        unspent.
        """
        names = list(self.content.professions)
        if self.typed.skills == RANDOM and self.typed.abilities != RANDOM:
            return [name for name in names if name != DILETTANTE]
        return names

    def _spend(self) -> None:
        free = {name: self.hero.level(name) for name in self.open_skills}
        self._change({"skills": {**rolled(self.character.skills), **free}})
        shops: list[Callable[[], Iterator[Changes]]] = [
            self._new_skills,
            self._better_skills,
            self._better_stats,
            self._more_hero_points,
            *(partial(self._better_gifts, key) for key in _GIFTS),
        ]
        while self.hero.spent < self.hero.budget:
            errors = self._errors_with({})
            offers = (offer for shop in self._shuffled(shops) for offer in shop())
            legal = (offer for offer in offers if self._errors_with(offer) <= errors)
            if not (bought := next(legal, None)):
                return
            self._change(bought)

    def _new_skills(self) -> Iterator[Changes]:
        if self.typed.skills == RANDOM and not self.hero.is_dilettante:
            for name in self._unused(self.content.skills, [*self.hero.skills]):
                yield {"skills": {**rolled(self.character.skills), name: "trained"}}

    def _better_skills(self) -> Iterator[Changes]:
        hero = self.hero
        names = [*hero.skills] if self.typed.skills == RANDOM else self.open_skills
        for name in self._shuffled(names):
            for level in _above(hero.level(name), LEVELS):
                yield {"skills": {**rolled(self.character.skills), name: level}}

    def _better_stats(self) -> Iterator[Changes]:
        typed = self.typed.stats
        for stat in self._shuffled([*STATS]):
            if isinstance(typed, str) or typed.rung(stat) == RANDOM:
                for rung in _above(self.hero.rung(stat), STATS[stat]):
                    yield {"stats": rolled(self.character.stats).model_copy(update={stat: rung})}

    def _more_hero_points(self) -> Iterator[Changes]:
        if self.typed.hero_points == RANDOM:
            yield {"hero_points": rolled(self.character.hero_points) + 1}

    def _better_gifts(self, key: str) -> Iterator[Changes]:
        model, grade, grades = _GIFTS[key]
        typed, gifts = getattr(self.typed, key), getattr(self.character, key)
        for index, gift in enumerate(gifts):
            if typed == RANDOM or getattr(typed[index], grade) == RANDOM:
                for better in _above(getattr(gift, grade), grades):
                    improved = gift.model_copy(update={grade: better})
                    yield {key: (*gifts[:index], improved, *gifts[index + 1 :])}
        if typed == RANDOM:
            unused = self._unused(getattr(self.content, key), [one.name for one in gifts])
            if name := next(unused, None):
                yield {key: (*gifts, model(name=name))}

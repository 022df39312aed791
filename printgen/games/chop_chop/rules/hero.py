"""A character with their profession applied: every skill, rung and price worked out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Final, Literal, NamedTuple, TypeVar

from printgen.core.model import RANDOM, find, plain
from printgen.games.chop_chop.rules.ladders import (
    LEVELS,
    STARTING_RUNG,
    STATS,
    Level,
    level_of,
    raised,
    stat_called,
)
from printgen.games.chop_chop.rules.models import (
    Ability,
    Character,
    ChopChopContent,
    Power,
    Profession,
    Stats,
)

T = TypeVar("T")

DILETTANTE: Final = "dilettante"
NOTHING: Final = "nothing"
"""Among possessions, it stands for none: an empty list gets the usual ones."""
SKILL_PRICES: Final[dict[Level, int]] = {
    "not possible": 0,
    "unskilled": 0,
    "trained": 1,
    "master": 3,
    "superhero": 7,
}
"""The whole price of each level: the steps of 1, 2 and 4, added up."""
STEP_PRICE: Final = 1
PROFESSION_PRICE: Final = 2
HERO_POINT_PRICE: Final = 2
BUDGET_PER_HERO_POINT: Final = 4
ABILITY_PRICES: Final = {"adventure": 1, "encounter": 3, "always": 9}
POWER_PRICES: Final = {"helpful": 3, "overriding": 9}


def rolled(part: T | Literal["random"]) -> T:
    """A part of a character that is known to have been rolled."""
    assert part != RANDOM
    return part


class Item(NamedTuple):
    """One line of the bill."""

    kind: Literal["profession", "skill", "stat", "hero points", "ability", "power"]
    name: str
    grade: str
    """The level, rung, number, use or strength that was bought."""
    price: int


@dataclass(frozen=True)
class ChopHero:
    """A character whose random parts are rolled, with all that follows from their profession."""

    character: Character
    content: ChopChopContent

    @property
    def name(self) -> str:
        """The character's name."""
        return self.character.name

    @property
    def budget(self) -> int:
        """The build points that they may spend."""
        return rolled(self.character.build_points)

    @property
    def most_hero_points(self) -> int:
        """How many hero points the budget allows."""
        return self.budget // BUDGET_PER_HERO_POINT

    @property
    def abilities(self) -> Sequence[Ability]:
        """What they can do beyond the normal."""
        return rolled(self.character.abilities)

    @property
    def powers(self) -> Sequence[Power]:
        """What they can do by magic or far-off technology."""
        return rolled(self.character.powers)

    @cached_property
    def profession(self) -> Profession | None:
        """Their bundled profession, or None if they have none or an invented one."""
        return self.content.printed_professions.get(self._profession_id or "")

    @property
    def _profession_id(self) -> str | None:
        return self.content.profession_names.id_of(self.character.profession or "")

    @cached_property
    def is_dilettante(self) -> bool:
        """Whether they have the profession that is Trained in everything and Master of nothing."""
        return self._profession_id == DILETTANTE

    @cached_property
    def main_skill(self) -> str | None:
        """Their profession's Master skill, or None if it is still to be chosen or there is none."""
        choices = self.profession.main_skills if self.profession else ()
        if typed := self.character.main_skill:
            return find(typed, choices) or typed
        return choices[0] if len(choices) == 1 else None

    @property
    def other_skills(self) -> Level:
        """The level of every skill that is not listed."""
        return "trained" if self.is_dilettante else "unskilled"

    @cached_property
    def free_skills(self) -> dict[str, Level]:
        """The skills that come with their profession, each with its level."""
        free: dict[str, Level] = {self.main_skill: "master"} if self.main_skill else {}
        for name in rolled(self.character.related):
            free.setdefault(find(name, free) or name, "trained")
        return free

    @cached_property
    def skills(self) -> dict[str, Level]:
        """Every listed skill. One that is bought never falls below what the profession gives."""
        skills = dict(self.free_skills)
        for typed, level in rolled(self.character.skills).items():
            name = find(typed, self.free_skills) or typed
            skills[name] = max(rolled(level), skills.get(name, LEVELS[0]), key=LEVELS.index)
        return skills

    @property
    def gifts(self) -> list[Ability | Power]:
        """Their abilities and their powers together."""
        return [*self.abilities, *self.powers]

    def level(self, name: str) -> Level:
        """The level at which they roll a skill, or Health, Sanity or Wealth."""
        if skill := find(self.content.thing_names.printed(name), self.skills):
            return self.skills[skill]
        stat = stat_called(self.content.ladder_id(name))
        return level_of(stat, self.rung(stat)) if stat else self.other_skills

    def task_level(self, skills: Sequence[str], gifts: Sequence[str]) -> Level | None:
        """The best level of what fits a task, or None if no roll is needed.

        An ability or a helpful power rolls as Trained.
        """
        gifts = [self.content.thing_names.printed(name) for name in gifts]
        if any(power.strength == "overriding" and find(power.name, gifts) for power in self.powers):
            return None
        levels = [self.level(name) for name in skills] or [self.other_skills]
        is_helped = any(find(gift.name, gifts) for gift in self.gifts)
        return max([*levels, "trained"] if is_helped else levels, key=LEVELS.index)

    def free_rung(self, stat: str) -> str:
        """The rung of a ladder that they start on without paying."""
        return "rich" if stat == "wealth" and self.is_dilettante else STATS[stat][STARTING_RUNG]

    def rung(self, stat: str) -> str:
        """The rung of a ladder that they start on."""
        return rolled(self.character.stats).rung(stat) or self.free_rung(stat)

    def grown(self) -> "ChopHero":
        """The hero with the steps that they earned in play, and the points that paid for those."""
        if not self.character.earned:
            return self
        skills = dict(rolled(self.character.skills))
        rungs = {stat: self.rung(stat) for stat in STATS}
        for typed, steps in self.character.earned.items():
            name = self.content.thing_names.printed(typed)
            if stat := self.ladder_named(name):
                rungs[stat] = raised(rungs[stat], STATS[stat], steps)
            else:
                skills[find(name, skills) or name] = raised(self.level(name), LEVELS, steps)
        changes = {"skills": skills, "stats": Stats.model_validate(rungs), "earned": {}}
        hero = ChopHero(self.character.model_copy(update=changes), self.content)
        budget = self.budget + hero.spent - self.spent
        return ChopHero(hero.character.model_copy(update={"build_points": budget}), self.content)

    def ladder_named(self, name: str) -> str | None:
        """Health, Sanity or Wealth, unless the hero has a skill of that name."""
        return None if find(name, self.skills) else stat_called(self.content.ladder_id(name))

    @property
    def possessions(self) -> Sequence[str]:
        """What they own, as printed: what is typed, or else what suits their profession."""
        usual = self.profession if self.character.profession else self.content.no_profession
        names = rolled(self.character.possessions) or (usual.possessions if usual else ())
        owned = [name for name in names if plain(name) != NOTHING]
        return tuple(map(self.content.thing_names.printed, owned))

    @cached_property
    def bill(self) -> list[Item]:
        """Everything that costs them points."""
        return [item for item in self._items() if item.price > 0]

    @property
    def spent(self) -> int:
        """The total of the bill."""
        return sum(item.price for item in self.bill)

    def _items(self) -> Iterator[Item]:
        if profession := self.character.profession:
            job = self.profession.name if self.profession else profession
            yield Item("profession", job, "", PROFESSION_PRICE)
        for name, level in self.skills.items():
            free = self.free_skills.get(name, self.other_skills)
            yield Item("skill", name, level, SKILL_PRICES[level] - SKILL_PRICES[free])
        for stat, rungs in STATS.items():
            steps = rungs.index(self.rung(stat)) - rungs.index(self.free_rung(stat))
            yield Item("stat", stat, self.rung(stat), steps * STEP_PRICE)
        hero_points = rolled(self.character.hero_points)
        yield Item("hero points", "hero points", str(hero_points), hero_points * HERO_POINT_PRICE)
        for ability in self.abilities:
            yield Item("ability", ability.name, ability.use, ABILITY_PRICES[ability.use])
        for power in self.powers:
            yield Item("power", power.name, power.strength, POWER_PRICES[power.strength])

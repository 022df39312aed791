"""Skills and ladders as the pages show them."""

from dataclasses import dataclass

from printgen.games.chop_chop.rules import karma
from printgen.games.chop_chop.rules.hero import ChopHero
from printgen.games.chop_chop.rules.ladders import LEVELS, STATS, Level, recovery


@dataclass(frozen=True)
class SkillRow:
    """The skills that a hero has at one level."""

    level: Level
    skills: list[str]
    has_the_rest: bool
    """Whether every skill that is not listed is at this level."""

    @property
    def keeps(self) -> int | None:
        """Which die the level keeps, counting from the lowest, or None if it can't roll."""
        return karma.KEEPS.get(self.level)


@dataclass(frozen=True)
class Ladder:
    """One of a hero's ladders, with the rung that they start on."""

    stat: str
    rungs: tuple[str, ...]
    """From the top."""
    start: str
    recovery: str


def skill_rows(hero: ChopHero) -> list[SkillRow]:
    """A row for each level, from the top."""
    rows = []
    for level in reversed(LEVELS):
        skills = [name for name, own in hero.skills.items() if own == level]
        rows.append(SkillRow(level, skills, has_the_rest=level == hero.other_skills))
    return rows


def ladders(hero: ChopHero) -> list[Ladder]:
    """The hero's Health, Sanity and Wealth."""
    return [_ladder(stat, hero.rung(stat)) for stat in STATS]


def _ladder(stat: str, start: str) -> Ladder:
    return Ladder(stat, STATS[stat][::-1], start, recovery(stat, start))

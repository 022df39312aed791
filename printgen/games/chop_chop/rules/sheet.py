"""Skills and ladders as the pages show them."""

from dataclasses import dataclass
from fractions import Fraction

from printgen.games.chop_chop.rules import karma
from printgen.games.chop_chop.rules.hero import Hero
from printgen.games.chop_chop.rules.ladders import LEVELS, STATS, Level, recovery


@dataclass(frozen=True)
class SkillRow:
    level: Level
    skills: list[str]
    has_the_rest: bool
    """Whether every skill that is not listed is at this level."""

    @property
    def keeps(self) -> int | None:
        return karma.KEEPS.get(self.level)

    @property
    def chances(self) -> dict[str, Fraction]:
        return karma.chances(self.level)


@dataclass(frozen=True)
class Ladder:
    stat: str
    rungs: tuple[str, ...]
    """From the top."""
    start: str
    recovery: str


def skill_rows(hero: Hero) -> list[SkillRow]:
    """From the top."""
    return [
        SkillRow(level, [name for name, own in hero.skills.items() if own == level], level == hero.other_skills)
        for level in reversed(LEVELS)
    ]


def ladders(hero: Hero) -> list[Ladder]:
    return [
        Ladder(stat, rungs[::-1], hero.rung(stat), recovery(stat, hero.rung(stat))) for stat, rungs in STATS.items()
    ]

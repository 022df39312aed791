"""What a Chop Chop hero has, with a picture for each thing, as every page shows it."""

from typing import NamedTuple

from printgen.games.chop_chop.rules.game import ChopChop
from printgen.games.chop_chop.rules.hero import Hero, rolled
from printgen.games.chop_chop.rules.sheet import Ladder, SkillRow
from printgen.inputs.content import Words

LADDER_COLOURS = ("red", "blue", "green")
USUAL_LEVELS = ("master", "trained", "unskilled")
_USES = {"adventure": 1, "encounter": 5, "always": 0}


class Pictured(NamedTuple):
    name: str
    icon: str


class Special(NamedTuple):
    name: str
    icon: str
    note: str
    boxes: int
    """Uses to tick off. With none, it is always on."""


def ladders(game: ChopChop, hero: Hero) -> list[tuple[Ladder, str]]:
    """Each with its colour."""
    return list(zip(game.ladders(hero), LADDER_COLOURS, strict=True))


def job(game: ChopChop, hero: Hero) -> Pictured:
    if hero.character.profession and not hero.profession:
        return Pictured(hero.character.profession, "🧰")
    known = hero.profession or game.content.no_profession
    return Pictured(known.name, known.icon)


def things(game: ChopChop, hero: Hero) -> list[Pictured]:
    return [Pictured(name, game.picture(name) or "🎒") for name in hero.possessions]


def skills(game: ChopChop, row: SkillRow) -> list[Pictured]:
    return [Pictured(name, game.picture(name) or "⭐") for name in row.skills]


def levels(game: ChopChop, hero: Hero) -> list[SkillRow]:
    return [row for row in game.skill_rows(hero) if row.skills or row.level in USUAL_LEVELS]


def specials(game: ChopChop, hero: Hero, say: Words, hero_points: int | None = None) -> list[Special]:
    points = rolled(hero.character.hero_points) if hero_points is None else hero_points
    found = [Special(say.hero_points, "🌟", say.uses.adventure, points)] if points else []
    for ability in hero.abilities:
        icon = ability.icon or game.picture(ability.name) or "💡"
        found.append(Special(ability.name, icon, say.uses[ability.use], _USES[ability.use]))
    for power in hero.powers:
        icon = power.icon or game.picture(power.name) or "🪄"
        found.append(Special(power.name, icon, say.uses[power.strength], 1))
    return found

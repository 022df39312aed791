"""What the Chop Chop sheets and small card share: all that a hero has, each with a picture."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from printgen.games.chop_chop.rules.game import ChopChop
from printgen.games.chop_chop.rules.hero import ChopHero, rolled
from printgen.games.chop_chop.rules.models import Character
from printgen.games.chop_chop.rules.sheet import Ladder, SkillRow
from printgen.inputs.content import Words
from printgen.sheets.hero import HeroSheet
from printgen.sheets.pictures import pictures_for

_LADDER_COLOURS = ("red", "blue", "green")
_USUAL_LEVELS = ("master", "trained", "unskilled")
_USES = {"adventure": 1, "encounter": 5, "always": 0}


class Pictured(NamedTuple):
    """A job, a skill or a possession."""

    name: str
    icon: str


class Special(NamedTuple):
    """Hero points, an ability or a power."""

    name: str
    icon: str
    note: str
    boxes: int
    """Uses to tick off. With none, it is always on."""


class ChopChopSheet(HeroSheet[ChopChop, Character]):
    """Any kind of sheet for a Chop Chop hero."""

    @cached_property
    def say(self) -> Words:
        """The sheets' wording."""
        words: Words = self.artist.words("chop-chop-pages").sheet
        return words

    @cached_property
    def hero(self) -> ChopHero:
        """The rules' view of the hero."""
        return self.game.hero(None if self.blank else self.character)

    @property
    def die_colour(self) -> str:
        """The hue of the three dice."""
        return self.artist.palette.of_die(6)

    def icon_of(self, key: str) -> str:
        """The picture of a ladder, a rung or a level."""
        return self.game.content.ladders[key].icon

    @property
    def ladders(self) -> list[tuple[Ladder, str]]:
        """Health, Courage and Wealth, each with its hue."""
        return list(zip(self.game.ladders(self.hero), _LADDER_COLOURS, strict=True))

    @property
    def job(self) -> Pictured:
        """The hero's profession, in a word that a child knows."""
        hero = self.hero
        if hero.character.profession and not hero.profession:
            return self._pictured([hero.character.profession], "🧰")[0]
        known = hero.profession or self.game.content.no_profession
        if hero.is_dilettante and not self.game.rules.original_words:
            return Pictured(self.say.all_rounder, known.icon)
        return Pictured(known.name, known.icon)

    @cached_property
    def things(self) -> list[Pictured]:
        """What the hero owns."""
        return [] if self.blank else self._pictured(self.hero.possessions, "🎒")

    @cached_property
    def levels(self) -> list[tuple[SkillRow, list[Pictured]]]:
        """The usual three levels and any other in use, from the top, each with its skills."""
        skills = {one.name: one for one in self._pictured(list(self.hero.skills), "⭐")}
        rows = self.game.skill_rows(self.hero)
        shown = [row for row in rows if row.skills or row.level in _USUAL_LEVELS]
        return [(row, [skills[name] for name in row.skills]) for row in shown]

    @cached_property
    def specials(self) -> list[Special]:
        """Hero points come first. A blank sheet has as many as the budget could buy."""
        hero, uses = self.hero, self.say.uses
        points = rolled(hero.character.hero_points)
        if self.blank:
            points = self.game.hero(self.character).most_hero_points
        note = uses.adventure if points else uses.lent
        found = [Special(self.say.hero_points, "🌟", note, max(points, 1))]
        named = [(one.name, one.icon or self.game.picture(one.name)) for one in hero.gifts]
        icons = iter(pictures_for(named, "💡"))
        for ability in hero.abilities:
            found.append(Special(ability.name, next(icons), uses[ability.use], _USES[ability.use]))
        for power in hero.powers:
            found.append(Special(power.name, next(icons), uses[power.strength], 1))
        return found

    def _pictured(self, names: Sequence[str], usual: str) -> list[Pictured]:
        icons = pictures_for([(name, self.game.picture(name)) for name in names], usual)
        return list(map(Pictured, names, icons))

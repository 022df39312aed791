"""What the SIPS sheets and small card share."""

from dataclasses import replace
from functools import cached_property

from printgen.games.sips.rules.character import SipsCharacter
from printgen.games.sips.rules.game import Sips
from printgen.games.sips.rules.sheet import SheetView
from printgen.inputs.content import Words
from printgen.sheets.hero import Fact, HeroSheet
from printgen.sheets.pictures import pictures_for


class SipsSheet(HeroSheet[Sips, SipsCharacter]):
    """Any kind of sheet for a SIPS hero."""

    @cached_property
    def say(self) -> Words:
        """The sheets' wording."""
        words: Words = self.artist.words("sips-pages").sheet
        return words

    @cached_property
    def sheet(self) -> SheetView:
        """The rules' view of the hero, with a picture found for each thing that they made up."""
        sheet = self.game.sheet(None if self.blank else self.character)
        named = [(skill.name, skill.icon if skill.has_own_icon else None) for skill in sheet.skills]
        icons = pictures_for(named, self.game.content.skills.icon)
        skills = [replace(one, icon=icon) for one, icon in zip(sheet.skills, icons, strict=True)]
        power = sheet.power
        if power and not power.has_own_icon:
            power = replace(power, icon=pictures_for([(power.name, None)], power.icon)[0])
        return replace(sheet, skills=tuple(skills), power=power)

    @property
    def power_icon(self) -> str:
        """The picture of the hero's power, or of any power."""
        return self.sheet.power.icon if self.sheet.power else self.game.content.powers.icon

    @property
    def how_marks_are_earned(self) -> str:
        """The line that goes with the stars."""
        by_failing = self.game.options.learning_through_failure
        return str(self.say.marks_failing if by_failing else self.say.marks)

    def facts(self) -> list[Fact]:
        return [*super().facts(), Fact(self.artist.words("kit").sheet.age, self.character.age, 16)]

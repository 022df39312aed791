"""The shape of `templates/content/sips.yaml`."""

from printgen.core.dice import Die
from printgen.core.game import GameContent
from printgen.core.model import Icon, Model, Name, Names, Pictured, Text, find
from printgen.core.tables import Table
from printgen.games.sips.rules.options import Colour, Consequence
from printgen.games.sips.rules.stages import Attribute, StageName


class AttributeWords(Pictured):
    colour: Colour
    covers: Text
    dice: dict[Die, Text]
    """Kind words for each size of die."""

    def describe(self, die: int) -> str:
        return self.dice[min(self.dice, key=lambda described: abs(described - die))]


class Difficulty(Pictured):
    lowest: int
    highest: int
    example: Text


class SkillWords(Model):
    icon: Icon
    """For a skill with no picture of its own."""
    suggested: dict[Name, Icon]
    others: dict[Name, Icon]
    too_broad: Names
    vices: Names

    def icon_for(self, skill: str) -> str:
        known = self.suggested | self.others
        return known.get(find(skill, known) or skill, self.icon)


class PowerIdea(Pictured):
    die: Die


class PowerWords(Model):
    icon: Icon
    ideas: tuple[PowerIdea, ...]

    def idea(self, name: str) -> PowerIdea | None:
        return next((idea for idea in self.ideas if find(name, [idea.name])), None)


class DeckWords(Pictured):
    box: Text
    question: Text
    swap_question: Text
    """For a card that becomes a milder one."""
    card_icon: Icon
    effects: dict[str, Text]
    tags: dict[str, Text]
    standard: dict[str, Consequence]
    lost_power: Consequence
    adult: dict[str, Consequence]


class TableWords(Model):
    consequence: Pictured
    own_card: Pictured
    invent: Pictured
    skills: Pictured
    powers: Pictured
    adventures: Table


class SipsContent(GameContent):
    stages: dict[StageName, Text]
    attributes: dict[Attribute, AttributeWords]
    difficulties: dict[str, Difficulty]
    skills: SkillWords
    powers: PowerWords
    optional_rules: dict[str, Text]
    deck: DeckWords
    tables: TableWords

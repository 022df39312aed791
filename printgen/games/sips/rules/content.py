"""The shape of `templates/games/sips/content/sips.yaml`."""

from functools import cached_property

from printgen.core.dice import Die
from printgen.core.game import GameContent
from printgen.core.glossary import Glossary, Renamable
from printgen.core.model import Icon, Model, Name, Names, Pictured, Text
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


class SkillWords(Renamable):
    icon: Icon
    """For a skill with no picture of its own."""
    suggested: dict[Name, Icon]
    others: dict[Name, Icon]
    too_broad: Names
    vices: Names

    @cached_property
    def names(self) -> Glossary:
        return self.glossary(lambda skills: [*skills.suggested, *skills.others])

    def icon_for(self, skill: str) -> str:
        return (self.suggested | self.others).get(self.names.printed(skill), self.icon)


class PowerIdea(Pictured):
    die: Die


class PowerWords(Renamable):
    icon: Icon
    ideas: tuple[PowerIdea, ...]

    @cached_property
    def names(self) -> Glossary:
        return self.glossary(lambda powers: [idea.name for idea in powers.ideas])

    def idea(self, name: str) -> PowerIdea | None:
        return next((idea for idea in self.ideas if idea.name == self.names.printed(name)), None)


class DeckWords(Pictured, Renamable):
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

    @property
    def cards(self) -> dict[str, Consequence]:
        return {**self.standard, "lost_power": self.lost_power, **self.adult}

    @cached_property
    def names(self) -> Glossary:
        return self.glossary(lambda deck: [card.name for card in deck.cards.values()], ids=self.cards)


class TableTitle(Pictured, Renamable):
    """Of a table whose rows come from other content."""


class TableWords(Model):
    consequence: TableTitle
    own_card: Pictured
    invent: Pictured
    skills: TableTitle
    powers: TableTitle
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
    die: Text

    def die_name(self, faces: int) -> str:
        return self.die.replace("{faces}", str(faces))

    @cached_property
    def attribute_names(self) -> Glossary:
        return self.glossary(lambda sips: [one.name for one in sips.attributes.values()], ids=self.attributes)

    @cached_property
    def difficulty_names(self) -> Glossary:
        return self.glossary(lambda sips: [one.name for one in sips.difficulties.values()], ids=self.difficulties)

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
    """How an attribute is shown, and what it covers."""

    colour: Colour
    covers: Text
    dice: dict[Die, Text]
    """Kind words for each size of die."""

    def describe(self, die: int) -> str:
        """The kind words for a die, or for the nearest size that has some."""
        return self.dice[min(self.dice, key=lambda described: abs(described - die))]


class Difficulty(Pictured):
    """A named band of difficulties, with a task that is typical of it."""

    lowest: int
    highest: int
    example: Text


class SkillWords(Renamable):
    """The skills that have a picture, and the names that are warned against."""

    icon: Icon
    """For a skill with no picture of its own."""
    suggested: dict[Name, Icon]
    others: dict[Name, Icon]
    too_broad: Names
    vices: Names

    @cached_property
    def names(self) -> Glossary:
        """The glossary of the skills that have a picture."""
        return self.glossary(lambda skills: [*skills.suggested, *skills.others])

    def icon_for(self, skill: str) -> str:
        """A skill's own picture, or else the one for any skill."""
        return (self.suggested | self.others).get(self.names.printed(skill), self.icon)


class PowerIdea(Pictured):
    """A super power to suggest, with the die that suits it."""

    die: Die


class PowerWords(Renamable):
    """The suggested super powers, and the picture for any other."""

    icon: Icon
    ideas: tuple[PowerIdea, ...]

    @cached_property
    def names(self) -> Glossary:
        """The glossary of the suggested powers."""
        return self.glossary(lambda powers: [idea.name for idea in powers.ideas])

    def idea(self, name: str) -> PowerIdea | None:
        """The suggested power of that name, if there is one."""
        return next((idea for idea in self.ideas if idea.name == self.names.printed(name)), None)


class DeckWords(Pictured, Renamable):
    """The bundled Consequence cards, and the words that every card shares."""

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
        """Every bundled card, by its id."""
        return {**self.standard, "lost_power": self.lost_power, **self.adult}

    @cached_property
    def names(self) -> Glossary:
        """The glossary of the bundled cards."""
        return self.glossary(lambda deck: [card.name for card in deck.cards.values()], self.cards)


class TableTitle(Pictured, Renamable):
    """The name and picture of a table whose rows come from other content."""


class TableWords(Model):
    """The titles of the tables, their filler rows, and the one table that is written out."""

    consequence: TableTitle
    own_card: Pictured
    invent: Pictured
    skills: TableTitle
    powers: TableTitle
    adventures: Table


class SipsContent(GameContent):
    """All the bundled words and pictures of SIPS."""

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
        """What a die is called in the kit's language, such as "d8"."""
        return self.die.replace("{faces}", str(faces))

    @cached_property
    def attribute_names(self) -> Glossary:
        """The glossary of the attributes."""
        return self.glossary(
            lambda sips: [one.name for one in sips.attributes.values()],
            ids=self.attributes,
        )

    @cached_property
    def difficulty_names(self) -> Glossary:
        """The glossary of the bands of difficulty."""
        return self.glossary(
            lambda sips: [one.name for one in sips.difficulties.values()],
            ids=self.difficulties,
        )

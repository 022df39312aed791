"""The keys that SIPS adds to a scenario."""

from typing import Annotated, Final, Literal

from pydantic import BeforeValidator, Field

from printgen.core import limits
from printgen.core.dice import Die, one_of
from printgen.core.model import Icon, Model, Name, Spelled, Text, plain

USUAL_PENALTY: Final = 2
USUAL_TEST_DIE: Final = 4

Colour = Annotated[Literal["red", "orange", "yellow", "green", "blue", "purple"], Spelled()]
Success = Annotated[Literal["meet", "beat"], Spelled({"equal": "meet", "equal or beat": "meet"})]
_Copies = Annotated[int, Field(ge=0, le=limits.COPIES)]


class Consequence(Model):
    """A card that a hero carries after failing a challenge, and that makes tasks harder."""

    name: Name
    """With the name of a bundled card, this changes that card."""
    text: Text = ""
    """A prompt for acting it out."""
    icon: Icon | None = None
    """The card's picture, as an emoji or its name."""
    picture: Text | None = None
    """A photo or a scanned drawing, in place of the icon."""
    copies: _Copies = 1
    """How many to print. 0 leaves a bundled card out."""
    question: Text = ""
    """Asks how a friend could help."""
    effect: Text = ""
    """What it does, in a few words. Left out, it is written from the card's rules."""
    colour: Colour | None = None
    """The card's accent colour."""
    penalty: Annotated[int, Field(ge=0, le=20)] = USUAL_PENALTY
    """What it adds to every difficulty.

    More than 2 is crippling, and needs `adult_consequences`.
    """
    blocks_power: bool = False
    """The super power can't be used meanwhile."""
    blocks_ally: bool = False
    """An ally can't help meanwhile."""
    lasting: bool = False
    """Sleep and help don't clear it. It needs `adult_consequences`."""
    becomes: Name | None = None
    """The milder card for which a great effort swaps a lasting one."""

    @property
    def crippling(self) -> bool:
        """Whether it adds more than the usual penalty, which only adults may suffer."""
        return self.penalty > USUAL_PENALTY


class Consequences(Model):
    """What goes into the deck of Consequence cards."""

    standard: bool = True
    """Whether the bundled cards are in the deck."""
    copies: _Copies = 1
    """How many of each bundled card to print. With 2, two children can both be Tired."""
    blanks: _Copies | None = None
    """The least number of blank cards. Left out, they only fill the last sheet's spare places."""
    cards: Annotated[tuple[Consequence, ...], Field(max_length=limits.CARDS)] = ()
    """The family's own cards, or the name of a spreadsheet of them."""
    columns: dict[Name, Name] = {}  # noqa: RUF012
    """The key for each of the spreadsheet's headings that isn't a usual one, or `ignore`."""


def _switch_or_die(typed: object) -> object:
    return {"true": 6, "yes": 6, "false": None, "no": None}.get(plain(typed), typed)


class SipsOptions(Model):
    """The optional rules of SIPS, and its deck."""

    success: Success = "meet"
    """SIPS: with `beat`, a total that only equals the difficulty fails."""
    super_heroic: Annotated[
        Annotated[Die, one_of(6, 8, 10)] | None,
        BeforeValidator(_switch_or_die, json_schema_input_type=Die | bool),
    ] = None
    """SIPS: skills are tested for growth with this d6, d8 or d10 in place of a d4."""
    learning_through_failure: bool = False
    """SIPS: marks come from failing a challenge, not from passing it."""
    growing_up: bool = False
    """SIPS: attributes earn marks too, and their dice can grow."""
    adult_consequences: bool = False
    """SIPS: allows crippling and lasting Consequences, and adds some to the deck."""
    consequences: Consequences = Field(default_factory=Consequences)
    """SIPS: the deck of Consequence cards."""

    @property
    def test_die(self) -> int:
        """The die with which a skill is tested for growth."""
        return self.super_heroic or USUAL_TEST_DIE

"""A family's own deck, as a scenario describes it."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from printgen.core import limits
from printgen.core.findings import Finding, error, warning
from printgen.core.model import (
    Icon,
    Model,
    Name,
    Spelled,
    Text,
    as_list,
    find,
    or_just_its_name,
    plain,
)
from printgen.core.problems import Code
from printgen.inputs.hues import hue_named

MOST_STATS = 8

Hue = Annotated[
    Literal["red", "orange", "yellow", "green", "blue", "purple", "grey"],
    Spelled(),
    BeforeValidator(lambda typed: hue_named(str(typed)) or typed, json_schema_input_type=str),
]
_Copies = Annotated[int, Field(ge=0, le=limits.COPIES)]


class Stat(Model):
    """A labelled number that a deck's cards have, such as their strength."""

    name: Name
    """Its column's heading, which is also its label."""
    icon: Icon | None = None
    """Left out, one is found from the name."""


class OwnCard(Model):
    """One card of a family's own deck."""

    name: Name
    """What the card is called."""
    text: Text = ""
    """What it does, or anything else to read."""
    copies: _Copies = 1
    """How many to print."""
    kind: Name | None = None
    """Cards of one kind share a colour and a tag."""
    picture: Text | None = None
    """A photo, a scanned drawing or an SVG, in place of the icon."""
    icon: Icon | None = None
    """An emoji or its name. Left out, one is found from the card's name."""
    colour: Hue | None = None
    """The card's own colour."""
    stats: Annotated[dict[Name, Name], Field(max_length=MOST_STATS)] = {}  # noqa: RUF012
    """Its labelled numbers. Those that the deck lists may stand beside its other keys instead."""


_CardOrName = Annotated[OwnCard, or_just_its_name(OwnCard)]
_StatOrName = Annotated[Stat, or_just_its_name(Stat)]
_Stats = Annotated[tuple[_StatOrName, ...], Field(max_length=MOST_STATS), BeforeValidator(as_list)]


class OwnDeck(Model):
    """A deck of a family's own, such as treasures or chores."""

    name: Name
    """What is on its backs and its box."""
    cards: Annotated[tuple[_CardOrName, ...], Field(max_length=limits.CARDS)]
    """A list, or the name of a spreadsheet."""
    columns: dict[Name, Name] = {}  # noqa: RUF012
    """The key for each heading that isn't a usual one, or `ignore`."""
    stats: _Stats = ()
    """The columns to show as labelled numbers."""
    icon: Icon | None = None
    """The picture on its backs. Left out, one is found from the name."""
    picture: Text | None = None
    """A photo, a scanned drawing or an SVG for its backs."""
    colour: Hue | None = None
    """Of its backs, and of the cards that have no kind or colour."""
    blanks: _Copies | None = None
    """How many blank cards to add. Left out, they fill the last sheet."""


def check_decks(decks: Sequence[OwnDeck]) -> Iterator[Finding]:
    """Finds decks that share a name, numbers that no card has, and too many cards."""
    names = [plain(deck.name) for deck in decks]
    for index, deck in enumerate(decks):
        at = ("decks", index)
        if names[index] in names[:index]:
            code = Code("two_decks", name=deck.name)
            yield error((*at, "name"), f'Two decks are called "{deck.name}".', "Rename one.", code)
        used = {name for card in deck.cards for name in card.stats}
        for number, stat in enumerate(deck.stats if deck.cards else ()):
            if not find(stat.name, used):
                fix = "Give the cards that column or key, or take it out of this list."
                code = Code("no_stat", name=stat.name)
                yield warning((*at, "stats", number), f'No card has a "{stat.name}".', fix, code)
    if (total := sum(card.copies for deck in decks for card in deck.cards)) > limits.CARDS:
        message = f"The decks have {total:,} cards, past the limit of {limits.CARDS:,}."
        code = Code("too_many_cards", most=limits.CARDS)
        yield error(("decks",), message, "Ask for fewer copies.", code)

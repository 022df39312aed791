"""The shape of the game's two content files."""

from functools import cached_property
from typing import Annotated, Final, Literal

from pydantic import AfterValidator, Field

from printgen.core.findings import InvalidError, listed
from printgen.core.glossary import Glossary, Renamable
from printgen.core.model import Icon, Model, Name, Names, Text
from printgen.core.tables import Table
from printgen.games.space_pirates.rules.settings import (
    MOST_CREW,
    Colour,
    Difficulty,
    Numbers,
    ShipPlan,
)
from printgen.games.space_pirates.rules.ship import Kind

DECK_SIZE: Final = 24

Business = Literal["fight", "go_home", "take_cell", "seek_cell", "seek_carrier", "wait"]


class Entry(Model):
    """Something to print with a picture."""

    name: Name
    icon: Icon
    text: Text


class RoomKind(Entry):
    """How one kind of room is named and drawn."""

    colour: Colour
    words: Names
    """What a map may call it, besides its key and its name."""
    boosted: Text = ""
    """What a console does in a round when Power is worked."""


class Order(Entry):
    """A line of the pirates' order of business. A pirate follows the first line that it can."""

    do: Business
    when: Text
    """The question to ask, such as "Carrying a cell?"."""


class Colours(Model):
    """The colour of each kind of piece."""

    astronauts: Annotated[tuple[Colour, ...], Field(min_length=MOST_CREW, max_length=MOST_CREW)]
    pirates: Colour
    pirate_ship: Colour
    ship: Colour
    doors: Colour
    cells: Colour


def _whole_orders(orders: tuple[Order, ...]) -> tuple[Order, ...]:
    given = {order.do for order in orders}
    if missing := [need for need in ("go_home", "take_cell", "seek_cell") if need not in given]:
        raise InvalidError(
            f"These pirates could never steal a cell without {listed(missing)}.",
            "Put it back.",
        )
    return orders


class PiratesContent(Renamable):
    """The game's rooms, classic rules, talk and ships."""

    endings: dict[str, Name]
    """What a parent taps to say how the game ended."""
    rooms: dict[Kind, RoomKind]
    room_icons: dict[Name, Icon]
    """Pictures for rooms with no rule, by the word in the map."""
    colours: Colours
    unnamed_astronaut: Name
    """Followed by a number."""
    orders: Annotated[tuple[Order, ...], Field(max_length=8), AfterValidator(_whole_orders)]
    pirate_rules: dict[Name, Entry]
    actions: dict[Name, Entry]
    crew_rules: dict[Name, Entry]
    variants: dict[Name, Entry]
    """By the setting that turns each on."""
    talk: Annotated[tuple[Text, ...], Field(min_length=DECK_SIZE, max_length=DECK_SIZE)]
    tables: dict[Literal["choices", "choices_d6"], Table]
    ships: dict[Name, ShipPlan]
    ship_names: Annotated[Names, Field(min_length=1, max_length=1_000)]
    """For random ships."""

    @cached_property
    def plain_rooms(self) -> Glossary:
        """The names of the rooms that have no rule, in any wording."""
        return self.glossary(lambda content: content.room_icons)

    @cached_property
    def bundled_ships(self) -> Glossary:
        """The names of the bundled ships, in any wording."""
        return self.glossary(
            lambda content: [ship.name or key for key, ship in content.ships.items()],
            ids=self.ships,
        )


_ByCrew = Annotated[tuple[Numbers, ...], Field(min_length=MOST_CREW, max_length=MOST_CREW)]
_ByDifficulty = dict[Difficulty, _ByCrew]


class Presets(Model):
    """The numbers that suit each game and size of crew, on the standard ship."""

    missions: dict[int, _ByCrew]
    full_game: _ByDifficulty
    d6_only: _ByDifficulty
    one_ship: _ByDifficulty
    d6_only_one_ship: _ByDifficulty

    def of_mode(self, d6_only: bool, one_ship: bool) -> _ByDifficulty:
        """The full game's presets with these two options."""
        presets: _ByDifficulty = getattr(self, mode_name(d6_only, one_ship))
        return presets


def mode_name(d6_only: bool, one_ship: bool) -> str:
    """The key of the full game's presets with these two options."""
    return "_".join(["d6_only"] * d6_only + ["one_ship"] * one_ship) or "full_game"

"""The `space_pirates:` section of a scenario."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Final, Literal

from pydantic import BeforeValidator, Field, model_validator

from printgen.core.dice import Die, one_of
from printgen.core.findings import InvalidError
from printgen.core.model import Icon, Model, Name, Spelled, Text, as_list, find, or_just_its_name

MOST_CREW: Final = 6
MOST_SQUARES: Final = 20  # across a map, and down it
MOST_DUPLO_SQUARES: Final = 8  # which is a metre
PIRATE_DICE: Final = (4, 6, 8, 12)  # those whose faces share out evenly over the deck
_MAP_LETTERS = 20_000

Rules = Literal["full", "starter"]
Colour = Literal["red", "orange", "yellow", "green", "blue", "purple", "grey", "black", "white"]
Difficulty = Literal["easy", "normal", "hard", "classic"]
Scale = Literal["minifigure", "microfigure", "duplo"]
_SCALES = {size + ending: f"{size}figure" for size in ("mini", "micro") for ending in ("", "fig", "figs", "figures")}


class Numbers(Model):
    """The defaults are the designer's where there are any. A difficulty's preset takes their place."""

    crew_die: Annotated[Die, one_of(4, 6, 8, 10, 12, 20)] = 12
    """The die that astronauts roll."""
    pirate_die: Annotated[Die, one_of(*PIRATE_DICE)] = 6
    """The die that pirates roll: a d4, d6, d8 or d12."""
    health: Annotated[int, Field(ge=1, le=8)] = 3
    """Each astronaut's health."""
    shields: Annotated[int, Field(ge=0, le=8)] = 2
    """Each astronaut's shields."""
    pirates: Annotated[int, Field(ge=1, le=8)] = 4
    """How many pirates can be out at once."""
    sneaks: Annotated[int, Field(ge=0, le=8)] = 0
    """How many of the pirates, from number 1 up, never stop to fight."""
    pirate_health: Annotated[int, Field(ge=1, le=4)] = 1
    """Each pirate's health."""
    pirate_shields: Annotated[int, Field(ge=0, le=4)] = 1
    """Each pirate's shields."""
    ships: Annotated[int, Field(ge=1, le=6)] = 3
    """How many pirate ships the crew must destroy."""
    ship_shields: Annotated[int, Field(ge=0, le=8)] = 1
    """Each pirate ship's shields."""
    ship_hull: Annotated[int, Field(ge=1, le=8)] = 1
    """Each pirate ship's hull."""
    store_cells: Annotated[int, Field(ge=0, le=8)] = 2
    """The spare power cells in the store."""
    empty_consoles: Annotated[int, Field(ge=0, le=4)] = 0
    """How many consoles start with no cell: first Power, then Pilot, Shields and Medical."""
    bridge_sections: Annotated[int, Field(ge=1, le=4)] = 3
    """The sections of the docking bridge."""
    stasis_healing: Annotated[int, Field(ge=1, le=8)] = 8
    """The health that a sleeping astronaut regains each round. Unless it is set lower, one turn restores it all."""


class Variants(Model):
    shields_need_friend: bool = False
    """Harder: nobody can recharge their own shields."""
    medical_needs_friend: bool = False
    """Harder: nobody can heal themselves."""
    power_boosts_one: bool = False
    """Harder: Power boosts only one chosen console."""
    shake_breaks_bridge: bool = False
    """Easier: a good shake from the pilot breaks the whole bridge, not one section."""
    shared_consoles: bool = False
    """Much easier: any number of astronauts may work the same console in one round."""


def _map_text(typed: object) -> object:
    """A map may also be a list of rows, and a row a list of words."""
    if not isinstance(typed, list):
        return typed
    rows = [row if isinstance(row, list) else [row] for row in typed]
    return "\n".join(", ".join(row) for row in rows) if all(isinstance(w, str) for r in rows for w in r) else typed


def _places(typed: object) -> object:
    return as_list(re.sub(r"[+&]|\band\b", ",", typed)) if isinstance(typed, str) else typed


def _groups(typed: object) -> object:
    return [typed] if isinstance(typed, str) else typed


class RoomLabel(Model):
    name: Name | None = None
    """The name to print in the room."""
    icon: Icon | None = None
    """The picture to print in the room."""


_Group = Annotated[
    tuple[Name, ...],
    Field(min_length=1, max_length=MOST_SQUARES**2),
    BeforeValidator(_places, json_schema_input_type=Name | list[Name]),
]
_Groups = Annotated[
    tuple[_Group, ...],
    Field(max_length=MOST_SQUARES**2),
    BeforeValidator(_groups, json_schema_input_type=Name | list[_Group]),
]
_Label = Annotated[RoomLabel, or_just_its_name(RoomLabel)]


class ShipPlan(Model):
    name: Name | None = None
    """The ship's name."""
    map: Annotated[
        str,
        Field(max_length=_MAP_LETTERS),
        BeforeValidator(_map_text, json_schema_input_type=str | list[str | list[str]]),
    ] = "standard"
    """A word for each room and a dot for each gap, nose first; or a bundled ship's name; or `random`."""
    joins: _Groups = ()
    """Squares that make one room: a word of the map, such as `hall`, or squares, such as `[B2, B3]`."""
    walls: _Groups = ()
    """Pairs of rooms with no door between them, such as `[airlock, weapons]` or `[A2, A3]`."""
    rooms: Annotated[dict[Name, _Label], Field(max_length=MOST_SQUARES**2)] = Field(default_factory=dict)
    """The family's own name and icon for a room, by its word, square or number."""


class CrewMember(Model):
    name: Name | None = None
    """The child's name."""
    colour: Annotated[Colour, Spelled({"gray": "grey", "violet": "purple"})] | None = None
    """The colour of their spacesuit. Left out, it is one that nobody else has."""


_Member = Annotated[CrewMember, or_just_its_name(CrewMember)]


def _crew(typed: object) -> object:
    """A number stands for that many astronauts with no name yet."""
    if not re.fullmatch(r"[+-]?[0-9]{1,9}", str(typed).strip()):
        crew = [typed] if isinstance(typed, Mapping) else as_list(typed)
        size = len(crew) if isinstance(crew, list) and crew else 1
    else:
        size = int(str(typed))
        crew = [None] * min(size, MOST_CREW)
    if not 1 <= size <= MOST_CREW:
        raise InvalidError(
            f"A crew of {size:,} can't play: the limit is 1 to {MOST_CREW} astronauts.",
            "With more children than that, let two share an astronaut." if size > 0 else "Write 1 or more.",
        )
    return crew


class Settings(Variants, Numbers):
    """A number counts only where the family gave it; the rest come from the difficulty."""

    rules: Annotated[Rules, Spelled()] = "full"
    """`starter` is a short, simple game for small children, with little to cut."""
    crew: Annotated[
        tuple[_Member | None, ...],
        BeforeValidator(_crew, json_schema_input_type=Annotated[int, Field(ge=1, le=MOST_CREW)] | Name | list[_Member]),
    ] = ()
    """The astronauts, or how many there are. Left out, the scenario's characters are the crew."""
    difficulty: Annotated[Difficulty, Spelled({"medium": "normal", "difficult": "hard"})] = "easy"
    """Chooses every number that isn't set by hand."""
    d6_only: bool = False
    """Play with ordinary six-sided dice alone."""
    one_ship: bool = False
    """A short game against a single pirate ship."""
    scale: Annotated[Scale, Spelled(_SCALES)] = "minifigure"
    """Rooms of 8 x 8 studs for minifigures, 4 x 4 for microfigures, or 8 x 8 Duplo studs, which are twice the size."""
    ship: Annotated[
        ShipPlan,
        BeforeValidator(lambda ship: ship if isinstance(ship, Mapping | ShipPlan) else {"map": ship}, str | ShipPlan),
    ] = Field(default_factory=ShipPlan)
    """A bundled ship's name, `random`, or the family's own ship."""
    portraits: Annotated[dict[Name, Text], Field(max_length=MOST_CREW)] = Field(default_factory=dict)
    """A photo for an astronaut's stand-up, by their name."""


class Options(Model):
    space_pirates: Settings | None = None
    """The board game. Even an empty section prints it."""

    @model_validator(mode="before")
    @classmethod
    def _bare_section(cls, data: Any) -> Any:
        key = find("space_pirates", data) if isinstance(data, Mapping) else None
        switched: dict[str, object] = {"none": {}, "true": {}, "yes": {}, "false": None, "no": None}
        if key and (word := str(data[key]).casefold()) in switched:
            return {**data, key: switched[word]}
        return data

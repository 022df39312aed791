"""The `space_pirates:` section of a scenario."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Final, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from printgen.core.dice import Die, one_of
from printgen.core.findings import InvalidError, shortened
from printgen.core.model import Icon, Model, Name, Spelled, Text, as_list, find, or_just_its_name

SECTION: Final = ("space_pirates",)
MOST_CREW: Final = 6
LAST_MISSION: Final = 12
MOST_TARGETS: Final = 10
MOST_BEAM: Final = 8
MOST_SQUARES: Final = 20  # across a map, and down it
MOST_DUPLO_SQUARES: Final = 8  # which is a metre
PIRATE_DICE: Final = (4, 6, 8, 12)  # those whose faces share out evenly over the deck
_TOO_MANY = "With more children than that, let two share an astronaut."
_MAP_LETTERS = 20_000

Rules = Literal["full", "starter"]
Colour = Literal["red", "orange", "yellow", "green", "blue", "purple", "grey", "black", "white"]
Difficulty = Literal["easy", "normal", "hard", "classic"]
Scale = Literal["minifigure", "microfigure", "duplo"]
_ENDINGS = ("", "fig", "figs", "figures")
_SCALES = {size + ending: f"{size}figure" for size in ("mini", "micro") for ending in _ENDINGS}


class Numbers(Model):
    """The numbers of a game. The defaults are the designer's, where there are any."""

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
    ship_hull: Annotated[int, Field(ge=1, le=MOST_TARGETS)] = 1
    """Each pirate ship's hull: its targets, or a mission's kittens or checks."""
    store_cells: Annotated[int, Field(ge=0, le=8)] = 2
    """The spare power cells in the store."""
    empty_consoles: Annotated[int, Field(ge=0, le=4)] = 0
    """How many consoles start with no cell: first Power, then Pilot, Shields and Medical."""
    bridge_sections: Annotated[int, Field(ge=1, le=4)] = 3
    """The sections of the docking bridge."""
    stasis_healing: Annotated[int, Field(ge=1, le=8)] = 1
    """The health that a sleeping astronaut regains each turn."""
    beam: Annotated[int, Field(ge=1, le=MOST_BEAM)] = MOST_BEAM
    """How many pulls of the tractor beam lose the game."""

    def changed_by(self, other: "Numbers") -> Self:
        """These numbers, with those that were given in another set."""
        given = {key: getattr(other, key) for key in other.model_fields_set}
        return self.model_copy(update=given)


class Variants(Model):
    """Changes to the full game's rules, each switched on by its name."""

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
    if not all(isinstance(word, str) for row in rows for word in row):
        return typed
    return "\n".join(", ".join(row) for row in rows)


def _places(typed: object) -> object:
    return as_list(re.sub(r"[+&]|\band\b", ",", typed)) if isinstance(typed, str) else typed


def _groups(typed: object) -> object:
    return [typed] if isinstance(typed, str) else typed


class RoomLabel(Model):
    """A family's own name and picture for a room."""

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
    """A ship, as a scenario gives it."""

    name: Name | None = None
    """The ship's name."""
    map: Annotated[
        str,
        Field(max_length=_MAP_LETTERS),
        BeforeValidator(_map_text, json_schema_input_type=str | list[str | list[str]]),
    ] = "standard"
    """A word for each room and a dot for each gap, nose first; or a bundled ship; or `random`."""
    joins: _Groups = ()
    """Squares that make one room: a word of the map such as `hall`, or such as `[B2, B3]`."""
    walls: _Groups = ()
    """Pairs of rooms with no door between them, such as `[airlock, weapons]` or `[A2, A3]`."""
    rooms: Annotated[dict[Name, _Label], Field(max_length=MOST_SQUARES**2)] = Field(
        default_factory=dict,
    )
    """The family's own name and icon for a room, by its word, square or number."""


class CrewMember(Model):
    """An astronaut, as a scenario gives one."""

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
            _TOO_MANY if size > 0 else "Write 1 or more.",
        )
    return crew


def _mission(typed: object) -> object:
    """A mission's number, which may be written as "mission 3" or "starter"."""
    words = str(typed).strip().casefold().removeprefix("mission").strip(" #")
    if typed is None:
        return None
    if words == "starter":
        return 1
    if words not in map(str, range(1, LAST_MISSION + 1)):
        raise InvalidError(
            f'There is no mission "{shortened(str(typed))}": the voyage has {LAST_MISSION}.',
            f'Write a number from 1 to {LAST_MISSION}, or "rules: full" instead.',
        )
    return int(words)


_MissionNumber = Annotated[int, Field(ge=1, le=LAST_MISSION)]


class Settings(Variants, Numbers):
    """The board game's section. Any number that is left out is chosen to suit the crew."""

    rules: Annotated[Rules, Spelled()] = "full"
    """`starter` is the voyage's first mission, and `full` has the rules of all twelve."""
    mission: Annotated[_MissionNumber | None, BeforeValidator(_mission)] = None
    """Which of the voyage's twelve missions to play. The first is the starter game."""
    crew: Annotated[
        tuple[_Member | None, ...],
        BeforeValidator(
            _crew,
            json_schema_input_type=Annotated[int, Field(ge=1, le=MOST_CREW)] | Name | list[_Member],
        ),
    ] = ()
    """The astronauts, or how many there are. Left out, the scenario's characters are the crew."""
    difficulty: Annotated[Difficulty, Spelled({"medium": "normal", "difficult": "hard"})] = "easy"
    """Chooses every number that isn't set by hand."""
    d6_only: bool = False
    """Play with ordinary six-sided dice alone."""
    one_ship: bool = False
    """A short game against a single pirate ship."""
    scale: Annotated[Scale, Spelled(_SCALES)] = "minifigure"
    """Rooms of 8 x 8 studs for minifigures, 4 x 4 for microfigures, or 8 x 8 big Duplo studs."""
    ship: Annotated[
        ShipPlan,
        BeforeValidator(
            lambda ship: ship if isinstance(ship, Mapping | ShipPlan) else {"map": ship},
            str | ShipPlan,
        ),
    ] = Field(default_factory=ShipPlan)
    """A bundled ship's name, `random`, or the family's own ship."""
    portraits: Annotated[dict[Name, Text], Field(max_length=MOST_CREW)] = Field(
        default_factory=dict,
    )
    """A photo for an astronaut's stand-up, by their name."""

    @property
    def mission_number(self) -> int | None:
        """The mission that is asked for, by its number or as the starter. None is the full game."""
        return self.mission or (1 if self.rules == "starter" else None)


class Options(Model):
    """The key that Space Pirates adds to the top of a scenario."""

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

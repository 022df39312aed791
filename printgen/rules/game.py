"""What a role-playing game gives the rest of printgen.

A game is a package here, a file of content and a sheet template named after its `system`, and a line in `games.py`.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Annotated, Any, ClassVar, Generic, Literal, TypeVar

from printgen.rules.findings import Finding, closest, warning
from printgen.rules.model import RANDOM, Icon, Model, Name, Names, OrRandom, Spelled, Text, find
from printgen.rules.tables import Table

_SLIP_LIKENESS = 0.85

SheetStyle = Annotated[
    Literal["words", "pictures", "card"], Spelled({"picture": "pictures", "pictures only": "pictures"})
]


class Character(Model):
    """What every game's characters share."""

    format: int = 1
    """The version of the file format."""
    system: str
    """The game that this character belongs to."""
    name: OrRandom[Name] = RANDOM
    player: Name | None = None
    """The child who plays this character."""
    portrait: Text | None = None
    """A photo or a scanned drawing. Leave it out for a frame to draw in."""
    sheet: SheetStyle | None = None
    """`pictures` for a child who can't read; `card` for a sibling, grown-up or villain whom nobody plays."""
    house_rules: bool = False
    """Turns this character's rule errors into warnings."""


class Task(Model):
    """Something to try in a scene. Each game reads the fields that it has a use for."""

    name: Name
    system: Name | None = None
    """The game whose rules apply. It can be left out when only one game in the scenario fits."""
    attribute: Name | None = None
    """The SIPS attribute or Rocket House trait to roll."""
    difficulty: Name | None = None
    """A number, or the game's word for it."""
    skills: Names = ()
    """Skills that help. A character uses their best one."""
    powers: Names = ()
    """Super powers or abilities that apply."""
    consequence: Name | None = None
    """What failing brings. It makes the task a challenge."""

    def near_misses(self, key: Literal["skills", "powers"], held: Collection[str]) -> Iterator[Finding]:
        """A task may name what nobody has. A name that is almost one of those `held` is more likely a slip."""
        for index, name in enumerate(getattr(self, key)):
            if not find(name, held) and (near := closest(name, held, _SLIP_LIKENESS)):
                yield warning((key, index), f'Nobody has "{name}", so it helps no one.', f'Did you mean "{near}"?')


@dataclass(frozen=True)
class Card:
    """A card that a player keeps in front of them for a while. With no name, it is a blank to fill in."""

    name: str = ""
    icon: str | None = None
    effect: str = ""
    """What it does, in a few words."""
    badge: str = ""
    """The effect at a glance, such as "+2"."""
    text: str = ""
    question: str = ""
    box: str = ""
    """The caption of a box to write a number in."""
    tag: str = ""
    """The kind of card, where that needs saying."""
    colour: str | None = None
    picture: str | None = None
    """The file of a photo or drawing, shown in place of the icon."""


@dataclass(frozen=True)
class Deck:
    name: str
    icon: str
    cards: tuple[Card, ...]
    blank: Card | None = None
    """What fills the last sheet."""
    least_blanks: int = 0


class Book(Model):
    """A game's content, read from `templates/content/<system>.yaml`. Each game adds its own fields."""

    title: Text
    icon: Icon
    credit: Text
    """Who designed the game."""
    names: Names
    """For `name: random`."""

    def unused_name(self, taken: Collection[str], dice: Random) -> str:
        return dice.choice([name for name in self.names if name not in taken] or self.names)


C = TypeVar("C", bound=Character)
O = TypeVar("O", bound=Model)  # noqa: E741
B = TypeVar("B", bound=Book)


class Game(ABC, Generic[C, O, B]):
    """One game's rules, under one scenario's options."""

    system: ClassVar[str]
    character_model: type[C]
    options_model: type[O]
    """The keys that this game adds to the top of a scenario."""
    book_model: type[B]

    def __init__(self, book: B, options: O) -> None:
        self.book, self.options = book, options

    @abstractmethod
    def roll_random(self, character: C, dice: Random) -> C:
        """The character with each `random` part but the name rolled legally. It must cope with illegal other parts."""

    @abstractmethod
    def check(self, character: C) -> Iterable[Finding]:
        """What the rules say of a character whose random parts are rolled."""

    @abstractmethod
    def surprise(self) -> Mapping[str, object]:
        """The keys of a character file in which everything is `random`."""

    @abstractmethod
    def dice(self, party: Sequence[C]) -> set[int | str]:
        """The dice that this party needs: numbers of faces, or "F" for Fudge dice."""

    @abstractmethod
    def check_task(self, task: Task, party: Sequence[C] = ()) -> Iterable[Finding]:
        """Whether a task's attribute, difficulty and Consequence make sense in this game."""

    @abstractmethod
    def chance(self, character: C, task: Task) -> Fraction:
        """The exact chance of passing a task that `check_task` accepts."""

    def rolls(self, character: C) -> bool:
        """Whether the character has chances to compare with the others'."""
        return True

    def check_options(self) -> Iterable[Finding]:
        return ()

    def decks(self, party: Sequence[C]) -> Iterable[Deck]:
        return ()

    def tables(self, party: Sequence[C] = ()) -> Sequence[Table]:
        """The tables that this game's sheets refer to."""
        return ()

    def other_tables(self) -> Sequence[Table]:
        """Bundled tables that only some parties print. `printgen roll --table` finds them all the same."""
        return ()

    def idea_tables(self) -> Mapping[str, Table]:
        """Tables that a scenario may ask for under `extras`, by the name to ask with."""
        return {}


AnyGame = Game[Any, Any, Any]

"""What the rules of a game give the rest of printgen. `manifest.py` says how they are found."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import Annotated, Any, ClassVar, Generic, Literal, NamedTuple, Protocol, Self, TypeVar

from printgen.core.appearance import AppearanceOrRandom
from printgen.core.cards import Deck
from printgen.core.findings import Finding, Keys, closest, warning
from printgen.core.glossary import Renamable, Rename
from printgen.core.model import RANDOM, Icon, Model, Name, Names, OrRandom, Spelled, Text, find
from printgen.core.problems import Code
from printgen.core.tables import Table

_SLIP_LIKENESS = 0.85

EARNED = "earned"
GROWTH_KEYS = (EARNED, "marks")
"""The keys of a character in which a game keeps what play has brought."""

SheetStyle = Annotated[
    Literal["words", "pictures", "card"],
    Spelled(
        {"picture": "pictures", "pictures only": "pictures"},
    ),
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
    """A photo or a scanned drawing. It wins over `appearance`."""
    appearance: AppearanceOrRandom | None = None
    """How the kit draws this character. With no portrait either, there is a frame to draw in."""
    sheet: SheetStyle | None = None
    """`pictures` for a child who can't read; `card` for a sibling, grown-up or villain whom nobody
    plays.
    """
    house_rules: bool = False
    """Turns this character's rule errors into warnings."""
    was: Name | None = None
    """The name that the journal knows this hero by, or `nobody` for a new hero, where it can't
    tell.
    """


class Task(Model):
    """Something to try in a scene. Each game reads the fields that it has a use for."""

    name: Name
    system: Name | None = None
    """The game whose rules apply. It can be left out when only one game in the scenario fits."""
    attribute: Name | None = None
    """What to roll, such as one of the game's attributes or traits."""
    difficulty: Name | None = None
    """A number, or the game's word for it."""
    skills: Names = ()
    """Skills that help. A character uses their best one."""
    powers: Names = ()
    """Super powers or abilities that apply."""
    consequence: Name | None = None
    """What failing brings. It makes the task a challenge."""

    def renamed(self, **renames: Rename) -> Self:
        """The task with each name under one of these keys put through that key's function."""
        changes: dict[str, object] = {}
        for key, rename in renames.items():
            typed = getattr(self, key)
            if isinstance(typed, str):
                changes[key] = rename(typed)
            elif typed:
                changes[key] = tuple(map(rename, typed))
        return self.model_copy(update=changes)

    def near_misses(
        self,
        key: Literal["skills", "powers"],
        held: Collection[str],
    ) -> Iterator[Finding]:
        """Warns of each name that is almost one of those `held`.

        A task may name what nobody has, but a near miss is more likely a slip.
        """
        for index, name in enumerate(getattr(self, key)):
            if not find(name, held) and (near := closest(name, held, _SLIP_LIKENESS)):
                fix = f'Did you mean "{near}"?'
                code = Code("nobody_has", name=name, near=near)
                yield warning((key, index), f'Nobody has "{name}", so it helps no one.', fix, code)


class GameContent(Renamable):
    """A role-playing game's content, read from `content/<system>.yaml`.

    Each game adds its own fields.
    """

    title: Text
    icon: Icon
    credit: Text
    """Who designed the game."""
    names: Names
    """For `name: random`."""

    def unused_name(self, taken: Collection[str], dice: Random) -> str:
        """One of the game's names that is not taken, or any once they all are."""
        return dice.choice([name for name in self.names if name not in taken] or self.names)


M = TypeVar("M", bound=Model)
CharacterT = TypeVar("CharacterT", bound=Character)
OptionsT = TypeVar("OptionsT", bound=Model)
ContentT = TypeVar("ContentT", bound=Model)
RolePlayingContentT = TypeVar("RolePlayingContentT", bound=GameContent)


class ContentReader(Protocol):
    """What a game needs of the content files, which its rules may not import."""

    def model(self, name: str, model: type[M]) -> M:
        """The content file of that name, with any changes from the family's look."""

    def is_changed(self, name: str) -> bool:
        """Whether the family's look has changes for the file of that name."""

    def listed(self, names: Iterable[str]) -> str:
        """The names joined as in "A, B and C", in the kit's language."""


class NextWeek(NamedTuple):
    """How a game's own options move on from one week to the next."""

    changes: Mapping[Keys, object]
    """The new value at each way into the scenario. None takes the key away."""
    said: str
    """A sentence that tells the family what comes next."""
    mission: int | None = None


class Game(ABC, Generic[CharacterT, OptionsT, ContentT]):
    """One game's rules, under one scenario's options.

    A `party` is the characters that belong to this game.
    """

    system: ClassVar[str]
    content_model: type[ContentT]

    def __init__(self, content: ContentT, options: OptionsT) -> None:
        self.content, self.options = content, options

    @abstractmethod
    def dice(self, party: Sequence[CharacterT]) -> set[int | str]:
        """The dice that this party needs: numbers of faces, or "F" for Fudge dice."""

    def set_up(
        self,
        players: Sequence[Character],
        seed: int,
        files: ContentReader,
    ) -> Iterable[Finding]:
        """Gets ready for a night with these players, of any game, and says what is in the way."""
        return ()

    @property
    def mission(self) -> int | None:
        """Tonight's place in a run of missions, if the game has them."""
        return None

    def next_week(self) -> NextWeek | None:
        """What next week's scenario should change, if this game is played and moves on."""
        return None

    def check_options(self) -> Iterable[Finding]:
        """Finds what is wrong with the scenario's options for this game."""
        return ()

    def follows_on(self, finding: Finding, gaps: Collection[str]) -> bool:
        """Whether a finding may only be due to `gaps`, the sections that could not all be read."""
        return False

    def is_played(self, party: Sequence[CharacterT]) -> bool:
        """Whether the game is part of tonight's kit."""
        return bool(party)

    def endings(self) -> Mapping[str, str]:
        """The name of each way in which the game itself can end, by its id."""
        return {}

    def decks(self, party: Sequence[CharacterT]) -> Iterable[Deck]:
        """The decks of cards that this party needs."""
        return ()

    def card_name(self, typed: str) -> str:
        """The printed name of a card that was named by its id or in English."""
        return typed

    def tables(self, party: Sequence[CharacterT] = ()) -> Sequence[Table]:
        """The tables that this game's pages refer to."""
        return ()

    def tables_in_full(self) -> Sequence[Table]:
        """The tables that this game's own pages print in full, and so need no sheet."""
        return ()

    def other_tables(self) -> Sequence[Table]:
        """Bundled tables that only some parties print.

        `printgen roll --table` finds them all the same.
        """
        return ()

    def idea_tables(self) -> Mapping[str, Table]:
        """Tables that a scenario may ask for under `extras`, by the name to ask with."""
        return {}


class RolePlayingGame(Game[CharacterT, OptionsT, RolePlayingContentT]):
    """A game with characters, who try the tasks of an adventure."""

    @abstractmethod
    def roll_random(self, character: CharacterT, dice: Random) -> CharacterT:
        """The character with each `random` part but the name rolled legally.

        It must cope with illegal other parts.
        """

    @abstractmethod
    def check(self, character: CharacterT) -> Iterable[Finding]:
        """What the rules say of a character whose random parts are rolled."""

    @abstractmethod
    def surprise(self) -> Mapping[str, object]:
        """The keys of a character file in which everything is `random`."""

    @abstractmethod
    def check_task(self, task: Task, party: Sequence[CharacterT] = ()) -> Iterable[Finding]:
        """Whether a task's attribute, difficulty and Consequence make sense in this game."""

    @abstractmethod
    def chance(self, character: CharacterT, task: Task) -> Fraction:
        """The exact chance of passing a task that `check_task` accepts."""

    def printed(self, character: CharacterT) -> CharacterT:
        """The character with each bundled name as it is printed."""
        return character

    def printed_task(self, task: Task, party: Sequence[CharacterT] = ()) -> Task:
        """The task with each bundled name as it is printed."""
        return task

    def rolls(self, character: CharacterT) -> bool:
        """Whether the character has chances to compare with the others'."""
        return True


AnyGame = Game[Any, Any, Any]
AnyRolePlayingGame = RolePlayingGame[Any, Any, Any]

"""What a role-playing game says so that a story written for no game can be played in it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar, Final, Generic, Literal, TypeVar

from printgen.core.game import AnyRolePlayingGame, ContentReader, Task

OnceIn = Literal["story", "scene"]
Need = Literal[
    "running",
    "sneaking",
    "strength",
    "bravery",
    "patience",
    "making",
    "throwing",
    "steering",
    "kindness",
    "performing",
    "thinking",
    "noticing",
]
"""What a task calls for, in no game's words."""

Topic = Literal[
    "animals",
    "art",
    "climbing",
    "dark",
    "food",
    "games",
    "healing",
    "honesty",
    "jokes",
    "music",
    "outdoors",
    "science",
    "stories",
    "talking",
    "tidying",
    "washing",
    "water",
]
"""What a task is about. It brings in narrower skills than a need does: Cooking makes a cake, but not a bridge."""

BUMPS: Final = ("skinned-knees", "busted-lip", "booboos", "sprained-ankle", "tired")
FEELINGS: Final = (
    *("hurt-feelings", "angry", "sad", "crying", "lonely"),
    *("homesick", "scared", "bored", "hyper", "distracted"),
)
"""With `BUMPS`, the Consequences that a story may name in any game."""

Suits = Callable[[str], bool]
"""Whether the name of a skill, a power or a trait sounds like what a task needs."""

GameT = TypeVar("GameT", bound=AnyRolePlayingGame)


@dataclass(frozen=True)
class Roll:
    """How a task is rolled in one game, in the words to print."""

    system: str
    game: str
    attribute: str = ""
    icon: str = ""
    difficulty: str = ""
    difficulty_text: str = ""
    skills: tuple[str, ...] = ()
    powers: tuple[str, ...] = ()
    consequence: str = ""
    axes: tuple[tuple[str, str], ...] = ()
    """For a roll of two pools: each axis, with the trait that feeds it."""


class Fitter(Generic[GameT]):
    """A game's manifest names its own subclass. Without one, every task is the game's plainest roll."""

    difficulties: ClassVar[Sequence[int | None]] = (None,)
    """Those to choose from, the most usual first."""
    head_starts: ClassVar[Sequence[int]] = ()
    """The sizes of help, smallest first, for a hero who could not otherwise be best at anything."""
    repeats_consequences: ClassVar[bool] = True
    """Whether one story may give out the same Consequence twice."""

    def __init__(self, game: GameT, files: ContentReader) -> None:
        self.game = game

    def variant(self, character: Any) -> str:
        """A name for the heroes who can share a roll, where not everybody in the game can."""
        return ""

    def attributes(self, need: Need, suits: Suits, party: Sequence[Any]) -> Sequence[str | None]:
        """What heroes of one variant might roll for a need, the most fitting first."""
        return (None,)

    def skills(self, character: Any) -> Sequence[str]:
        """The best first. These and the powers are named as they are printed."""
        return ()

    def powers(self, character: Any) -> Sequence[str]:
        return ()

    def once_in(self, character: Any) -> Mapping[str, OnceIn]:
        """For each power that gets used up, how long it is gone for."""
        return {}

    def english(self, name: str, party: Sequence[Any]) -> str:
        """What a bundled skill, power or trait was called before any translation."""
        return name

    def can_rate(self, character: Any) -> bool:
        """Whether `chance` has an answer for the tasks that this fitter sets."""
        findings = self.game.check_task(Task(name="task"), [character])
        return all(finding.severity != "error" for finding in findings)

    def chance(self, character: Any, task: Task, head_start: int = 0) -> Fraction:
        return self.game.chance(character, task)

    def head_start_tip(self, character: Any, task: Task, head_start: int) -> str:
        return ""

    def consequence(self, wanted: str) -> str | None:
        """This game's counterpart of a Consequence that a story names, if it has one."""
        return None

    def cards_at_stake(self, character: Any, task: Task) -> Sequence[str]:
        """The names of the cards that a hero could get by failing."""
        return ()

    def roll(self, task: Task, party: Sequence[Any]) -> Roll:
        """The printed form of a task that the game accepts."""
        task = self.game.printed_task(task, party)
        return Roll(
            system=self.game.system,
            game=self.game.content.title,
            attribute=task.attribute or "",
            difficulty=task.difficulty or "",
            difficulty_text=task.difficulty or "",
            skills=task.skills,
            powers=task.powers,
            consequence=task.consequence or "",
        )

    def against_time(self, roll: Roll, late: str, party: Sequence[Any]) -> tuple[Roll, str]:
        """A roll in which speed counts too, and a tip that ends with `late`, in a game that has such rolls."""
        return roll, ""


AnyFitter = Fitter[Any]

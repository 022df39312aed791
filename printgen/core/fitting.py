"""What a role-playing game says so that a story written for no game can be played in it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, ClassVar, Final, Generic, Literal, NamedTuple, TypeVar

from printgen.core.game import AnyRolePlayingGame, ContentReader, Task
from printgen.core.showdown import ROUNDS, Move

Level = Literal["little", "older"]
"""Whom a story is told to. Older is for about eight and up."""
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
"""What a task is about. It brings in narrower skills than a need does, such as Cooking."""

BUMPS: Final = ("skinned-knees", "busted-lip", "booboos", "sprained-ankle", "tired")
FEELINGS: Final = (
    *("hurt-feelings", "angry", "sad", "crying", "lonely"),
    *("homesick", "scared", "bored", "hyper", "distracted", "lost-power"),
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


@dataclass(frozen=True)
class Instruction:
    """What one child does in a task, in the words to print."""

    name: str
    """The hero's name."""
    text: str = ""
    """Such as "roll the d12, add 3, reach 5"."""
    sources: tuple[str, ...] = ()
    """Where the numbers come from: the attribute, and whatever helps."""
    colour: str = "grey"
    """The attribute's hue, as the hero's sheet has it."""
    icon: str = ""


@dataclass(frozen=True)
class ExtraLines:
    """The words of a task that only some games have a use for. Any may be empty."""

    wow: str = ""
    late: str = ""
    heroic: str = ""
    buy: str = ""
    number: int = 0
    """About how many tasks came before it, in any week, so that a game can vary what it adds."""


@dataclass(frozen=True)
class Aside:
    """A rule for the grown-up that one game adds to a task, and what to read if it applies."""

    note: str
    read: str = ""
    is_first: bool = False
    """Whether it has to be known before the roll."""


@dataclass(frozen=True)
class Contest:
    """A showdown as it is written for no game, with the names filled in."""

    opponent: str
    press: str
    """What the heroes do to gain ground, such as "Pull"."""
    press_need: Need
    hold: str
    """What they do to keep it."""
    hold_need: Need
    push: str
    """What to read when the opponent goes all out."""
    trick: str
    """What to read when the opponent puts the heroes off."""
    guard: str
    """What to read when the opponent digs in."""
    level: Level
    consequence: str = "distracted"
    """How the trick leaves a hero."""
    night: int = 0
    """How many nights came before, so that one showdown need not go like the last."""

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves in tonight's order, for a game in which any will do."""
        return ROUNDS[::-1] if self.night % 2 else ROUNDS

    @property
    def wanted_chance(self) -> Fraction:
        """The least chance of winning for heroes who have not grown, and do nothing clever."""
        return Fraction(1, 2) if self.level == "older" else Fraction(3, 5)

    def round_of(self, move: Move, note: str, instructions: Iterable[Instruction] = ()) -> "Round":
        """The round in which the opponent makes this move. A push calls for holding."""
        read = {"push": self.push, "guard": self.guard, "trick": self.trick}[move]
        action = {"push": self.hold, "guard": self.press, "trick": ""}[move]
        return Round(read, action, note, tuple(instructions))


class Entrant(NamedTuple):
    """A hero in a showdown."""

    character: Any
    as_made: Any
    """The character before any growth. Numbers are fitted to this one, so that growing helps."""
    suits: Callable[[Need], Suits]
    """For a need, the test of whether one of their talents is good for it."""


@dataclass(frozen=True)
class Round:
    """One round of a showdown."""

    read: str
    action: str = ""
    """What the heroes are called on to do about it."""
    note: str = ""
    """How it is rolled, for the grown-up."""
    instructions: tuple[Instruction, ...] = ()


@dataclass(frozen=True)
class Score:
    """A row on a showdown's card: dice to roll, or shapes to mark off."""

    label: str
    count: int
    shape: Literal["die", "heart", "star", "circle"]


@dataclass(frozen=True)
class Bout:
    """A showdown as one game plays it, in the words to print."""

    chance: Fraction
    """That the heroes win, if they do nothing clever."""
    rules: tuple[str, ...]
    """Whole sentences for the grown-up."""
    rounds: tuple[Round, ...] = ()
    instructions: tuple[Instruction, ...] = ()
    """What each hero rolls, if that is the same in every round."""
    scores: tuple[Score, ...] = ()
    cards: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """For each card that it may give out, the names of the heroes who may get it."""


class Fitter(Generic[GameT]):
    """Sets and rates a story's tasks in one game, whose manifest names its own subclass.

    Without one, every task is the game's plainest roll.
    """

    difficulties: ClassVar[Sequence[int | None]] = (None,)
    """Those to choose from, the most usual first."""
    head_starts: ClassVar[Sequence[int]] = ()
    """The sizes of help, smallest first, for a hero who could not otherwise be best at anything."""
    setbacks: ClassVar[Sequence[int]] = ()
    """The sizes of head start to take away from an older child, where no difficulty can rise."""
    swings: ClassVar[Sequence[float]] = (0,)
    """What to add to the chance that is aimed for, turn by turn, so that difficulties vary."""
    heroic_swing: ClassVar[float] = 0
    """The same for a task with `heroic` words, so that paying for it is worth while."""
    repeats_consequences: ClassVar[bool] = True
    """Whether one story may give out the same Consequence twice."""

    def __init__(self, game: GameT, files: ContentReader) -> None:
        self.game = game

    def as_made(self, character: Any) -> Any:
        """The character without what they have `earned` in play."""
        earned = type(character).model_fields.get("earned")
        nothing = earned.get_default(call_default_factory=True) if earned else None
        if not earned or character.earned == nothing:
            return character
        return character.model_copy(update={"earned": nothing})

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
        """The hero's powers and abilities, any of which a task may call on."""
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
        """The exact chance that a hero passes a task, with that much help."""
        return self.game.chance(character, task)

    def instruct(self, character: Any, task: Task, head_start: int = 0) -> Instruction:
        """What this hero rolls in a task, and must reach."""
        roll = self.roll(task, [character])
        sources = (roll.attribute, *roll.skills, *roll.powers)
        return Instruction(character.name, roll.difficulty_text, tuple(filter(None, sources)))

    def asides(self, character: Any, task: Task, lines: ExtraLines) -> Sequence[Aside]:
        """The rules that this game adds to a hero's task, such as a second pool or a hero point."""
        return ()

    def briefing(self, party: Sequence[Any]) -> str:
        """What the grown-up must know of this game before the story starts."""
        return ""

    def debriefing(self, party: Sequence[Any]) -> str:
        """What the grown-up must do in this game when the story is over."""
        return ""

    def growth_note(self, names: str) -> str:
        """What to give these heroes, to whom tonight brings a point of growth."""
        return ""

    def showdown(self, contest: Contest, entrants: Sequence[Entrant]) -> Bout | None:
        """This game's own way to play a showdown. Without one it is a few plain rolls."""
        return None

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


AnyFitter = Fitter[Any]

"""An adventure that is ready to print: plain data, with every name filled in and every chance worked out."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from printgen.adventures.story import Reward
from printgen.core.fitting import Roll
from printgen.core.member import Member, likeliest


@dataclass(frozen=True)
class CastMember:
    id: str
    """The name of their drawing, in `art/cast`."""
    name: str


@dataclass(frozen=True)
class CardReward:
    """A card from one of the family's decks."""

    name: str
    deck: str
    icon: str
    picture: str | None
    """The key of one of the game night's photos."""


@dataclass(frozen=True)
class FittedTask:
    id: str
    name: str
    success: str
    fail: str
    ending: str
    """What to add to the ending, if this is the side of a choice that the children took."""
    together: str
    """What the children do at the table, if the task takes all of them."""
    rolls: tuple[Roll, ...]
    """One for each game."""
    chances: tuple[tuple[Member, Fraction], ...]
    star: Member | None
    """The hero whom the task was fitted to. In a task whose roll the family chose, there is none."""
    tips: tuple[str, ...]
    """Whole sentences for the grown-up, some of which are rules."""

    @property
    def best(self) -> list[Member]:
        return likeliest(self.chances)


@dataclass(frozen=True)
class FittedScene:
    id: str
    name: str
    icon: str
    place: str
    """The name of a drawing in `art/places`, or nothing."""
    picture: str | None
    """The key of one of the game night's photos."""
    read: str
    notes: str
    cast: tuple[CastMember, ...]
    choice: str
    """A question to read aloud. If there is one, the children try just one of the tasks."""
    tasks: tuple[FittedTask, ...]
    rewards: tuple[CardReward, ...] = ()


@dataclass(frozen=True)
class FittedAdventure:
    id: str
    """What asks for it again under `adventure`. A family's own story has none."""
    title: str
    world: str
    world_name: str
    icon: str
    minutes: int | None
    summary: str
    scenes: tuple[FittedScene, ...]
    ending: str
    reward: Reward | None
    heroes: tuple[Member, ...]
    cards: Mapping[str, Mapping[str, int]]
    """For each game, how many heroes the story could give each card to, by the card's name."""

    @property
    def tasks(self) -> tuple[FittedTask, ...]:
        return tuple(task for scene in self.scenes for task in scene.tasks)

    @property
    def cast(self) -> tuple[CastMember, ...]:
        """In the order in which they are met."""
        return tuple(dict.fromkeys(one for scene in self.scenes for one in scene.cast))

    @property
    def endings(self) -> tuple[FittedTask, ...]:
        return tuple(task for task in self.tasks if task.ending)

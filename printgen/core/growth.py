"""Growth by playing, at one pace in every game: a point after every other night.

Each game says what a point buys. What was bought is kept under a character's `earned`.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Final, Generic, NamedTuple, TypeVar

from printgen.core import limits
from printgen.core.findings import InvalidError
from printgen.core.game import AnyRolePlayingGame, CharacterT
from printgen.core.problems import Code
from printgen.core.registry import GAMES

_NIGHTS_A_POINT: Final = 2

GameT = TypeVar("GameT", bound=AnyRolePlayingGame)


def points_for(nights: int) -> int:
    """The points that so many nights earn. The first night earns one, then the third, and so on."""
    return (nights + _NIGHTS_A_POINT - 1) // _NIGHTS_A_POINT


def earns_a_point(night: int) -> bool:
    """Whether a hero's night of this number, counted from 1, earns a point."""
    return points_for(night) > points_for(night - 1)


class Improvement(NamedTuple):
    """One step that a hero could take."""

    name: str
    """What grows, as it is printed."""
    becomes: str
    """Its next level, as it is printed."""
    icon: str
    price: int = 1


class Growth(ABC, Generic[GameT, CharacterT]):
    """What points buy in one game. A game's manifest names its own subclass."""

    def __init__(self, game: GameT) -> None:
        self.game = game

    @abstractmethod
    def spent(self, character: CharacterT) -> int:
        """The points that the character's growth so far has cost."""

    @abstractmethod
    def ideas(self, character: CharacterT) -> Sequence[Improvement]:
        """Steps to offer, whatever their price."""

    @abstractmethod
    def step(self, character: CharacterT, typed: str) -> Improvement:
        """The next step in what was named. Raises InvalidError if there is none."""

    @abstractmethod
    def after(self, character: CharacterT, step: Improvement) -> CharacterT:
        """The character with that step among what they have earned."""

    def bought(self, character: CharacterT) -> Mapping[str, str]:
        """What the editor may take back: the printed name of each thing, by its key in `earned`."""
        return {}

    def to_spend(self, character: CharacterT, nights: int) -> int:
        """The points in hand after so many nights."""
        return max(points_for(nights) - self.spent(character), 0)

    def improve(
        self,
        character: CharacterT,
        typed: str,
        nights: int,
    ) -> tuple[CharacterT, Improvement]:
        """The character after a step, and the step. Raises InvalidError if it isn't earned yet."""
        name = " ".join(typed.split())
        if not 0 < len(name) <= limits.NAME_LETTERS:
            raise InvalidError(f"What grows has a name of 1 to {limits.NAME_LETTERS} letters.")
        step = self.step(character, name)
        if step.price > self.to_spend(character, nights):
            raise self._not_earned(character, step, nights)
        return self.after(character, step), step

    def _not_earned(self, character: CharacterT, step: Improvement, nights: int) -> InvalidError:
        needed = (self.spent(character) + step.price - 1) * _NIGHTS_A_POINT + 1
        message = (
            f"{character.name} has not earned that yet: {step.name} costs {step.price}, "
            f"and they have {self.to_spend(character, nights)} to spend."
        )
        fix = (
            f"A point comes with a hero's first night, and with every second one after it. "
            f"This needs {needed} nights, and the journal has {nights}. "
            "Building a whole kit records a night."
        )
        return InvalidError(message, fix, Code("not_earned", name=character.name))


AnyGrowth = Growth[Any, Any]


def growth_in(game: AnyRolePlayingGame) -> AnyGrowth | None:
    """How heroes grow in a game, if they do."""
    manifest = GAMES.get(game.system)
    growth: AnyGrowth | None = manifest.load(manifest.growth)(game) if manifest and manifest.growth else None
    return growth

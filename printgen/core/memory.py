"""What a family played before tonight, as stories and missions are told it."""

from dataclasses import dataclass
from itertools import dropwhile

from printgen.core.fitting import Need


@dataclass(frozen=True)
class Mending:
    """How a night that was lost is put right, as the next one begins."""

    ending: str
    """The id of the ending that calls for it."""
    ending_name: str
    name: str
    read: str
    needs: tuple[Need, ...]
    success: str
    fail: str


@dataclass(frozen=True)
class PastNight:
    """One earlier week."""

    adventure: str | None = None
    """The id of its story. A story that has none goes by its file or its title."""
    ending: str | None = None
    """The id of the ending that the parent recorded, if they did."""
    heroes: tuple[str, ...] = ()
    """Who played, by the names that they have today."""
    keepsake: str | None = None
    """The name of the story's reward, as it was printed."""
    mission: int | None = None
    season: str | None = None
    """The world whose season it was played in, if it was."""
    mending: Mending | None = None
    """What is left to do if the night was lost. Only an older child's can have been."""


@dataclass(frozen=True)
class Memory:
    """The weeks before tonight's, oldest first."""

    nights: tuple[PastNight, ...] = ()

    def nights_since_joining(self, hero: str) -> int:
        """How many of them there are from the hero's first on, with any that they missed."""
        return len(list(dropwhile(lambda night: hero not in night.heroes, self.nights)))

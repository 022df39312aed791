"""The four ladders, lowest rung first, by the designer's own words."""

from collections.abc import Sequence
from typing import Annotated, Final, Literal, TypeVar, get_args

from printgen.core.findings import InvalidError
from printgen.core.model import Spelled, find

Level = Literal["not possible", "unskilled", "trained", "master", "superhero"]
Health = Literal["dead", "injured", "normal", "protected", "invulnerable"]
Sanity = Literal["catatonic", "shocked", "stable", "stoic", "unshakable"]
Wealth = Literal["bankrupt", "poor", "average", "rich", "billionaire"]

LEVELS: Final[tuple[Level, ...]] = get_args(Level)
STATS: Final[dict[str, tuple[str, ...]]] = {
    "health": get_args(Health),
    "sanity": get_args(Sanity),
    "wealth": get_args(Wealth),
}
STARTING_RUNG: Final = 2
ORIGINAL_WORDS: Final = {
    "knocked out": "dead",
    "courage": "sanity",
    "frozen": "catatonic",
    "empty purse": "bankrupt",
    "few coins": "poor",
}
"""By the gentle word that stands for each."""
LEVEL_SPELLINGS: Final = Spelled({"untrained": "unskilled", "impossible": "not possible"})

TypedLevel = Annotated[Level, LEVEL_SPELLINGS]
TypedHealth = Annotated[Health, Spelled({"knocked out": "dead"})]
TypedSanity = Annotated[Sanity, Spelled({"frozen": "catatonic", "unshakeable": "unshakable"})]
TypedWealth = Annotated[Wealth, Spelled({"empty purse": "bankrupt", "few coins": "poor"})]
_Rung = TypeVar("_Rung", bound=str)


def _original(typed: str) -> str:
    return ORIGINAL_WORDS.get(find(typed, ORIGINAL_WORDS) or "", typed)


def stat_called(typed: str) -> str | None:
    """Health, Sanity or Wealth, by its own word or its gentle one."""
    return find(_original(typed), STATS)


def stat_harmed_by(consequence: str) -> str | None:
    """The ladder that a Consequence lowers. It names that, or one of its rungs below the start."""
    word = _original(consequence)
    for stat, rungs in STATS.items():
        if find(word, (stat, *rungs[:STARTING_RUNG])):
            return stat
    return None


def level_of(stat: str, rung: str) -> Level:
    """The skill level at which a ladder is rolled: the one on the same rung."""
    return LEVELS[STATS[stat].index(rung)]


def raised(rung: _Rung, rungs: Sequence[_Rung], steps: int = 1) -> _Rung:
    """The rung so many steps up, or else the top one."""
    return rungs[min(rungs.index(rung) + steps, len(rungs) - 1)]


def lowered(stat: str, rung: str, steps: int = 1) -> str:
    """The rung so many steps down, or else the bottom one."""
    if stat == "wealth" and steps > 1:
        raise InvalidError("Wealth never falls by more than one step at a time.", "Risk one step.")
    return STATS[stat][max(STATS[stat].index(rung) - steps, 0)]


def recovery(stat: str, started: str) -> Literal["quick", "slow"]:
    """How fast somebody climbs back: quickly only if they started at the top."""
    return "quick" if started == STATS[stat][-1] else "slow"

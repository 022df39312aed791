"""The classic decision cards. Across the deck, every answer to a question is equally common."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Final

from printgen.core.dice import seeded
from printgen.games.space_pirates.rules.content import DECK_SIZE

OPTIONS: Final = (2, 3, 4, 6)
MOST_OPTIONS: Final = max(OPTIONS)
_SHUFFLES = 30


@dataclass(frozen=True)
class DecisionCard:
    """A card that answers each of the classic pirates' questions."""

    number: int
    choices: Mapping[int, int]
    """For 2, 3, 4 and 6 options, which one to take, counting from 1."""
    roll: int
    breaks_door: bool
    airlock: int | None
    """A room's number. None means "draw again", which only a ship with five airlocks needs."""
    talk: str

    @property
    def is_high(self) -> bool:
        """Whether a tie of two goes to the higher number."""
        return self.choices[2] == 2

    @property
    def parrot(self) -> int:
        """How far to count, from the lowest number, in a tie of three or more."""
        return self.choices[MOST_OPTIONS]

    def choice(self, options: int) -> int | None:
        """Which of so many options to take, or None to draw again if the parrot counts too far."""
        answer = self.choices[2] if options == 2 else self.parrot
        return answer if answer <= options else None


def decision_deck(
    pirate_die: int,
    airlocks: Sequence[int],
    talk: Sequence[str],
) -> tuple[DecisionCard, ...]:
    """The 24 cards. They take no seed, so a lost one can be printed from any build."""
    docks: list[int | None] = [*airlocks, None] if DECK_SIZE % len(airlocks) else [*airlocks]
    answers = zip(*_columns((*OPTIONS, 2, pirate_die, len(docks))), strict=True)
    cards = []
    for number, (line, answer) in enumerate(zip(talk, answers, strict=True), 1):
        *picks, door, roll, dock = answer
        choices = dict(zip(OPTIONS, picks, strict=True))
        cards.append(DecisionCard(number, choices, roll, door == 2, docks[dock - 1], line))
    return tuple(cards)


@cache
def _columns(sizes: tuple[int, ...]) -> tuple[list[int], ...]:
    """An even spread of 1 to each size, in the order that says least about the others."""
    if not sizes:
        return ()
    earlier, size = _columns(sizes[:-1]), sizes[-1]
    dice, answers = seeded(0, "deck", len(sizes)), [1 + card % size for card in range(DECK_SIZE)]

    def likeness(column: list[int]) -> float:
        from_middle = [answer - (size + 1) / 2 for answer in column]
        return max(
            (abs(sum(map(float.__mul__, from_middle, other))) / max(other) for other in earlier),
            default=0,
        )

    return (
        *earlier,
        min((dice.sample(answers, DECK_SIZE) for _ in range(_SHUFFLES)), key=likeness),
    )

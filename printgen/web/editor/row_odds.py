"""The odds of a table's rows, and how each change keeps them as the parent meant them.

Rows keep their odds against each other when one is added or removed, or the die changes. The die
grows if it must, and faces that are left over say "Roll again". On 2d6, rows get the nearest odds
that runs of totals allow.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, pairwise
from math import gcd
from statistics import median_low

from printgen.core.expressions import Expression, parse_expression
from printgen.core.weights import labels_for, share_faces, smallest_throw

TWO_DICE = parse_expression("2d6")
_OTHER_DICE = ("d4", "d6", "d8", "d10", "d12", "d20", "d66", "d100")
THROWS = [*map(parse_expression, _OTHER_DICE), TWO_DICE]
"""The dice that the editor offers."""
MOST_PARTS = 100
_WAYS = [int(chance * 36) for chance in TWO_DICE.chances().values()]
"""For each total of two dice, the number of ways to roll it."""


@dataclass(frozen=True)
class Odds:
    """How likely each row is, and what is rolled.

    On one die a row's weight is its number of parts, and faces that are left over roll again.
    On two dice, where each row has a run of totals, it is the number of ways to roll them.
    """

    weights: tuple[int, ...]
    throw: Expression

    @staticmethod
    def fitted(weights: Sequence[int], throw: Expression) -> "Odds":
        """These weights on these dice or, if they don't fit, on the smallest die that will do."""
        if throw == TWO_DICE:
            if len(weights) <= len(_WAYS):
                return Odds(_nearest_on_two_dice(weights) or (), throw)
            weights = [1] * len(weights)
        divisor = gcd(*weights)
        parts = tuple(weight // divisor for weight in weights)
        if throw not in THROWS or throw == TWO_DICE or sum(parts) > len(throw.chances()):
            throw = smallest_throw(sum(parts))
        return Odds(parts, throw)

    @property
    def is_equal(self) -> bool:
        """Whether the rows are as nearly equal as these dice allow."""
        return self == self.equal()

    def percent(self, row: int) -> int:
        """The chance of a row, to the nearest whole per cent."""
        return max(1, round(100 * self.weights[row] / sum(self.weights)))

    def faces(self) -> tuple[list[str], str | None]:
        """The faces of each row, and those that are left to roll again."""
        if self.throw == TWO_DICE:
            runs = next(runs for runs in _runs(len(self.weights)) if _ways(runs) == self.weights)
            return labels_for([len(run) for run in runs], list(TWO_DICE.chances())), None
        shares = share_faces([Fraction(weight) for weight in self.weights], self.throw)
        return shares.faces, shares.again

    def equal(self) -> "Odds":
        """The odds with every row as likely as any other."""
        return Odds.fitted([1] * len(self.weights), self.throw)

    def on(self, throw: Expression) -> "Odds":
        """The odds on other dice. The uneven chances of two dice are left behind with them."""
        if self.throw == TWO_DICE and throw != TWO_DICE:
            return Odds.fitted([1] * len(self.weights), throw)
        return Odds.fitted(self.weights, throw)

    def with_row(self) -> "Odds":
        """The odds with one more row, which is as likely as a middling one."""
        if self.is_equal:
            return Odds.fitted([1] * (len(self.weights) + 1), self.throw)
        return Odds.fitted([*self.weights, median_low(self.weights)], self.throw)

    def without(self, row: int) -> "Odds":
        """The odds without one row. The others keep theirs against each other."""
        return Odds.fitted(self.weights[:row] + self.weights[row + 1 :], self.throw)

    def swapped(self, row: int, other: int) -> "Odds":
        """The odds after two rows have changed places."""
        weights = list(self.weights)
        weights[row], weights[other] = weights[other], weights[row]
        return Odds.fitted(weights, self.throw)

    def nudged(self, row: int, by: int) -> "Odds | None":
        """The odds with one row a step more (+1) or less (-1) likely, if there is such a step."""
        if self.throw == TWO_DICE:
            now = self.weights[row]
            moved = _nearest_on_two_dice(self.weights, lambda new: (new[row] - now) * by > 0)
            return Odds(moved, self.throw) if moved else None
        weights = list(self.weights)
        if weights[row] + by == 0:  # the others get likelier instead
            weights = [2 * weight for weight in weights]
        weights[row] += by
        if len(weights) == 1 or sum(weights) > MOST_PARTS:
            return None
        return Odds.fitted(weights, self.throw)


def _runs(rows: int) -> Iterator[list[range]]:
    """Every way to cut the totals of two dice into that many runs."""
    for cuts in combinations(range(1, len(_WAYS)), rows - 1):
        yield [range(start, end) for start, end in pairwise((0, *cuts, len(_WAYS)))]


def _ways(runs: Sequence[range]) -> tuple[int, ...]:
    return tuple(sum(_WAYS[total] for total in run) for run in runs)


def _nearest_on_two_dice(
    weights: Sequence[int], is_allowed: Callable[[tuple[int, ...]], bool] = bool
) -> tuple[int, ...] | None:
    """The weights that two dice can give which are closest to these."""

    def distance(ways: tuple[int, ...]) -> int:
        pairs = zip(ways, weights, strict=True)
        return sum((way * sum(weights) - weight * sum(_WAYS)) ** 2 for way, weight in pairs)

    allowed = filter(is_allowed, map(_ways, _runs(len(weights))))
    return min(allowed, key=distance, default=None)

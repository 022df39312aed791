"""Works out the exact chance of each ending, and how many tokens each one takes."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache

from printgen.adventures.fitted import FittedEnding, FittedScene
from printgen.adventures.routes import Exit
from printgen.core.fitting import Level
from printgen.core.showdown import added_up, at_least, passes_in

Tally = dict[int, Fraction]
"""The chance of each number of tokens."""

RAREST = Fraction(1, 10)
"""The least chance that an ending should have."""
_PUZZLE = Fraction(1, 2)  # the chance that is assumed, since no dice decide it
_BEST_SHARE: dict[Level, float] = {"little": 0.64, "older": 0.55}  # of the nights that aren't lost
_LOST_SHARE = 0.18
_FOR_A_KEEPSAKE, _MOST_FOR_BEST = 0.05, 0.8
_TOO_RARE, _IMPOSSIBLE = 10, 1000  # costs, beside a share's squared distance from its aim
_NARROW = 0.08  # likewise, for a middle ending that takes one exact count


def _sides(scene: FittedScene) -> Iterator[tuple[Exit, list[Fraction]]]:
    """Each way out of a scene, with the chance of every token that can be earned on it."""
    always = [Fraction(1)] * len(scene.moments)
    if scene.puzzle:
        always.append(_PUZZLE)
    if scene.showdown:
        always.append(scene.showdown.bout.chance)
    if scene.choice and scene.tasks:
        for exit, task in zip(scene.exits, scene.tasks, strict=True):
            yield exit, [*always, task.chance]
    else:
        yield scene.exits[0], [*always, *(task.chance for task in scene.tasks)]


def most_tokens(scenes: Sequence[FittedScene]) -> int:
    """The most that any route can earn."""

    @cache
    def most_from(index: int | None) -> int:
        if index is None:
            return 0
        return max(len(chances) + most_from(exit.scene) for exit, chances in _sides(scenes[index]))

    return most_from(0)


def outcomes(scenes: Sequence[FittedScene], counting: bool) -> dict[str | None, Tally]:
    """The chance of arriving at each ending that a route names, or at None, with so many tokens."""

    @cache
    def onwards(index: int) -> dict[str | None, Tally]:
        found: dict[str | None, Tally] = defaultdict(lambda: defaultdict(Fraction))
        sides = list(_sides(scenes[index]))
        for exit, chances in sides:
            earned = passes_in(chances if counting else [])
            later = {exit.ending: {0: Fraction(1)}} if exit.scene is None else onwards(exit.scene)
            for ending, tally in later.items():
                for count, share in added_up([tally, earned]).items():
                    found[ending][count] += share / len(sides)
        return found

    return onwards(0)


def counted(endings: Sequence[FittedEnding], scenes: Sequence[FittedScene]) -> list[FittedEnding]:
    """The endings that no `then` names, between which the tokens decide. A lost one comes last."""
    named = {exit.ending for scene in scenes for exit in scene.exits}
    return sorted((one for one in endings if one.id not in named), key=lambda one: one.lost)


def with_chances(
    endings: Sequence[FittedEnding], scenes: Sequence[FittedScene], level: Level
) -> tuple[FittedEnding, ...]:
    """The endings, each with its chance, and with the tokens that it takes if they decide."""
    by_tokens = counted(endings, scenes)
    arrivals = outcomes(scenes, counting=len(by_tokens) > 1)
    tally = arrivals.get(None, {})
    keepsakes = sum(len(scene.moments) for scene in scenes)
    leasts = _thresholds(by_tokens, tally, _aims(by_tokens, level, keepsakes))
    fitted, taken = [], Fraction(0)
    for ending, least in zip(by_tokens, leasts, strict=True):
        chance = max(Fraction(0), at_least(tally, least) - taken)
        takes = least if len(by_tokens) > 1 else None
        fitted.append(replace(ending, at_least=takes, chance=chance))
        taken += chance
    for ending in endings:
        if ending not in by_tokens:
            chance = at_least(arrivals.get(ending.id, {}), 0)
            fitted.append(replace(ending, at_least=None, chance=chance))
    return tuple(fitted)


def _aims(endings: Sequence[FittedEnding], level: Level, keepsakes: int) -> list[float]:
    """The share of nights that each ending should get. Keepsakes make the best one likelier."""
    lost = sum(ending.lost for ending in endings)
    kind = len(endings) - lost
    best = min(_MOST_FOR_BEST, _BEST_SHARE[level] + _FOR_A_KEEPSAKE * keepsakes)
    weights = [best, *[1 - best] * (kind - 1)][:kind]
    for_kind = 1 - _LOST_SHARE * bool(lost)
    shares = [for_kind * weight / sum(weights) for weight in weights]
    return shares + [_LOST_SHARE / lost for _ in range(lost)]


def _thresholds(
    endings: Sequence[FittedEnding], tally: Mapping[int, Fraction], aims: Sequence[float]
) -> tuple[int, ...]:
    """The tokens that each ending takes, so that its share is nearest its aim. The last takes 0."""
    total = sum(tally.values()) or 1
    shares = {count: float(share / total) for count, share in tally.items()}

    @cache
    def best_from(index: int, below: int) -> tuple[float, tuple[int, ...]]:
        if index == len(endings):
            return 0, ()
        asked = 0 if index == len(endings) - 1 else endings[index].at_least
        options = []
        for least in range(below + 1) if asked is None else [asked]:
            share = sum(shares.get(count, 0) for count in range(least, below))
            cost = (share - aims[index]) ** 2
            cost += _TOO_RARE * (share * total < RAREST) + _IMPOSSIBLE * (share == 0)
            cost += _NARROW * (0 < index < len(endings) - 1 and below - least == 1)
            rest, later = best_from(index + 1, min(least, below))
            options.append((cost + rest, (least, *later)))
        return min(options, key=lambda option: (option[0], -option[1][0]))

    return best_from(0, max(tally, default=0) + 1)[1]

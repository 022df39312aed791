"""The forecast that the guide prints, and the warnings about a hopeless or endless game."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import sha256
from itertools import islice

from printgen.core.findings import Finding, warning
from printgen.core.model import Model
from printgen.core.problems import Code
from printgen.games.space_pirates.rules.setup import Setup
from printgen.games.space_pirates.rules.simulation import MOST_ROUNDS, Forecast, games, summed_up

_QUICK_GAMES, _QUICK_TURNS = 400, 100_000
_HOPELESS, _ENDLESS, _LONG_ROUNDS = 0.25, 0.05, 60
_REMEMBERED = 512  # forecasts


class Forecasts(Model):
    """Forecasts that were measured beforehand."""

    measured: dict[str, Forecast]
    """The missions and presets on the standard ship, by `fingerprint`."""


def fingerprint(setup: Setup) -> str:
    """A key that is the same for any two games that play alike, whatever things are called."""
    ship = setup.ship
    goal, rules, cards, jobs = setup.rulebook
    numbers = {key: int(number) for key, number in setup.numbers}
    table = ship.kinds, ship.neighbours, len(setup.crew), numbers, dict(setup.variants)
    game = table, goal, sorted(rules), cards, jobs, setup.orders
    return sha256(repr(game).encode()).hexdigest()[:12]


def playtest(setup: Setup, seed: int, forecasts: Forecasts) -> tuple[Forecast, list[Finding]]:
    """How a game is likely to go, and any warning about that."""
    forecast = forecasts.measured.get(fingerprint(setup)) or quick_forecast(setup, seed)
    return forecast, list(concerns(forecast))


def quick_forecast(setup: Setup, seed: int, count: int = _QUICK_GAMES) -> Forecast:
    """A forecast from a few hundred games, which is remembered for games that play alike."""
    return _forecast(_Trial(fingerprint(setup), seed, count, setup))


@dataclass(frozen=True)
class _Trial:
    fingerprint: str
    seed: int
    count: int
    setup: Setup = field(compare=False)


@lru_cache(maxsize=_REMEMBERED)
def _forecast(trial: _Trial) -> Forecast:
    """It stops after so many turns, not so many seconds, so that the seed repeats it."""
    outcomes, turns = [], 0
    for outcome in islice(games(trial.setup, trial.seed), trial.count):
        outcomes.append(outcome)
        if (turns := turns + outcome.turns) > _QUICK_TURNS:
            break
    report = summed_up(trial.setup, outcomes)
    figures = report.model_dump(include=set(Forecast.model_fields))  # without this crew's names
    return Forecast(**figures)


def concerns(forecast: Forecast) -> Iterator[Finding]:
    """A warning, if a game looks hopeless or endless."""
    fix = "Run printgen simulate --tune on this file for numbers that suit the ship."
    wins, rounds = forecast.win_rate, forecast.median_rounds
    if forecast.unfinished_rate > _ENDLESS:
        share = f"{forecast.unfinished_rate:.0%}"
        still = f"{share} of simulated games were still going after {MOST_ROUNDS} rounds"
        yield warning((), f"This game may be endless: {still}.", fix, Code("ship_too_long"))
    elif wins < _HOPELESS:
        message = f"This game looks hopeless: the crew won {wins:.0%} of simulated games."
        yield warning((), message, fix, Code("ship_too_hard"))
    elif rounds > _LONG_ROUNDS:
        message = f"This game may feel endless: simulated games took about {rounds} rounds."
        yield warning((), message, fix, Code("ship_too_long"))

"""The forecast that a build prints in the guide, and its warnings about a hopeless or endless game."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import sha256
from itertools import islice

from printgen.core.findings import Finding, warning
from printgen.core.model import Model
from printgen.games.space_pirates.rules.setup import Setup
from printgen.games.space_pirates.rules.simulation import MOST_ROUNDS, Forecast, games, summed_up

_QUICK_GAMES, _QUICK_TURNS = 400, 100_000
_HOPELESS, _ENDLESS, _LONG_ROUNDS = 0.25, 0.05, 60
_REMEMBERED = 128  # forecasts


class Forecasts(Model):
    measured: dict[str, Forecast]
    """The presets on the standard ship, by `fingerprint`."""


def fingerprint(setup: Setup) -> str:
    """The same for any two games that play alike, whatever their ship, rooms and crew are called."""
    ship = setup.ship
    game = (ship.kinds, ship.neighbours, len(setup.crew), dict(setup.numbers), dict(setup.variants), setup.orders)
    return sha256(repr((setup.rules, game)).encode()).hexdigest()[:12]


def playtest(setup: Setup, seed: int, forecasts: Forecasts) -> tuple[Forecast, list[Finding]]:
    forecast = forecasts.measured.get(fingerprint(setup)) or quick_forecast(setup, seed)
    return forecast, list(concerns(forecast))


def quick_forecast(setup: Setup, seed: int, count: int = _QUICK_GAMES) -> Forecast:
    """A game that plays like a recent one isn't simulated again."""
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
    return Forecast(**report.model_dump(include=set(Forecast.model_fields)))  # without this crew's names


def concerns(forecast: Forecast) -> Iterator[Finding]:
    fix = "Run printgen simulate --tune on this file for numbers that suit the ship."
    wins, rounds = forecast.win_rate, forecast.median_rounds
    if forecast.unfinished_rate > _ENDLESS:
        still = f"{forecast.unfinished_rate:.0%} of simulated games were still going after {MOST_ROUNDS} rounds"
        yield warning((), f"This game may be endless: {still}.", fix)
    elif wins < _HOPELESS:
        yield warning((), f"This game looks hopeless: the crew won {wins:.0%} of simulated games.", fix)
    elif rounds > _LONG_ROUNDS:
        yield warning((), f"This game may feel endless: simulated games took about {rounds} rounds.", fix)

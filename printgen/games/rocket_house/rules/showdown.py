"""A story's showdown, as a fight between all the heroes and one opponent.

The opponent rolls each pool once a round, against everybody. It takes no states, so its Fatigue
can be set afterwards, from how much damage the heroes did in seeded games.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from random import Random
from statistics import mean
from typing import Final, NamedTuple

from printgen.core.showdown import ROUNDS, Chances, Move, at_least, furthest_goal
from printgen.games.rocket_house.rules.exchange import (
    Condition,
    Manoeuvre,
    Stance,
    damage,
    extra_dice,
    manoeuvred,
    steps_to_ready,
)
from printgen.games.rocket_house.rules.pools import MOST_SHIFT, Pools, left_over
from printgen.games.rocket_house.rules.states import State, Toughness, after_acting

MANOEUVRES: Final[dict[Move, Manoeuvre | None]] = {
    "push": Manoeuvre.CALLED_SHOT,
    "guard": None,
    "trick": Manoeuvre.TRIP,
}
"""What each of the opponent's moves is, in this game."""
TIRED_BY_A_MISS: Final = 2
"""The Fatigue that going all out costs the opponent, for each hero whom it misses.

This rule is ours. Without it, moving every die to the attack would always be best.
"""
_HERO_GAMES: Final = 1600
"""How many games are played to fit one, times the number of heroes."""
_FEWEST_GAMES: Final = 100
_ATTACK_OVER_DEFENCE: Final = 1
"""How many more dice the opponent attacks with than the heroes have to defend with."""


class Fighter(NamedTuple):
    """A hero in a showdown."""

    pools: Pools
    toughness: Toughness


class Opponent(NamedTuple):
    """The numbers on the opponent's card, and the chance that heroes who just roll will win."""

    pools: Pools
    fatigue: int
    chance: Fraction


Tactic = Callable[[int, Pools], Stance]
"""What a hero does with their pools in a round, which is counted from 0."""


def just_roll(turn: int, pools: Pools) -> Stance:
    """The laziest tactic, which is the one that an opponent is fitted to."""
    return Stance()


def pools_for(move: Move, pools: Pools) -> Pools:
    """What the opponent rolls. It pays for a manoeuvre, or else shifts dice to its defence."""
    if manoeuvre := MANOEUVRES[move]:
        return manoeuvred(pools, manoeuvre)
    return pools.shifted(-MOST_SHIFT)


@lru_cache(maxsize=64)
def fit_opponent(
    fighters: tuple[Fighter, ...], knock_out: bool, wanted: Fraction, moves: tuple[Move, ...] = ROUNDS
) -> Opponent:
    """The toughest opponent that these heroes beat with the wanted chance."""
    attack = round(mean(one.pools.second for one in fighters)) + _ATTACK_OVER_DEFENCE
    defence = max(round(mean(one.pools.first for one in fighters)) - 1, 1)
    pools = Pools(attack, defence)
    totals = damage_dealt(fighters, pools, knock_out, moves=moves)
    fatigue = furthest_goal(totals, wanted)
    return Opponent(pools, fatigue, at_least(totals, fatigue))


def damage_dealt(
    fighters: Sequence[Fighter],
    opponent: Pools,
    knock_out: bool,
    tactic: Tactic = just_roll,
    moves: Sequence[Move] = ROUNDS,
) -> Chances:
    """How often the heroes do each amount of damage in all, over a run of seeded games."""
    dice = Random(0)
    games = max(_HERO_GAMES // len(fighters), _FEWEST_GAMES)
    rounds = [(move, pools_for(move, opponent)) for move in moves]
    totals = Counter[int]()
    for _ in range(games):
        rolls = [(move, _evens(one.first, dice), _evens(one.second, dice)) for move, one in rounds]
        totals[sum(_fight(one, rolls, knock_out, tactic, dice) for one in fighters)] += 1
    return {total: Fraction(count, games) for total, count in totals.items()}


def _fight(
    fighter: Fighter,
    rolls: Sequence[tuple[Move, int, int]],
    knock_out: bool,
    tactic: Tactic,
    dice: Random,
) -> int:
    """The damage that one hero does. `rolls` has each move, with its attack and defence evens."""
    condition = Condition(fighter.toughness.fatigue, frozenset())
    dealt = 0
    for turn, (move, attack, defence) in enumerate(rolls):
        stance = Stance() if State.STUNNED in condition.states else tactic(turn, fighter.pools)
        pools = _ready(fighter.pools, stance.shift, stance.manoeuvre, condition.states)
        hit = left_over(_evens(pools.first, dice), defence)
        dealt += _damage(hit, stance.manoeuvre, dice)
        hit, manoeuvre = left_over(attack, _evens(pools.second, dice)), MANOEUVRES[move]
        if move == "push" and not hit:
            dealt += TIRED_BY_A_MISS
        is_tripped = hit > 0 and manoeuvre is Manoeuvre.TRIP
        taken = _damage(hit, manoeuvre, dice)
        condition = _after(condition, fighter.toughness, taken, is_tripped, knock_out)
        if condition.out_of_the_scene:
            break
    return dealt


@cache
def _ready(
    pools: Pools,
    shift: int,
    manoeuvre: Manoeuvre | None,
    states: frozenset[State],
) -> Pools:
    stance = Stance(shift, manoeuvre=manoeuvre, states=states)
    *_, (_, ready) = steps_to_ready(pools, stance, secret_focus=False)
    return ready


@cache
def _after(
    before: Condition,
    toughness: Toughness,
    taken: int,
    is_tripped: bool,
    knock_out: bool,
) -> Condition:
    states = after_acting(before.states) | toughness.states_from(taken, knock_out)
    if is_tripped:
        states |= {State.TRIPPED}
    return Condition(max(before.fatigue - taken, 0), states)


def _damage(hit: int, manoeuvre: Manoeuvre | None, dice: Random) -> int:
    return damage(hit, _evens(extra_dice(hit, manoeuvre), dice), manoeuvre)


def _evens(pool: int, dice: Random) -> int:
    """Half of a die's faces are even, so a pool is as good as so many coins."""
    return dice.getrandbits(pool).bit_count()

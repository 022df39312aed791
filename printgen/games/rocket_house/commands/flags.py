"""The flags that describe a Rocket House contest, for rolling it or for working out its odds."""

from collections.abc import Callable, Mapping
from typing import Any

import click

from printgen.cli.common import options
from printgen.cli.party import Turn
from printgen.core.findings import InvalidError, listed, suggestion
from printgen.core.model import Spelled, find
from printgen.games.rocket_house.rules.contest import (
    Contest,
    Side,
    check_stance_suits,
    hero_side,
    rated_side,
)
from printgen.games.rocket_house.rules.exchange import Manoeuvre, Stance
from printgen.games.rocket_house.rules.game import RocketHouse
from printgen.games.rocket_house.rules.hero import FIGHT, RocketHero
from printgen.games.rocket_house.rules.pools import Pools
from printgen.games.rocket_house.rules.ratings import AVERAGE, MOST_DICE, parse_difficulty
from printgen.games.rocket_house.rules.setting import Action
from printgen.games.rocket_house.rules.states import State

manoeuvre_named = Spelled({"full defense": Manoeuvre.FULL_DEFENCE}).among(list(Manoeuvre))
_SHIFT = click.IntRange(-MOST_DICE, MOST_DICE)
_AGAINST = "The difficulty: a number or a word. Give it twice for one on each axis."


def pool(typed: object) -> int:
    """A flag's number of dice, or its word. Unlike a trait, a pool can be empty."""
    return 0 if str(typed) == "0" else parse_difficulty(typed)


_STANCE_FLAGS: dict[str, dict[str, Any]] = {
    "shift": {
        "type": _SHIFT,
        "metavar": "N",
        "help": "Dice moved to the first axis; -N moves them to the second.",
    },
    "after-reveal": {
        "type": _SHIFT,
        "metavar": "N",
        "help": "A second shift, by a power, with secret focus.",
    },
    "manoeuvre": {
        "type": manoeuvre_named,
        "metavar": "NAME",
        "help": f"One of {', '.join(Manoeuvre)}.",
    },
    "state": {
        "type": Spelled().among(list(State)),
        "multiple": True,
        "metavar": "NAME",
        "help": f"Any of {', '.join(State)}.",
    },
    "penalty-first": {
        "type": click.IntRange(0, MOST_DICE),
        "metavar": "N",
        "help": "Dice of the penalty to take from the first axis. The rest come from the second.",
    },
    "fatigue-lost": {
        "type": click.IntRange(0, 3 * MOST_DICE),
        "metavar": "N",
        "help": "Damage taken earlier.",
    },
}


def _theirs(name: str) -> dict[str, Any]:
    return _STANCE_FLAGS[name] | {"help": f"The opponent's --{name}."}


contest_flags: Callable[[Any], Any] = options(
    click.argument("what", required=False, metavar="TRAIT | ACTION"),
    click.option(
        "--against",
        "--difficulty",
        type=pool,
        multiple=True,
        metavar="DICE",
        help=f"{_AGAINST}  [default: average]",
    ),
    click.option(
        "--versus",
        metavar="NAME",
        help="Another character in the scenario, in place of a difficulty.",
    ),
    click.option(
        "--their-trait",
        metavar="NAME",
        help="What they roll against TRAIT, if not the same.",
    ),
    *(click.option(f"--{name}", **flag) for name, flag in _STANCE_FLAGS.items()),
    *(click.option(f"--their-{name}", **_theirs(name)) for name in _STANCE_FLAGS),
)


def contest_from(turn: Turn[RocketHouse], flags: Mapping[str, Any]) -> Contest:
    """The contest that the flags describe, for the character whose turn it is."""
    game = turn.game
    hero = game.hero(turn.member.character)
    name = _trait_or_action(hero, flags["what"])
    action = None if hero.dice(name) else hero.action(name)
    name = action.name if action else name
    actor = hero_side(hero, _pools(hero, action, name), _stance(flags, action), game.rules)
    return Contest(name, action, actor, _opponent(turn, flags, action, name))


def _trait_or_action(hero: RocketHero, typed: str | None) -> str:
    names = [trait.name for trait, _ in (*hero.traits, *hero.powers)]
    names += [action.name for action in hero.setting.actions]
    if not typed:
        raise click.UsageError(f"Say what to roll: {listed(names, 'or')}.")
    if name := find(typed, [*names, FIGHT]):
        return name
    message = f'{hero.name} has no trait, power or action called "{typed}".'
    raise InvalidError(message, suggestion(typed, names))


def _opponent(
    turn: Turn[RocketHouse],
    flags: Mapping[str, Any],
    action: Action | None,
    trait: str,
) -> Side:
    game, stance, against = turn.game, _stance(flags, action, "their_"), flags["against"]
    if flags["their_trait"] and (action or not flags["versus"]):
        raise click.UsageError("--their-trait goes with a trait and --versus.")
    if flags["versus"]:
        if against:
            raise click.UsageError("Give --against or --versus, not both.")
        hero = game.hero(turn.other(flags["versus"]).character)
        theirs = action and (hero.combat if action.combat else hero.action(action.name))
        pools = _pools(hero, theirs, flags["their_trait"] or trait)
        return hero_side(hero, pools, stance, game.rules)
    if len(against) > (2 if action else 1):
        raise click.UsageError("Give --against once for each axis at most.")
    against = against or (AVERAGE,)
    name = "Foe" if action and action.combat else "Difficulty"
    return rated_side(name, Pools(against[0], against[-1] if action else 0), stance, game.rules)


def _pools(hero: RocketHero, action: Action | None, trait: str) -> Pools:
    return hero.pools(action) if action else Pools(hero.dice(hero.trait(trait).name), 0)


def _stance(flags: Mapping[str, Any], action: Action | None, whose: str = "") -> Stance:
    stance = Stance(
        shift=flags[f"{whose}shift"] or 0,
        after_reveal=flags[f"{whose}after_reveal"] or 0,
        manoeuvre=flags[f"{whose}manoeuvre"],
        states=frozenset(flags[f"{whose}state"]),
        penalty_from_first=flags[f"{whose}penalty_first"] or 0,
        fatigue_lost=flags[f"{whose}fatigue_lost"] or 0,
    )
    check_stance_suits(action, stance)
    return stance

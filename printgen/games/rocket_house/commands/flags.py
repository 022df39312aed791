"""The flags that describe a Rocket House contest, for rolling it or for working out its odds."""

from collections.abc import Callable, Mapping
from typing import Any

import click

from printgen.cli.common import options
from printgen.cli.party import Turn
from printgen.core.findings import InvalidError, listed, suggestion
from printgen.core.model import Spelled, find
from printgen.games.rocket_house.rules.contest import Contest, Side, check_plan_suits, hero_side, rated_side
from printgen.games.rocket_house.rules.exchange import Manoeuvre, Plan
from printgen.games.rocket_house.rules.game import RocketHouse
from printgen.games.rocket_house.rules.hero import FIGHT, Hero
from printgen.games.rocket_house.rules.pools import Pools
from printgen.games.rocket_house.rules.ratings import AVERAGE, MOST_DICE, parse_difficulty
from printgen.games.rocket_house.rules.setting import Action
from printgen.games.rocket_house.rules.states import State

manoeuvre_named = Spelled({"full defense": Manoeuvre.FULL_DEFENCE}).among(list(Manoeuvre))
_SHIFT = click.IntRange(-MOST_DICE, MOST_DICE)


def pool(typed: object) -> int:
    """A flag's number of dice, or its word. Unlike a trait, a pool can be empty."""
    return 0 if str(typed) == "0" else parse_difficulty(typed)


_PLAN_FLAGS: dict[str, dict[str, Any]] = {
    "shift": {"type": _SHIFT, "metavar": "N", "help": "Dice moved to the first axis; -N moves them to the second."},
    "after-reveal": {"type": _SHIFT, "metavar": "N", "help": "A second shift, by a power, with secret focus."},
    "manoeuvre": {"type": manoeuvre_named, "metavar": "NAME", "help": f"One of {', '.join(Manoeuvre)}."},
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
    "fatigue-lost": {"type": click.IntRange(0, 3 * MOST_DICE), "metavar": "N", "help": "Damage taken earlier."},
}


def _theirs(name: str) -> dict[str, Any]:
    return _PLAN_FLAGS[name] | {"help": f"The opponent's --{name}."}


contest_flags: Callable[[Any], Any] = options(
    click.argument("what", required=False, metavar="TRAIT | ACTION"),
    click.option(
        "--against",
        "--difficulty",
        type=pool,
        multiple=True,
        metavar="DICE",
        help="The difficulty: a number or a word. Give it twice for one on each axis.  [default: average]",
    ),
    click.option("--versus", metavar="NAME", help="Another character in the scenario, in place of a difficulty."),
    click.option("--their-trait", metavar="NAME", help="What they roll against TRAIT, if not the same."),
    *(click.option(f"--{name}", **flag) for name, flag in _PLAN_FLAGS.items()),
    *(click.option(f"--their-{name}", **_theirs(name)) for name in _PLAN_FLAGS),
)


def contest_from(turn: Turn[RocketHouse], flags: Mapping[str, Any]) -> Contest:
    game = turn.game
    hero = game.hero(turn.member.character)
    name = _trait_or_action(hero, flags["what"])
    action = None if hero.dice(name) else hero.action(name)
    name = action.name if action else name
    actor = hero_side(hero, _pools(hero, action, name), _plan(flags, action), game.rules)
    return Contest(name, action, actor, _opponent(turn, flags, action, name))


def _trait_or_action(hero: Hero, typed: str | None) -> str:
    names = [*(trait.name for trait, _ in (*hero.traits, *hero.powers)), *(one.name for one in hero.setting.actions)]
    if not typed:
        raise click.UsageError(f"Say what to roll: {listed(names, 'or')}.")
    if name := find(typed, [*names, FIGHT]):
        return name
    raise InvalidError(f'{hero.name} has no trait, power or action called "{typed}".', suggestion(typed, names))


def _opponent(turn: Turn[RocketHouse], flags: Mapping[str, Any], action: Action | None, trait: str) -> Side:
    game, plan, against = turn.game, _plan(flags, action, "their_"), flags["against"]
    if flags["their_trait"] and (action or not flags["versus"]):
        raise click.UsageError("--their-trait goes with a trait and --versus.")
    if flags["versus"]:
        if against:
            raise click.UsageError("Give --against or --versus, not both.")
        hero = game.hero(turn.other(flags["versus"]).character)
        theirs = action and (hero.combat if action.combat else hero.action(action.name))
        return hero_side(hero, _pools(hero, theirs, flags["their_trait"] or trait), plan, game.rules)
    if len(against) > (2 if action else 1):
        raise click.UsageError("Give --against once for each axis at most.")
    against = against or (AVERAGE,)
    name = "Foe" if action and action.combat else "Difficulty"
    return rated_side(name, Pools(against[0], against[-1] if action else 0), plan, game.rules)


def _pools(hero: Hero, action: Action | None, trait: str) -> Pools:
    return hero.pools(action) if action else Pools(hero.dice(hero.trait(trait).name), 0)


def _plan(flags: Mapping[str, Any], action: Action | None, whose: str = "") -> Plan:
    plan = Plan(
        shift=flags[f"{whose}shift"] or 0,
        after_reveal=flags[f"{whose}after_reveal"] or 0,
        manoeuvre=flags[f"{whose}manoeuvre"],
        states=frozenset(flags[f"{whose}state"]),
        penalty_from_first=flags[f"{whose}penalty_first"] or 0,
        fatigue_lost=flags[f"{whose}fatigue_lost"] or 0,
    )
    check_plan_suits(action, plan)
    return plan

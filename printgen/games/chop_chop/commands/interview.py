"""Questions for a Chop Chop character, who is bought one thing at a time while points last."""

from collections.abc import Callable
from typing import Any

import click

from printgen.cli.common import counted
from printgen.cli.prompts import choose, number, words
from printgen.games.chop_chop.rules.game import ChopChop
from printgen.games.chop_chop.rules.hero import (
    ABILITY_PRICES,
    POWER_PRICES,
    PROFESSION_PRICE,
    SKILL_PRICES,
    ChopHero,
)
from printgen.games.chop_chop.rules.ladders import STATS, raised
from printgen.games.chop_chop.rules.models import MOST_POINTS, Character

Keys = dict[str, Any]
_DONE = "nothing"


def ask(game: ChopChop) -> Keys:
    """The keys of a character file, from the answers to questions."""
    points = number("How many points to spend?", 0, MOST_POINTS, game.hero().budget)
    keys: Keys = {"build_points": points}
    if points >= PROFESSION_PRICE:
        keys |= _profession(game)
    while (left := (hero := _hero(game, keys)).budget - hero.spent) > 0:
        kind = choose(f"\n{counted(left, 'point')} left. What next?", [*_PURCHASES, _DONE], _DONE)
        if kind == _DONE:
            break
        bought = keys | _PURCHASES[kind](game, keys)
        findings = game.check(_hero(game, bought).character)
        refusals = [finding for finding in findings if finding.severity == "error"]
        if refusals:
            click.echo(refusals[0].message)
        else:
            keys = bought
    return keys


def _hero(game: ChopChop, keys: Keys) -> ChopHero:
    return game.hero(Character.model_validate({"system": game.system, "name": "That", **keys}))


def _profession(game: ChopChop) -> Keys:
    jobs = ", ".join(game.content.professions)
    click.echo(f"\nA job costs {PROFESSION_PRICE} points. Invent one, or take: {jobs}.")
    if not (profession := words("Their job (Enter for none)")):
        return {}
    hero = _hero(game, {"profession": profession})
    if hero.is_dilettante:
        return {"profession": profession}
    known, question = hero.profession, "What does it make them a Master of?"
    if hero.main_skill:
        main = None
    elif known and not known.free_choice:
        main = choose(question, known.main_skills, known.main_skills[0])
    else:
        main = click.prompt(question, known.main_skills[0] if known and known.main_skills else None)
    return {
        "profession": profession,
        "main_skill": main,
        "related": words("Skills that go with it, with commas") or None,
    }


def _priced(question: str, prices: dict[str, int]) -> str:
    click.echo("Prices: " + ", ".join(f"{grade} {price}" for grade, price in prices.items()) + ".")
    return choose(question, prices, next(iter(prices)))


def _skill(game: ChopChop, keys: Keys) -> Keys:
    name = click.prompt("Which skill?")
    prices = {str(level): price for level, price in SKILL_PRICES.items() if price}
    return {"skills": keys.get("skills", {}) | {name: _priced("How good at it?", prices)}}


def _step_up(game: ChopChop, keys: Keys) -> Keys:
    stats = {game.word(stat): stat for stat in STATS}
    stat = stats[choose("Which ladder?", stats, next(iter(stats)))]
    higher = raised(_hero(game, keys).rung(stat), STATS[stat])
    return {"stats": keys.get("stats", {}) | {stat: higher}}


def _hero_point(game: ChopChop, keys: Keys) -> Keys:
    return {"hero_points": keys.get("hero_points", 0) + 1}


def _ability(game: ChopChop, keys: Keys) -> Keys:
    name = click.prompt("What can they do?")
    ability = {"name": name, "use": _priced("How often?", ABILITY_PRICES)}
    return {"abilities": [*keys.get("abilities", ()), ability]}


def _power(game: ChopChop, keys: Keys) -> Keys:
    name = click.prompt("What is the power?")
    power = {"name": name, "strength": _priced("How strong?", POWER_PRICES)}
    return {"powers": [*keys.get("powers", ()), power]}


_PURCHASES: dict[str, Callable[[ChopChop, Keys], Keys]] = {
    "skill": _skill,
    "step up": _step_up,
    "hero point": _hero_point,
    "ability": _ability,
    "power": _power,
}

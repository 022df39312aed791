"""A showdown in the words of Chop Chop. `rules/showdown.py` has its numbers."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Final

from printgen.core.fitting import Bout, Contest, Entrant, Instruction, Need, Score
from printgen.core.model import Model, Text
from printgen.core.showdown import ROUNDS, Move, at_least
from printgen.games.chop_chop.rules.ladders import LEVELS, Level
from printgen.games.chop_chop.rules.models import Character
from printgen.games.chop_chop.rules.showdown import Contender, fit_goal, steps_taken
from printgen.inputs.content import fill

if TYPE_CHECKING:
    from printgen.games.chop_chop.fitting import ChopChopFitter

_OF_THE_BODY: Final = ("running", "sneaking", "strength", "making", "throwing", "steering")
"""The needs for which Health is rolled. Courage is rolled for the rest."""


class ShowdownWords(Model):
    """The `showdown` section of `chop-chop-fitting.yaml`."""

    rules: Text
    paying: Text
    goal: Text
    trick: Text
    keeps: dict[Level, Text]


def chop_chop_bout(fitter: "ChopChopFitter", contest: Contest, entrants: Sequence[Entrant]) -> Bout:
    """The showdown, fitted to these heroes and ready to print."""
    words = fitter.words.showdown
    rolled = [_rolled(fitter, contest, one) for one in entrants]
    as_made, grown = [], []
    for one, names in zip(entrants, rolled, strict=True):
        as_made.append(_contender(fitter, one.as_made, names))
        grown.append(_contender(fitter, one.character, names))
    steps = fit_goal(as_made, contest.wanted_chance).steps
    rounds = []
    for move in contest.moves:
        told = []
        for one, names in zip(entrants, rolled, strict=True):
            told.append(_instruction(fitter, one.character, names[move]))
        rounds.append(contest.round_of(move, words.trick if move == "trick" else "", told))
    return Bout(
        chance=at_least(steps_taken(grown), steps),
        rules=(fill(words.rules, n=len(ROUNDS)), words.paying),
        rounds=tuple(rounds),
        scores=(Score(words.goal, steps, "star"),),
    )


def _rolled(fitter: "ChopChopFitter", contest: Contest, entrant: Entrant) -> dict[Move, list[str]]:
    """The skills and ladders that a hero may roll against each move."""
    return {
        "push": _suiting(fitter, entrant, contest.hold_need),
        "guard": _suiting(fitter, entrant, contest.press_need),
        "trick": [*fitter.skills(entrant.character), "sanity"],
    }


def _suiting(fitter: "ChopChopFitter", entrant: Entrant, need: Need) -> list[str]:
    """The hero's skills that suit a need, and then its ladder."""
    skills = filter(entrant.suits(need), fitter.skills(entrant.character))
    return [*skills, "health" if need in _OF_THE_BODY else "sanity"]


def _contender(
    fitter: "ChopChopFitter",
    character: Character,
    names: Mapping[Move, Sequence[str]],
) -> Contender:
    hero = fitter.game.hero(character)
    best = {move: max(map(hero.level, names[move]), key=LEVELS.index) for move in ROUNDS}
    return Contender(press=best["guard"], hold=best["push"], knack=best["trick"])


def _instruction(
    fitter: "ChopChopFitter",
    character: Character,
    names: Sequence[str],
) -> Instruction:
    """The best of these skills and ladders, and which die it keeps."""
    game = fitter.game
    hero = game.hero(character)
    name = max(names, key=lambda name: LEVELS.index(hero.level(name)))
    level = hero.level(name)
    text = fitter.words.showdown.keeps.get(level, game.word(level))
    if stat := hero.ladder_named(name):
        icon = game.content.ladders[stat].icon
        return Instruction(hero.name, text, (game.word(stat),), fitter.colour_of(stat), icon)
    return Instruction(hero.name, text, (name,), fitter.colour_of(name), game.picture(name) or "")

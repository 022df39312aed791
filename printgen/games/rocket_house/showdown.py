"""A showdown in the words of Rocket House. `rules/showdown.py` has its numbers."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from printgen.core.fitting import Bout, Contest, Entrant, Instruction, Need, Round, Score
from printgen.core.model import Model, Text
from printgen.core.showdown import Move, at_least
from printgen.games.rocket_house.rules.exchange import Manoeuvre
from printgen.games.rocket_house.rules.models import Character
from printgen.games.rocket_house.rules.pools import Pools
from printgen.games.rocket_house.rules.showdown import (
    MANOEUVRES,
    TIRED_BY_A_MISS,
    Fighter,
    damage_dealt,
    fit_opponent,
    pools_for,
)
from printgen.games.rocket_house.rules.states import State
from printgen.inputs.content import fill

if TYPE_CHECKING:
    from printgen.games.rocket_house.fitting import RocketHouseFitter


class ShowdownWords(Model):
    """The `showdown` section of `rocket-house-fitting.yaml`."""

    rules: Text
    hits: Text
    fatigue: Text
    rolls: Text
    push: Text
    guard: Text
    trick: Text
    hints: dict[Move, Text]
    """What the children hear of each move, so that they can choose how to shift."""


class RocketHouseShowdown:
    """Fits one showdown to its heroes, and words it."""

    def __init__(
        self,
        fitter: "RocketHouseFitter",
        contest: Contest,
        entrants: Sequence[Entrant],
    ) -> None:
        self._fitter, self._contest, self._entrants = fitter, contest, entrants
        self._content, self._words = fitter.game.content, fitter.words.showdown
        self._attack, self._defence = self._content.basics.actions[0].axes

    def bout(self) -> Bout:
        """The showdown, ready to print."""
        contest, as_made, grown, instructions = self._contest, [], [], []
        for entrant in self._entrants:
            traits = self._traits(entrant)
            as_made.append(self._fighter(entrant.as_made, traits))
            grown.append(self._fighter(entrant.character, traits))
            pools, sources = self._pools(grown[-1].pools), (" / ".join(traits),)
            instructions.append(Instruction(entrant.character.name, pools, sources, "blue"))
        knock_out = self._fitter.game.rules.knock_out
        opponent = fit_opponent(tuple(as_made), knock_out, contest.wanted_chance, contest.moves)
        chance = opponent.chance
        if grown != as_made:
            totals = damage_dealt(grown, opponent.pools, knock_out, moves=contest.moves)
            chance = at_least(totals, opponent.fatigue)
        called_shot = self._content.manoeuvres[Manoeuvre.CALLED_SHOT].name
        rules = fill(self._words.rules, manoeuvre=called_shot)
        tripped = self._content.states[State.TRIPPED].name
        return Bout(
            chance=chance,
            rules=(rules, self._words.hits),
            rounds=tuple(self._round(move, opponent.pools) for move in contest.moves),
            instructions=tuple(instructions),
            scores=(
                Score(self._attack, opponent.pools.first, "die"),
                Score(self._defence, opponent.pools.second, "die"),
                Score(self._words.fatigue, opponent.fatigue, "heart"),
            ),
            cards={tripped: tuple(told.name for told in instructions)},
        )

    def _fighter(self, character: Character, traits: tuple[str, str]) -> Fighter:
        hero = self._fitter.hero(character)
        return Fighter(Pools(*map(hero.dice, traits)), hero.toughness)

    def _traits(self, entrant: Entrant) -> tuple[str, str]:
        """What the hero presses with, and another trait to hold with."""

        def suiting(need: Need) -> list[str]:
            return self._fitter.attributes(need, entrant.suits(need), [entrant.character])

        press = suiting(self._contest.press_need)[0]
        candidates = (*suiting(self._contest.hold_need), *self._content.basics.trait_names)
        return press, next(trait for trait in candidates if trait != press)

    def _round(self, move: Move, pools: Pools) -> Round:
        manoeuvre = MANOEUVRES[move]
        note = fill(
            getattr(self._words, move),
            manoeuvre=self._content.manoeuvres[manoeuvre].name if manoeuvre else "",
            card=self._content.states[State.TRIPPED].name,
            n=TIRED_BY_A_MISS,
        )
        rolls = fill(self._words.rolls, pools=self._pools(pools_for(move, pools)))
        plain = self._contest.round_of(move, f"{rolls} {note}")
        return replace(plain, read=f"{plain.read} {self._words.hints[move]}")

    def _pools(self, pools: Pools) -> str:
        return f"{self._attack} {pools.first}, {self._defence} {pools.second}"

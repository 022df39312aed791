"""How a story that was written for no game is played in Rocket House."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Final

from pydantic import ConfigDict

from printgen.core.fitting import BUMPS, FEELINGS, Fitter, Need, Roll, Suits
from printgen.core.game import ContentReader, Task
from printgen.core.model import Model, Text, find
from printgen.games.rocket_house.rules.game import RocketHouse
from printgen.games.rocket_house.rules.hero import Hero
from printgen.games.rocket_house.rules.models import Character
from printgen.games.rocket_house.rules.odds import success_chance
from printgen.games.rocket_house.rules.ratings import AVERAGE, parse_difficulty
from printgen.games.rocket_house.rules.setting import Setting
from printgen.games.rocket_house.rules.states import State
from printgen.inputs.content import fill

_WILLPOWER, _STRENGTH, _ATHLETICS = range(3)
_BASIC_TRAITS: Final[dict[Need, int]] = {
    "strength": _STRENGTH,
    "running": _ATHLETICS,
    "sneaking": _ATHLETICS,
    "throwing": _ATHLETICS,
    "steering": _ATHLETICS,
}
"""What will do for a need, after any trait of the setting's that suits it. Willpower does for the rest."""


class _Counted(Model):
    model_config = ConfigDict(extra="ignore")  # some languages have more forms
    one: Text
    other: Text

    def say(self, n: int, **values: object) -> str:
        return fill(self.one if n == 1 else self.other, n=n, **values)


class _Words(Model):
    difficulty: _Counted
    head_start: _Counted
    care: Text
    speed: Text
    two_axes: Text


class RocketHouseFitter(Fitter[RocketHouse]):
    difficulties = (2, 1, 3, 4, 5)
    head_starts = (1, 2, 3, 4, 6, 8, 12, 20)

    def __init__(self, game: RocketHouse, files: ContentReader) -> None:
        super().__init__(game, files)
        self.words = files.model("rocket-house-fitting", _Words)
        self._pools: dict[object, int] = {}
        self._heroes: dict[int, Hero] = {}

    def variant(self, character: Character) -> str:
        return self._hero(character).setting.name

    def attributes(self, need: Need, suits: Suits, party: Sequence[Character]) -> list[str]:
        suiting = list(filter(suits, self._setting(party).trait_names))
        return list(dict.fromkeys([*suiting, self._basic(_BASIC_TRAITS.get(need, _WILLPOWER))]))

    def powers(self, character: Character) -> list[str]:
        return [power.name for power, _ in sorted(self._hero(character).powers, key=lambda one: -one[1])]

    def english(self, name: str, party: Sequence[Character]) -> str:
        return self._setting(party).names.english(name)

    def can_rate(self, character: Character) -> bool:
        return True

    def chance(self, character: Character, task: Task, head_start: int = 0) -> Fraction:
        key = id(character), task.attribute, task.powers  # the same at every difficulty
        if key not in self._pools:
            self._pools[key] = self._hero(character).task_dice(task.attribute, task.powers)
        return success_chance(self._pools[key] + head_start, int(task.difficulty or AVERAGE))

    def head_start_tip(self, character: Character, task: Task, head_start: int) -> str:
        return self.words.head_start.say(head_start, name=character.name)

    def consequence(self, wanted: str) -> str | None:
        """A bump leaves a hero Winded and a feeling leaves them Stunned, since both pass quickly."""
        names = {state: self.game.content.states[state].name for state in self.game.states}
        if find(wanted, BUMPS + FEELINGS):
            return names[State.WINDED if find(wanted, BUMPS) else State.STUNNED]
        state = find(wanted, names)
        return names[state] if state else self.game.content.state_names.find(wanted, names.values())

    def cards_at_stake(self, character: Character, task: Task) -> list[str]:
        name = self.consequence(task.consequence or "")
        return [name] if name else []

    def roll(self, task: Task, party: Sequence[Character]) -> Roll:
        trait = self._setting(party).trait(task.attribute) if task.attribute else None
        dice = parse_difficulty(task.difficulty or AVERAGE)
        return replace(
            super().roll(task, party),
            attribute=trait.name if trait else "",
            icon=trait.icon if trait else "",
            difficulty=str(dice),
            difficulty_text=self.words.difficulty.say(dice),
            skills=(),
            consequence=self.consequence(task.consequence or "") or "",
        )

    def against_time(self, roll: Roll, late: str, party: Sequence[Character]) -> tuple[Roll, str]:
        """The setting's own action is used if its second axis is a matter of speed, as in Sneak."""
        athletics = self._basic(_ATHLETICS)
        actions = (one.axes for one in self._setting(party).actions if not one.combat)
        usual = {self.words.care: roll.attribute, self.words.speed: athletics}
        axes = next((axes for axes in actions if list(axes.values()) == [roll.attribute, athletics]), usual)
        first, second = axes
        return replace(roll, axes=tuple(axes.items())), fill(self.words.two_axes, first=first, second=second, late=late)

    def _basic(self, index: int) -> str:
        return self.game.content.basics.trait_names[index]

    def _setting(self, party: Sequence[Character]) -> Setting:
        return self._hero(party[0]).setting if party else self.game.setting()

    def _hero(self, character: Character) -> Hero:
        """Working out a setting is slow, and a character can't be hashed."""
        if id(character) not in self._heroes:
            self._heroes[id(character)] = self.game.hero(character)
        return self._heroes[id(character)]

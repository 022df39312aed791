"""How a story that was written for no game is played in Rocket House."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Final

from pydantic import ConfigDict

from printgen.core.fitting import (
    BUMPS,
    FEELINGS,
    Aside,
    Bout,
    Contest,
    Entrant,
    ExtraLines,
    Fitter,
    Instruction,
    Need,
    Roll,
    Suits,
)
from printgen.core.game import ContentReader, Task
from printgen.core.model import Model, Text, find
from printgen.games.rocket_house.rules.game import RocketHouse
from printgen.games.rocket_house.rules.hero import RocketHero
from printgen.games.rocket_house.rules.models import Character
from printgen.games.rocket_house.rules.odds import success_chance
from printgen.games.rocket_house.rules.ratings import AVERAGE, parse_difficulty
from printgen.games.rocket_house.rules.setting import Setting
from printgen.games.rocket_house.rules.states import State
from printgen.games.rocket_house.showdown import RocketHouseShowdown, ShowdownWords
from printgen.inputs.content import fill

_WILLPOWER, _STRENGTH, _ATHLETICS = range(3)
_BASIC_TRAITS: Final[dict[Need, int]] = {
    "strength": _STRENGTH,
    "running": _ATHLETICS,
    "sneaking": _ATHLETICS,
    "throwing": _ATHLETICS,
    "steering": _ATHLETICS,
}
"""What is rolled for a need that no other trait suits. Willpower does for the rest."""


class _Counted(Model):
    model_config = ConfigDict(extra="ignore")  # some languages have more forms
    one: Text
    other: Text

    def say(self, n: int, **values: object) -> str:
        return fill(self.one if n == 1 else self.other, n=n, **values)


class _Words(Model):
    difficulty: _Counted
    pool: _Counted
    speed: Text
    stamina: Text
    two_pools: _Counted
    too_slow: Text
    briefing: Text
    special: Text
    top_face: Text
    lucky: tuple[Text, ...]
    unlucky: tuple[Text, ...]
    growth: Text
    showdown: ShowdownWords


class RocketHouseFitter(Fitter[RocketHouse]):
    """Fits a story to Rocket House: a trait for each need, and a pool to beat."""

    difficulties = (2, 1, 3, 4, 5)
    head_starts = (1, 2, 3, 4, 6, 8, 12, 20)
    swings = (0.05, -0.14, -0.24, -0.02, -0.14, -0.1)

    def __init__(self, game: RocketHouse, files: ContentReader) -> None:
        super().__init__(game, files)
        self.words = files.model("rocket-house-fitting", _Words)
        self._pools: dict[object, int] = {}
        self._heroes: dict[int, tuple[Character, RocketHero]] = {}

    def variant(self, character: Character) -> str:
        return self.hero(character).setting.name

    def attributes(self, need: Need, suits: Suits, party: Sequence[Character]) -> list[str]:
        """The traits that suit. A family's own come first, and suit by their `text` too."""
        setting = self._setting(party)
        own, bundled = [], []
        for trait in setting.traits:
            if setting.names.id_of(trait.name):
                bundled += [trait.name] if suits(trait.name) else []
            elif suits(trait.name) or suits(trait.text or ""):
                own.append(trait.name)
        suiting = own + bundled
        return list(dict.fromkeys([*suiting, self._basic(_BASIC_TRAITS.get(need, _WILLPOWER))]))

    def powers(self, character: Character) -> list[str]:
        best_first = sorted(self.hero(character).powers, key=lambda one: -one[1])
        return [power.name for power, _ in best_first]

    def english(self, name: str, party: Sequence[Character]) -> str:
        return self._setting(party).names.english(name)

    def can_rate(self, character: Character) -> bool:
        return True

    def chance(self, character: Character, task: Task, head_start: int = 0) -> Fraction:
        key = id(character), task.attribute, task.powers  # the same at every difficulty
        if key not in self._pools:
            self._pools[key] = self.hero(character).task_dice(task.attribute, task.powers)
        return success_chance(self._pools[key] + head_start, int(task.difficulty or AVERAGE))

    def instruct(self, character: Character, task: Task, head_start: int = 0) -> Instruction:
        hero = self.hero(character)
        own_powers = [name for name in task.powers if hero.dice(name)]
        names = list(filter(None, (task.attribute, *own_powers)))
        if not names:
            return super().instruct(character, task)
        trait = hero.trait(max(names, key=hero.dice))
        against = parse_difficulty(task.difficulty or AVERAGE)
        text = self.words.pool.say(hero.dice(trait.name) + head_start, against=against)
        colour = "red" if trait.name in self.game.content.basics.trait_names else "yellow"
        if trait.name in self.powers(character):
            colour = "purple"
        return Instruction(character.name, text, (trait.name,), colour, trait.icon)

    def consequence(self, wanted: str) -> str | None:
        """Winded for a bump and Stunned for a feeling, since both pass quickly."""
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

    def asides(self, character: Character, task: Task, lines: ExtraLines) -> list[Aside]:
        """A second pool where a task can be too slow, and words for a special success or die."""
        hero, asides = self.hero(character), []
        if lines.late:
            asides += self._second_pool(hero, task, lines.late)
        if lines.wow:
            asides.append(Aside(self.words.special, lines.wow))
        elif not lines.late:
            asides += self._surprises(hero, lines.number)
        return asides

    def _second_pool(self, hero: RocketHero, task: Task, late: str) -> list[Aside]:
        """A pool of Athletics for speed or, if the first is that already, of Strength."""
        trait, second = self._basic(_ATHLETICS), self.words.speed
        for action in hero.setting.actions:
            if not action.combat and list(action.axes.values()) == [task.attribute, trait]:
                _, second = action.axes
        if hero.setting.names.find(task.attribute or "", [trait]):
            trait, second = self._basic(_STRENGTH), self.words.stamina
        against = parse_difficulty(task.difficulty or AVERAGE)
        note = self.words.two_pools.say(
            hero.dice(trait),
            second=second,
            trait=trait,
            against=against,
        )
        return [Aside(note, is_first=True), Aside(fill(self.words.too_slow, second=second), late)]

    def _surprises(self, hero: RocketHero, number: int) -> list[Aside]:
        """A line for each end of the special die, from the family's own tables if they have any."""
        if self.game.rules.bank:
            return []
        bundled = [table for one in self.game.content.settings for table in one.tables]
        bundled += self.game.content.basics.tables
        faces, usual = (self.game.rules.special_die, 1), (self.words.lucky, self.words.unlucky)
        asides = []
        for face, table, lines in zip(faces, hero.setting.tables, usual, strict=True):
            own = [] if table in bundled else [row.text for row in table.in_order if not row.again]
            texts = own or lines
            asides.append(Aside(fill(self.words.top_face, face=face), texts[number % len(texts)]))
        return asides

    def briefing(self, party: Sequence[Character]) -> str:
        return fill(self.words.briefing, stunned=self.game.content.states[State.STUNNED].name)

    def growth_note(self, names: str) -> str:
        return fill(self.words.growth, names=names)

    def showdown(self, contest: Contest, entrants: Sequence[Entrant]) -> Bout:
        return RocketHouseShowdown(self, contest, entrants).bout()

    def _basic(self, index: int) -> str:
        return self.game.content.basics.trait_names[index]

    def _setting(self, party: Sequence[Character]) -> Setting:
        return self.hero(party[0]).setting if party else self.game.setting()

    def hero(self, character: Character) -> RocketHero:
        """The character's hero, kept since working out a setting is slow.

        A character can't be hashed, so it is kept too, and no other can be given its `id`.
        """
        if id(character) not in self._heroes:
            self._heroes[id(character)] = character, self.game.hero(character)
        return self._heroes[id(character)][1]

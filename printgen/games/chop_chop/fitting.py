"""How a story that was written for no game is played in Chop Chop."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Final

from printgen.core.fitting import BUMPS, FEELINGS, Fitter, Need, OnceIn, Roll, Suits
from printgen.core.game import ContentReader, Task
from printgen.core.model import Model, Names, Text, find
from printgen.games.chop_chop.rules import karma
from printgen.games.chop_chop.rules.game import ChopChop
from printgen.games.chop_chop.rules.ladders import LEVELS, Level, raised, stat_called, stat_harmed_by
from printgen.games.chop_chop.rules.models import Character, Use
from printgen.inputs.content import fill

_STATS: Final[dict[Need, str]] = {"strength": "health", "bravery": "sanity", "patience": "sanity"}
_SPARE_STATS: Final[dict[Need, str]] = {
    **dict.fromkeys(("running", "throwing"), "health"),
    **dict.fromkeys(("sneaking", "steering", "performing"), "sanity"),
}
"""For a task in which the star has no skill."""
_ONCE_IN: Final[dict[Use, OnceIn]] = {"adventure": "story", "encounter": "scene"}


class _Words(Model):
    head_start: Text
    unkind: Names


class ChopChopFitter(Fitter[ChopChop]):
    head_starts = (1, 2, 3)
    repeats_consequences = False  # two steps down a ladder would put a hero out of the story

    def __init__(self, game: ChopChop, files: ContentReader) -> None:
        super().__init__(game, files)
        self.words = files.model("chop-chop-fitting", _Words)

    def attributes(self, need: Need, suits: Suits, party: Sequence[Character]) -> list[str | None]:
        if need in _STATS:
            return [_STATS[need], None]
        return [None, _SPARE_STATS[need]] if need in _SPARE_STATS else [None]

    def skills(self, character: Character) -> list[str]:
        levels = {name: LEVELS.index(level) for name, level in self.game.hero(character).skills.items()}
        learned = [name for name, level in levels.items() if level >= LEVELS.index("trained")]
        kind = (name for name in learned if not self.game.content.thing_names.find(name, self.words.unkind))
        return sorted(kind, key=lambda name: -levels[name])

    def powers(self, character: Character) -> list[str]:
        return [gift.name for gift in self.game.hero(character).gifts]

    def once_in(self, character: Character) -> dict[str, OnceIn]:
        hero = self.game.hero(character)
        abilities = {one.name: _ONCE_IN[one.use] for one in hero.abilities if one.use in _ONCE_IN}
        return abilities | {power.name: "story" for power in hero.powers}

    def english(self, name: str, party: Sequence[Character]) -> str:
        return self.game.content.thing_names.english(name)

    def chance(self, character: Character, task: Task, head_start: int = 0) -> Fraction:
        return karma.success_chance(self._level(character, task, head_start))

    def head_start_tip(self, character: Character, task: Task, head_start: int) -> str:
        level = self._level(character, task, head_start) or LEVELS[-1]
        return fill(self.words.head_start, name=character.name, level=self.game.word(level))

    def consequence(self, wanted: str) -> str | None:
        if find(wanted, BUMPS + FEELINGS):
            return "health" if find(wanted, BUMPS) else "sanity"
        return stat_harmed_by(self.game.content.ladder_id(wanted))

    def roll(self, task: Task, party: Sequence[Character]) -> Roll:
        stat = stat_called(self.game.content.ladder_id(task.attribute or ""))
        harmed = stat_harmed_by(self.game.content.ladder_id(task.consequence or ""))
        return replace(
            super().roll(task, party),
            attribute=self.game.word(stat) if stat else "",
            icon=self.game.content.ladders[stat].icon if stat else "",
            difficulty="",
            difficulty_text="",
            consequence=self.game.word(harmed) if harmed else "",
        )

    def _level(self, character: Character, task: Task, head_start: int) -> Level | None:
        level = self.game.task_level(character, task)
        return level and raised(level, LEVELS, head_start)

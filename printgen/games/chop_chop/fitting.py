"""How a story that was written for no game is played in Chop Chop."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Final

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
    OnceIn,
    Roll,
    Suits,
)
from printgen.core.game import ContentReader, Task
from printgen.core.model import Model, Names, Text, find
from printgen.games.chop_chop.rules import karma
from printgen.games.chop_chop.rules.game import ChopChop
from printgen.games.chop_chop.rules.ladders import (
    LEVELS,
    Level,
    raised,
    stat_called,
    stat_harmed_by,
)
from printgen.games.chop_chop.rules.models import Character, Use
from printgen.games.chop_chop.showdown import ShowdownWords, chop_chop_bout
from printgen.inputs.content import fill

_STATS: Final[dict[Need, str]] = {"strength": "health", "bravery": "sanity", "patience": "sanity"}
_SPARE_STATS: Final[dict[Need, str]] = {
    **dict.fromkeys(("running", "throwing"), "health"),
    **dict.fromkeys(("sneaking", "steering", "performing"), "sanity"),
}
"""For a task in which the star has no skill."""
_COLOURS: Final = {"health": "red", "sanity": "blue", "wealth": "green"}
_FIRST_AID: Final = "First Aid"
_ONCE_IN: Final[dict[Use, OnceIn]] = {"adventure": "story", "encounter": "scene"}


class _Words(Model):
    keeps: dict[Level, Text]
    no_roll: Text
    unkind: Names
    briefing: Text
    first_aid: Text
    lent_point: Text
    wow: Text
    heroic: Text
    buy: Text
    growth: Text
    showdown: ShowdownWords


class ChopChopFitter(Fitter[ChopChop]):
    """Fits a story to Chop Chop, where only a hero's level counts and tasks have no difficulty."""

    head_starts = (1, 2, 3)
    setbacks = (1,)
    heroic_swing = -0.22
    repeats_consequences = False  # two steps down a ladder would put a hero out of the story

    def __init__(self, game: ChopChop, files: ContentReader) -> None:
        super().__init__(game, files)
        self.words = files.model("chop-chop-fitting", _Words)

    def attributes(self, need: Need, suits: Suits, party: Sequence[Character]) -> list[str | None]:
        if need in _STATS:
            return [_STATS[need], None]
        return [None, _SPARE_STATS[need]] if need in _SPARE_STATS else [None]

    def skills(self, character: Character) -> list[str]:
        skills = self.game.hero(character).skills
        levels = {name: LEVELS.index(level) for name, level in skills.items()}
        learned = [name for name, level in levels.items() if level >= LEVELS.index("trained")]
        names = self.game.content.thing_names
        kind = [name for name in learned if not names.find(name, self.words.unkind)]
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

    def instruct(self, character: Character, task: Task, head_start: int = 0) -> Instruction:
        level, roll = self._level(character, task, head_start), self.roll(task, [character])
        hero = self.game.hero(character)
        names = [find(name, hero.skills) for name in roll.skills] + [roll.attribute]
        best = max(filter(None, names), key=lambda name: LEVELS.index(hero.level(name)), default="")
        gifts = [find(name, self.powers(character)) for name in roll.powers]
        return Instruction(
            name=character.name,
            text=self._keeps(level),
            sources=tuple(filter(None, (best, *gifts))),
            colour=self.colour_of(best),
            icon=roll.icon if best == roll.attribute else self.game.picture(best) or "",
        )

    def _keeps(self, level: Level | None) -> str:
        if level is None:
            return self.words.no_roll
        return self.words.keeps.get(level, self.game.word(level))

    def colour_of(self, name: str) -> str:
        """The hue of a ladder on the sheets, or else that of the skills."""
        return _COLOURS.get(stat_called(self.game.content.ladder_id(name)) or "", "yellow")

    def asides(self, character: Character, task: Task, lines: ExtraLines) -> list[Aside]:
        """The offers to charge for a task in place of rolling, and the words for a good success."""
        asides = []
        if lines.heroic:
            asides.append(Aside(self.words.heroic, lines.heroic, is_first=True))
        if lines.buy:
            level = self.game.hero(character).level("wealth")
            keeps = self.words.showdown.keeps.get(level, self.game.word(level))
            note = fill(self.words.buy, ladder=self.game.word("wealth"), keeps=keeps)
            asides.append(Aside(note, lines.buy, is_first=True))
        if lines.wow:
            asides.append(Aside(self.words.wow, lines.wow))
        return asides

    def briefing(self, party: Sequence[Character]) -> str:
        heroes = [self.game.hero(character) for character in party]
        sentences = [self.words.briefing]
        for hero in heroes:
            if skill := self.game.content.thing_names.find(_FIRST_AID, hero.skills):
                sentences.append(fill(self.words.first_aid, name=hero.name, skill=skill))
                break
        if not any(hero.character.hero_points for hero in heroes):
            sentences.append(self.words.lent_point)
        return " ".join(sentences)

    def growth_note(self, names: str) -> str:
        return fill(self.words.growth, names=names)

    def showdown(self, contest: Contest, entrants: Sequence[Entrant]) -> Bout:
        return chop_chop_bout(self, contest, entrants)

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

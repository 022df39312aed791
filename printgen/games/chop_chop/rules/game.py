"""Chop Chop, as the rest of printgen sees it."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from random import Random

from printgen.core.findings import Finding, error, listed, warning
from printgen.core.game import RolePlayingGame, Task
from printgen.core.model import RANDOM, find
from printgen.games.chop_chop.rules import karma, sheet
from printgen.games.chop_chop.rules.checks import check_hero
from printgen.games.chop_chop.rules.hero import Hero
from printgen.games.chop_chop.rules.ladders import STATS, Level, stat_called, stat_harmed_by
from printgen.games.chop_chop.rules.models import Character, ChopChopContent, Options, Rules
from printgen.games.chop_chop.rules.rolling_up import roll_up

_RANDOM_PARTS = ("profession", "related", "skills", "stats", "hero_points", "abilities", "powers", "possessions")


class ChopChop(RolePlayingGame[Character, Options, ChopChopContent]):
    system = "chop-chop"
    content_model = ChopChopContent

    @property
    def rules(self) -> Rules:
        return self.options.chop_chop

    def hero(self, character: Character | None = None) -> Hero:
        """With no character, one who has bought nothing yet."""
        return Hero(self.printed(character or Character(system="chop-chop")), self.content)

    def printed(self, character: Character) -> Character:
        return character.renamed(self.content.thing_names.printed)

    skill_rows = staticmethod(sheet.skill_rows)
    ladders = staticmethod(sheet.ladders)

    def word(self, key: str) -> str:
        """What to call a ladder or a rung: gently, unless the scenario asks for the original words."""
        rung = self.content.ladders[key]
        return (self.rules.original_words and rung.original) or rung.name

    def picture(self, name: str) -> str | None:
        """The icon of a skill, ability, power or possession that the game knows."""
        printed = self.content.thing_names.printed(name)
        return next((one.icon for one in self.content.things if one.name == printed), None)

    def roll_random(self, character: Character, dice: Random) -> Character:
        rolled = roll_up(self.printed(character), self.content, dice)
        return rolled.renamed(self.content.thing_names.as_typed(character.named))

    def check(self, character: Character) -> Iterator[Finding]:
        return check_hero(self.hero(character))

    def surprise(self) -> Mapping[str, object]:
        return dict.fromkeys(_RANDOM_PARTS, RANDOM)

    def dice(self, party: Sequence[Character]) -> set[int | str]:
        return {"F" if self.rules.dice == "fudge" else 6}

    def printed_task(self, task: Task, party: Sequence[Character] = ()) -> Task:
        def ladder(typed: str) -> str:
            key = find(self.content.ladder_names.id_of(typed), self.content.ladders)
            return self.word(key) if key else typed

        thing = self.content.thing_names.printed
        return task.renamed(attribute=ladder, consequence=ladder, skills=thing, powers=thing)

    def check_task(self, task: Task, party: Sequence[Character] = ()) -> Iterator[Finding]:
        thing = self.content.thing_names.printed
        task = task.renamed(skills=thing, powers=thing)
        ladders = listed(map(self.word, STATS), "or")
        if task.attribute and not stat_called(self.content.ladder_id(task.attribute)):
            message = f'Chop Chop has no attribute called "{task.attribute}".'
            yield error(("attribute",), message, f"Name a skill under skills, or use {ladders}.")
        if task.difficulty:
            message = "Chop Chop tasks have no difficulty: only the character's level counts."
            yield warning(("difficulty",), message, "Remove it.")
        if task.consequence and not stat_harmed_by(self.content.ladder_id(task.consequence)):
            message = f'"{task.consequence}" is not a Consequence in Chop Chop.'
            yield error(("consequence",), message, f"Name the ladder that goes down a step: {ladders}.")
        heroes = [self.hero(character) for character in party]
        yield from task.near_misses("skills", {name for hero in heroes for name in hero.skills})
        yield from task.near_misses("powers", {gift.name for hero in heroes for gift in hero.gifts})

    def task_level(self, character: Character, task: Task) -> Level | None:
        """None needs no roll."""
        return self.hero(character).task_level([name for name in (task.attribute, *task.skills) if name], task.powers)

    def chance(self, character: Character, task: Task) -> Fraction:
        return karma.success_chance(self.task_level(character, task))

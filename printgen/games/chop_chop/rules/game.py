"""Chop Chop, as the rest of printgen sees it."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from random import Random

from printgen.core.findings import Finding, error, listed, warning
from printgen.core.game import RolePlayingGame, Task
from printgen.core.model import RANDOM, find
from printgen.core.problems import Code
from printgen.games.chop_chop.rules import karma, sheet
from printgen.games.chop_chop.rules.checks import check_hero
from printgen.games.chop_chop.rules.hero import ChopHero
from printgen.games.chop_chop.rules.ladders import STATS, Level, stat_called, stat_harmed_by
from printgen.games.chop_chop.rules.models import Character, ChopChopContent, Options, Rules
from printgen.games.chop_chop.rules.rolling_up import roll_up

_RANDOM_PARTS = (
    "profession",
    "related",
    "skills",
    "stats",
    "hero_points",
    "abilities",
    "powers",
    "possessions",
)


class ChopChop(RolePlayingGame[Character, Options, ChopChopContent]):
    """The rules of Chop Chop, under one scenario's options."""

    system = "chop-chop"
    content_model = ChopChopContent

    @property
    def rules(self) -> Rules:
        """The scenario's own section for this game."""
        return self.options.chop_chop

    def hero(self, character: Character | None = None) -> ChopHero:
        """The character as they are today. With no character, one who has bought nothing yet."""
        return self.as_made(character or Character(system="chop-chop")).grown()

    def as_made(self, character: Character) -> ChopHero:
        """The character without what they have earned in play."""
        return ChopHero(self.printed(character), self.content)

    def printed(self, character: Character) -> Character:
        return character.renamed(self.content.thing_names.printed)

    skill_rows = staticmethod(sheet.skill_rows)
    ladders = staticmethod(sheet.ladders)

    def word(self, key: str) -> str:
        """What to call a ladder or a rung: gently, unless the original words are asked for."""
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
        return check_hero(self.as_made(character))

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
            fix = f"Name a skill under skills, or use {ladders}."
            choices = ", ".join(map(self.word, STATS))
            code = Code("choose_one_of", typed=task.attribute, choices=choices)
            yield error(("attribute",), message, fix, code)
        if task.difficulty:
            message = "Chop Chop tasks have no difficulty: only the character's level counts."
            yield warning(("difficulty",), message, "Remove it.", Code("unused_here"))
        if task.consequence and not stat_harmed_by(self.content.ladder_id(task.consequence)):
            message = f'"{task.consequence}" is not a Consequence in Chop Chop.'
            fix = f"Name the ladder that goes down a step: {ladders}."
            code = Code("no_such_stake", name=task.consequence)
            yield error(("consequence",), message, fix, code)
        heroes = [self.hero(character) for character in party]
        yield from task.near_misses("skills", {name for hero in heroes for name in hero.skills})
        yield from task.near_misses("powers", {gift.name for hero in heroes for gift in hero.gifts})

    def task_level(self, character: Character, task: Task) -> Level | None:
        """The level at which a character rolls a task, or None if they need no roll."""
        skills = [name for name in (task.attribute, *task.skills) if name]
        return self.hero(character).task_level(skills, task.powers)

    def chance(self, character: Character, task: Task) -> Fraction:
        return karma.success_chance(self.task_level(character, task))

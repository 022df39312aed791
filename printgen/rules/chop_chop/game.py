"""Chop Chop, as the rest of printgen sees it."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from random import Random

from printgen.rules.chop_chop import karma, sheet
from printgen.rules.chop_chop.checks import check_hero
from printgen.rules.chop_chop.hero import Hero
from printgen.rules.chop_chop.ladders import STATS, stat_called, stat_harmed_by
from printgen.rules.chop_chop.models import Book, Character, Options, Rules
from printgen.rules.chop_chop.rolling_up import roll_up
from printgen.rules.findings import Finding, error, listed, warning
from printgen.rules.game import Game, Task
from printgen.rules.model import RANDOM, plain

_RANDOM_PARTS = ("profession", "related", "skills", "stats", "hero_points", "abilities", "powers", "possessions")


class ChopChop(Game[Character, Options, Book]):
    system = "chop-chop"
    character_model = Character
    options_model = Options
    book_model = Book

    @property
    def rules(self) -> Rules:
        return self.options.chop_chop

    def hero(self, character: Character | None = None) -> Hero:
        """With no character, one who has bought nothing yet."""
        return Hero(character or Character(system="chop-chop"), self.book)

    skill_rows = staticmethod(sheet.skill_rows)
    ladders = staticmethod(sheet.ladders)

    def word(self, key: str) -> str:
        """What to call a ladder or a rung: gently, unless the scenario asks for the original words."""
        rung = self.book.ladders[key]
        return (self.rules.original_words and rung.original) or rung.name

    def picture(self, name: str) -> str | None:
        """The icon of a skill, ability, power or possession that the book knows."""
        book = self.book
        known = (*book.skills, *book.abilities, *book.powers, *book.keepsakes, *book.other_pictures)
        return next((one.icon for one in known if plain(one.name) == plain(name)), None)

    def roll_random(self, character: Character, dice: Random) -> Character:
        return roll_up(character, self.book, dice)

    def check(self, character: Character) -> Iterator[Finding]:
        return check_hero(self.hero(character))

    def surprise(self) -> Mapping[str, object]:
        return dict.fromkeys(_RANDOM_PARTS, RANDOM)

    def dice(self, party: Sequence[Character]) -> set[int | str]:
        return {"F" if self.rules.dice == "fudge" else 6}

    def check_task(self, task: Task, party: Sequence[Character] = ()) -> Iterator[Finding]:
        ladders = listed(map(self.word, STATS), "or")
        if task.attribute and not stat_called(task.attribute):
            message = f'Chop Chop has no attribute called "{task.attribute}".'
            yield error(("attribute",), message, f"Name a skill under skills, or use {ladders}.")
        if task.difficulty:
            message = "Chop Chop tasks have no difficulty: only the character's level counts."
            yield warning(("difficulty",), message, "Remove it.")
        if task.consequence and not stat_harmed_by(task.consequence):
            message = f'"{task.consequence}" is not a Consequence in Chop Chop.'
            yield error(("consequence",), message, f"Name the ladder that goes down a step: {ladders}.")
        heroes = [self.hero(character) for character in party]
        yield from task.near_misses("skills", {name for hero in heroes for name in hero.skills})
        yield from task.near_misses("powers", {gift.name for hero in heroes for gift in hero.gifts})

    def chance(self, character: Character, task: Task) -> Fraction:
        level = self.hero(character).task_level([name for name in (task.attribute, *task.skills) if name], task.powers)
        return 1 - karma.chances(level)["fail"] if level else Fraction(1)

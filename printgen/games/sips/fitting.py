"""How a story that was written for no game is played in SIPS."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Final

from printgen.core.fitting import Bout, Contest, Entrant, Fitter, Instruction, Need, Roll, Suits
from printgen.core.game import ContentReader, Task
from printgen.core.model import RANDOM, Model, Text, find, plain
from printgen.games.sips.rules import odds, tasks
from printgen.games.sips.rules.character import SipsCharacter
from printgen.games.sips.rules.game import ANY_POWER, Sips
from printgen.games.sips.rules.stages import USUAL_ATTRIBUTES, Attribute
from printgen.games.sips.showdown import ShowdownWords, SipsShowdown
from printgen.inputs.content import fill

_ATTRIBUTES: Final[dict[Need, Attribute]] = {
    "running": "feet",
    "sneaking": "feet",
    "strength": "body",
    "bravery": "heart",
    "patience": "heart",
    "making": "hands",
    "throwing": "hands",
    "steering": "hands",
    "kindness": "smile",
    "performing": "smile",
    "thinking": "thoughts",
    "noticing": "smile",
}


class _Words(Model):
    difficulty: Text
    roll_one: Text
    roll_two: Text
    add: Text
    reach: Text
    any_power: Text
    any_consequence: Text
    cards: Text
    lost_power: Text
    harder: Text
    plan: Text
    plan_alone: Text
    briefing: Text
    briefing_failing: Text
    debriefing: Text
    growth: Text
    showdown: ShowdownWords


class SipsFitter(Fitter[Sips]):
    """Fits a story to SIPS: an attribute for each need, and a number to reach."""

    difficulties = (3, 4, 2, 5, 6, 7, 8)
    head_starts = (1, 2, 3, 4, 6, 8, 12, 24)

    def __init__(self, game: Sips, files: ContentReader) -> None:
        super().__init__(game, files)
        self.words = files.model("sips-fitting", _Words)
        self._attempts: dict[object, tasks.Attempt | None] = {}

    def attributes(
        self,
        need: Need,
        suits: Suits,
        party: Sequence[SipsCharacter],
    ) -> list[Attribute]:
        """Thoughts is asked for only when everybody has it."""
        wanted = _ATTRIBUTES[need]
        rolled = {tasks.rolled_attribute(one, wanted) for one in party or [SipsCharacter()]}
        return [rolled.pop() if len(rolled) == 1 else "smile"]

    def skills(self, character: SipsCharacter) -> list[str]:
        """A story never steers a child towards a vice."""
        ranks = self.game.printed(character).ranks
        vices = [vice for edition in self.game.content.skills.editions for vice in edition.vices]
        return sorted(
            (skill for skill in ranks if not find(skill, vices)),
            key=lambda skill: -ranks[skill],
        )

    def powers(self, character: SipsCharacter) -> list[str]:
        name = self.game.printed(character).power_name
        return [name] if name else []

    def english(self, name: str, party: Sequence[SipsCharacter]) -> str:
        return self.game.content.powers.names.english(self.game.content.skills.names.english(name))

    def can_rate(self, character: SipsCharacter) -> bool:
        return True

    def chance(self, character: SipsCharacter, task: Task, head_start: int = 0) -> Fraction:
        # An attempt is the same at every difficulty. The game keeps each character alive.
        key = id(character), task.attribute, task.skills, task.powers
        if key not in self._attempts:
            self._attempts[key] = self.game.attempt(character, task)
        if not (attempt := self._attempts[key]):
            return Fraction(0)
        ahead = replace(attempt, rank=attempt.rank + head_start)
        return odds.chance(ahead, int(task.difficulty or 0), self.game.options.success)

    def instruct(self, character: SipsCharacter, task: Task, head_start: int = 0) -> Instruction:
        attempt = self.game.attempt(character, task)
        if not attempt:
            return super().instruct(character, task)
        content, hero = self.game.content, self.game.printed(character)
        named = tasks.attribute_named(task.attribute or "", content)
        attribute = content.attributes[tasks.rolled_attribute(hero, named)]
        sources = [attribute.name]
        if attempt.power:
            sources.append(hero.power_name or "")
        if attempt.rank:
            skills = [find(name, hero.ranks) for name in self.game.printed_task(task).skills]
            sources.append(max(filter(None, skills), key=hero.ranks.__getitem__))
        difficulty = tasks.difficulty_named(task.difficulty or "", content)
        text = self._steps(replace(attempt, rank=attempt.rank + head_start), difficulty)
        return Instruction(character.name, text, tuple(sources), attribute.colour, attribute.icon)

    def _steps(self, attempt: tasks.Attempt, difficulty: int) -> str:
        dice = [self.game.content.die_name(faces) for faces in attempt.dice]
        roll = self.words.roll_two if attempt.power else self.words.roll_one
        steps = [fill(roll, die=dice[0], power=dice[-1])]
        if attempt.rank:
            steps.append(fill(self.words.add, n=attempt.rank))
        least = tasks.least_to_pass(difficulty, self.game.options.success)
        return ", ".join([*steps, fill(self.words.reach, n=least)])

    def briefing(self, party: Sequence[SipsCharacter]) -> str:
        is_by_failing = self.game.options.learning_through_failure
        stars = self.words.briefing_failing if is_by_failing else self.words.briefing
        plan = self.words.plan if len(party) > 1 else self.words.plan_alone
        card = self.consequence(self.game.content.deck.lost_power.name)
        lost_power = fill(self.words.lost_power, card=card) if card else ""
        return " ".join(filter(None, (self.words.cards, lost_power, self.words.harder, plan, stars)))

    def debriefing(self, party: Sequence[SipsCharacter]) -> str:
        die = self.game.content.die_name(self.game.options.test_die)
        return fill(self.words.debriefing, die=die)

    def growth_note(self, names: str) -> str:
        return fill(self.words.growth, names=names)

    def showdown(self, contest: Contest, entrants: Sequence[Entrant]) -> Bout | None:
        """A hero who lacks a die, as house rules allow, makes it one of plain rolls."""
        if any(set(USUAL_ATTRIBUTES) - one.character.dice.keys() for one in entrants):
            return None
        return SipsShowdown(self, contest, entrants).bout()

    def consequence(self, wanted: str) -> str | None:
        return self.game.content.deck.names.find(
            wanted,
            (card.name for card in self.game.consequences),
        )

    def cards_at_stake(self, character: SipsCharacter, task: Task) -> list[str]:
        """Failing a challenge with the power's help loses the power too."""
        if not task.consequence:
            return []
        attempt = self.game.attempt(character, task)
        lost_power = [self.game.content.deck.lost_power.name] if attempt and attempt.power else []
        return list(filter(None, map(self.consequence, [task.consequence, *lost_power])))

    def roll(self, task: Task, party: Sequence[SipsCharacter]) -> Roll:
        content, task = self.game.content, self.game.printed_task(task)
        attribute = content.attributes[tasks.attribute_named(task.attribute or "", content)]
        difficulty = tasks.difficulty_named(task.difficulty or "", content)
        powers = [self.words.any_power if plain(one) == ANY_POWER else one for one in task.powers]
        consequence = self.consequence(task.consequence or "")
        if plain(task.consequence) == RANDOM:
            consequence = self.words.any_consequence
        return replace(
            super().roll(task, party),
            attribute=attribute.name,
            icon=attribute.icon,
            difficulty=str(difficulty),
            difficulty_text=fill(self.words.difficulty, n=difficulty),
            powers=tuple(powers),
            consequence=consequence or "",
        )

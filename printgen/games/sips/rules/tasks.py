"""Rolling for a task: alone, together, or against someone."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Final

from printgen.core.findings import InvalidError, suggestion
from printgen.core.model import find
from printgen.core.problems import Code
from printgen.games.sips.rules.character import SipsCharacter
from printgen.games.sips.rules.content import SipsContent
from printgen.games.sips.rules.options import Consequence, Success
from printgen.games.sips.rules.stages import ATTRIBUTES, Attribute

SIMPLE: Final = 2
HEROIC: Final = 10
HARDEST: Final = 100
MOST_CARRIED: Final = 3


@dataclass(frozen=True)
class Attempt:
    """What one character brings to a roll."""

    die: int
    rank: int = 0
    power: int | None = None
    penalty: int = 0
    """What the Consequences carried add to the difficulty."""

    @property
    def dice(self) -> tuple[int, ...]:
        """The attribute's die, and the power's if it applies."""
        return (self.die, self.power) if self.power else (self.die,)


def attribute_named(typed: str, content: SipsContent) -> Attribute:
    """The attribute that was typed, in any language. Raises InvalidError for any other word."""
    if key := find(content.attribute_names.id_of(typed), ATTRIBUTES):
        return key
    message = f'"{typed}" is not a SIPS attribute.'
    code = Code("sips_not_attribute", typed=typed)
    raise InvalidError(message, suggestion(typed, map(str.title, ATTRIBUTES)), code)


def skill_named(typed: str, character: SipsCharacter) -> str:
    """The character's skill that was typed. Raises InvalidError if they lack it."""
    if skill := find(typed, character.ranks):
        return skill
    message = f'{character.name} has no skill called "{typed}".'
    raise InvalidError(message, suggestion(typed, character.ranks))


def difficulty_named(typed: str, content: SipsContent) -> int:
    """The difficulty that was typed. A word stands for the lowest number of its band."""
    if key := content.difficulty_names.id_of(typed):
        return content.difficulties[key].lowest
    digits = typed.strip().removesuffix("+")
    if digits.isdecimal() and len(digits) < 10 and 1 <= int(digits) <= HARDEST:
        return int(digits)
    fix = suggestion(typed, [f"a number from 1 to {HARDEST}", *content.difficulties])
    raise InvalidError(f'"{typed}" is not a SIPS difficulty.', fix, Code("sips_not_difficulty"))


def rolled_attribute(character: SipsCharacter, attribute: Attribute) -> Attribute:
    """The attribute that a character rolls. Without Thoughts, thinking belongs to Smile."""
    return "smile" if attribute == "thoughts" and attribute not in character.dice else attribute


def best_rank(character: SipsCharacter, skills: Iterable[str]) -> int:
    """The character's highest rank in any of these skills, since only one counts in a roll."""
    ranks = character.ranks
    return max((ranks[known] for skill in skills if (known := find(skill, ranks))), default=0)


def penalty_of(carried: Sequence[Consequence]) -> int:
    """What the Consequences that somebody carries add to every difficulty."""
    if len(carried) > MOST_CARRIED:
        message = f"Nobody carries more than {MOST_CARRIED} Consequences."
        raise InvalidError(message, "A fourth replaces one, and the grown-up chooses which.")
    return sum(card.penalty for card in carried)


def least_to_pass(difficulty: int, success: Success) -> int:
    """The lowest total that passes."""
    return difficulty + 1 if success == "beat" else difficulty


def usable_power(character: SipsCharacter, carried: Iterable[Consequence]) -> int:
    """The die of the super power. Raises InvalidError if there is none, or a card blocks it."""
    if character.power_die is None:
        raise InvalidError(f"{character.name} has no super power.")
    if blocking := [card.name for card in carried if card.blocks_power]:
        message = f'"{blocking[0]}" blocks {character.name}\'s super power.'
        raise InvalidError(message, "Roll without it.")
    return character.power_die


def check_help_allowed(character: SipsCharacter, carried: Iterable[Consequence]) -> None:
    """Raises InvalidError if a card that the character carries keeps allies from helping."""
    if blocking := [card.name for card in carried if card.blocks_ally]:
        message = f'"{blocking[0]}" keeps an ally from helping {character.name}.'
        raise InvalidError(message, "Roll alone.")


def consequences_earned(failed_challenge: bool, used_power: bool, misused_power: bool) -> list[str]:
    """The cause of each Consequence that a roll brings."""
    causes = {
        "failure": failed_challenge,
        "power": failed_challenge and used_power,
        "misuse": misused_power,
    }
    return [cause for cause, applies in causes.items() if applies]


def points_short(total: int, difficulty: int) -> int:
    """Working together, what the starter adds to the receiver's difficulty."""
    return max(0, difficulty - total)


def points_over(total: int, difficulty: int) -> int:
    """With opposite goals, what the starter adds to the receiver's difficulty."""
    return max(0, total - difficulty)


def lead(mine: Attempt, my_total: int, theirs: Attempt, their_total: int) -> int:
    """How far I am ahead when we want the same thing, or 0 if the tie stands.

    On equal totals, the one with no skill loses.
    """
    ahead = (my_total - mine.penalty) - (their_total - theirs.penalty)
    return ahead or bool(mine.rank) - bool(theirs.rank)

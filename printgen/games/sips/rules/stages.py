"""What a character starts with at each stage of life."""

from dataclasses import dataclass
from typing import Annotated, Final, Literal, get_args

from printgen.core.model import Spelled

_Attribute = Literal["smile", "body", "heart", "hands", "feet", "thoughts"]
Attribute = Annotated[_Attribute, Spelled()]
ATTRIBUTES: Final[tuple[Attribute, ...]] = get_args(_Attribute)
USUAL_ATTRIBUTES: Final = ATTRIBUTES[:-1]

STAGE_SPELLINGS: Final = Spelled(
    {"younger child": "younger", "teen": "youth", "teenager": "youth", "grown-up": "adult"}
)
StageName = Annotated[Literal["younger", "child", "youth", "adult"], STAGE_SPELLINGS]
THOUGHTS_DIE: Final = 8
POWER_DICE: Final = (4, 6, 8, 10, 12)
NARROW_POWER_DIE: Final = 20


@dataclass(frozen=True)
class Stage:
    """A stage of life: its dice to share out, and its points to spend on skills."""

    array: tuple[int, ...]
    skill_points: int
    highest_rank: int
    ages: range
    """For `age: random`. Age itself changes nothing."""
    noun: str

    def dice(self, with_thoughts: bool) -> list[int]:
        """The dice to share among the attributes, smallest first."""
        return sorted([*self.array, THOUGHTS_DIE] if with_thoughts else self.array)


STAGES: Final[dict[StageName, Stage]] = {
    "younger": Stage((2, 4, 4, 6, 6), 0, 0, range(3, 7), "a younger child"),
    "child": Stage((4, 6, 8, 10, 12), 7, 3, range(7, 12), "a child"),
    "youth": Stage((6, 8, 8, 10, 12), 14, 4, range(12, 18), "a youth"),
    "adult": Stage((6, 8, 10, 12, 20), 21, 5, range(25, 71), "an adult"),
}

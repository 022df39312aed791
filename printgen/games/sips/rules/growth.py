"""Marks, the tests that they lead to, and what a character earns by them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from printgen.core.findings import InvalidError
from printgen.core.model import find
from printgen.core.problems import Code
from printgen.games.sips.rules.character import (
    MOST_SKILLS,
    SipsCharacter,
    Tally,
    bigger_dice,
    grown,
)
from printgen.games.sips.rules.options import SipsOptions
from printgen.games.sips.rules.tasks import skill_named

Kind = Literal["skills", "attributes"]


def skill_boxes(rank: int) -> int:
    """The marks that bring a skill's test, which comes when they exceed its rank."""
    return rank + 1


def attribute_boxes(die: int, options: SipsOptions) -> int:
    """The marks that bring an attribute's test: one more than its faces, or 0 if it can't grow."""
    return die + 1 if options.growing_up and bigger_dice(die) else 0


def earns_mark(passed: bool, options: SipsOptions) -> bool:
    """Whether this result of a challenge earns a mark. A task with no risk earns nothing."""
    return passed != options.learning_through_failure


@dataclass(frozen=True)
class Track:
    """A skill or an attribute on its way to growing."""

    kind: Kind
    name: str
    level: int
    """The skill's rank, or the faces of the attribute's die."""
    marks: int
    boxes: int
    test_die: int

    @property
    def test_is_due(self) -> bool:
        """Whether every box has its mark."""
        return self.marks >= self.boxes

    @property
    def needs(self) -> int:
        """The least roll that passes the test: more than a rank, or an attribute's top face."""
        return self.level + 1 if self.kind == "skills" else self.level

    @property
    def can_grow(self) -> bool:
        """Whether the test die can roll high enough."""
        return self.needs <= self.test_die

    @property
    def next_level(self) -> int:
        """The rank or the die that passing the test brings."""
        return self.level + 1 if self.kind == "skills" else grown(self.level, 1)


def tracks(character: SipsCharacter, options: SipsOptions) -> Iterator[Track]:
    """A track for each skill, and for each attribute that can grow."""
    for name, rank in character.ranks.items():
        marks = character.marks.of_skill(name)
        yield Track("skills", name, rank, marks, skill_boxes(rank), options.test_die)
    for key, die in character.dice.items():
        if boxes := attribute_boxes(die, options):
            yield Track("attributes", key, die, character.marks.attributes.get(key, 0), boxes, die)


def track_named(typed: str, character: SipsCharacter, options: SipsOptions) -> Track:
    """The track that was typed. A skill comes before an attribute of the same name."""
    attribute = None if find(typed, character.ranks) else find(typed, character.dice)
    name = attribute or skill_named(typed, character)
    for track in tracks(character, options):
        if track.name == name:
            return track
    if options.growing_up:
        raise InvalidError(f"{name.title()} has the biggest die, and can't grow any more.")
    fix = 'Use a scenario with "growing_up: true".'
    raise InvalidError("Attributes earn marks only when growing up.", fix)


def with_marks(character: SipsCharacter, track: Track, marks: int) -> SipsCharacter:
    """The character with so many more marks on a track."""
    tally = _added(character.marks, track.kind, track.name, marks)
    return character.model_copy(update={"marks": tally})


def after_test(character: SipsCharacter, track: Track, roll: int) -> SipsCharacter:
    """The character after rolling for a test.

    The full boxes are erased, whatever the roll, and marks beyond them count towards the next test.
    """
    changes = {"marks": _added(character.marks, track.kind, track.name, -track.boxes)}
    if roll >= track.needs:
        changes["earned"] = _added(character.earned, track.kind, track.name, 1)
    return character.model_copy(update=changes)


def raised(character: SipsCharacter, track: Track) -> SipsCharacter:
    """The character after passing a test whose marks were kept on paper."""
    if not track.can_grow:
        message = f"{track.name} can't rise any more: a d{track.test_die} can't beat {track.level}."
        raise InvalidError(message)
    full = with_marks(character, track, max(track.boxes - track.marks, 0))
    return after_test(full, track, track.needs)


def with_new_skill(character: SipsCharacter, name: str) -> SipsCharacter:
    """The character with a new skill, at rank 1."""
    if known := find(name, character.ranks):
        fix = "Give it a mark instead, or say that it was raised."
        code = Code("sips_has_skill", name=character.name, skill=known)
        raise InvalidError(f"{character.name} already has {known}.", fix, code)
    if len(character.earned.skills) >= MOST_SKILLS:
        raise InvalidError(f"{character.name} is at the limit of {MOST_SKILLS} skills.")
    return character.model_copy(update={"earned": _added(character.earned, "skills", name, 1)})


def skills_learned(character: SipsCharacter) -> int:
    """How many skills the character has that they did not start with."""
    return len(character.ranks.keys() - character.bought_ranks.keys())


def owed_a_skill(party: Sequence[SipsCharacter]) -> list[SipsCharacter]:
    """Those who are two or more new skills behind, since skills should go evenly."""
    awarded = [skills_learned(one) for one in party]
    return [one for one, count in zip(party, awarded, strict=True) if count < max(awarded) - 1]


def _added(tally: Tally, kind: Kind, name: str, more: int) -> Tally:
    counts: dict[str, int] = getattr(tally, kind)
    key = find(name, counts) or name
    counts = {**counts, key: counts.get(key, 0) + more}
    return tally.model_copy(update={kind: {name: count for name, count in counts.items() if count}})

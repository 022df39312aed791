"""Marks, the tests that they lead to, and what a character earns by them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from printgen.core.findings import InvalidError
from printgen.core.model import find
from printgen.games.sips.rules.character import MOST_SKILLS, SipsCharacter, Tally, bigger_dice, grown
from printgen.games.sips.rules.options import SipsOptions
from printgen.games.sips.rules.tasks import skill_named

Kind = Literal["skills", "attributes"]


def skill_boxes(rank: int) -> int:
    """A test comes when the marks exceed the rank."""
    return rank + 1


def attribute_boxes(die: int, options: SipsOptions) -> int:
    """A test comes when the marks exceed the die's faces."""
    return die + 1 if options.growing_up and bigger_dice(die) else 0


def earns_mark(passed: bool, options: SipsOptions) -> bool:
    """For a challenge. A task with no risk earns nothing."""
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
        return self.marks >= self.boxes

    @property
    def needs(self) -> int:
        """The least roll that passes the test: higher than a rank, or the top face of an attribute's die."""
        return self.level + 1 if self.kind == "skills" else self.level

    @property
    def can_grow(self) -> bool:
        return self.needs <= self.test_die

    @property
    def next_level(self) -> int:
        return self.level + 1 if self.kind == "skills" else grown(self.level, 1)


def tracks(character: SipsCharacter, options: SipsOptions) -> Iterator[Track]:
    for name, rank in character.ranks.items():
        yield Track("skills", name, rank, character.marks.of_skill(name), skill_boxes(rank), options.test_die)
    for key, die in character.dice.items():
        if boxes := attribute_boxes(die, options):
            yield Track("attributes", key, die, character.marks.attributes.get(key, 0), boxes, die)


def track_named(typed: str, character: SipsCharacter, options: SipsOptions) -> Track:
    """A skill comes before an attribute of the same name."""
    attribute = None if find(typed, character.ranks) else find(typed, character.dice)
    name = attribute or skill_named(typed, character)
    if track := next((track for track in tracks(character, options) if track.name == name), None):
        return track
    if options.growing_up:
        raise InvalidError(f"{name.title()} has the biggest die, and can't grow any more.")
    raise InvalidError("Attributes earn marks only when growing up.", 'Use a scenario with "growing_up: true".')


def with_marks(character: SipsCharacter, track: Track, marks: int) -> SipsCharacter:
    return character.model_copy(update={"marks": _added(character.marks, track.kind, track.name, marks)})


def after_test(character: SipsCharacter, track: Track, roll: int) -> SipsCharacter:
    """The full boxes are erased, whatever the roll. Marks earned beyond them count towards the next test."""
    changes = {"marks": _added(character.marks, track.kind, track.name, -track.boxes)}
    if roll >= track.needs:
        changes["earned"] = _added(character.earned, track.kind, track.name, 1)
    return character.model_copy(update=changes)


def with_new_skill(character: SipsCharacter, name: str) -> SipsCharacter:
    """A new skill starts at rank 1."""
    if known := find(name, character.ranks):
        raise InvalidError(f"{character.name} already has {known}.", "Give it a mark instead.")
    if len(character.earned.skills) >= MOST_SKILLS:
        raise InvalidError(f"{character.name} is at the limit of {MOST_SKILLS} skills.")
    return character.model_copy(update={"earned": _added(character.earned, "skills", name, 1)})


def owed_a_skill(party: Sequence[SipsCharacter]) -> list[SipsCharacter]:
    """New skills go evenly among the players: these are two or more behind."""
    awarded = [len(one.ranks.keys() - one.bought_ranks.keys()) for one in party]
    return [one for one, count in zip(party, awarded, strict=True) if count < max(awarded) - 1]


def _added(tally: Tally, kind: Kind, name: str, more: int) -> Tally:
    counts: dict[str, int] = getattr(tally, kind)
    key = find(name, counts) or name
    counts = {**counts, key: counts.get(key, 0) + more}
    return tally.model_copy(update={kind: {name: count for name, count in counts.items() if count}})

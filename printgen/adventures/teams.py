"""The party as fitting sees it: heroes with their talents, in teams that share a roll."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple

from printgen.adventures.story import StoryTask
from printgen.adventures.words import FittingWords, Subject
from printgen.core.fitting import AnyFitter, Fitter, Need, OnceIn
from printgen.core.game import AnyRolePlayingGame, ContentReader, Task
from printgen.core.member import Member
from printgen.core.model import plain
from printgen.core.registry import GAMES


class Way(NamedTuple):
    """One way for a team to roll a task."""

    attribute: str | None
    difficulty: int | None
    skills: tuple[str, ...] = ()
    powers: tuple[str, ...] = ()

    def task(self, name: str = "task", consequence: str | None = None) -> Task:
        return Task.model_construct(
            name=name,
            attribute=self.attribute,
            difficulty=None if self.difficulty is None else str(self.difficulty),
            skills=self.skills,
            powers=self.powers,
            consequence=consequence,
        )


@dataclass(eq=False)
class Hero:
    member: Member
    fitter: AnyFitter
    skills: Sequence[str]
    powers: Sequence[str]
    _chances: dict[tuple[Way, int], Fraction] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._talents = {plain(name) for name in (*self.skills, *self.powers)}

    @property
    def once_in(self) -> Mapping[str, OnceIn]:
        return self.fitter.once_in(self.member.character)

    def chance(self, way: Way, head_start: int = 0) -> Fraction:
        """Other heroes' talents make no difference, so most ways have been worked out before."""
        own = Way(way.attribute, way.difficulty, self.own(way.skills), self.own(way.powers))
        if (own, head_start) not in self._chances:
            self._chances[own, head_start] = self.fitter.chance(self.member.character, own.task(), head_start)
        return self._chances[own, head_start]

    def own(self, talents: Sequence[str]) -> tuple[str, ...]:
        return tuple(name for name in talents if plain(name) in self._talents)


@dataclass(eq=False)
class Team:
    """Everybody in one game, or in one variant of it. With no heroes, it still gives the story its rolls."""

    fitter: AnyFitter
    variant: str
    words: FittingWords
    heroes: list[Hero] = field(default_factory=list)
    _subjects: dict[str, frozenset[Subject]] = field(default_factory=dict)
    _chances: dict[Way, dict[Hero, float]] = field(default_factory=dict)

    @property
    def party(self) -> list[Any]:
        return [hero.member.character for hero in self.heroes]

    def subjects(self, name: str) -> frozenset[Subject]:
        """What a talent is good for. A bundled one is judged in English, so that every language is fitted alike."""
        if name not in self._subjects:
            english = self.fitter.english(name, self.party)
            words = self.words if english == name else self.words.english
            self._subjects[name] = words.subjects(english)
        return self._subjects[name]

    def suits(self, task: StoryTask, name: str) -> bool:
        return not self.subjects(name).isdisjoint((*task.needs, *task.about))

    def nearly_suits(self, task: StoryTask, name: str) -> bool:
        return any(self.subjects(name).intersection(self.words.needs[need].near) for need in task.needs)

    def ways(self, task: StoryTask, need: Need) -> list[Way]:
        """The plain ways to meet a need, the most fitting first: at the usual difficulty, with the skills that suit."""
        skills = {plain(name): name for hero in self.heroes for name in hero.skills if self.suits(task, name)}
        attributes = self.fitter.attributes(need, lambda name: need in self.subjects(name), self.party)
        return [Way(attribute, self.fitter.difficulties[0], tuple(skills.values())) for attribute in attributes]

    def chances(self, way: Way) -> dict[Hero, float]:
        if way not in self._chances:
            self._chances[way] = {hero: float(hero.chance(way)) for hero in self.heroes}
        return self._chances[way]


def open_fitter(game: AnyRolePlayingGame, files: ContentReader) -> AnyFitter:
    manifest = GAMES.get(game.system)
    fitter: type[AnyFitter] = Fitter
    if manifest and manifest.fitter:
        fitter = manifest.load(manifest.fitter)
    return fitter(game, files)


def form_teams(
    fitters: Mapping[AnyRolePlayingGame, AnyFitter], players: Sequence[Member], words: FittingWords
) -> list[Team]:
    """`players` all have chances to compare."""
    teams: dict[tuple[AnyFitter, str], Team] = {}
    for member in players:
        fitter, character = fitters[member.game], member.character
        key = fitter, fitter.variant(character)
        team = teams.setdefault(key, Team(*key, words))
        if fitter.can_rate(character):
            team.heroes.append(Hero(member, fitter, fitter.skills(character), fitter.powers(character)))
    return list(teams.values()) or [Team(fitter, "", words) for fitter in fitters.values()]

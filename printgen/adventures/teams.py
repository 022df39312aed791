"""The party as fitting sees it: heroes with their talents, in teams that share a roll."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any, NamedTuple

from printgen.adventures.story import StoryTask
from printgen.adventures.words import FittingWords, Subject
from printgen.core.fitting import AnyFitter, Fitter, Instruction, Need, OnceIn, Suits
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
        """The task that a game is asked about."""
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
    """One child's hero, with the talents that a story may call on."""

    member: Member
    fitter: AnyFitter
    skills: Sequence[str]
    powers: Sequence[str]
    _chances: dict[tuple[Way, int], Fraction] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._talents = {plain(name) for name in (*self.skills, *self.powers)}
        self.as_made = self.fitter.as_made(self.member.character)

    @property
    def once_in(self) -> Mapping[str, OnceIn]:
        """For each power that gets used up, how long it is gone for."""
        return self.fitter.once_in(self.member.character)

    def chance(self, way: Way, head_start: int = 0) -> Fraction:
        """The hero's exact chance in a way. It is kept, without the other heroes' talents."""
        own = Way(way.attribute, way.difficulty, self.own(way.skills), self.own(way.powers))
        if (own, head_start) not in self._chances:
            chance = self.fitter.chance(self.member.character, own.task(), head_start)
            self._chances[own, head_start] = chance
        return self._chances[own, head_start]

    def first_chance(self, way: Way, head_start: int = 0) -> Fraction:
        """The chance that the hero would have had before any growth."""
        if self.as_made is self.member.character:
            return self.chance(way, head_start)
        own = Way(way.attribute, way.difficulty, self.own(way.skills), self.own(way.powers))
        return self.fitter.chance(self.as_made, own.task(), head_start)

    def own(self, talents: Sequence[str]) -> tuple[str, ...]:
        """Those of some skills and powers that this hero has."""
        return tuple(name for name in talents if plain(name) in self._talents)


@dataclass(eq=False)
class Team:
    """Everybody in one game, or one variant of it. With nobody, it still gives a story rolls."""

    fitter: AnyFitter
    variant: str
    words: FittingWords
    heroes: list[Hero] = field(default_factory=list)
    _subjects: dict[str, frozenset[Subject]] = field(default_factory=dict)
    _chances: dict[Way, dict[Hero, float]] = field(default_factory=dict)

    @property
    def party(self) -> list[Any]:
        """The heroes' characters."""
        return [hero.member.character for hero in self.heroes]

    def subjects(self, name: str) -> frozenset[Subject]:
        """What a talent is good for. Bundled ones are judged in English, whatever the language."""
        if name not in self._subjects:
            english = self.fitter.english(name, self.party)
            words = self.words if english == name else self.words.english
            self._subjects[name] = words.subjects(english)
        return self._subjects[name]

    def suits(self, task: StoryTask, name: str) -> bool:
        """Whether a talent is good for what a task needs or is about."""
        return not self.subjects(name).isdisjoint((*task.needs, *task.about))

    def suiting(self, *subjects: Subject) -> Suits:
        """The test of whether a talent is good for any of these."""
        return lambda name: not self.subjects(name).isdisjoint(subjects)

    def nearly_suits(self, task: StoryTask, name: str) -> bool:
        """Whether a talent is good for something close to what a task needs."""
        near = [subject for need in task.needs for subject in self.words.needs[need].near]
        return not self.subjects(name).isdisjoint(near)

    def ways(self, task: StoryTask, need: Need) -> list[Way]:
        """The usual ways to meet a need, with the skills that suit. The most fitting is first."""
        known = {plain(name): name for hero in self.heroes for name in hero.skills}
        suits = self.suiting(need, *task.about)
        skills = tuple(filter(suits, known.values()))
        attributes = self.fitter.attributes(need, suits, self.party)
        return [Way(attribute, self.fitter.difficulties[0], skills) for attribute in attributes]

    def instruct(self, hero: Hero, task: Task, head_start: int = 0) -> Instruction:
        """What a hero rolls in a task, with any head start among its sources."""
        told = self.fitter.instruct(hero.member.character, task, head_start)
        return with_head_start(told, head_start, self.words)

    def chances(self, way: Way) -> dict[Hero, float]:
        """Each hero's chance in a way."""
        if way not in self._chances:
            self._chances[way] = {hero: float(hero.chance(way)) for hero in self.heroes}
        return self._chances[way]


def with_head_start(told: Instruction, head_start: int, words: FittingWords) -> Instruction:
    """An instruction that names any head start or setback among its sources."""
    if not head_start:
        return told
    source = words.head_start if head_start > 0 else words.setback
    return replace(told, sources=(*told.sources, source))


def open_fitter(game: AnyRolePlayingGame, files: ContentReader) -> AnyFitter:
    """A game's own fitter, or else the plain one."""
    manifest = GAMES.get(game.system)
    fitter: type[AnyFitter] = Fitter
    if manifest and manifest.fitter:
        fitter = manifest.load(manifest.fitter)
    return fitter(game, files)


def form_teams(
    fitters: Mapping[AnyRolePlayingGame, AnyFitter],
    players: Sequence[Member],
    words: FittingWords,
) -> list[Team]:
    """A team for each game and variant that is played, or else an empty one for each game."""
    teams: dict[tuple[AnyFitter, str], Team] = {}
    for member in players:
        fitter, character = fitters[member.game], member.character
        key = fitter, fitter.variant(character)
        team = teams.setdefault(key, Team(*key, words))
        if fitter.can_rate(character):
            skills, powers = fitter.skills(character), fitter.powers(character)
            team.heroes.append(Hero(member, fitter, skills, powers))
    return list(teams.values()) or [Team(fitter, "", words) for fitter in fitters.values()]

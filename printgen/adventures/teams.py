"""The party as fitting sees it: heroes with their talents, in teams that share a roll."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from printgen.core.fitting import AnyFitter, Fitter, Need
from printgen.core.game import AnyRolePlayingGame, ContentReader, Task
from printgen.core.glossary import Renamable
from printgen.core.member import Member
from printgen.core.model import Model, Names, Text, plain
from printgen.core.registry import GAMES


class _NeedWords(Model):
    words: Names


class FittingWords(Renamable):
    """The shape of `templates/content/fitting.yaml`."""

    names: Text
    everybody: Text
    nobody: Text
    variant: Text
    ask_one: Text
    ask_two: Text
    together: Text
    needs: dict[Need, _NeedWords]

    def suits(self, need: Need, name: str) -> bool:
        starts = tuple(start.casefold() for start in self.needs[need].words)
        return any(word.startswith(starts) for word in re.findall(r"\w+", name.casefold()))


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
    suits: Callable[[Need, str], bool]
    _chances: dict[tuple[Way, int], Fraction] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._talents = {plain(name) for name in (*self.skills, *self.powers)}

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
    _suited: dict[tuple[Need, str], bool] = field(default_factory=dict)
    _ways: dict[Need, list[Way]] = field(default_factory=dict)

    @property
    def party(self) -> list[Any]:
        return [hero.member.character for hero in self.heroes]

    def suits(self, need: Need, name: str) -> bool:
        """A bundled name is judged in English, so that a story is fitted alike in every language."""
        if (need, name) not in self._suited:
            english = self.fitter.english(name, self.party)
            words = self.words if english == name else self.words.english
            self._suited[need, name] = words.suits(need, english)
        return self._suited[need, name]

    def ways(self, need: Need) -> list[Way]:
        """The plain ways to meet a need, the most fitting first: at the usual difficulty, with the skills that suit."""
        if need not in self._ways:
            suits = partial(self.suits, need)
            skills = {plain(name): name for hero in self.heroes for name in hero.skills if suits(name)}
            self._ways[need] = [
                Way(attribute, self.fitter.difficulties[0], tuple(skills.values()))
                for attribute in self.fitter.attributes(need, suits, self.party)
            ]
        return self._ways[need]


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
            team.heroes.append(Hero(member, fitter, fitter.skills(character), fitter.powers(character), team.suits))
    return list(teams.values()) or [Team(fitter, "", words) for fitter in fitters.values()]

"""One version of a draft: what was typed, what the pipeline makes of it, and what is wrong."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from printgen.core.findings import Keys
from printgen.core.member import Member
from printgen.core.model import RANDOM, find, plain
from printgen.core.problems import InputError, Problem
from printgen.core.registry import ROLE_PLAYING_GAMES
from printgen.inputs.tree import Seq, follow, place_of, planted, texts
from printgen.kit.plan import Plan, plan_kit
from printgen.scenario.game_night import GameNight
from printgen.scenario.load import salvage
from printgen.web.editor.changes import Change
from printgen.web.editor.draft import Draft
from printgen.web.editor.fields import Field
from printgen.web.editor.long_forms import is_left_to_chance, short_key, spelled_out
from printgen.web.editor.version import HEROES, YAML_SUFFIXES, Version


class Form:
    """`night` is None if the scenario can't be read at all, and `plan` is None if there is any error."""

    def __init__(self, draft: Draft, version: Version, parts: Sequence[str], base_url: str | None) -> None:
        """`parts` are those to lay out, and so to check. With none, it is the whole kit."""
        self.draft, self.version, self.parts = draft, version, tuple(parts)
        self.plan: Plan | None = None
        self.night: GameNight | None = None
        self.top = Field(version.tree())
        self.flags = {"seed": draft.seed if self.top["seed"].value is None else None, "base_url": base_url}
        self.problems = list(map(self._placed, self._check()))
        self._in_full = {index: list(spelled_out(self.heroes[index], one)) for index, one in self.party.items()}
        self._rolled_as = {index: self.heroes[index]["name"].text or RANDOM for index in self.party}
        self.is_chancy = bool(self.night and self.night.is_rolled) or is_left_to_chance(self.top)
        for parts_in_full in self._in_full.values():
            for change, _ in parts_in_full:
                self._show(change)
        self.top = Field(self.top.value, (), version.identified(self.top.value))

    @property
    def revision(self) -> str:
        return self.version.revision

    @property
    def heroes(self) -> list[Field]:
        return self.top["characters"].children

    @cached_property
    def party(self) -> Mapping[int, Member]:
        """By their place in the file. A character whose game is not known has none, and nor has a class list."""
        if not (night := self.night):
            return {}
        known = [index for index, typed in enumerate(self.heroes) if find(typed["system"].text, ROLE_PLAYING_GAMES)]
        typed_out = (one for one in night.party if night.place(one).source.path.suffix.lower() in YAML_SUFFIXES)
        return dict(zip(known, typed_out, strict=False))

    def field(self, at: Keys) -> Field:
        parent = self.top.down(at[:-1])
        return parent.or_its(str(at[-1])) if short_key(parent) == at[-1] else parent[at[-1]]

    def groundwork(self, changes: Sequence[Change]) -> Iterator[Change]:
        """What to write first, so that the files say what the form shows, and nothing is rolled again."""
        if self.is_chancy:
            yield from self.fixed_seed()
        ways = [change.at for change in changes if change.at[:1] == HEROES]
        scenario = self.version.read(self.version.path) if any(len(way) < 3 for way in ways) else None
        if scenario and (only := scenario.lookup("characters")) is not None and not isinstance(only, Seq):
            yield Change(HEROES, [only])
        gone = {change.at[1] for change in changes if change.at[:-1] == HEROES and change.value is None}
        for index in self._in_full.keys() - gone if ways else ():
            is_disturbed = self._is_disturbed(index, changes)
            for change, is_rolled in self._in_full[index]:
                if (is_rolled and is_disturbed) or any(Field(None, change.at[:3]).holds(way) for way in ways):
                    yield change

    def fixed_seed(self) -> list[Change]:
        return [] if self.flags["seed"] is None else [Change(("seed",), self.flags["seed"])]

    def _is_disturbed(self, index: int, changes: Sequence[Change]) -> bool:
        """A hero is rolled from their name and their place among namesakes, and a rolled name avoids the others."""
        name = self._rolled_as[index]
        for at, value in (change for change in changes if change.at[:1] == HEROES):
            others = [self._rolled_as.get(key) for key in (at[1:2] or self._rolled_as) if isinstance(key, int)]
            if plain(name) == RANDOM or name in (*others, value):
                return True
        return False

    def _check(self) -> Sequence[Problem]:
        paths, disk = [self.version.path], self.version.disk
        try:
            self.plan = plan_kit(paths, self.flags, self.parts, disk)
        except InputError as failure:
            with suppress(InputError):
                self.night = salvage(paths, self.flags, disk) if self.top.value is not None else None
            return failure.problems
        self.night = self.plan.night
        return self.plan.warnings

    def _placed(self, problem: Problem) -> Problem:
        """With the way to its field, and with files named from the editor's folder."""
        folder = f"{self.draft.folder}{os.sep}"
        file, message = problem.file.removeprefix(folder), problem.message.replace(folder, "")
        return replace(problem, keys=self._way_to(problem), file=file, message=message)

    def _way_to(self, problem: Problem) -> Keys:
        """Trouble with a named file has no keys, and keys count past what checking dropped, so the line decides."""
        if (tree := self.top.value) is None:
            return ()

        def is_there(way: Keys) -> bool:
            place = place_of(tree, way)
            return (place.source.path, place.line) == (Path(problem.file), problem.line)

        if (file := Path(problem.file)) not in self.version.paths:
            naming = (way for way, text in texts(tree) if plain(Path(text).name) == plain(file.name))
            return next(naming, problem.keys)
        if problem.keys and is_there(problem.keys):
            return problem.keys
        return max(filter(is_there, (way for way, _ in texts(tree))), key=len, default=problem.keys)

    def _show(self, change: Change) -> None:
        parent = self.top.down(change.at[:-1]).value
        value = planted(change.value, parent.place)
        if found := follow(parent, change.at[-1:]):
            found[0].set(value)
        else:
            parent.put(change.at[-1], value, parent.place)

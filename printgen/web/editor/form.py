"""One version of a draft: what was typed, what the pipeline makes of it, and what is wrong."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any

from printgen.core.findings import Keys
from printgen.core.member import Member
from printgen.core.model import RANDOM, plain
from printgen.core.problems import InputError, PrintgenError, Problem
from printgen.inputs.disk import Disk
from printgen.inputs.tree import Place, Seq, Source, follow, place_of, planted, texts
from printgen.journal.week import Week, open_week
from printgen.kit.plan import Plan, Wanted, plan_week
from printgen.scenario.game_night import GameNight
from printgen.scenario.load import salvage
from printgen.scenario.rosters import ROSTER
from printgen.web.editor.changes import Change
from printgen.web.editor.draft import Draft
from printgen.web.editor.fields import Field
from printgen.web.editor.homes import HEROES
from printgen.web.editor.long_forms import InFull, ShortForms, is_left_to_chance, spelled_out
from printgen.web.editor.version import Version


class Form:
    """One version of a game night, checked as a build would check it.

    `night` is None if the scenario can't be read at all, and `plan` is None if there is any error.
    """

    def __init__(
        self,
        draft: Draft,
        version: Version,
        parts: Sequence[str],
        flags: Mapping[str, object],
        short_forms: ShortForms,
    ) -> None:
        """`parts` are those to lay out, and so to check. With none, it is the whole kit."""
        self.draft, self.version, self.parts = draft, version, tuple(parts)
        self.short_forms = short_forms
        self.plan: Plan | None = None
        self.night: GameNight | None = None
        self.top = Field(version.tree())
        self.week: Week | None = None
        """None if its journal can't be read."""
        self.problems = list(map(self._placed, self._check(flags)))
        self._in_full: dict[int, list[InFull]] = {}
        self._rolled_as: dict[int, str] = {}
        for index, member in self.party.items():
            self._in_full[index] = list(spelled_out(self.heroes[index], member))
            self._rolled_as[index] = self.heroes[index]["name"].text or RANDOM
        self.is_chancy = bool(self.night and self.night.is_rolled) or is_left_to_chance(self.top)
        for parts_in_full in self._in_full.values():
            for change, _ in parts_in_full:
                self._show(change)
        self.top = Field(self.top.value, (), version.identified(self.top.value))

    @property
    def revision(self) -> str:
        """A short digest of the files that the form shows."""
        return self.version.revision

    @property
    def heroes(self) -> list[Field]:
        """Each hero as they are typed, wherever that is."""
        return self.top["characters"].children

    @cached_property
    def party(self) -> Mapping[int, Member]:
        """The members by their place among `heroes`, with those who are away.

        A hero with a bad mistake has no member.
        """
        if not (night := self.night):
            return {}
        members = {night.origin(one)[:2]: one for one in (*night.party, *night.absent)}
        places = ((index, (home.path, home.at)) for index, home in enumerate(self.version.homes))
        return {index: members[place] for index, place in places if place in members}

    def field(self, at: Keys) -> Field:
        """The field at the end of a way, even if its section is typed as plain text."""
        parent = self.top.down(at[:-1])
        if self.short_forms.key_of(parent) == at[-1]:
            return parent.or_its(str(at[-1]))
        return parent[at[-1]]

    def put_away(self, field: Field) -> Any:
        """What an earlier edit took out of a field and kept for later, or None."""
        return self.version.put_away.get(field.id)

    def last_name(self, at: Keys) -> str:
        """The name in a box or, if the box has been emptied, the name that it had before."""
        field = self.field(at)
        return field.text or self.put_away(field) or ""

    def groundwork(self, changes: Sequence[Change]) -> Iterator[Change]:
        """What to write before these changes, so that they have a place and roll nothing again."""
        if self.is_chancy:
            yield from self.fixed_seed()
        to_heroes = [change for change in changes if change.at[:1] == HEROES]
        if any(len(change.at) < 3 for change in to_heroes):
            yield from self._party_as_a_list()
        if to_heroes:
            yield from self._heroes_in_full(to_heroes)
        yield from self._identities(changes)

    def _party_as_a_list(self) -> Iterator[Change]:
        """The change that makes a list of a lone hero, so that others can come and go."""
        scenario = self.version.read(self.version.path)
        party = scenario.lookup("characters") if scenario else None
        if party is not None and not isinstance(party, Seq):
            yield Change(HEROES, [party])

    def _heroes_in_full(self, changes: Sequence[Change]) -> Iterator[Change]:
        """The changes that spell out each part that is being changed, or would be rolled again."""
        for index, parts in self._in_full.items():
            if Change((*HEROES, index), None) in changes:
                continue
            is_disturbed = self._is_disturbed(index, changes)
            for part in parts:
                section = Field(None, part.change.at[:3])
                is_changed = any(section.holds(change.at) for change in changes)
                if is_changed or (part.is_rolled and is_disturbed):
                    yield part.change

    def _identities(self, changes: Sequence[Change]) -> Iterator[Change]:
        """The changes that tell a renamed hero who they were, so the journal need not guess."""
        for index, member in self.party.items():
            hero = self.heroes[index]
            is_renamed = any(hero["name"].holds(change.at) for change in changes)
            if is_renamed and member.id and hero["was"].value is None:
                yield Change(hero["was"].way, member.id)

    def fixed_seed(self) -> list[Change]:
        """The change that writes down the seed, if the file has none."""
        if self.night is None or self.top["seed"].value is not None:
            return []
        return [Change(("seed",), self.night.seed)]

    def _is_disturbed(self, index: int, changes: Sequence[Change]) -> bool:
        """Whether changes to the heroes could make this one roll differently.

        A hero is rolled from their name and their place among namesakes, and a rolled name
        avoids the others.
        """
        name = self._rolled_as[index]
        for at, value in changes:
            touched = at[1:2] or self._rolled_as
            names = [self._rolled_as.get(key) for key in touched if isinstance(key, int)]
            if plain(name) == RANDOM or name in (*names, value):
                return True
        return False

    def _check(self, flags: Mapping[str, object]) -> Sequence[Problem]:
        """Plans the kit as far as it can be, and gives its problems."""
        path, disk = self.version.path, Disk(self.version.folder, self.version.files)
        try:
            self.week = week = open_week([path], flags, disk, spare_seed=self.draft.seed)
        except InputError as failure:
            return failure.problems
        except PrintgenError as failure:
            return [Place(Source(path)).error(str(failure), "", failure.code)]
        try:
            self.plan = plan_week(week, Wanted(self.parts))
        except InputError as failure:
            with suppress(InputError):
                if self.top.value is not None:
                    self.night = salvage(week.paths, week.flags, week.disk, past=week.past)
            return failure.problems
        self.night = self.plan.night
        return self.plan.warnings

    def _placed(self, problem: Problem) -> Problem:
        """A problem with the way to its field, and with files named from the editor's folder."""
        folder = f"{self.draft.folder}{os.sep}"
        file, message = problem.file.removeprefix(folder), problem.message.replace(folder, "")
        return replace(problem, keys=self._way_to(problem), file=file, message=message)

    def _way_to(self, problem: Problem) -> Keys:
        """The way to the field that a problem is about.

        Its line decides, since trouble with a named file has no keys, and keys count past whatever
        checking dropped.
        """
        if (tree := self.top.value) is None:
            return ()

        def is_there(way: Keys) -> bool:
            place = place_of(tree, way)
            return (place.source.path, place.line) == (Path(problem.file), problem.line)

        if problem.keys and is_there(problem.keys):
            return problem.keys
        if (file := Path(problem.file)) not in self.version.paths:
            rows = (hero.way for hero in self.heroes if is_there(hero.way))
            name = plain(file.name)
            naming = (way for way, text in texts(tree) if plain(Path(text).name) == name)
            return next(chain(rows, naming, self._first_rows_of(file)), problem.keys)
        return max(filter(is_there, (way for way, _ in texts(tree))), key=len, default=problem.keys)

    def _first_rows_of(self, file: Path) -> Iterator[Keys]:
        """For a problem with a class list as a whole, the way to its first child."""
        for index, home in enumerate(self.version.homes):
            if home.row is not None and home.row.place.source.path == file:
                yield (*HEROES, index, ROSTER)

    def _show(self, change: Change) -> None:
        """Makes a change in the form alone, and not in the files."""
        parent = self.top.down(change.at[:-1]).value
        value = planted(change.value, parent.place)
        if found := follow(parent, change.at[-1:]):
            found[0].set(value)
        else:
            parent.put(change.at[-1], value, parent.place)

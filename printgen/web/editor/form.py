"""A draft at one moment: what was typed, what the pipeline makes of it, and what is wrong."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from printgen.core.findings import Keys
from printgen.core.member import Member
from printgen.core.model import find
from printgen.core.problems import InputError, Problem
from printgen.core.registry import ROLE_PLAYING_GAMES
from printgen.inputs.tree import Map, Seq, follow, place_of, planted, texts
from printgen.kit.plan import Plan, plan_kit
from printgen.scenario.game_night import GameNight
from printgen.scenario.load import salvage
from printgen.web.editor.changes import Change
from printgen.web.editor.draft import Draft
from printgen.web.editor.fields import Field
from printgen.web.editor.long_forms import spelled_out, unshortened
from printgen.web.editor.steps import steps


class Form:
    """`night` is None if the scenario can't be read at all, and `plan` is None if there is any error."""

    def __init__(self, draft: Draft, step: str, base_url: str | None) -> None:
        self.draft, self.step, self.revision = draft, step, draft.revision
        self.plan: Plan | None = None
        self.night: GameNight | None = None
        self._unlisted: list[Change] = []
        self.top = Field(self._typed())
        seed = draft.seed if self.top["seed"].value is None else None
        found = self._check({"seed": seed, "base_url": base_url})
        self.problems = list(map(self._placed, found))
        self._in_full = {index: list(spelled_out(self.heroes[index], one)) for index, one in self.party.items()}
        for changes in self._in_full.values():
            for change in changes:
                self._show(change)

    @property
    def heroes(self) -> list[Field]:
        return self.top["characters"].children

    @cached_property
    def party(self) -> Mapping[int, Member]:
        """By their place in the file. A character whose game is not known has none."""
        known = [index for index, typed in enumerate(self.heroes) if find(typed["system"].text, ROLE_PLAYING_GAMES)]
        return dict(zip(known, self.night.party, strict=False)) if self.night else {}

    def groundwork(self, at: Keys) -> Iterator[Change]:
        """What to write first, so that the files are as the form shows them around `at`."""
        if at[:1] == ("characters",):
            yield from self._unlisted
            if len(at) > 1 and isinstance(index := at[1], int) and index in self.party:
                rolled = self.party[index].was_random
                yield from (change for change in self._in_full[index] if rolled or change.at[:3] == at[:3])
        yield from unshortened(self.top, at)

    def _typed(self) -> Map | None:
        """The scenario with its character files in place."""
        try:
            scenario = self.draft.read(self.draft.path)
        except InputError:
            return None
        party = scenario.lookup("characters")
        if party is not None and not isinstance(party, Seq):
            self._unlisted.append(Change(("characters",), [party]))
            only, party = party, Seq(place_of(scenario, ("characters",)))
            party.add(only, party.place)
            scenario.put("characters", party, party.place)
        for index, path in self.draft.character_files().items():
            party[index] = self.draft.read(path)
        return scenario

    def _check(self, flags: Mapping[str, object]) -> Sequence[Problem]:
        paths, disk = [self.draft.path], self.draft.disk
        try:
            self.plan = plan_kit(paths, flags, steps()[self.step].parts, disk)
        except InputError as failure:
            with suppress(InputError):
                self.night = salvage(paths, flags, disk) if self.top.value is not None else None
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

"""A game night's files at one moment."""

import hashlib
import secrets
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from printgen.core.findings import Keys
from printgen.core.problems import PrintgenError
from printgen.inputs.disk import Disk
from printgen.inputs.rearrange import rename_keys, swap_entries
from printgen.inputs.rewrite import rewrite
from printgen.inputs.tree import Map, Seq, cloned, follow, place_of
from printgen.inputs.yaml_file import parse_yaml
from printgen.journal.week import open_week
from printgen.scenario.rosters import CHANGES, ROSTER
from printgen.web.editor import identities
from printgen.web.editor.changes import Change, Renamed, Swapped
from printgen.web.editor.homes import HEROES, Home, homes_in, read_tree
from printgen.web.editor.identities import Ids
from printgen.web.editor.wording import words


@dataclass(frozen=True, eq=False)
class Version:
    """The bytes of a game night's files, and what the editor remembers beside them.

    A change makes a new version, so going back is only keeping the old one.
    """

    folder: Path
    path: Path
    files: Mapping[Path, bytes] = field(default_factory=dict)
    """The game night's own file, and those of its heroes."""
    ids: Ids = field(default_factory=dict)
    salt: str = ""
    """What new identities are made from. Files that are opened afresh use their revision."""
    corners: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    put_away: Mapping[str, Any] = field(default_factory=dict)
    """Values that have left the files but may be wanted back, by the id of their field."""

    @cached_property
    def _disk(self) -> Disk:
        plain_disk = Disk(self.folder, self.files)
        scenario = read_tree(self.path, plain_disk)
        if scenario and scenario.lookup("journal"):
            with suppress(PrintgenError):  # checking says what is wrong with the journal
                return open_week([self.path], disk=plain_disk).disk
        return plain_disk

    @property
    def disk(self) -> Disk:
        """The editor's folder, with these files in place of the saved ones, and earlier weeks where they are now."""
        return replace(self._disk, named=[])

    @cached_property
    def revision(self) -> str:
        """A short digest of the files, and of the children in their class lists."""
        digest = hashlib.sha256()
        for path in self.paths:
            digest.update(self.files.get(path, b""))
        for home in self.homes:
            if home.row is not None:
                digest.update(repr(home.row).encode())
        return digest.hexdigest()[:16]

    @cached_property
    def paths(self) -> list[Path]:
        """The game night's own file, and then each that brings it a hero."""
        lenders = (lender for home in self.homes for lender in home.lenders)
        return list(dict.fromkeys([self.path, *lenders, *(home.path for home in self.homes)]))

    def read(self, path: Path) -> Map | None:
        """One of the files as a tree, or None if it can't be read."""
        return read_tree(path, self.disk)

    @cached_property
    def homes(self) -> list[Home]:
        """Where each hero is written down, in the order of the party."""
        return list(homes_in(self.path, self.disk))

    def tree(self) -> Map | None:
        """The game night with each hero in place, wherever it is written down."""
        if (scenario := self.read(self.path)) is None or not self.homes:
            return scenario
        trees = {path: self.read(path) for path in self.paths[1:]} | {self.path: scenario}
        party = Seq(place_of(scenario, HEROES))
        for home in self.homes:
            if home.row is not None:
                party.add(cloned(home.row), home.row.place)
            elif (tree := trees[home.path]) is not None:
                hero = follow(tree, home.at)[-1].value if home.at else tree
                party.add(hero, place_of(tree, home.at))
        scenario.put("characters", party, party.place)
        return scenario

    def identified(self, tree: Map | None) -> Ids:
        """An identity for each item of this version's tree."""
        return identities.completed(self.ids, tree, self.salt or self.revision)

    def file_for(self, at: Keys) -> tuple[Path, Keys]:
        """The file that holds a value, and the way to it there. A child's `roster` is their class list's."""
        if at[:1] != HEROES or len(at) < 2 or not isinstance(index := at[1], int):
            return self.path, at
        if len(at) == 2 or index >= len(self.homes):
            return self.path, (*HEROES, self._entry(index), *at[2:])
        home = self.homes[index]
        if home.row is not None and at[2] == ROSTER:
            return home.path, (*home.list_at, ROSTER)
        return home.path, (*home.at, *at[2:])

    def _entry(self, index: int) -> int:
        if index >= len(self.homes):
            return self.homes[-1].entry + 1 if self.homes else 0
        home = self.homes[index]
        if not home.is_own_entry:
            elsewhere = home.path if home.row is None else home.row.place.source.path
            raise PrintgenError(words().refused("lent", file=elsewhere.name))
        return home.entry

    def written(self, changes: Iterable[Change]) -> "Version":
        """The version that these changes lead to. The identities are left as they were."""
        version = self
        for change in changes:
            path, at = version.file_for(change.at)
            value = change.value
            if at == HEROES and isinstance(value, Swapped):
                value = Swapped(*(version._entry(int(index)) for index in value))
            elif at[-1:] == (ROSTER,) and value is None:
                at = at[:-1]
            data = _rewritten(_with_room(version.disk.read(path), at, path), path, at, value)
            version = replace(version, files={**version.files, path: data})
        return version

    def known_as(self, ids: Ids) -> "Version":
        """The same files, whose items have these identities."""
        return replace(self, ids=ids, salt=secrets.token_hex(4))

    def with_files(self, files: Mapping[Path, bytes]) -> "Version":
        """The version for files that were changed elsewhere.

        Whatever can be recognised in them keeps its identity.
        """
        new = replace(self, files=files)
        if self.path not in self.files:
            return new
        old = self.tree()
        return new.known_as(identities.replaced(self.identified(old), (), old, new.tree()))

    def moved_to(self, path: Path) -> "Version":
        """The same version, with another name for the game night's own file."""
        files = {path if own == self.path else own: data for own, data in self.files.items()}
        return replace(self, path=path, files=files)


def _with_room(data: bytes, at: Keys, path: Path) -> bytes:
    """Writes out a class list that is only named, if something is to go beside its name."""
    if at[:1] == HEROES and (CHANGES in at or ROSTER in at):
        steps = follow(parse_yaml(data, path, []), at)
        if len(steps) < len(at) and len(steps) <= 2 and isinstance(name := steps[-1].value, str):
            return _rewritten(data, path, at[: len(steps)], {ROSTER: name})
    return data


def _rewritten(data: bytes, path: Path, at: Keys, value: object) -> bytes:
    try:
        if isinstance(value, Renamed):
            return rename_keys(data, at, value, path)
        if isinstance(value, Swapped):
            return swap_entries(data, at, *value, path)
        return rewrite(data, {at: value}, path)
    except PrintgenError:
        raise PrintgenError(words().refused("by_hand", file=path.name)) from None

"""A game night's files at one moment. A change makes a new version, so going back is only keeping the old one."""

import hashlib
import secrets
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from printgen.core.findings import Keys
from printgen.core.problems import InputError, PrintgenError
from printgen.inputs.disk import Disk
from printgen.inputs.rearrange import rename_keys, swap_entries
from printgen.inputs.rewrite import rewrite
from printgen.inputs.tree import Map, Seq, follow, place_of
from printgen.inputs.yaml_file import parse_yaml
from printgen.scenario.gather import is_character
from printgen.web.editor import identities
from printgen.web.editor.changes import Change, Renamed, Swapped
from printgen.web.editor.identities import Ids
from printgen.web.editor.wording import words

HEROES = ("characters",)
YAML_SUFFIXES = (".yaml", ".yml")


class Home(NamedTuple):
    """Where a hero is written down."""

    path: Path
    at: Keys
    entry: int
    """Which of the game night's own entries brings the hero."""
    lender: Path | None = None
    """The other game night that this entry names, if it does."""


@dataclass(frozen=True, eq=False)
class Version:
    folder: Path
    path: Path
    files: Mapping[Path, bytes] = field(default_factory=dict)
    """The game night's own file, and those of its heroes."""
    ids: Ids = field(default_factory=dict)
    salt: str = ""
    """For the identities of items that `ids` lacks. Files that are opened afresh use their revision."""
    corners: Mapping[str, tuple[int, int]] = field(default_factory=dict)

    @property
    def disk(self) -> Disk:
        return Disk(self.folder, self.files)

    @cached_property
    def revision(self) -> str:
        digest = hashlib.sha256()
        for path in self.paths:
            digest.update(self.files.get(path, b""))
        return digest.hexdigest()[:16]

    @cached_property
    def paths(self) -> list[Path]:
        lenders = (home.lender for home in self.homes if home.lender)
        return list(dict.fromkeys([self.path, *lenders, *(home.path for home in self.homes)]))

    def read(self, path: Path) -> Map | None:
        with suppress(InputError):
            return parse_yaml(self.disk.read(path), path, [])
        return None

    @cached_property
    def homes(self) -> list[Home]:
        return list(self._homes_in(self.path, ()))

    def _homes_in(self, path: Path, within: tuple[Path, ...]) -> Iterator[Home]:
        if (scenario := self.read(path)) is None or (party := scenario.lookup("characters")) is None:
            return
        for index, entry in enumerate(party if isinstance(party, Seq) else [party]):
            named, tree = self._named_by(entry, scenario)
            if named and tree and is_character(tree):
                yield Home(named, (), index)
            elif named and named not in within and (lent := list(self._homes_in(named, (*within, named)))):
                yield from (Home(home.path, home.at, index, named) for home in lent)
            else:
                yield Home(path, (*HEROES, index) if isinstance(party, Seq) else HEROES, index)

    def _named_by(self, entry: object, scenario: Map) -> tuple[Path | None, Map | None]:
        if isinstance(entry, str):
            with suppress(InputError):
                path = self.disk.find(entry, scenario.place)
                if path.suffix.lower() in YAML_SUFFIXES:
                    return path, self.read(path)
        return None, None

    def tree(self) -> Map | None:
        """The game night with each hero in place, wherever it is written down."""
        if (scenario := self.read(self.path)) is None or not self.homes:
            return scenario
        trees = {path: self.read(path) for path in self.paths[1:]} | {self.path: scenario}
        party = Seq(place_of(scenario, HEROES))
        for home in self.homes:
            tree = trees[home.path]
            assert tree is not None
            party.add(follow(tree, home.at)[-1].value if home.at else tree, place_of(tree, home.at))
        scenario.put("characters", party, party.place)
        return scenario

    def identified(self, tree: Map | None) -> Ids:
        return identities.completed(self.ids, tree, self.salt or self.revision)

    def file_for(self, at: Keys) -> tuple[Path, Keys]:
        """The file that holds a value, and the way to it there."""
        if at[:1] != HEROES or len(at) < 2 or not isinstance(index := at[1], int):
            return self.path, at
        if len(at) > 2 and index < len(self.homes):
            return self.homes[index].path, (*self.homes[index].at, *at[2:])
        return self.path, (*HEROES, self._entry(index), *at[2:])

    def _entry(self, index: int) -> int:
        if index >= len(self.homes):
            return self.homes[-1].entry + 1 if self.homes else 0
        if lender := self.homes[index].lender:
            raise PrintgenError(words().refused("lent", file=lender.name))
        return self.homes[index].entry

    def written(self, changes: Iterable[Change]) -> "Version":
        """The identities are left as they were."""
        version = self
        for change in changes:
            path, at = version.file_for(change.at)
            value = change.value
            if at == HEROES and isinstance(value, Swapped):
                value = Swapped(*(version._entry(int(index)) for index in value))
            version = replace(version, files={**version.files, path: _rewritten(version.disk, path, at, value)})
        return version

    def known_as(self, ids: Ids) -> "Version":
        return replace(self, ids=ids, salt=secrets.token_hex(4))

    def with_files(self, files: Mapping[Path, bytes]) -> "Version":
        """For files that were changed elsewhere. Whatever can be recognised in them keeps its identity."""
        new = replace(self, files=files)
        if self.path not in self.files:
            return new
        old = self.tree()
        return new.known_as(identities.replaced(self.identified(old), (), old, new.tree()))

    def moved_to(self, path: Path) -> "Version":
        files = {path if own == self.path else own: data for own, data in self.files.items()}
        return replace(self, path=path, files=files)


def _rewritten(disk: Disk, path: Path, at: Keys, value: object) -> bytes:
    data = disk.read(path)
    try:
        if isinstance(value, Renamed):
            return rename_keys(data, at, value, path)
        if isinstance(value, Swapped):
            return swap_entries(data, at, *value, path)
        return rewrite(data, {at: value}, path)
    except PrintgenError:
        raise PrintgenError(words().refused("by_hand", file=path.name)) from None

"""What a scenario's own file says about its place in a chain of weeks."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from printgen.core import limits
from printgen.core.model import plain
from printgen.core.problems import InputError
from printgen.inputs.disk import Disk
from printgen.inputs.tree import Map, Place, Source
from printgen.inputs.yaml_file import parse_yaml
from printgen.journal.stamps import stamp
from printgen.scenario.gather import is_character

_MOST_DIGITS = 19


@dataclass(frozen=True, eq=False)
class WeekFile:
    """A file as it is typed, before any check. One that can't be read has an empty tree."""

    path: Path
    tree: Map
    stamp: str = ""

    @staticmethod
    def read(path: Path, disk: Disk) -> "WeekFile":
        """The file, from the disk's drafts if it is among them."""
        with suppress(InputError):
            data = disk.read(path)
            return WeekFile(path, parse_yaml(data, path, []), stamp(data))
        return WeekFile(path, Map(Place(Source(path))))

    @property
    def is_character(self) -> bool:
        return is_character(self.tree)

    @property
    def journal(self) -> str | None:
        """The name of its journal, which `printgen next` writes in."""
        named = self.tree.lookup("journal")
        return named if isinstance(named, str) else None

    def number(self, key: str) -> int | None:
        """The whole number under a key, such as `week` or `seed`."""
        typed = str(self.tree.lookup(key))
        return int(typed) if typed.isdecimal() and len(typed) <= _MOST_DIGITS else None

    @property
    def entries(self) -> list[object]:
        """What it has under `characters`."""
        entries = self.tree.lookup("characters") or []
        return entries if isinstance(entries, list) else [entries]

    @property
    def named_files(self) -> list[str]:
        """Those of its entries that name a file."""
        return [entry for entry in self.entries if isinstance(entry, str)]

    def read_named(self, disk: Disk) -> Iterator["WeekFile"]:
        """Each YAML file that it names, once. It stops where loading would refuse so much text."""
        letters = 0
        for name in dict.fromkeys(self.named_files):
            with suppress(InputError):
                path = replace(disk, named=[]).find(name, self.tree.place)
                if path.suffix.lower() in (".yaml", ".yml") and letters <= limits.LETTERS:
                    letters += len(disk.read(path))
                    yield WeekFile.read(path, disk)

    @property
    def marks(self) -> list[str]:
        """Its seed, and then a name for each of its entries."""
        marks = [f"seed {self.number('seed')}"]
        for entry in [self.tree] if self.is_character else self.entries:
            if isinstance(entry, Map):
                entry = entry.lookup("roster") or entry.lookup("name") or entry.lookup("player")
            if isinstance(entry, str):
                marks.append(plain(Path(entry).name))
        return marks

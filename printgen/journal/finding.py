"""Finds a scenario's journal and a week's file, even after either is renamed or moved nearby."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from printgen.core.model import find
from printgen.core.problems import Code, InputError, PrintgenError
from printgen.inputs.disk import Disk, is_inside
from printgen.inputs.names import JOURNAL_SUFFIX, is_journal
from printgen.journal.model import WeekRecord
from printgen.journal.store import Stored, read_journal
from printgen.journal.week_file import WeekFile


class Found(NamedTuple):
    """A file's journal, and the number of its week there. A week that is new to it has none."""

    stored: Stored
    number: int | None


class Chain:
    """A journal, and the files that its weeks are in today."""

    def __init__(self, stored: Stored, disk: Disk) -> None:
        self.stored, self._disk = stored, disk
        self._folder = stored.path.parent

    def recorded(self, number: int) -> Path:
        """Where that week's file was last seen."""
        return self.stored.path_of(self.stored.journal.week(number).file)

    def file_of(self, number: int) -> Path | None:
        """That week's file, or None if it is gone."""
        if self._is_in_place(number):
            return self.recorded(number)
        alike = [file for file in self._files_nearby if self._resembles(file, number)]
        alike.sort(key=lambda file: file.stamp != self.stored.journal.week(number).stamp)
        return alike[0].path if alike else None

    def latest_after(self, number: int) -> Path | None:
        """The file of the last week that still has one, if that is a later week than this."""
        later = range(len(self.stored.journal.weeks), number, -1)
        return next(filter(None, map(self.file_of, later)), None)

    def number_of(self, file: WeekFile) -> int | None:
        """The week that this file is, if it is one. A copy of a week's file is not that week."""
        numbers = range(1, len(self.stored.journal.weeks) + 1)
        here = [number for number in numbers if _is_same(self.recorded(number), file.path)]
        for number in reversed(here):
            if self._is_still(file, number):
                return number
        for number in numbers:
            if self._resembles(file, number) and not self._is_in_place(number):
                return number
        return None

    def _is_in_place(self, number: int) -> bool:
        path = self.recorded(number)
        if not self._disk.has(path):
            return False
        return self._is_still(WeekFile.read(path, self._disk), number)

    def _is_still(self, file: WeekFile, number: int) -> bool:
        """Whether the file under a week's name is that week, and not one that took the name."""
        week = self.stored.journal.week(number)
        if file.number("week") is not None:
            return file.number("week") == number or file.stamp == week.stamp
        if not file.stamp or set(file.marks[1:]) & set(week.marks[1:]):
            return True
        others = (other for other in self._files_nearby if not _is_same(other.path, file.path))
        return not week.marks[1:] or all(other.stamp != week.stamp for other in others)

    def _resembles(self, file: WeekFile, number: int) -> bool:
        week = self.stored.journal.week(number)
        if file.stamp and file.stamp == week.stamp:
            return True
        if file.journal:
            names_this_journal = Path(file.journal).name == self.stored.path.name
            return names_this_journal and file.number("week") == number
        is_beside = _is_same(file.path.parent, self._folder)
        return number == 1 and is_beside and _shares_marks(file, week)

    @cached_property
    def _files_nearby(self) -> list[WeekFile]:
        paths = files_nearby(self._folder, "*.y*ml", self._disk)
        return [WeekFile.read(path, self._disk) for path in paths if not is_journal(path)]


def find_journal(file: WeekFile, disk: Disk) -> Found | None:
    """The journal that the file is a week of, or else that of a week whose heroes it borrows."""
    if file.journal:
        return _named_journal(file, disk)
    if found := _journal_with(file, disk):
        return found
    for lender in file.read_named(disk):
        with suppress(InputError):
            if find("characters", lender.tree) and (lent := _lenders_journal(lender, disk)):
                return Found(lent.stored, None)
    return None


def journals_near(path: Path, disk: Disk) -> Iterator[Stored]:
    """The journals around a file. A damaged one is an error only if it mentions the file."""
    for found in files_nearby(path.parent, f"*{JOURNAL_SUFFIX}", disk):
        try:
            yield read_journal(found)
        except PrintgenError:
            if _seems_to_be_of(found, path):
                raise


def files_nearby(folder: Path, pattern: str, disk: Disk) -> list[Path]:
    """Those in the folder, then in its own folders, the two above it and the current one."""
    folder = Path(os.path.abspath(folder))  # noqa: PTH100 (Path can't tidy and leave links alone)
    searches = [(folder, pattern), (folder, f"[!.]*/{pattern}")]
    searches += [(place, pattern) for place in (*list(folder.parents)[:2], Path.cwd())]
    paths: list[Path] = []
    for place, wanted in searches:
        with suppress(OSError):
            paths += sorted(place.glob(wanted))
    visible = [path for path in dict.fromkeys(paths) if not path.name.startswith(".")]
    return [path for path in visible if is_allowed(path, disk)]


def is_allowed(path: Path, disk: Disk) -> bool:
    """Whether a file is inside the folder that the disk is held to, if it is held to one."""
    return not disk.within or is_inside(path, disk.within)


def _lenders_journal(lender: WeekFile, disk: Disk) -> Found | None:
    return _named_journal(lender, disk) if lender.journal else _journal_with(lender, disk)


def _journal_with(file: WeekFile, disk: Disk) -> Found | None:
    for stored in journals_near(file.path, disk):
        if number := Chain(stored, disk).number_of(file):
            return Found(stored, number)
    return None


def _named_journal(file: WeekFile, disk: Disk) -> Found:
    name, place = file.journal or "", file.tree.places[file.tree.spelled("journal")]
    with suppress(InputError):
        path = Path(os.path.abspath(Disk(disk.within).find(name, place)))  # noqa: PTH100
        if path.is_file():
            stored = read_journal(path)
            return Found(stored, Chain(stored, disk).number_of(file))
    if found := _journal_with(file, disk):
        return found
    message = f'The journal "{name}" is missing. '
    message += "It has these heroes, with all that they have earned."
    fix = "Put it back beside this file. "
    fix += 'To start afresh without it, delete the lines "journal" and "week".'
    raise InputError([place.error(message, fix, Code("journal_missing", file=name))])


def _seems_to_be_of(journal: Path, file: Path) -> bool:
    if not _is_same(journal.parent, file.parent):
        return False
    if journal.name == file.stem + JOURNAL_SUFFIX:
        return True
    with suppress(OSError):
        return f" {file.name}".encode() in journal.read_bytes()
    return False


def _shares_marks(file: WeekFile, week: WeekRecord) -> bool:
    """Whether it has that week's seed, and at least half of the names are the same."""
    names, old_names = set(file.marks[1:]), set(week.marks[1:])
    shared = len(names & old_names)
    is_most = shared > 0 and 2 * shared >= max(len(names), len(old_names))
    return is_most and file.marks[:1] == week.marks[:1]


def _is_same(one: Path, other: Path) -> bool:
    return os.path.normcase(os.path.realpath(one)) == os.path.normcase(os.path.realpath(other))

"""Which files a released `next` wrote after one another."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from printgen.core.dice import seeded
from printgen.core.model import as_list, plain
from printgen.core.problems import PrintgenError
from printgen.inputs.disk import Disk
from printgen.inputs.names import is_journal
from printgen.inputs.tree import Map
from printgen.journal.finding import is_allowed
from printgen.journal.migration.kits import seed_of
from printgen.journal.week_file import WeekFile
from printgen.scenario.load import SEEDS

_HAD = "already_printed"


def released_chain(file: WeekFile, disk: Disk) -> list[WeekFile]:
    """The file, with the weeks before and after it in its folder, in order."""
    paths = list(_files_beside(file, disk))
    if not is_later_week(file) and not any(map(_mentions_what_was_printed, paths)):
        return [file]
    chain, others = [file], [WeekFile.read(path, disk) for path in paths]
    for week in chain:
        for other in list(others):
            if _follows(other, week, disk) or _follows(week, other, disk):
                chain.append(other)
                others.remove(other)
    return sorted(chain, key=_place_in_chain)


def is_later_week(file: WeekFile) -> bool:
    """Whether a released `next` wrote the file."""
    return file.tree.lookup(_HAD) is not None


def played_in(file: WeekFile) -> list[str]:
    """The adventures that a file lists under `played`."""
    played = as_list(file.tree.lookup("played"))
    return [one for one in played if isinstance(one, str)] if isinstance(played, list) else []


def heroes_had(file: WeekFile) -> list[str]:
    """The names of the heroes who were in the week before this file's."""
    had = file.tree.lookup(_HAD)
    heroes = had.lookup("heroes") if isinstance(had, Map) else None
    return list(heroes) if isinstance(heroes, Map) else []


def _files_beside(file: WeekFile, disk: Disk) -> Iterator[Path]:
    for path in sorted(file.path.parent.glob("[!.]*.y*ml")):
        if path.name != file.path.name and not is_journal(path) and is_allowed(path, disk):
            yield path


def _mentions_what_was_printed(path: Path) -> bool:
    with suppress(PrintgenError):
        return _HAD.encode() in Disk().read(path)
    return False


def _follows(later: WeekFile, earlier: WeekFile, disk: Disk) -> bool:
    """Whether one week's seed was rolled from the other's. If that is lost, the names tell."""
    if not is_later_week(later) or earlier.journal or later.journal:
        return False
    if (seed := seed_of(earlier, disk)) is not None:
        return later.number("seed") == seeded(seed, "next week").randrange(SEEDS)
    names = set(map(plain, heroes_had(later)))
    return later.path.stem == f"{earlier.path.stem}-2" and bool(names & set(earlier.marks))


def _place_in_chain(file: WeekFile) -> tuple[bool, int, int, str]:
    return is_later_week(file), len(played_in(file)), len(file.path.name), file.path.name

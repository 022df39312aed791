"""Keeps a week in touch with the weeks whose heroes it borrows, wherever their files have gone."""

from dataclasses import replace
from pathlib import Path

from printgen.inputs.disk import Disk
from printgen.inputs.names import relative_name
from printgen.inputs.yaml_text import entry_lines
from printgen.journal.finding import Chain
from printgen.journal.week_file import WeekFile


def with_lenders(chain: Chain, file: WeekFile, number: int, disk: Disk) -> Disk:
    """A disk that finds each lender by its old name. The journal stands in for one that is gone."""
    weeks = chain.stored.journal.weeks
    moved: dict[tuple[Path, str], Path] = {}
    restored: dict[Path, bytes] = {}
    waiting = [(file.path, min(number, len(weeks)))] if weeks else []
    while waiting:
        borrower, borrowing_week = waiting.pop()
        for name, lender in weeks[borrowing_week - 1].lenders.items():
            if (borrower, name) in moved:
                continue
            if path := chain.file_of(lender):
                waiting.append((path, lender))
            else:
                path = _place_for(chain, lender, disk)
                restored[path] = _heroes_file(chain, lender, path.parent)
            moved[borrower, name] = path
    if not moved:
        return disk
    return replace(disk, moved={**disk.moved, **moved}, drafts={**restored, **disk.drafts})


def _place_for(chain: Chain, number: int, disk: Disk) -> Path:
    """The name that the week had, unless another file has taken it."""
    path = chain.recorded(number)
    return path.with_stem(f"{path.stem}-heroes") if disk.has(path) else path


def _heroes_file(chain: Chain, number: int, folder: Path) -> bytes:
    """A scenario with everybody who had joined by that week and has not left, as they are today."""
    characters = []
    for key, hero in chain.stored.journal.heroes.items():
        week = chain.stored.journal.week(number)
        if key in (*week.heroes, *week.absent) and hero.status == "playing":
            keys = dict(hero.now)
            if hero.portrait:
                keys["portrait"] = relative_name(chain.stored.path.parent / hero.portrait, folder)
            characters.append(keys)
    return "\n".join([*entry_lines("characters", characters), ""]).encode()

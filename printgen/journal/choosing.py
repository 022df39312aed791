"""Chooses the journal that some files are opened with, and begins one if they have none."""

import os
from collections.abc import Sequence
from pathlib import Path

from printgen.inputs.disk import Disk
from printgen.inputs.names import JOURNAL_SUFFIX, free_name, relative_name
from printgen.journal import migration
from printgen.journal.finding import Chain, Found, find_journal, journals_near
from printgen.journal.model import HeroRecord
from printgen.journal.store import Stored
from printgen.journal.week_file import WeekFile


def journal_for(file: WeekFile, also: Sequence[WeekFile], disk: Disk) -> Found:
    """The journal of a file that is built together with the files `also`."""
    own = find_journal(file, disk)
    if file.is_character:
        for stored, _ in journals_that_rolled(file.path, disk):
            if own is None or own.stored.path != stored.path:
                return Found(stored, None)
    found = own or _new_journal(file, disk)
    stored = _without_unfinished_week(found, disk)
    for other in (file, *also, *file.read_named(disk)):
        if other.is_character:
            stored = _with_hero_of(other.path, stored, disk)
    return found._replace(stored=stored)


def journals_that_rolled(character: Path, disk: Disk) -> list[tuple[Stored, str]]:
    """Each journal in which a scenario has rolled this character file, with the hero's id."""
    found = []
    for stored in journals_near(character, disk):
        key = _rolled_from(character, stored)
        if key and not _has_no_scenario(stored, disk):
            found.append((stored, key))
    return found


def _has_no_scenario(stored: Stored, disk: Disk) -> bool:
    """Whether the journal is only of character files that were built by themselves."""
    files = (WeekFile.read(stored.path_of(week.file), disk) for week in stored.journal.weeks)
    return all(file.is_character for file in files)


def _rolled_from(character: Path, stored: Stored) -> str | None:
    """The id of the journal's hero who is typed in that file, with parts left to chance."""
    for key, hero in stored.journal.heroes.items():
        typed = stored.typed_of(hero).get(character.resolve())
        if typed is not None and hero.status != "rolled again":
            is_typed_out = "name" in typed and typed.items() <= hero.now.items()
            return None if is_typed_out else key
    return None


def _with_hero_of(character: Path, stored: Stored, disk: Disk) -> Stored:
    """The journal, with the hero whom a character file gave when it was built with no scenario."""
    known = (stored.typed_of(hero) for hero in stored.journal.heroes.values())
    if any(character.resolve() in files for files in known):
        return stored
    for other in journals_near(character, disk):
        key = _rolled_from(character, other)
        if key and _has_no_scenario(other, disk):
            return _joined_by(other.journal.heroes[key], other, character, stored)
    return stored


def _joined_by(hero: HeroRecord, source: Stored, character: Path, stored: Stored) -> Stored:
    journal = stored.journal.model_copy(deep=True)
    name = relative_name(character.resolve(), stored.path.parent.resolve())
    typed = source.typed_of(hero)[character.resolve()]
    journal.heroes[journal.add_hero(dict(hero.now))].typed = {name: typed}
    return stored._replace(journal=journal)


def _new_journal(file: WeekFile, disk: Disk) -> Found:
    """A journal with whatever an earlier release left of the weeks, named after the first."""
    folder = Path(os.path.abspath(file.path.parent))  # noqa: PTH100
    chain = migration.released_chain(file, disk)
    if chain[0] is not file and (of_the_first := find_journal(chain[0], disk)):
        return Found(of_the_first.stored, None)
    journal = migration.released_journal(chain, folder, disk)

    def named(scenario: Path) -> Path:
        return folder / (scenario.stem + JOURNAL_SUFFIX)

    free = free_name(chain[0].path, lambda scenario: os.path.lexists(named(scenario)))
    return Found(Stored(named(free), journal), chain.index(file) + 1)


def _without_unfinished_week(found: Found, disk: Disk) -> Stored:
    """The journal, less a last week that has no file and was never built or played.

    Either `next` was stopped before it wrote the file, or the parent thought better of it.
    """
    stored, weeks = found.stored, found.stored.journal.weeks
    if len(weeks) < 2 or found.number == len(weeks):
        return stored
    is_used = weeks[-1].printed is not None or weeks[-1].played
    if is_used or Chain(stored, disk).file_of(len(weeks)):
        return stored
    return stored._replace(journal=stored.journal.model_copy(update={"weeks": weeks[:-1]}))

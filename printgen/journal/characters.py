"""Finds the week that a character file belongs to, so that its hero is the printed one."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from printgen.core.findings import listed
from printgen.core.member import Member
from printgen.core.problems import InputError, PrintgenError
from printgen.inputs.disk import Disk
from printgen.inputs.names import is_journal
from printgen.journal.choosing import journals_that_rolled
from printgen.journal.finding import Chain, files_nearby, journals_near
from printgen.journal.week import Week, open_week
from printgen.journal.week_file import WeekFile
from printgen.scenario.game_night import GameNight


class OpenedFile(NamedTuple):
    """A week, and those of its heroes that one file holds."""

    week: Week
    night: GameNight
    members: Sequence[Member]


def open_heroes(
    file: Path,
    scenario: Path | None = None,
    spare_seed: int | None = None,
) -> OpenedFile:
    """The heroes of a scenario or a character file, as they were printed and have since grown."""
    is_character = WeekFile.read(file, Disk()).is_character
    if is_character and (original := _original_of(file)):
        return original
    opened = _open([scenario, file] if scenario else [file], file, spare_seed)
    week, is_rolled = opened.week, any(member.was_random for member in opened.members)
    if week.is_visit or (week.file.is_character and is_rolled and week.stored.data is None):
        return _week_around(file) or opened
    return opened


def _is_typed_in(file: Path, night: GameNight, member: Member) -> bool:
    return night.origin(member).file.resolve() == file.resolve()


def _open(paths: Sequence[Path], file: Path, spare_seed: int | None) -> OpenedFile:
    week = open_week(paths, is_reprint=True, spare_seed=spare_seed)
    night = week.load()
    if week.file.path == file:
        return OpenedFile(week, night, night.party)
    own = [member for member in night.party if _is_typed_in(file, night, member)]
    return OpenedFile(week, night, own or night.party)


def _original_of(copy: Path) -> OpenedFile | None:
    """The hero of whom a build saved this copy, in the last week that has them."""
    disk = Disk()
    for stored in journals_near(copy, disk):
        for key, hero in stored.journal.heroes.items():
            is_theirs = copy.resolve() in stored.files_called(hero.copies)
            if is_theirs and (opened := _last_week_with(key, Chain(stored, disk))):
                return opened
    return None


def _last_week_with(key: str, chain: Chain) -> OpenedFile | None:
    """The hero's last printed week, since that is the one in which they earned something."""
    weeks = list(enumerate(chain.stored.journal.weeks, 1))
    for number, week in reversed(weeks):
        if key in week.heroes and week.printed is not None and (path := chain.file_of(number)):
            opened = _open([path], path, None)
            if members := [member for member in opened.night.party if member.id == key]:
                return opened._replace(members=members)
    return None


def _week_around(character: Path) -> OpenedFile | None:
    """The week nearby that has rolled the character, or has a seed to roll them with."""
    disk, found = Disk(), dict[Path, OpenedFile]()
    for path in files_nearby(character.parent, "*.y*ml", disk):
        names = [] if is_journal(path) else WeekFile.read(path, disk).named_files
        if any(name.casefold().endswith(character.name.casefold()) for name in names):
            with suppress(InputError):
                opened = _open([path], character, None)
                is_theirs = _is_typed_in(character, opened.night, opened.members[0])
                if is_theirs and opened.week.is_seed_known:
                    found[opened.week.stored.path] = opened
    for stored, key in journals_that_rolled(character, disk):
        if last := _last_week_with(key, Chain(stored, disk)):
            found[stored.path] = last
    if len(found) > 1:
        weeks = listed(opened.week.file.path.name for opened in found.values())
        message = f'"{character}" is rolled differently by {weeks}.'
        raise PrintgenError(f"{message} Choose one with --scenario.")
    return next(iter(found.values()), None)

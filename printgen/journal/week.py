"""Opens a scenario as a week of its journal."""

import os
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Literal

from printgen.core.findings import listed
from printgen.core.member import Member
from printgen.core.memory import Memory, PastNight
from printgen.core.problems import PrintgenError
from printgen.inputs.disk import Disk
from printgen.inputs.names import is_journal
from printgen.journal import migration
from printgen.journal.choosing import journal_for
from printgen.journal.finding import Chain
from printgen.journal.lending import with_lenders
from printgen.journal.model import HeroRecord, Journal, WeekRecord
from printgen.journal.printed import OnPaper
from printgen.journal.stamps import stamp
from printgen.journal.store import Stored
from printgen.journal.week_file import WeekFile
from printgen.scenario.game_night import GameNight
from printgen.scenario.load import SEEDS, load
from printgen.scenario.past import KeptHero, Past

LASTING_FLAGS = ("seed", "paper", "language")
"""Once given, these hold for as long as the file leaves them unsaid."""


@dataclass(frozen=True, eq=False)
class Week:
    """A scenario's files, with all that its journal adds to them. Opening one writes nothing."""

    file: WeekFile
    stored: Stored
    number: int
    disk: Disk
    also: Sequence[Path] = ()
    """The other files that it is built together with."""
    given: Mapping[str, object] = field(default_factory=dict)
    """The flags of this run."""
    is_reprint: bool = False
    """Whether its pages are wanted as they were printed."""
    spare_seed: int | None = None

    @property
    def journal(self) -> Journal:
        """Its journal, as that was read."""
        return self.stored.journal

    @property
    def paths(self) -> list[Path]:
        """Its file, and those that it is built together with."""
        return [self.file.path, *self.also]

    @property
    def is_visit(self) -> bool:
        """Whether it is a character file that only shows a hero of some scenario's journal."""
        return self.file.is_character and self.number > len(self.journal.weeks) > 0

    @cached_property
    def record(self) -> WeekRecord:
        """The journal's record of it, or an empty one."""
        is_known = self.number <= len(self.journal.weeks)
        return self.journal.week(self.number) if is_known else WeekRecord(file="")

    @property
    def is_seed_known(self) -> bool:
        """Whether somebody chose its seed, or a kit was made with it."""
        chosen = (self.given.get("seed"), self.file.number("seed"))
        seeds = (*chosen, self.record.seed, self.spare_seed)
        return any(seed is not None for seed in seeds)

    @cached_property
    def flags(self) -> dict[str, object]:
        """The flags of this run, and those of its last build that still hold."""
        record = self.record
        files = {key: str(self.stored.path_of(name)) for key, name in record.flag_files.items()}
        recorded = record.flags | files
        flags = {key: value for key, value in recorded.items() if self._still_holds(key)}
        others = [WeekFile.read(path, self.disk) for path in self.also]
        if all(file.tree.lookup("seed") is None for file in (self.file, *others)):
            flags["seed"] = self._seed_by_default()
        return {**flags, **self.given}

    def _still_holds(self, flag: str) -> bool:
        typed = self.file.tree.lookup(flag)
        if stamp(typed) != self.record.overrode.get(flag, stamp(None)):
            return False
        return self.is_reprint or self.record.played or (flag in LASTING_FLAGS and typed is None)

    def _seed_by_default(self) -> int:
        """The recorded seed, or one from the file's place, so that a part agrees with the whole."""
        for seed in (self.record.seed, self.spare_seed):
            if seed is not None:
                return seed
        return zlib.crc32(os.fsencode(self.file.path.resolve())) % SEEDS

    @cached_property
    def past(self) -> Past:
        """What loading it needs to know."""
        heroes = []
        for key, hero in self.journal.heroes.items():
            if hero.status != "rolled again":
                heroes.append(self._kept(key, hero))
        memory, then = self.memory_before(self.number), self.journal.party_then(self.record)
        return Past(heroes, memory, self.record.seed, then, self._story_for())

    def _story_for(self) -> Literal["now", "same growth", "then"]:
        if self.record.printed is None or not (self.is_reprint or self.record.played):
            return "now"
        return "then" if self.is_reprint and self.record.played else "same growth"

    @cached_property
    def expected(self) -> set[str]:
        """The ids of the heroes last seen in this week or, if it is new, in the one before."""
        if self.is_visit:
            return set()
        latest = self.journal.weeks[: self.number][-1:]
        return {key for week in latest for key in (*week.heroes, *week.absent)}

    def _kept(self, key: str, hero: HeroRecord) -> KeptHero:
        is_expected = key in self.expected and hero.status == "playing"
        was_rolled_here = hero.since == self.number and self.record.seed is not None
        is_new = was_rolled_here and not self.journal.has_played(key) and "earned" not in hero.now
        typed = self.stored.typed_of(hero)
        return KeptHero(key, hero.now, typed, hero.listed_as, is_expected, is_new)

    def memory_before(self, number: int) -> Memory:
        """The nights before that week, after any that the file lists under `played`."""
        return remembered(self.journal, number, migration.played_in(self.file))

    def load(self) -> GameNight:
        """Its game night. Raises InputError if there is an error."""
        return load(self.paths, self.flags, self.disk, self.past)

    def on_paper(self, night: GameNight) -> OnPaper:
        """What the family has already, which is nothing if it only borrows a week's heroes."""
        is_in_the_chain = self.number == 1 or self.file.journal or night.scenario.already_printed
        if not is_in_the_chain:
            return OnPaper(Journal(), 1, {})
        return OnPaper(self.journal, self.number, self.record.had or migration.had_on_paper(night))


def open_week(
    paths: Sequence[Path],
    flags: Mapping[str, object] | None = None,
    disk: Disk | None = None,
    is_reprint: bool = False,
    spare_seed: int | None = None,
) -> Week:
    """The week of the first scenario among the paths. `spare_seed` serves if it has no other."""
    disk = disk or Disk()
    files = [WeekFile.read(path, disk) for path in dict.fromkeys(paths) if not is_journal(path)]
    if not files:
        fix = "Give one of its weeks, which `printgen journal` lists."
        raise PrintgenError(f'"{paths[0]}" is a journal. {fix}')
    _refuse_several_weeks(files)
    file = next((one for one in files if not one.is_character), files[0])
    others = [one for one in files if one is not file]
    stored, number = journal_for(file, others, disk)
    week = week_of(stored, number or len(stored.journal.weeks) + 1, file, disk)
    also = [one.path for one in others]
    if not also and (is_reprint or week.record.played):
        also = list(filter(disk.has, map(stored.path_of, week.record.also)))
    given = {key: value for key, value in (flags or {}).items() if value is not None}
    return replace(week, also=also, given=given, is_reprint=is_reprint, spare_seed=spare_seed)


def _refuse_several_weeks(files: Sequence[WeekFile]) -> None:
    nights = [file for file in files if file.entries]
    later = [file for file in nights if file.journal]
    lenders = {name for file in later for name in file.named_files}
    has_its_lender = any(file.path.name in lenders for file in nights if not file.journal)
    if len(later) > 1 or has_its_lender:
        latest = max(later, key=lambda file: file.number("week") or 0)
        message = "These files are different weeks, and a kit is for one."
        raise PrintgenError(f'{message} Give only one of them, such as "{latest.path}".')


def week_of(stored: Stored, number: int, file: WeekFile, disk: Disk) -> Week:
    """A file as that week of that journal."""
    return Week(file, stored, number, with_lenders(Chain(stored, disk), file, number, disk))


def remembered(journal: Journal, before: int, played: Sequence[str] = ()) -> Memory:
    """The nights before that week, after any `played` adventures that have no week."""
    weeks = journal.weeks[: before - 1]
    known = {week.adventure for week in weeks}
    nights = [PastNight(adventure) for adventure in played if adventure not in known]
    for week in weeks:
        names = tuple(journal.heroes[key].now["name"] for key in week.heroes)
        nights.append(week.remembered(names))
    return Memory(tuple(nights))


def refuse_to_invent(week: Week, night: GameNight, members: Sequence[Member]) -> None:
    """Raises PrintgenError if some of these are heroes whom nothing has rolled for good."""
    if week.is_seed_known:
        return
    unknown = []
    for member in members:
        if member.was_random and not member.id and night.origin(member).seed is None:
            unknown.append(member.character.name)
    if unknown:
        path = week.file.path
        raise PrintgenError(
            f'There is no journal of "{path}", so printgen can\'t know how {listed(unknown)} '
            "came out. If you have moved the journal, put it back beside that file. "
            f'Otherwise run: printgen build "{path}" and, if you have these heroes on paper, '
            "add --seed and the number in the footer."
        )

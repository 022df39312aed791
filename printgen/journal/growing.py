"""Keeps what a hero earns in play."""

from dataclasses import replace
from itertools import dropwhile
from pathlib import Path

from printgen.core.game import GROWTH_KEYS, Character
from printgen.core.member import Member
from printgen.core.problems import PrintgenError
from printgen.inputs.locks import locked
from printgen.inputs.names import unsaved_beside
from printgen.inputs.rewrite import rewrite
from printgen.inputs.writing import replace_files
from printgen.journal.copies import character_yaml
from printgen.journal.finding import journals_near
from printgen.journal.model import Journal
from printgen.journal.recording import Recording
from printgen.journal.week import Week, open_week, refuse_to_invent
from printgen.scenario.game_night import GameNight
from printgen.scenario.past import growth_of, keys_of


class HeroKeeper:
    """Saves one hero's growth: in the file where they are typed out, or else in the journal."""

    def __init__(self, week: Week, night: GameNight, member: Member) -> None:
        refuse_to_invent(week, night, [member])
        self._week, self._at = week, member.at
        self._seen = member.character
        self._origin = night.origin(member)
        has_growth_typed = not keys_of(night.typed(member)).keys().isdisjoint(GROWTH_KEYS)
        is_typed_out = has_growth_typed or not (member.was_random or self._origin.is_row)
        # The editor joins its unsaved changes with a file's, but would write over the journal's.
        is_being_edited = unsaved_beside(self._origin.file).exists() and not self._origin.is_row
        self._is_at_home_in_file = (is_typed_out or is_being_edited) and self._origin.file.is_file()

    @property
    def home(self) -> Path:
        """The file in which the growth is saved."""
        return self._origin.file if self._is_at_home_in_file else self._week.stored.path

    def save(self, character: Character) -> None:
        """All of it or none. Refuses if somebody else has changed the hero meanwhile."""
        with locked(self._week.stored.path):
            week, night, member = self._opened({})
            if keys_of(member.character) != keys_of(self._seen):
                raise self._changed_meanwhile()
            files = {}
            if self._is_at_home_in_file:
                files[self.home] = self._rewritten(character)
                week, night, member = self._opened(files)
            if week.stored.data is not None or not self._is_at_home_in_file:
                files |= _journal_and_copies(Recording(week, night), member, character)
            replace_files(files)
        self._seen = self._opened({})[2].character

    def _opened(self, drafts: dict[Path, bytes]) -> tuple[Week, GameNight, Member]:
        disk = replace(self._week.disk, drafts=drafts, moved={})
        paths, seed = self._week.paths, self._week.spare_seed
        week = open_week(paths, disk=disk, is_reprint=True, spare_seed=seed)
        night = week.load()
        for member in (*night.party, *night.absent):
            if member.at == self._at:
                return week, night, member
        raise self._changed_meanwhile()

    def _rewritten(self, character: Character) -> bytes:
        keys = [key for key in GROWTH_KEYS if key in type(character).model_fields]
        changes = {(*self._origin.at, key): growth_of(character, key) or None for key in keys}
        return rewrite(self._week.disk.read(self.home), changes, self.home)

    def _changed_meanwhile(self) -> PrintgenError:
        return PrintgenError(
            f'{self._seen.name} has been changed in "{self.home}" since it was read, '
            "so this was not saved over it. Run the command again."
        )


def _journal_and_copies(
    recording: Recording,
    member: Member,
    character: Character,
) -> dict[Path, bytes]:
    recording.grew(member, character)
    copies = {path: character_yaml(character, path.parent) for path in recording.copies_of(member)}
    for path, data in copies.items():
        recording.copied(member, path, data)
    return recording.files() | copies


def nights_played(week: Week, night: GameNight, member: Member) -> int:
    """How many nights the hero has had. A character file counts the weeks that name it."""
    if member.id:
        return _nights_of(member.id, week.journal)
    file, counts = night.origin(member).file.resolve(), [0]
    for stored in journals_near(file, week.disk) if week.file.is_character else ():
        for key, hero in stored.journal.heroes.items():
            if file in stored.typed_of(hero):
                counts.append(_nights_of(key, stored.journal))
    return max(counts)


def _nights_of(key: str, journal: Journal) -> int:
    """A week counts once its kit is made, or once it has been followed by another.

    So does one that the hero missed after joining, which keeps a family growing in step.
    """
    had = [week for week in journal.weeks if week.printed is not None or week.played]
    return len(list(dropwhile(lambda week: key not in week.heroes, had)))

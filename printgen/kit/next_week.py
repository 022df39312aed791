"""Begins the week after: the same heroes, a new story, and the next mission."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from printgen.adventures.library import Library
from printgen.adventures.seasons import NextStory, next_story
from printgen.core.dice import seeded
from printgen.core.problems import Code, PrintgenError
from printgen.inputs.disk import Disk, is_inside
from printgen.inputs.locks import locked
from printgen.inputs.names import relative_name
from printgen.inputs.writing import refuse_existing, replace_files
from printgen.journal import migration
from printgen.journal.endings import ending_called
from printgen.journal.finding import Chain
from printgen.journal.model import WeekRecord
from printgen.journal.printed import Things
from printgen.journal.recording import Recording
from printgen.journal.week import Week, open_week, refuse_to_invent, remembered, week_of
from printgen.journal.week_file import WeekFile
from printgen.kit.next_file import NextFile, carried_over, following_name
from printgen.kit.selection import NewThings
from printgen.scenario.game_night import GameNight
from printgen.scenario.load import SEEDS
from printgen.scenario.rosters import is_spreadsheet
from printgen.scenario.who import member_called, name_for


@dataclass(frozen=True)
class Wishes:
    """What the parent asks of next week, and says of the last."""

    path: Path | None = None
    adventure: str | None = None
    ending: str | None = None
    away: Sequence[str] = ()
    seed: int | None = None
    """The one that the last week was built with, if it has no journal and none of its own."""


@dataclass(frozen=True)
class NewWeek:
    """A week that has been begun."""

    path: Path
    number: int
    night: GameNight
    last: GameNight
    """The week that it follows, which is the journal's latest."""
    story: NextStory | None
    """How its story was chosen, unless it was asked for or there is none."""


def start_next_week(file: Path, wishes: Wishes, within: Path | None = None) -> NewWeek:
    """Writes the new week's file and the journal. Files outside the folder `within` are refused."""
    with locked(open_week([file], disk=Disk(within)).stored.path):
        asked = open_week([file], disk=Disk(within), is_reprint=True, spare_seed=wishes.seed)
        week = _latest(asked)
        night = week.load()
        recording = _closed(week, night)
        if wishes.ending:
            ending = ending_called(wishes.ending, night if week is asked else asked.load())
            recording.journal.week(asked.number).ending = ending
        number = len(recording.journal.weeks) + 1
        path = wishes.path or following_name(week.file.path, number)
        refuse_existing(path)
        if within and not is_inside(path, within):
            code = Code("outside", file=path.name)
            raise PrintgenError(f'"{path}" is outside the editor\'s folder.', code=code)
        story = _story(night, recording, wishes)
        new = NextFile(path, _keys(week, night, recording, wishes, story))
        next_night, journal = _tried(new, week, recording)
        # The journal goes first: it forgets a last week whose file never came.
        replace_files(journal | {path: new.data})
    return NewWeek(path, number, next_night, night, story)


def _latest(asked: Week) -> Week:
    """The last week that still has its file, so that there is one way on from any of them."""
    after = 0 if asked.is_visit else asked.number
    path = Chain(asked.stored, asked.disk).latest_after(after)
    return open_week([path], disk=Disk(asked.disk.within), is_reprint=True) if path else asked


def _closed(week: Week, night: GameNight) -> Recording:
    """The journal with every week so far as played."""
    players = [member for member in (*night.party, *night.absent) if member.plays]
    if not players and len(night.played) == len(night.role_played):
        message = f'"{week.file.path}" has no heroes to go on another adventure.'
        raise PrintgenError(f'{message} Add some under "characters:".', code=Code("no_heroes"))
    refuse_to_invent(week, night, night.party)
    recording = Recording(week, night)
    if week.record.is_from_before and week.record.printed is None:
        printed = NewThings(night, week.on_paper(night)).printed
        for member in night.party:
            if not migration.is_unchanged(night, member):
                printed.pop(Things(night).sheet(member).name, None)
        recording.built(printed)
    for record in recording.journal.weeks:
        record.played = True
    return recording


def _story(night: GameNight, recording: Recording, wishes: Wishes) -> NextStory | None:
    if wishes.adventure or not any(member.plays for member in (*night.party, *night.absent)):
        return None
    journal = recording.journal
    memory = remembered(journal, len(journal.weeks) + 1, night.scenario.played)
    return next_story(Library(night.content_files), memory, night.scenario.season)


def _keys(
    week: Week,
    night: GameNight,
    recording: Recording,
    wishes: Wishes,
    story: NextStory | None,
) -> dict[str, Any]:
    journal, everybody = recording.journal, [*night.party, *night.absent]
    recorded = {record.adventure for record in journal.weeks}
    keys: dict[str, Any] = {
        "adventure": story.id if story else _as_named(wishes.adventure),
        "season": story.season if story else night.scenario.season,
        "seed": seeded(night.seed, "next week").randrange(SEEDS),
        "characters": _hero_files(week, night),
        "away": [name_for(member_called(everybody, name), everybody) for name in wishes.away],
        **carried_over(week, night),
        "played": [adventure for adventure in night.scenario.played if adventure not in recorded],
        "journal": week.stored.path,
        "week": len(journal.weeks) + 1,
    }
    return keys


def _as_named(adventure: str | None) -> Path | str | None:
    """A story's file is named from where the command is run."""
    return Path(adventure) if adventure and Path(adventure).suffix else adventure


def _hero_files(week: Week, night: GameNight) -> list[Path]:
    """The files that the week names, which keeps the chain short, or itself if it has heroes."""
    file = week.file
    named = [night.disk.find(name, file.tree.place) for name in file.named_files]
    if file.is_character or len(named) < len(file.entries) or any(map(is_spreadsheet, named)):
        return [file.path, *week.also]
    return [*named, *week.also]


def _tried(new: NextFile, last: Week, recording: Recording) -> tuple[GameNight, dict[Path, bytes]]:
    """The new week as it would load, and the journal with it. Raises InputError if it would not."""
    journal = recording.journal
    lenders = {}
    for (_, name), path in last.disk.moved.items():
        lenders[path.resolve()] = recording.record.lenders.get(name)
    chain = Chain(last.stored._replace(journal=journal), last.disk)
    record = WeekRecord(file=relative_name(new.path.absolute(), last.stored.path.parent))
    for path in new.keys["characters"]:
        if lender := lenders.get(path.resolve()) or chain.number_of(WeekFile.read(path, last.disk)):
            record.lenders[new.name_of(path)] = lender
    journal.weeks.append(record)
    disk = new.on(replace(last.disk, named=[]))
    week = week_of(chain.stored, len(journal.weeks), WeekFile.read(new.path, disk), disk)
    night = week.load()
    return night, Recording(week, night).files()

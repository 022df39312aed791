"""How a night ended, which the parent records and later weeks remember."""

from pathlib import Path

from printgen.core.findings import suggestion
from printgen.core.model import find
from printgen.core.problems import PrintgenError
from printgen.inputs.disk import Disk
from printgen.inputs.locks import locked
from printgen.inputs.writing import replace_files
from printgen.journal.recording import Recording
from printgen.journal.week import open_week, refuse_to_invent
from printgen.scenario.game_night import GameNight


def ending_called(typed: str, night: GameNight) -> str:
    """The id of the ending that has this id or this name."""
    endings = night.endings
    for key, name in endings.items():
        if find(typed, [key, name]):
            return key
    fix = "It has only one, so there is nothing to record."
    if endings:
        fix = suggestion(typed, endings)
    raise PrintgenError(f'"{night.title}" has no ending called "{typed}". {fix}')


def record_ending(file: Path, typed: str | None, disk: Disk, spare_seed: int | None = None) -> None:
    """Writes down how that file's night ended or, with None, that nobody knows."""
    with locked(open_week([file], disk=disk).stored.path):
        week = open_week([file], disk=disk, is_reprint=True, spare_seed=spare_seed)
        night = week.load()
        refuse_to_invent(week, night, night.party)
        recording = Recording(week, night)
        recording.record.ending = ending_called(typed, night) if typed else None
        recording.record.played = True
        replace_files(recording.files())

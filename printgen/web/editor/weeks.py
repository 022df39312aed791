"""A family's weeks in the editor: recording a download and an ending, and going on to the next."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from printgen.core.problems import InputError, PrintgenError
from printgen.inputs.disk import Disk
from printgen.inputs.locks import locked
from printgen.inputs.writing import replace_files
from printgen.journal.endings import record_ending
from printgen.journal.finding import Chain
from printgen.journal.summary import HeroSummary, WeekSummary, heroes_in, weeks_in
from printgen.journal.week import open_week
from printgen.kit.next_week import Wishes, start_next_week
from printgen.kit.order import recording_of
from printgen.kit.plan import Plan
from printgen.web.editor.draft import Draft
from printgen.web.editor.folder import Folder, Listed
from printgen.web.editor.form import Form
from printgen.web.editor.steps import FIRST_STEP
from printgen.web.editor.workspace import Workspace


class Family(NamedTuple):
    """A journal, as the first page shows it."""

    heroes: list[HeroSummary]
    weeks: list[tuple[WeekSummary, Listed | None]]
    """In order, each with its file unless that is gone."""

    @property
    def latest(self) -> tuple[WeekSummary, Listed]:
        """The last week that has a file, from which they go on."""
        return next((week, file) for week, file in reversed(self.weeks) if file)


def families(folder: Folder, files: Sequence[Listed]) -> tuple[list[Family], list[Listed]]:
    """The journals of these files, and the files that are in none."""
    left = {folder.path / file.name: file for file in files}
    disk = folder.disk_with_drafts()
    found = []
    for path, file in list(left.items()):
        if path not in left or file.is_character:
            continue
        with suppress(PrintgenError):  # opening the file says what is wrong
            stored = open_week([path], disk=disk).stored
            weeks = []
            for week in weeks_in(stored, disk):
                weeks.append((week, left.pop(week.path, None) if week.has_file else None))
            if any(listed for _, listed in weeks):
                found.append(Family(heroes_in(stored.journal), weeks))
    return found, list(left.values())


def record_download(form: Form, plan: Plan) -> None:
    """Writes a whole kit into the journal. Raises PrintgenError if it can't be."""
    assert form.week
    week = replace(form.week, given={})  # an address for phones at home lasts only tonight
    with locked(week.stored.path):
        if recording := recording_of(plan, week):
            replace_files(recording.files())


def end_night(workspace: Workspace, draft: Draft, ending: str | None) -> None:
    """Records how the night ended."""
    workspace.name_for_good(draft)
    record_ending(draft.path, ending, Disk(draft.folder, draft.now.files), draft.seed)
    workspace.forget_forms()


def go_on(workspace: Workspace, draft: Draft, ending: str | None = None) -> Draft:
    """Begins the week after the journal's latest. That and this one are saved first."""
    for one in dict.fromkeys([draft, _latest(workspace, draft)]):
        form = workspace.look_at(one, FIRST_STEP)
        if not form.plan:
            raise InputError(form.problems)
        workspace.save(one)
    week = start_next_week(draft.path, Wishes(ending=ending, seed=draft.seed), within=draft.folder)
    workspace.forget_forms()
    return workspace.folder.open(draft.name_of(week.path))


def begun_already(workspace: Workspace, draft: Draft, number: object) -> Draft | None:
    """The later week with this number, if another tab has begun it since a page offered to."""
    week = open_week([draft.path], disk=workspace.folder.disk_with_drafts())
    if not isinstance(number, int) or not week.number < number <= len(week.stored.journal.weeks):
        return None
    path = Chain(week.stored, week.disk).file_of(number)
    return workspace.folder.open(draft.name_of(path)) if path else None


def _latest(workspace: Workspace, draft: Draft) -> Draft:
    week = open_week([draft.path], disk=workspace.folder.disk_with_drafts())
    path = Chain(week.stored, week.disk).latest_after(week.number)
    return workspace.folder.open(draft.name_of(path)) if path else draft

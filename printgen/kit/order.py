"""Carries out one build, from the files to the folder and the journal."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from printgen.core.problems import Code, PrintgenError, Problem
from printgen.inputs.locks import locked
from printgen.inputs.writing import Drafts, drafts
from printgen.journal.copies import CHARACTERS, character_yaml, place_for
from printgen.journal.recording import Recording
from printgen.journal.week import Week, open_week
from printgen.kit.build import Made, make_kit
from printgen.kit.overwriting import refuse_foreign_files, replace_own_files, signed
from printgen.kit.plan import Plan, Wanted, plan_night, plan_week
from printgen.kit.proofread import check_translation
from printgen.kit.rendering import Progress
from printgen.scenario.game_night import GameNight


@dataclass(frozen=True)
class Order:
    """What to build. With no paths it is the bundled example, which has no journal."""

    paths: Sequence[Path]
    flags: Mapping[str, object]
    wanted: Wanted
    folder: Path
    dry_run: bool = False


@dataclass
class Done:
    """What a build made."""

    plan: Plan
    made: Made
    warnings: list[Problem]
    copies: dict[Path, bytes] = field(default_factory=dict)
    """A file for each hero who was rolled."""
    journal: Path | None = None
    """Where the week was recorded, if it was."""


def carry_out(order: Order, progress: Progress | None) -> Done:
    """Plans, makes and writes a kit.

    Only a whole build is recorded, and two of one journal take turns.
    """
    if not order.paths:
        from printgen.scenario.starters import bundled_example

        paths, disk = bundled_example(order.flags)
        return _made(order, plan_night(paths, order.flags, order.wanted, disk), None, progress)
    week = open_week(order.paths, order.flags, is_reprint=bool(order.wanted.parts))
    if order.wanted.parts or order.dry_run:
        return _made(order, plan_week(week, order.wanted), week, progress)
    with locked(week.stored.path):
        week = open_week(order.paths, order.flags)
        return _made(order, plan_week(week, order.wanted), week, progress)


def _made(order: Order, plan: Plan, week: Week | None, progress: Progress | None) -> Done:
    is_whole = not order.wanted.parts
    made = make_kit(plan, order.folder, is_whole, progress)
    done = Done(plan, made, [*plan.warnings, *made.warnings, *check_translation(plan.night)])
    if not is_whole:
        if not order.dry_run:
            replace_own_files(made.files)
        return done
    recording = recording_of(plan, week) if week else None
    done.copies = rolled_characters(plan.night, order.folder / CHARACTERS, recording)
    if not order.dry_run:
        _write(done, recording, order.folder)
    return done


def _write(done: Done, recording: Recording | None, folder: Path) -> None:
    """The journal goes first, so that no hero is on paper and nowhere else."""
    kit = signed(done.made.files)
    with locked(folder), drafts() as waiting:
        refuse_foreign_files(kit)
        waiting.write(kit | done.copies)
        if recording:
            _record(done, recording, waiting)
        waiting.swap_together(list(kit))
        waiting.swap(list(done.copies))


def _record(done: Done, recording: Recording, waiting: Drafts) -> None:
    """A kit is worth having even without its journal."""
    try:
        files = recording.files()
        waiting.write(files)
        waiting.swap(list(files))
        (done.journal,) = files
    except PrintgenError as trouble:
        message = "The kit was made, but not its journal, so next week can't know what it had."
        place = done.plan.night.tree.place
        done.warnings.append(place.warning(message, str(trouble), Code("journal_unwritten")))


def recording_of(plan: Plan, week: Week) -> Recording | None:
    """The journal with a whole build in it. Character files need one only for a first roll."""
    is_rolled = any(member.was_random and not member.id for member in plan.night.party)
    if week.is_visit or (week.file.is_character and not (is_rolled or week.journal.heroes)):
        return None
    recording = Recording(week, plan.night)
    recording.built(plan.printed)
    return recording


def rolled_characters(
    night: GameNight,
    folder: Path,
    recording: Recording | None = None,
) -> dict[Path, bytes]:
    """A file for each hero with rolled parts. Another hero of the same name gets a number."""
    files: dict[Path, bytes] = {}
    for member in night.party:
        if member.was_random and not night.scenario.blank:
            own = recording.copies_of(member) if recording else ()
            path = place_for(member.character, folder, own, files)
            files[path] = character_yaml(member.character, folder)
            if recording:
                recording.copied(member, path, files[path])
    return files

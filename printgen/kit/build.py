"""Makes a kit's files from a plan."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from printgen.core.findings import warning
from printgen.core.problems import InputError, Problem
from printgen.kit.plan import Plan
from printgen.kit.printed_part import PrintedPart
from printgen.kit.rendering import Progress, render_parts
from printgen.kit.rolled import rolled_characters
from printgen.render.pieces.page import Printed

KIT = "kit.pdf"
_NOTHING = "There is nothing to print.", "Add characters, consequences, tables or space_pirates."
_NO_SUCH_PART = "This scenario needs no such part.", "Build it with --dry-run in place of --only to list its parts."
_NO_FIELDS = warning(
    ("fillable",),
    "Without Pango, the sheets have lines to write on in place of fields to type in.",
    "`printgen doctor` says how to get Pango.",
)


@dataclass(frozen=True)
class Made:
    files: Mapping[Path, bytes]
    sheets: Mapping[str, int]
    """Sheets of paper, for each part."""
    warnings: Sequence[Problem] = ()


def make_kit(plan: Plan, folder: Path, whole: bool = True, progress: Progress | None = None) -> Made:
    """Nothing is written yet. Unless `whole`, there is no bound kit, and no rolled character is saved."""
    night, say = plan.night, plan.printer.artist.words("kit")
    titles = say.parts
    if not plan.parts:
        message, fix = _NOTHING if whole else _NO_SUCH_PART
        raise InputError([*plan.warnings, night.tree.place.error(message, fix)])
    printed = _with_contents(plan, progress) if whole else render_parts(plan, progress)
    flip = night.scenario.flip if night.scenario.backs == "duplex" else None
    files = {}
    if chapters := {titles[name]: part.runs for name, part in printed.items() if part.runs and whole}:
        files[folder / KIT] = _bound(chapters, night.title, flip, say.language)
    for name, part in printed.items():
        if part.runs:
            own_flip = flip if any(2 in run.sides for run in part.runs) else None
            files[folder / f"{name}.pdf"] = _bound({titles[name]: part.runs}, night.title, own_flip, say.language)
        if part.html:
            files[folder / f"{name}.html"] = part.html
    if whole:
        files |= rolled_characters(night, folder / "characters")
    warnings = [night.locate(_NO_FIELDS)] if "sheets" in printed and printed["sheets"].lacks_fields else []
    return Made(files, {name: part.sheets for name, part in printed.items()}, warnings)


def _with_contents(plan: Plan, progress: Progress | None) -> dict[str, PrintedPart]:
    from printgen.kit.contents import add_contents, with_room_for_contents

    plan = with_room_for_contents(plan)
    printed = render_parts(plan, progress)
    add_contents(plan, printed)
    return printed


def _bound(chapters: Mapping[str, Sequence[Printed]], title: str, flip: str | None, language: str) -> bytes:
    first, *others = (run for runs in chapters.values() for run in runs)
    if first.is_finished and not others and not flip:
        return first.pdf
    from printgen.kit.binding import bind

    return bind(chapters, title, flip, language)

"""Makes a kit's files from a plan."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from printgen.core.findings import warning
from printgen.core.problems import InputError, Problem
from printgen.graphics.artist import Artist
from printgen.kit.groups import group_name
from printgen.kit.plan import Plan
from printgen.kit.printed_part import PrintedPart
from printgen.kit.rendering import Progress, render_parts
from printgen.render.pieces.page import Printed

KIT = "kit.pdf"
_NOTHING = "There is nothing to print.", "Add characters, consequences, tables or space_pirates."
_NO_SUCH_PART = (
    "This scenario needs no such part.",
    "Build it with --dry-run in place of --only to list its parts.",
)
_NO_FIELDS = warning(
    ("fillable",),
    "Without Pango, the sheets have lines to write on in place of fields to type in.",
    "`printgen doctor` says how to get Pango.",
)


@dataclass(frozen=True)
class Made:
    """A kit's files, before they are written."""

    files: Mapping[Path, bytes]
    sheets: Mapping[str, int]
    """Sheets of paper, for each part."""
    warnings: Sequence[Problem] = ()


def make_kit(
    plan: Plan,
    folder: Path,
    whole: bool = True,
    progress: Progress | None = None,
) -> Made:
    """Renders a plan into files, and writes nothing yet. Unless `whole`, there is no bound kit."""
    night, say = plan.night, plan.printer.artist.words("kit")
    titles = say.parts
    if not plan.parts and plan.left_out:
        return Made({}, {})
    if not plan.parts:
        message, fix = _NOTHING if whole else _NO_SUCH_PART
        raise InputError([*plan.warnings, night.tree.place.error(message, fix)])
    printed = _with_contents(plan, progress) if whole else render_parts(plan, progress)
    flip = night.scenario.flip if night.scenario.backs == "duplex" else None
    files = {}
    if whole and (chapters := chapters_of(printed, plan.printer.artist)):
        files[folder / KIT] = _bound(chapters, night.title, flip, say.language)
    for name, part in printed.items():
        if part.runs:
            own_flip = flip if any(2 in run.sides for run in part.runs) else None
            chapter = {titles[name]: part.runs}
            files[folder / f"{name}.pdf"] = _bound(chapter, night.title, own_flip, say.language)
        if part.html:
            files[folder / f"{name}.html"] = part.html
    warnings = []
    if "sheets" in printed and printed["sheets"].lacks_fields:
        warnings.append(night.locate(_NO_FIELDS))
    return Made(files, {name: part.sheets for name, part in printed.items()}, warnings)


def chapters_of(printed: Mapping[str, PrintedPart], artist: Artist) -> dict[str, list[Printed]]:
    """The runs in the order of binding: each table's own, and then the parts that all share."""
    of_groups: dict[int, list[Printed]] = {}
    shared: dict[str, list[Printed]] = {}
    for name, part in printed.items():
        for run in part.runs:
            if run.group:
                of_groups.setdefault(run.group, []).append(run)
            else:
                shared.setdefault(artist.words("kit").parts[name], []).append(run)
    return {group_name(artist, group): runs for group, runs in sorted(of_groups.items())} | shared


def _with_contents(plan: Plan, progress: Progress | None) -> dict[str, PrintedPart]:
    from printgen.kit.contents import add_contents, with_room_for_contents

    plan = with_room_for_contents(plan)
    printed = render_parts(plan, progress)
    add_contents(plan, printed)
    return printed


def _bound(
    chapters: Mapping[str, Sequence[Printed]],
    title: str,
    flip: str | None,
    language: str,
) -> bytes:
    first, *others = (run for runs in chapters.values() for run in runs)
    if first.is_finished and not others and not flip:
        return first.pdf
    from printgen.kit.binding import bind

    return bind(chapters, title, flip, language)

"""From files to everything that is to be printed, with every problem found on the way."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from printgen.core import limits
from printgen.core.problems import InputError, Problem, has_errors, in_order
from printgen.inputs.disk import Disk
from printgen.journal.model import Stamps
from printgen.journal.printed import OnPaper
from printgen.journal.week import Week
from printgen.kit import PART_NAMES, proofread
from printgen.kit.font_choice import choose_fonts
from printgen.kit.misfits import explain_misfits
from printgen.kit.own_files import check_own_files, try_templates
from printgen.kit.parts import make_part
from printgen.kit.selection import NewThings, Reprint, Selection, WholeKit
from printgen.kit.tools import printer_for
from printgen.render.part import Part
from printgen.render.printer import Printer
from printgen.scenario.game_night import GameNight
from printgen.scenario.load import GAME_EXTRAS, salvage

_DRAWN_DESPITE_ERRORS = ("consequences", "decks")


@dataclass(frozen=True)
class Plan:
    """All that one build prints, ready to be drawn."""

    night: GameNight
    printer: Printer
    parts: Mapping[str, Part]
    """Only those that have something to print."""
    warnings: Sequence[Problem]
    printed: Stamps = field(default_factory=dict)
    """What it has that the journal's other weeks don't, if it is a whole week."""
    left_out: int = 0
    """How many things it lacks because the family has them."""


class Wanted(NamedTuple):
    """Which pages to make. With its defaults, that is all that the family doesn't have."""

    only: Sequence[str] = ()
    """These parts, whole, even if the family has them."""
    who: Sequence[str] = ()
    cards: Sequence[str] = ()
    """With `who`, just those heroes' sheets and those cards."""
    everything: bool = False

    @property
    def parts(self) -> list[str]:
        """The parts to make, or none for a whole kit."""
        parts = list(self.only)
        parts += ["sheets"] if self.who else []
        parts += ["consequences", "decks"] if self.cards else []
        return parts


def plan_week(week: Week, wanted: Wanted) -> Plan:
    """The plan for a week of a journal. Raises InputError, with the warnings, on any error."""
    night = salvage(week.paths, week.flags, week.disk, _extras(wanted), week.past)
    return _plan(night, wanted, None if wanted.parts else week.on_paper(night))


def plan_kit(
    paths: Sequence[Path],
    flags: Mapping[str, object] | None = None,
    only: Sequence[str] = (),
    disk: Disk | None = None,
) -> Plan:
    """The plan for whole parts of a night that has no journal, such as the gallery's."""
    return plan_night(paths, flags, Wanted(only), disk)


def plan_night(
    paths: Sequence[Path],
    flags: Mapping[str, object] | None,
    wanted: Wanted,
    disk: Disk | None,
) -> Plan:
    """The plan for any pages of a night that has no journal."""
    return _plan(salvage(paths, flags, disk, _extras(wanted)), wanted, None)


def _extras(wanted: Wanted) -> list[str]:
    return [name for name in ("dice", *GAME_EXTRAS) if name in wanted.only]


def _selection(
    night: GameNight,
    wanted: Wanted,
    on_paper: OnPaper | None,
    is_sound: bool,
) -> Selection:
    if (wanted.who or wanted.cards) and is_sound:
        return Reprint(night, wanted.who, wanted.cards)
    if wanted.parts:
        return Selection(night)
    if on_paper and is_sound:
        return NewThings(night, on_paper, wanted.everything)
    return WholeKit(night)


def _plan(night: GameNight, wanted: Wanted, on_paper: OnPaper | None) -> Plan:
    fonts, problems = choose_fonts(night)
    problems += night.problems
    problems += proofread.check_icons(night)
    problems += map(night.locate, proofread.check_codes(night))
    if len(problems) > limits.PROBLEMS and has_errors(problems):
        raise InputError(in_order(problems))
    own = list(check_own_files(night.own_files, printer_for(night).artist.palette))
    problems += own
    if has_errors(own):
        night = replace(night, own_folder=None, own_files={})
    printer = printer_for(night, fonts)
    names = [name for name in PART_NAMES if name in wanted.parts or not wanted.parts]
    if has_errors(night.problems):
        names = [name for name in names if name in _DRAWN_DESPITE_ERRORS]
    chosen = _selection(night, wanted, on_paper, is_sound=not has_errors(problems))
    parts = {name: make_part(name, night, printer, chosen) for name in names}
    problems += [night.locate(finding) for part in parts.values() for finding in part.findings]
    flow_pages = [page for part in parts.values() for page in part.flow_pages]
    problems += try_templates(night, printer, flow_pages)
    problems = in_order([*problems, *explain_misfits(night, printer.artist.misfits)])
    if has_errors(problems):
        raise InputError(problems)
    to_print = {name: part for name, part in parts.items() if part.flow_pages or part.pieces}
    return Plan(night, printer, to_print, problems, chosen.printed, chosen.left_out)

"""From files to everything that is to be printed, with every problem found on the way."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from printgen.core import limits
from printgen.core.problems import InputError, Problem, has_errors, in_order
from printgen.inputs.disk import Disk
from printgen.kit import PART_NAMES, proofread
from printgen.kit.font_choice import choose_fonts
from printgen.kit.misfits import explain_misfits
from printgen.kit.own_files import check_own_files, try_templates
from printgen.kit.parts import make_part
from printgen.kit.selection import Reprint, Selection, as_the_scenario_says
from printgen.kit.tools import printer_for
from printgen.render.part import Part
from printgen.render.printer import Printer
from printgen.scenario.game_night import GameNight
from printgen.scenario.load import GAME_EXTRAS, salvage

_DRAWN_DESPITE_ERRORS = ("consequences", "decks")


@dataclass(frozen=True)
class Plan:
    night: GameNight
    printer: Printer
    parts: Mapping[str, Part]
    """Only those that have something to print."""
    warnings: Sequence[Problem]


def plan_kit(
    paths: Sequence[Path],
    flags: Mapping[str, object] | None = None,
    only: Sequence[str] = (),
    disk: Disk | None = None,
    who: Sequence[str] = (),
    cards: Sequence[str] = (),
) -> Plan:
    """Raises InputError, with the warnings too, if there is any error.

    A part that is asked for by name is printed whole, even if the family has it already. With `who` or `cards`, the
    parts have only those sheets and cards.
    """
    night = salvage(paths, flags, disk, extras=[name for name in ("dice", *GAME_EXTRAS) if name in only])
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
    names = [name for name in PART_NAMES if name in only or not only]
    drawn = [name for name in names if name in _DRAWN_DESPITE_ERRORS or not has_errors(night.problems)]
    if (who or cards) and not has_errors(problems):
        chosen: Selection = Reprint(night, who, cards)
    else:
        chosen = Selection(night) if only else as_the_scenario_says(night)
    parts = {name: make_part(name, night, printer, chosen) for name in drawn}
    problems += [night.locate(finding) for part in parts.values() for finding in part.findings]
    flow_pages = [page for part in parts.values() for page in part.flow_pages]
    problems += try_templates(night, printer, flow_pages)
    problems = in_order([*problems, *explain_misfits(night, printer.artist.misfits)])
    if has_errors(problems):
        raise InputError(problems)
    to_print = {name: part for name, part in parts.items() if part.flow_pages or part.pieces}
    return Plan(night, printer, to_print, problems)

"""From files to everything that is to be printed, with every problem found on the way."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from printgen import limits
from printgen.files.disk import Disk
from printgen.kit import proofread
from printgen.kit.own_files import check_own_files, try_templates
from printgen.kit.parts import PARTS, Part
from printgen.look.look import Look
from printgen.night.load import salvage
from printgen.problems import InputError, Problem, has_errors, in_order

_DRAWN_DESPITE_ERRORS = ("consequences",)
_ABOUT_THE_GAME = {"guide", "board"}


@dataclass(frozen=True)
class Plan:
    look: Look
    parts: Mapping[str, Part]
    """Only those that have something to print."""
    warnings: Sequence[Problem]


def plan_kit(
    paths: Sequence[Path], flags: Mapping[str, object] | None = None, only: Sequence[str] = (), disk: Disk | None = None
) -> Plan:
    """Raises InputError, with the warnings too, if there is any error."""
    night = salvage(paths, flags, disk, extras=["dice"] if "dice" in only else [])
    fonts, problems = proofread.choose_fonts(night)
    problems += [*night.problems, *proofread.check_icons(night), *map(night.locate, proofread.check_codes(night))]
    if len(problems) > limits.PROBLEMS and has_errors(problems):
        raise InputError(in_order(problems))
    own = list(check_own_files(Look(night, fonts)))
    problems += own
    look = Look(replace(night, own_folder=None, own_files={}) if has_errors(own) else night, fonts)
    names = [name for name in PARTS if name in only or not only]
    drawn = [name for name in names if name in _DRAWN_DESPITE_ERRORS or not has_errors(night.problems)]
    parts = {name: PARTS[name](look) for name in drawn}
    if night.pirates and _ABOUT_THE_GAME.intersection(drawn):
        problems += night.playtest_warnings()
    problems += try_templates(look, [leaf for part in parts.values() for leaf in part.leaves])
    problems = in_order([*problems, *proofread.explain_misfits(night, look.misfits)])
    if has_errors(problems):
        raise InputError(problems)
    return Plan(look, {name: part for name, part in parts.items() if part.leaves or part.pieces}, problems)

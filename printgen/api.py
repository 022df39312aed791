"""The calls that other programs, and the command line, make."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from printgen.core.findings import suggestion
from printgen.core.problems import InputError, PrintgenError, Problem, in_order
from printgen.kit import FLOWING_PARTS, PART_NAMES

__all__ = ["InputError", "Kit", "PrintgenError", "Problem", "build", "check"]


@dataclass(frozen=True)
class Kit:
    """What a build made."""

    title: str
    seed: int
    paper: str
    files: tuple[Path, ...]
    sheets: Mapping[str, int]
    """Sheets of paper, for each part."""
    warnings: tuple[Problem, ...]
    outside: tuple[Path, ...] = ()
    """The photos, lists and other files that it took from beyond the scenario's own folder."""
    flip: str | None = None
    """The edge, "long" or "short", on which to flip the paper, if the kit has two sides."""
    is_paper_guessed: bool = False
    """Whether no `paper` was set, so that it is the one of this computer's region."""
    left_out: int = 0
    """How many sheets, cards and tables it lacks because other weeks have printed them."""
    journal: Path | None = None
    """The journal in which it was recorded, if it was."""


def build(
    *files: str | PathLike[str],
    output: str | PathLike[str] = "output",
    only: str | Iterable[str] = (),
    dry_run: bool = False,
    progress: Callable[[str, int, int], None] | None = None,
    who: str | Iterable[str] = (),
    card: str | Iterable[str] = (),
    everything: bool = False,
    **settings: object,
) -> Kit:
    """Checks, rolls and renders; with no file, the bundled example.

    `settings` override the scenario's own keys, as in `paper="letter"`. `progress` is told the part
    being made, and how many of how many pages are done. `who` and `card` reprint just those heroes'
    sheets and those cards. A whole kit is recorded in the journal, and leaves out what earlier
    weeks printed unless `everything` is set. Raises InputError, and writes nothing, if the files
    have an error.
    """
    asked = _as_list(only)
    for name in asked:
        if name not in PART_NAMES:
            raise PrintgenError(f'"{name}" is not a part of a kit. {suggestion(name, PART_NAMES)}')
    if not (asked or who or card) or set(asked) & set(FLOWING_PARTS):
        from printgen.render.flow.engine import engine

        engine()  # WeasyPrint loads on another core while the files are checked
    from printgen.kit.order import Order, carry_out
    from printgen.kit.plan import Wanted

    paths = [Path(file) for file in files]
    wanted = Wanted(asked, _as_list(who), _as_list(card), everything)
    done = carry_out(Order(paths, settings, wanted, Path(output), dry_run), progress)
    night = done.plan.night
    return Kit(
        title=night.title,
        seed=night.seed,
        paper=night.scenario.paper,
        files=(*done.made.files, *done.copies),
        sheets=done.made.sheets,
        warnings=tuple(done.warnings),
        outside=tuple(night.disk.named_outside(paths)) if files else (),
        flip=night.scenario.flip if night.scenario.backs == "duplex" else None,
        is_paper_guessed="paper" not in night.scenario.model_fields_set,
        left_out=done.plan.left_out,
        journal=done.journal,
    )


def _as_list(names: str | Iterable[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def check(*files: str | PathLike[str], **settings: object) -> list[Problem]:
    """Every problem in the files.

    One scenario is checked with the characters given beside it; other files, singly.
    `settings` override the scenario's own keys, as they do for `build`.
    """
    from printgen.inputs.names import is_journal
    from printgen.journal.week import open_week
    from printgen.kit.plan import Wanted, plan_week
    from printgen.scenario.gather import is_character_file

    paths = [Path(file) for file in files if not is_journal(Path(file))]
    scenarios = {path for path in paths if not is_character_file(path)}
    problems: list[Problem] = []
    for group in [paths] if len(scenarios) == 1 else [[path] for path in paths]:
        try:
            # All that a character can put on paper is on their sheet.
            only = () if scenarios.intersection(group) else ["sheets"]
            plan = plan_week(open_week(group, settings), Wanted(only, everything=True))
            problems += plan.warnings
        except InputError as failure:
            problems += failure.problems
    return in_order(problems)

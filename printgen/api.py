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
    """The edge, "long" or "short", on which to flip the paper, if the kit is for printing on both sides."""


def build(
    *files: str | PathLike[str],
    output: str | PathLike[str] = "output",
    only: str | Iterable[str] = (),
    dry_run: bool = False,
    progress: Callable[[str, int, int], None] | None = None,
    who: str | Iterable[str] = (),
    card: str | Iterable[str] = (),
    **settings: object,
) -> Kit:
    """Checks, rolls and renders; with no file, the bundled example.

    `settings` override the scenario's own keys, as in `paper="letter"`. `progress` is told the part being made, and
    how many of how many pages are done. `who` and `card` reprint just those heroes' sheets and those cards.
    Raises InputError, and writes nothing, if the files have an error.
    """
    parts, heroes, cards = _as_list(only), _as_list(who), _as_list(card)
    parts += ["sheets"] if heroes else []
    parts += ["consequences", "decks"] if cards else []
    for name in parts:
        if name not in PART_NAMES:
            raise PrintgenError(f'"{name}" is not a part of a kit. {suggestion(name, PART_NAMES)}')
    if not parts or set(parts) & set(FLOWING_PARTS):
        from printgen.render.flow.engine import engine

        engine()  # loads WeasyPrint on another core while the rest is imported and the files are checked
    from printgen.inputs.writing import replace_files
    from printgen.kit.build import make_kit
    from printgen.kit.overwriting import replace_own_files
    from printgen.kit.plan import plan_kit
    from printgen.kit.proofread import check_translation
    from printgen.kit.seeds import earlier_seed, seed_record

    paths, disk = [Path(file) for file in files], None
    if not files:
        from printgen.scenario.starters import bundled_example

        paths, disk = bundled_example(settings)
    folder = Path(output)
    is_seed_given = settings.get("seed") is not None
    if files and not is_seed_given:
        settings["seed"] = earlier_seed(paths, folder)
    plan = plan_kit(paths, settings, parts, disk, who=heroes, cards=cards)
    night = plan.night
    made = make_kit(plan, folder, whole=not parts, progress=progress)
    if not dry_run:
        replace_own_files(made.files)
        if files and not (parts and is_seed_given):
            replace_files(seed_record(night, paths, folder))
    outside = tuple(night.disk.named_outside(paths)) if files else ()
    paper, warnings = night.scenario.paper, (*plan.warnings, *made.warnings, *check_translation(night))
    flip = night.scenario.flip if night.scenario.backs == "duplex" else None
    return Kit(night.title, night.seed, paper, tuple(made.files), made.sheets, warnings, outside, flip)


def _as_list(names: str | Iterable[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def check(*files: str | PathLike[str], **settings: object) -> list[Problem]:
    """Every problem in the files. One scenario is checked with the characters given beside it; other files, singly.

    `settings` override the scenario's own keys, as they do for `build`.
    """
    from printgen.kit.plan import plan_kit
    from printgen.scenario.gather import is_character_file

    paths = [Path(file) for file in files]
    scenarios = {path for path in paths if not is_character_file(path)}
    problems: list[Problem] = []
    for group in [paths] if len(scenarios) == 1 else [[path] for path in paths]:
        try:
            # All that a character can put on paper is on their sheet.
            problems += plan_kit(group, settings, only=() if scenarios.intersection(group) else ["sheets"]).warnings
        except InputError as failure:
            problems += failure.problems
    return in_order(problems)

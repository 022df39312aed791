"""`printgen build`."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import click

from printgen import api
from printgen.cli.common import (
    FILE,
    adventure_option,
    counted,
    language_option,
    one_of,
    output_option,
    seed_option,
    show_problems,
    styled,
)
from printgen.core.problems import InputError, PrintgenError
from printgen.kit import PART_NAMES

_LONG_WORK = 40  # pages
_FOR_ALL_OF_IT = "For all of it again, add --everything."


@click.command()
@click.argument("files", nargs=-1, type=FILE, metavar="[FILE]...")
@output_option("output")
@click.option(
    "--only",
    multiple=True,
    type=one_of(*PART_NAMES),
    help="Write just this part. It may be repeated.",
)
@click.option(
    "--who",
    multiple=True,
    metavar="NAME",
    help="Reprint just this child's sheet. It may be repeated.",
)
@click.option(
    "--card",
    multiple=True,
    metavar="NAME",
    help="Reprint just this card. It may be repeated.",
)
@click.option(
    "--everything",
    is_flag=True,
    help="Print the whole kit, with what earlier weeks have printed.",
)
@click.option("--paper", type=one_of("a4", "letter"), help="The paper in the printer.")
@language_option
@seed_option
@adventure_option
@click.option(
    "--backs",
    type=one_of("none", "fold", "duplex"),
    help="What goes on the backs of cards.",
)
@click.option(
    "--flip",
    type=one_of("long", "short"),
    help="The edge about which a duplex sheet turns.",
)
@click.option(
    "--card-size",
    type=one_of("poker", "bridge", "mini", "tarot"),
    help="The size of the cards.",
)
@click.option(
    "--ink",
    type=one_of("colour", "outline"),
    help="Outline gives line art to colour in.",
)
@click.option("--large-print", is_flag=True, default=None, help="Bigger type, on more paper.")
@click.option("--blank", is_flag=True, default=None, help="Leave the character sheets empty.")
@click.option(
    "--fillable",
    is_flag=True,
    default=None,
    help="Make the sheets' blanks into fields to type in.",
)
@click.option(
    "--base-url",
    metavar="URL",
    help="Where `printgen site` is hosted, so that QR codes are links.",
)
@click.option(
    "--website",
    metavar="URL",
    help="Where printgen's website is, so that QR codes open its roller.",
)
@click.option(
    "--dry-run",
    is_flag=True,
    help="List the parts and their sheets of paper, and write nothing.",
)
@click.option("--open", "then_open", is_flag=True, help="Open the kit when it is done.")
@click.option("--watch", is_flag=True, help="Build again whenever a file changes, until Ctrl-C.")
def build(files: tuple[Path, ...], then_open: bool, watch: bool, **options: Any) -> None:
    """Check, roll and render a kit.

    A FILE is a scenario or a character; with none, the bundled example is built. Flags override
    the scenario's own settings.
    """
    if not watch:
        _build_once(files, options, then_open)
    elif not files:
        raise click.UsageError("--watch needs a FILE to watch.")
    else:
        with suppress(KeyboardInterrupt):
            _keep_building(files, options, then_open)


def _build_once(files: tuple[Path, ...], options: dict[str, Any], then_open: bool) -> None:
    with _progress() as progress:
        kit = api.build(*files, progress=progress, **options)
    show_problems(kit.warnings)
    if not any(options[key] for key in ("only", "who", "card")):
        _mention_leftovers(kit, options["output"])
    if kit.outside:
        outside = "This kit has files in it from outside the scenario's folder."
        click.echo(f"{outside} Look at them before you share it:")
        click.echo("\n".join(f"  {path}" for path in kit.outside))
    if not kit.files:
        click.echo(f"There is nothing new to print this week. {_FOR_ALL_OF_IT}")
        return
    _report(kit, options["dry_run"])
    if then_open and not options["dry_run"]:
        for path in {kit.files[0], *(path for path in kit.files if path.suffix == ".html")}:
            click.launch(str(path))


def _keep_building(files: tuple[Path, ...], options: dict[str, Any], then_open: bool) -> None:
    from printgen.cli.watching import stamps, wait_for_change

    while True:
        before = stamps(files)
        try:
            _build_once(files, options, then_open)
            then_open = False
        except InputError as failure:
            show_problems(failure.problems)
        except PrintgenError as failure:
            click.echo(failure, err=True)
        click.echo("Watching for changes. Press Ctrl-C to stop.")
        wait_for_change(before)


@contextmanager
def _progress() -> Iterator[Callable[[str, int, int], None]]:
    """A bar in a terminal; in a log, a line for each step of long work."""
    if not sys.stderr.isatty():
        yield _log_progress
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Checking", total=None)

        def show(part: str, done: int, total: int) -> None:
            bar.update(task, description=f"Making {part}", completed=done, total=total)

        yield show


def _log_progress(part: str, done: int, total: int) -> None:
    if total > _LONG_WORK:
        click.echo(f"Making {part} ({done} of {total} pages done)", err=True)


def _mention_leftovers(kit: api.Kit, folder: Path) -> None:
    """Names the files of earlier builds. They stay, since they may be somebody's only copy."""
    left = []
    for name in ("kit", *PART_NAMES):
        paths = folder / f"{name}.pdf", folder / f"{name}.html"
        left += [path.name for path in paths if path.exists() and path not in kit.files]
    if left:
        names = ", ".join(left)
        click.echo(f"Left in {folder} from an earlier build, and no part of this kit: {names}.")


def _report(kit: api.Kit, dry_run: bool) -> None:
    verb = "Would write" if dry_run else "Wrote"
    click.echo(f"{verb} {styled(kit.title, bold=True)}, with seed {kit.seed}:")
    width = max(len(str(path)) for path in kit.files)
    for path in kit.files:
        click.echo(f"  {path!s:<{width}}  {_contents(path, kit)}")
    if any(path.suffix == ".html" for path in kit.files):
        by_hand = "Without Pango, Edge or Chrome, print the .html pages by hand"
        click.echo(f"{by_hand}; `printgen doctor` says what to do.")
    if kit.left_out:
        click.echo(f"Add this to what you have from other weeks. {_FOR_ALL_OF_IT}")
    if kit.journal:
        remembers = f"{kit.journal.name} remembers this week and its heroes."
        click.echo(f"{remembers} Keep it beside the scenario.")
    _say_how_to_print(kit)


def _say_how_to_print(kit: api.Kit) -> None:
    sheets = counted(sum(kit.sheets.values()), "sheet")
    advice = styled('Print at 100% ("Actual size"), not "Fit to page".', bold=True)
    click.echo(f"That is {sheets} of {kit.paper.title()} paper. {advice}")
    if kit.is_paper_guessed:
        other = "a4" if kit.paper == "letter" else "letter"
        fix = f'To change it, write "paper: {other}".'
        click.echo(f"The paper goes by this computer's region. {fix}")
    if kit.flip:
        backs = f"The cards have backs: print on both sides, flipping on the {kit.flip} edge."
        click.echo(styled(backs, bold=True))


def _contents(path: Path, kit: api.Kit) -> str:
    if path.suffix == ".yaml":
        return "a character, as rolled"
    if path.stem in kit.sheets:
        return counted(kit.sheets[path.stem], "sheet")
    return "everything in one file"

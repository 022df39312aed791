"""`printgen calibrate`."""

from pathlib import Path

import click
from pydantic import ValidationError

from printgen.cli.common import language_option, one_of, output_option, styled
from printgen.core.print_settings import MOST_DRIFT, Offset
from printgen.inputs.printer_offsets import forget_offsets, offsets_file, save_offset, saved_offsets
from printgen.inputs.writing import replace_files

TEST_PAGE = "calibrate.pdf"


def _drift(_: click.Context, option: click.Parameter, typed: str | None) -> float | None:
    """Reads `--right` or `--down` just as a scenario's `offset` is read."""
    try:
        return None if typed is None else Offset.model_validate({"right": typed}).right
    except ValidationError:
        message = f'"{typed}" is not a number of millimetres from -{MOST_DRIFT} to {MOST_DRIFT}.'
        raise click.BadParameter(message, param=option) from None


@click.command()
@output_option("output")
@click.option("--paper", type=one_of("a4", "letter"), help="The paper in the printer.")
@language_option
@click.option(
    "--margins",
    metavar="MM",
    help="Test this near the edges, to see if smaller margins would print.",
)
@click.option(
    "--flip",
    type=one_of("long", "short"),
    default="long",
    show_default=True,
    help="The edge about which the sheet turns. Each has its own offset.",
)
@click.option(
    "--right",
    callback=_drift,
    metavar="MM",
    help="Remember to move backs this far right; minus is left.",
)
@click.option(
    "--down",
    callback=_drift,
    metavar="MM",
    help="Remember to move backs this far down; minus is up.",
)
@click.option("--forget", is_flag=True, help="Forget the remembered offsets.")
def calibrate(
    output: Path,
    flip: str,
    right: float | None,
    down: float | None,
    forget: bool,
    **page: object,
) -> None:
    """Write a test page for a printer's scale, margins and drift, or remember what it showed.

    Builds with `backs: duplex` use the remembered offset, unless the scenario has an `offset` of
    its own.
    """
    given = {"right": right, "down": down}
    readings = {name: value for name, value in given.items() if value is not None}
    if forget:
        forget_offsets()
        click.echo("Forgot the printer's offsets.")
    if readings:
        save_offset(flip, saved_offsets().get(flip, Offset()).model_copy(update=readings))
    if not forget and not readings:
        _write_test_page(output / TEST_PAGE, {**page, "flip": flip})
    for edge, offset in saved_offsets().items():
        moves = f"right {offset.right:g} mm, down {offset.down:g} mm"
        remembered = f'Remembered for duplex backs with "flip: {edge}"'
        click.echo(f"{remembered}: {moves} (in {offsets_file()}).")


def _write_test_page(path: Path, settings: dict[str, object]) -> None:
    from printgen.kit.calibration import calibration_pdf

    replace_files({path: calibration_pdf(settings)})
    advice = styled('Print it on both sides of one sheet, at 100% ("Actual size").', bold=True)
    click.echo(f"Wrote {path}. {advice}")
    example = "printgen calibrate --right 2 --down -1"
    click.echo(f"Read it against the light, then give what you see, as in: {example}")

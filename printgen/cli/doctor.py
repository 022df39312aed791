"""`printgen doctor`."""

import platform
import re
from collections.abc import Iterator
from importlib import metadata
from typing import NamedTuple

import click

from printgen import __version__, system
from printgen.cli.common import styled
from printgen.core.problems import PrintgenError
from printgen.render.flow.engine import engine


class Finding(NamedTuple):
    what: str
    found: bool
    remedy: str = ""
    needed: bool = False
    """Whether printgen can't work without it."""


@click.command()
def doctor() -> None:
    """Show what is installed and, for anything that is missing, the remedy on this system."""
    click.echo(f"printgen {__version__}, Python {platform.python_version()}, {platform.system()}")
    findings = list(_libraries())
    if all(finding.found for finding in findings):
        findings += _drawing()
    for finding in findings:
        mark = styled("ok     ", fg="green") if finding.found else styled("missing", fg="yellow", bold=True)
        click.echo(f"  {mark}  {finding.what}" + ("" if finding.found else f"\n           {finding.remedy}"))
    if any(finding.needed and not finding.found for finding in findings):
        click.get_current_context().exit(1)
    click.echo("Ready to build.")


def _libraries() -> Iterator[Finding]:
    for requirement in metadata.requires("printgen") or ():
        if "extra ==" not in requirement:
            name = re.split(r"[^\w.-]", requirement)[0]
            version = next((found.version for found in metadata.distributions(name=name)), "")
            yield Finding(f"{name} {version}", bool(version), f'Run: pip install "{requirement}"', needed=True)


def _drawing() -> Iterator[Finding]:
    from printgen.graphics.fonts import Fonts
    from printgen.graphics.installed_fonts import fonts_for

    fonts = {*Fonts().stack("body"), *Fonts().stack("heading")}
    yield Finding(
        "the bundled fonts", all(font.path.is_file() for font in fonts), "Install printgen again.", needed=True
    )
    without = "Until then, sheets, tables and the guide come out as HTML, to print from a browser."
    try:
        yield Finding("Pango, for PDFs of the flowing pages", engine().has_pango, f"{system.pango_remedy()}. {without}")
    except PrintgenError as failure:
        yield Finding("a working WeasyPrint", False, str(failure), needed=True)
    command = system.install_command("cjk")
    remedy = f"Run: {command}" if command else 'Name a font file with "font:" in the scenario.'
    yield Finding("a font for Chinese, Japanese and Korean (only if you write them)", bool(fonts_for("字")), remedy)

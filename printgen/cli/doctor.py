"""`printgen doctor`."""

import os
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

_PAGES = "the tables and guide"


class _Need(NamedTuple):
    what: str
    found: bool
    remedy: str = ""
    is_vital: bool = False
    """Whether printgen can't work without it."""


@click.command()
def doctor() -> None:
    """Show what is installed and, for anything that is missing, the remedy on this system."""
    click.echo(f"printgen {__version__}, Python {platform.python_version()}, {platform.system()}")
    needs = list(_libraries())
    if all(need.found for need in needs):
        needs += _drawing()
    for need in needs:
        if need.found:
            click.echo(f"  {styled('ok     ', fg='green')}  {need.what}")
        else:
            click.echo(f"  {styled('missing', fg='yellow', bold=True)}  {need.what}")
            click.echo(f"           {need.remedy}")
    if any(need.is_vital and not need.found for need in needs):
        click.get_current_context().exit(1)
    click.echo("Ready to build.")


def _libraries() -> Iterator[_Need]:
    for requirement in metadata.requires("printgen") or ():
        if "extra ==" not in requirement:
            name = re.split(r"[^\w.-]", requirement)[0]
            version = next((found.version for found in metadata.distributions(name=name)), "")
            remedy = f'Run: pip install "{requirement}"'
            yield _Need(f"{name} {version}", bool(version), remedy, is_vital=True)


def _drawing() -> Iterator[_Need]:
    from printgen.graphics.fonts import Fonts
    from printgen.graphics.installed_fonts import fonts_for

    fonts = {*Fonts().stack("body"), *Fonts().stack("heading")}
    are_all_there = all(font.path.is_file() for font in fonts)
    yield _Need("the bundled fonts", are_all_there, "Install printgen again.", is_vital=True)
    try:
        yield from _route()
    except PrintgenError as failure:
        yield _Need("a working WeasyPrint", False, str(failure), is_vital=True)
    command = system.install_command("cjk")
    remedy = f"Run: {command}" if command else 'Name a font file with "font:" in the scenario.'
    what = "a font for Chinese, Japanese and Korean (only if you write them)"
    yield _Need(what, bool(fonts_for("字")), remedy)


def _route() -> Iterator[_Need]:
    """What makes PDFs of the flowing pages: Pango, or else a browser, or else nothing."""
    if engine().has_pango:
        yield _Need(f"Pango, which makes the PDFs of {_PAGES}", True)
        return
    browser = _browser()
    yield browser
    remedy = f"{system.pango_remedy()}."
    if browser.found:
        yield _Need("Pango (only for sheets that can be typed in)", False, remedy)
    else:
        until = f"Until you have one or the other, {_PAGES} come out as HTML, to print by hand."
        yield _Need("Pango, which would do instead of a browser", False, f"{remedy} {until}")


def _browser() -> _Need:
    from printgen.render.flow.browser import browsers
    from printgen.render.flow.browser_process import BrowserError

    variable = system.BROWSER_VARIABLE
    remedy = f"Install Edge, Chrome or Chromium, or set {variable} to the path of one."
    if not system.find_browsers():
        if named := os.environ.get(variable):
            remedy = f'{variable} is "{named}", which is not a program. {remedy}'
        return _Need(f"a browser to make the PDFs of {_PAGES}", False, remedy)
    try:
        browsers.print_html("<p>printgen")
    except BrowserError as failure:
        return _Need("a browser that can print", False, f"{failure} {remedy}")
    return _Need(f"{browsers.program}, which makes the PDFs of {_PAGES}", True)

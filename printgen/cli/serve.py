"""`printgen serve`."""

import sys
import time
import webbrowser
from contextlib import suppress
from pathlib import Path

import click

from printgen.cli.common import FILE, styled


@click.command()
@click.argument("file", type=FILE, required=False)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="In place of port 8642; 0 picks a free one.",
)
@click.option(
    "--lan",
    is_flag=True,
    help="Also serve the phone pages at home, and make QR codes that lead there.",
)
@click.option("--adapter", metavar="NAME", help="Like --lan, on this network adapter or address.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def serve(
    file: Path | None,
    port: int | None,
    lan: bool,
    adapter: str | None,
    no_browser: bool,
) -> None:
    """Make a kit in the browser. FILE is a scenario or a character to open, or a folder to work in.

    The editor reads and writes only in that folder, or in this one if there is no FILE.
    """
    from printgen.web.servers import Servers

    servers = Servers(file or Path(), port, for_phones=lan, adapter=adapter)
    click.echo(f"The editor is at {styled(servers.editor, bold=True)}")
    click.echo(f"It works in {servers.workspace.folder.path}, and only this computer can open it.")
    if phones := servers.workspace.phones:
        click.echo(f"Phones at home can roll at {styled(phones, bold=True)}")
        lasting = "and last only as long as that address does"
        click.echo(f"QR codes in kits made here lead there, {lasting}.")
        click.echo("If a phone can't open it, let Python through the firewall, or try --adapter.")
    click.echo("Press Ctrl-C to stop. Unsaved changes are kept for next time.")
    servers.start()
    with suppress(KeyboardInterrupt):
        if sys.stdout.isatty() and not no_browser:
            webbrowser.open(servers.editor)
        while True:
            time.sleep(3600)
    servers.stop()

"""Puts the editor together for the website."""

from pathlib import Path

from flask import Flask
from jinja2 import ChoiceLoader, FileSystemLoader, ModuleLoader, PrefixLoader

from printgen.core.print_settings import LONGEST_WEBSITE
from printgen.in_browser import printing
from printgen.in_browser.backups import LIMITS, backups
from printgen.in_browser.grown_up import grown_up
from printgen.in_browser.storybook import storybook
from printgen.inputs.bundled import bundled
from printgen.web.editor.app import editor_app
from printgen.web.editor.folder import Folder
from printgen.web.editor.wording import WORDS_INSTEAD
from printgen.web.editor.workspace import Workspace

TEMPLATES = bundled("templates", "web", "website")
COMPILED = "compiled"
"""The folder of `templates` in which the website has the editor's templates as Python."""


def website_app(folder: Path, address: str | None = None) -> Flask:
    """The editor for a family's folder, at the website's address.

    A template of the website's takes the place of the editor's, which it finds under `editor/`.
    """
    fits_in_codes = address and len(address) <= LONGEST_WEBSITE
    workspace = Workspace(
        Folder(folder),
        website=address if fits_in_codes else None,
        download=printing.as_download,
        previews=printing.DrawnPreviews(),
    )
    app = editor_app(workspace)
    editors = app.jinja_loader
    assert editors
    loaders = [FileSystemLoader(TEMPLATES), editors, PrefixLoader({"editor": editors})]
    app.jinja_loader = ChoiceLoader(loaders)
    if (compiled := bundled("templates", COMPILED)).is_dir():
        app.jinja_env.loader = ModuleLoader(compiled)
    app.jinja_env.globals.update(has_flowing_pages=printing.has_flowing_pages, backup_limits=LIMITS)
    # A service worker is given only its own site's requests, so any host is the right one.
    app.config.update({WORDS_INSTEAD: "on_the_website", "TRUSTED_HOSTS": None})
    for blueprint in (grown_up, storybook, backups):
        app.register_blueprint(blueprint)
    return app

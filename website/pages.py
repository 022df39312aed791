"""The site's plain pages, which show before Python has loaded or without it."""

import html
import re
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from flask import Flask, render_template
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from printgen.core.dice import REAL_DICE
from printgen.graphics import dice
from printgen.graphics.svg import as_svg
from printgen.graphics.table_link import ROLLER
from printgen.in_browser.app import TEMPLATES, website_app
from printgen.inputs.content import ContentFiles
from printgen.inputs.languages.language import ENGLISH, languages
from printgen.render.flow.sandbox import Sandbox
from printgen.web.editor import wording
from printgen.web.editor.pictures import palette
from printgen.web.editor.starting import first_page_values
from printgen.web.editor.steps import steps
from website.downloads import digest
from website.engine import Files, files_under
from website.gallery import Kit

_ADDRESS = re.compile(r'(?<= )(src|href|action|formaction|data-restore)="(/[^"]*)"')
_OF_THE_PHONE_PAGES = ("site.css", "roller.css", "rollers.js", "several-dice.js")
_TO_THE_FIRST_PAGE = b'<!doctype html><meta http-equiv="refresh" content="0; url=../">'


def filled(template: str, **values: object) -> bytes:
    """One of the website's templates that needs nothing of the editor's."""
    loader, is_html = FileSystemLoader(TEMPLATES), template.endswith(".html")
    jinja = Environment(
        loader=loader,
        autoescape=is_html,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    return jinja.get_template(template).render(values).encode()


def plain_pages(kits: Mapping[str, Sequence[Kit]]) -> Files:
    """The first page in each language, the roller, and all that they use."""
    files = files_under(wording.TEMPLATES / "static", "static/")
    files |= files_under(TEMPLATES / "static", "website/")
    with tempfile.TemporaryDirectory() as empty:
        app = website_app(Path(empty))
        files["theme.css"] = app.test_client().get("/theme.css").data
        for code in languages():
            files |= _first_page(app, code, kits.get(code, []))
        return files | _roller(app)


def ways_back() -> Files:
    """Pages for an editor's address that reaches the host, as on another device."""
    names = (*steps(), "grown-up", "storybook")
    return {f"{name}/index.html": _TO_THE_FIRST_PAGE for name in names}


def _first_page(app: Flask, code: str, kits: Sequence[Kit]) -> Files:
    """The editor's own first page, with its pictures as files and every address relative."""
    files, is_index = {}, code == ENGLISH.code

    def relative(found: re.Match[str]) -> str:
        attribute, address = found.groups()
        if ".svg" not in address:
            return f'{attribute}=".{address}"'
        picture = app.test_client().get(html.unescape(address)).data
        files[path := f"pictures/{digest(picture)}.svg"] = picture
        return f'{attribute}="{path}"'

    with app.test_request_context(query_string={"language": code}):
        gallery = ContentFiles(language=languages()[code]).words("gallery")
        values = first_page_values() | {"once": "", "kits": kits, "gallery": gallery}
        page = render_template("first-page.html", is_index=is_index, **values)
    files["index.html" if is_index else f"{code}.html"] = _ADDRESS.sub(relative, page).encode()
    return files


def _roller(app: Flask) -> Files:
    """The page that QR codes lead to."""
    said = {}
    for code, language in languages().items():
        say = ContentFiles(language=language).words("site")
        said[code] = {key: say[key] for key in ("roll", "rolled", "no_script")}
        with app.test_request_context(query_string={"language": code}):
            said[code]["no_table"] = wording.words().website.no_table
    pictures = {}
    for faces in (2, *REAL_DICE, 100):
        pictures[faces] = Markup(as_svg(dice.die(faces, palette().of_die(faces), ""), palette()))
    files = files_under(TEMPLATES / ROLLER, ROLLER)
    files[f"{ROLLER}index.html"] = filled(f"{ROLLER}index.html", wording=said, dice=pictures)
    for name in _OF_THE_PHONE_PAGES:
        text = Sandbox("web/site", {}).filled(name, {"palette": palette()})
        files[ROLLER + name] = text.replace("url(fonts/", "url(../fonts/").encode()
    return files

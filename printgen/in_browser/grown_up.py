"""The flowing pages, as one web page for the browser itself to print."""

import re
import secrets
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from flask import Blueprint, Response, render_template, request, url_for
from markupsafe import Markup

from printgen.core.problems import PrintgenError
from printgen.graphics.fonts import Font
from printgen.graphics.svg import as_svg
from printgen.in_browser.printing import guessed_sheets, has_flowing_pages, opens_with_flowing_page
from printgen.inputs.bundled import bundled
from printgen.kit import PART_NAMES
from printgen.kit.own_templates import documents
from printgen.kit.plan import Plan, Wanted, plan_week
from printgen.render.flow.page import FlowPage
from printgen.render.flow.standalone import data_address, font_faces, with_pictures, without_refresh
from printgen.web.editor.pages import asked_draft
from printgen.web.editor.previews import only_parts
from printgen.web.editor.printouts import whole_form
from printgen.web.editor.steps import LAST_STEP
from printgen.web.editor.wording import words
from printgen.web.editor.workspace import workspace

grown_up = Blueprint("grown_up", __name__)

_BODY = re.compile(r"<body>(.*)</body>", re.DOTALL)
_STYLE = re.compile(r"<style>(.*?)</style>", re.DOTALL)
_MOST_SHEETS = 9999
# A look's templates may be a stranger's, and this page shares its origin with the family's files.
_POLICY = (
    "default-src 'none'; script-src 'nonce-{nonce}'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data:; font-src 'self' data:; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
)


class Run(NamedTuple):
    """One flowing page, which may run on over several sheets."""

    part: str
    versions: Sequence[Markup]
    """Its HTML at each type size that may be tried, largest first."""
    most_pages: int


class Filled(NamedTuple):
    """Flowing pages, ready to go inside a web page."""

    styles: Markup
    runs: Sequence[Run]


def asked_plan() -> Plan:
    """The plan that this request is about: the week's, or a part of it as it was printed."""
    form = workspace().form(asked_draft(), LAST_STEP)
    if not form.plan:
        form = whole_form(asked_draft())  # which says what is wrong
    assert form.plan and form.week
    if (part := request.args.get("part")) in PART_NAMES:
        return plan_week(replace(form.week, is_reprint=True), Wanted([part]))
    if "everything" in request.args:
        return plan_week(form.week, Wanted(everything=True))
    return only_parts(form.plan, request.args.getlist("preview"))


def filled(plan: Plan, pages: Sequence[tuple[str, FlowPage]]) -> Filled:
    """Fills in these pages, each of which comes with the name of its part."""
    alone = [[page] for _, page in pages]
    # One more document, of them all, gives the styles and the fonts, with the kit's own footer.
    batches = [*alone, [page._replace(footer="") for _, page in pages]] if len(pages) > 1 else alone
    each = list(documents(plan.night, plan.printer, batches))
    palette, runs = plan.printer.artist.palette, []
    for (part, page), document in zip(pages, each, strict=False):
        bodies = [_BODY.findall(html)[0] for html in document.versions]
        versions = [without_refresh(with_pictures(body, document, palette)) for body in bodies]
        runs.append(Run(part, list(map(Markup, versions)), page.most_pages))
    together = each[-1]
    styles = _STYLE.findall(together.html)[0] + font_faces(together, _font_address)
    return Filled(Markup(without_refresh(styles)), runs)


def _font_address(font: Font) -> str:
    if font.path.parent == bundled("fonts"):
        return url_for("pictures.font", name=font.path.name)
    return data_address("font/ttf", font.path.read_bytes())


def confined_page(template: str, **values: object) -> Response:
    """A page in which only the template's own script can run."""
    nonce = secrets.token_urlsafe()
    response = Response(render_template(template, nonce=nonce, **values))
    response.headers["Content-Security-Policy"] = _POLICY.format(nonce=nonce)
    return response


@grown_up.get("/grown-up")
def pages() -> Response:
    """The storybook, the guides and the tables, ready to print."""
    from printgen.kit.contents import with_room_for_contents

    plan = asked_plan()
    if not has_flowing_pages(plan):
        raise PrintgenError(words().website.grown_up.none)
    is_whole_kit = not request.args.keys() & {"part", "preview"}
    if is_whole_kit and opens_with_flowing_page(plan):
        plan = with_room_for_contents(plan)
    flowing = [(name, page) for name, part in plan.parts.items() for page in part.flow_pages]
    return confined_page("grown-up.html", plan=plan, filled=filled(plan, flowing))


@grown_up.get("/contents.svg")
def contents() -> Response:
    """The kit's contents, given the sheets that the browser counted for each part."""
    from printgen.render.pieces.contents import ListedPart, contents_strip

    plan, entries = asked_plan(), []
    for name, part in plan.parts.items():
        flowing = request.args.get(name, guessed_sheets(part), int)
        sheets = len(part.pieces) + min(abs(flowing), _MOST_SHEETS)
        entries.append(ListedPart(name, sheets, part.cutting))
    artist = plan.printer.artist
    strip = contents_strip(artist, entries, plan.printer.paper.room.width)
    return Response(as_svg(strip, artist.palette), mimetype="image/svg+xml")


@grown_up.get("/after-download")
def offer() -> str:
    """What is left to do once the PDF has been saved."""
    return render_template("after-download.html", plan=asked_plan())

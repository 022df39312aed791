"""The slow answers, which a page asks for once it is showing: previews, the playtest and the kit itself."""

import io
import re
from collections.abc import Mapping
from http import HTTPStatus
from zipfile import ZIP_DEFLATED, ZipFile

from flask import Blueprint, Response, abort, render_template, request, send_file
from flask.typing import ResponseReturnValue

from printgen.core.problems import InputError, PrintgenError
from printgen.inputs.names import relative_name
from printgen.kit.build import KIT, make_kit
from printgen.kit.plan import Plan, plan_kit
from printgen.web.editor.fields import Field
from printgen.web.editor.form import Form
from printgen.web.editor.pages import STEP, asked_draft, shown_item
from printgen.web.editor.previews import RENDERING, only_hero, only_parts
from printgen.web.editor.steps import FIRST_STEP, LAST_STEP, steps
from printgen.web.editor.wording import words
from printgen.web.editor.workspace import workspace

printouts = Blueprint("printouts", __name__)

_WIDTHS = {"large": 1100, "small": 160}  # pixels
_SOUGHT_LETTERS = 30
_KEPT_FOR_A_DAY = {"Cache-Control": "private, max-age=86400, immutable"}


def current_form(step: str) -> Form:
    """Drops the request if it is for files that have been changed again since."""
    with workspace().lock:
        form = workspace().form(asked_draft(), step)
    if request.args.get("revision", form.revision) != form.revision:
        abort(Response(status=HTTPStatus.NO_CONTENT))
    return form


@printouts.get(f"/{STEP}/preview")
def preview(step: str) -> str:
    with RENDERING:
        form = current_form(step)
        plan, made = form.plan and only_parts(form.plan, steps()[step].parts), None
        shown = shown_item(form, step, request.args.get("item", "")) or Field(None, (-1,))
        if plan and step == FIRST_STEP and (member := form.party.get(int(shown.key))):
            plan = only_hero(plan, member)
        if plan and plan.parts:
            opening = max(re.split(r"\{\w+\}", shown["read"].text), key=len)[:_SOUGHT_LETTERS]
            made = workspace().previews.make(plan, [opening, shown["name"].text])
    return render_template("preview.html", plan=plan, preview=made, asked_page=max(request.args.get("page", 0, int), 0))


@printouts.get("/pages/<digest>/<int:number>-<any(large, small):size>.jpg")
def page(digest: str, number: int, size: str) -> Response:
    picture = workspace().previews.picture(digest, number, _WIDTHS[size]) or abort(HTTPStatus.NOT_FOUND)
    return Response(picture, headers=_KEPT_FOR_A_DAY, mimetype="image/jpeg")


@printouts.get(f"/{STEP}/photo")
def photo(step: str) -> Response:
    """Only a photo that the game night names can be asked for."""
    night = current_form(step).night
    found = (night and night.photos.get(request.args["name"])) or abort(HTTPStatus.NOT_FOUND)
    return Response(found.jpeg, headers=_KEPT_FOR_A_DAY, mimetype="image/jpeg")


@printouts.get("/kit")
def kit() -> ResponseReturnValue:
    """Without Pango some pages are HTML, so the kit comes as a zip of all its files."""
    who, cards = request.args.getlist("who"), request.args.getlist("card")
    is_reprint, folder = bool(who or cards), workspace().folder.path
    plan = _reprint(who, cards) if is_reprint else _whole_plan()
    if not plan.parts:
        raise PrintgenError(words().bar.nothing)
    with RENDERING:
        files = make_kit(plan, folder, whole=not is_reprint).files
    if is_reprint and len(files) == 1:
        ((path, data),) = files.items()
        return send_file(io.BytesIO(data), as_attachment=True, download_name=path.name)
    if folder / KIT in files and not any(path.suffix == ".html" for path in files):
        return send_file(io.BytesIO(files[folder / KIT]), as_attachment=True, download_name=KIT)
    return _zipped({relative_name(path, folder): data for path, data in files.items()}, "kit.zip")


@printouts.get("/phone-pages")
def phone_pages() -> ResponseReturnValue:
    from printgen.web.site import site_files

    return _zipped(site_files(_whole_plan().night), "phone-pages.zip")


def _whole_plan() -> Plan:
    with workspace().lock:
        form = workspace().look_at(asked_draft(), LAST_STEP)
    if form.plan is None:
        raise InputError(form.problems)
    return form.plan


def _reprint(who: list[str], cards: list[str]) -> Plan:
    with workspace().lock:
        form = workspace().form(asked_draft(), LAST_STEP)
    only = ["sheets"] if who else []
    if cards:
        only += ["consequences", "decks"]
    return plan_kit([form.version.path], form.flags, only, form.version.disk, who, cards)


def _zipped(files: Mapping[str, bytes], name: str) -> Response:
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for path, data in files.items():
            archive.writestr(path, data)
    return send_file(io.BytesIO(packed.getvalue()), as_attachment=True, download_name=name)

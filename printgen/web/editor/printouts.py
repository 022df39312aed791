"""The slow answers, which a page asks for once it is showing: previews, the playtest and the kit itself."""

import io
from http import HTTPStatus
from zipfile import ZIP_DEFLATED, ZipFile

from flask import Blueprint, Response, abort, render_template, request, send_file
from flask.typing import ResponseReturnValue

from printgen.core.problems import InputError, PrintgenError
from printgen.kit.build import KIT, make_kit
from printgen.web.editor.form import Form
from printgen.web.editor.pages import STEP, asked_draft
from printgen.web.editor.previews import RENDERING, only_hero
from printgen.web.editor.steps import FIRST_STEP, LAST_STEP, steps
from printgen.web.editor.wording import words
from printgen.web.editor.workspace import workspace

printouts = Blueprint("printouts", __name__)

_WIDTHS = {"large": 1100, "small": 160}  # pixels
_FOR_EVER = {"Cache-Control": "private, max-age=86400, immutable"}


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
        plan, made, item = form.plan, None, request.args.get("item", 0, int)
        if plan and step == FIRST_STEP and (member := form.party.get(item)):
            plan = only_hero(plan, member)
        if plan and plan.parts:
            shown = form.top.down(steps()[step].listed_at)[item]
            made = workspace().previews.make(plan, shown["name"].text)
    return render_template("preview.html", plan=plan, preview=made, asked_page=max(request.args.get("page", 0, int), 0))


@printouts.get("/pages/<digest>/<int:number>-<any(large, small):size>.jpg")
def page(digest: str, number: int, size: str) -> Response:
    picture = workspace().previews.picture(digest, number, _WIDTHS[size]) or abort(HTTPStatus.NOT_FOUND)
    return Response(picture, headers=_FOR_EVER, mimetype="image/jpeg")


@printouts.get(f"/{STEP}/photo")
def photo(step: str) -> Response:
    """Only a photo that the game night names can be asked for."""
    night = current_form(step).night
    found = (night and night.photos.get(request.args["name"])) or abort(HTTPStatus.NOT_FOUND)
    return Response(found.jpeg, headers=_FOR_EVER, mimetype="image/jpeg")


@printouts.get("/kit")
def kit() -> ResponseReturnValue:
    """Without Pango some pages are HTML, so the kit comes as a zip of all its files."""
    with workspace().lock:
        form = Form(asked_draft(), LAST_STEP, workspace().phones)
    if form.plan is None:
        raise InputError(form.problems)
    if not form.plan.parts:
        raise PrintgenError(words().bar.nothing)
    with RENDERING:
        files = make_kit(form.plan, form.draft.folder).files
    if not any(path.suffix == ".html" for path in files):
        return send_file(io.BytesIO(files[form.draft.folder / KIT]), as_attachment=True, download_name=KIT)
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for path, data in files.items():
            archive.writestr(form.draft.name_of(path), data)
    return send_file(io.BytesIO(packed.getvalue()), as_attachment=True, download_name="kit.zip")

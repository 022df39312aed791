"""The slow answers, which a page asks for once it is showing: previews, photos and downloads."""

import re
from dataclasses import replace
from http import HTTPStatus
from urllib.parse import quote

from flask import Blueprint, Response, abort, render_template, request
from flask.typing import ResponseReturnValue

from printgen.core.problems import InputError, PrintgenError
from printgen.inputs.names import file_stem
from printgen.kit import PART_NAMES
from printgen.kit.build import KIT
from printgen.kit.plan import Plan, Wanted, plan_week
from printgen.scenario.who import name_for
from printgen.web.editor.downloads import WARNING, zipped
from printgen.web.editor.draft import Draft
from printgen.web.editor.fields import Field
from printgen.web.editor.form import Form
from printgen.web.editor.pages import STEP, asked_draft, shown_item
from printgen.web.editor.previews import RENDERING, only_hero, only_parts
from printgen.web.editor.steps import FIRST_STEP, LAST_STEP, steps
from printgen.web.editor.weeks import record_download
from printgen.web.editor.wording import words
from printgen.web.editor.workspace import workspace

printouts = Blueprint("printouts", __name__)

_WIDTHS = {"large": 1100, "small": 160}  # pixels
_SOUGHT_LETTERS = 30
_KEPT_FOR_A_DAY = {"Cache-Control": "private, max-age=86400, immutable"}


def current_form(step: str) -> Form:
    """The form for a step. The request is dropped if the files have changed since."""
    with workspace().lock:
        form = workspace().form(asked_draft(), step)
    if request.args.get("revision", form.revision) != form.revision:
        abort(Response(status=HTTPStatus.NO_CONTENT))
    return form


@printouts.get(f"/{STEP}/preview")
def preview(step: str) -> str:
    """The pictures of a step's pages, opened at the hero, scene or table that is showing."""
    with RENDERING:
        form = current_form(step)
        plan, made = form.plan and only_parts(form.plan, steps()[step].parts), None
        shown = shown_item(form, step, request.args.get("item", "")) or Field(None, (-1,))
        if plan and step == FIRST_STEP and (member := form.party.get(int(shown.key))):
            plan = only_hero(plan, member)
        if plan and plan.parts:
            opening = max(re.split(r"\{\w+\}", shown["read"].text), key=len)[:_SOUGHT_LETTERS]
            made = workspace().previews.make(plan, [opening, shown["name"].text])
    asked_page = max(request.args.get("page", 0, int), 0)
    return render_template("preview.html", plan=plan, preview=made, asked_page=asked_page)


@printouts.get("/pages/<digest>/<int:number>-<any(large, small):size>.jpg")
def page(digest: str, number: int, size: str) -> Response:
    """The picture of one page of a preview."""
    picture = workspace().previews.picture(digest, number, _WIDTHS[size])
    if not picture:
        abort(HTTPStatus.NOT_FOUND)
    return Response(picture, headers=_KEPT_FOR_A_DAY, mimetype=workspace().previews.media_type)


@printouts.get(f"/{STEP}/photo")
def photo(step: str) -> Response:
    """One of the photos that the game night names. No other can be asked for."""
    night = current_form(step).night
    found = (night and night.photos.get(request.args["name"])) or abort(HTTPStatus.NOT_FOUND)
    return Response(found.jpeg, headers=_KEPT_FOR_A_DAY, mimetype="image/jpeg")


@printouts.get("/kit")
def kit() -> ResponseReturnValue:
    """A whole week, which is recorded in its journal."""
    with workspace().lock:
        draft = asked_draft()
        workspace().name_for_good(draft)
        form = whole_form(draft)
    assert form.plan and form.week
    plan = form.plan
    if "everything" in request.args:
        plan = plan_week(form.week, Wanted(everything=True))
    if not plan.parts:
        raise PrintgenError(words().print.nothing_new if plan.left_out else words().bar.nothing)
    response = _download(plan, KIT)
    if request.headers.get("Sec-Fetch-Site") not in ("cross-site", "same-site"):
        with workspace().lock:
            try:
                record_download(form, plan)
            except PrintgenError:
                response.headers[WARNING] = quote(words().problems.said.journal_unwritten)
            workspace().forget_forms()
    return response


@printouts.get("/reprint")
def reprint() -> ResponseReturnValue:
    """One hero's sheet as they are now, or one card or part as it was printed."""
    with workspace().lock:
        form = workspace().form(asked_draft(), LAST_STEP)
    if not form.plan or not form.week:
        raise InputError(form.problems)
    week, card = replace(form.week, is_reprint=True), request.args.get("card")
    if card:
        return _download(plan_week(week, Wanted(cards=[card])), f"{file_stem(card)}.pdf")
    if (part := request.args.get("part")) in PART_NAMES:
        return _download(plan_week(week, Wanted([part])), f"{part}.pdf")
    hero = shown_item(form, FIRST_STEP, request.args["hero"])
    if not hero or hero.item != request.args["hero"] or hero.key not in form.party:
        raise PrintgenError(words().refused.gone)
    member = form.party[int(hero.key)]
    name = name_for(member, list(form.party.values()))
    return _download(only_hero(form.plan, member), f"{file_stem(name)}.pdf")


def _download(plan: Plan, name: str) -> Response:
    if not plan.parts:
        raise PrintgenError(words().bar.nothing)
    with RENDERING:
        return workspace().download(plan, name)


@printouts.get("/phone-pages")
def phone_pages() -> ResponseReturnValue:
    """The site for phones, as a zip."""
    from printgen.web.site import site_files

    with workspace().lock:
        night = whole_form(asked_draft()).night
    assert night
    return zipped(site_files(night), "phone-pages.zip")


def whole_form(draft: Draft) -> Form:
    """The form with the whole kit laid out. Raises InputError if there is an error."""
    form = workspace().look_at(draft, LAST_STEP)
    if form.plan is None:
        raise InputError(form.problems)
    return form

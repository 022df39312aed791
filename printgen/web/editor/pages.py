"""The steps that a parent sees, and the changes that they send."""

from http import HTTPStatus
from pathlib import Path

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from printgen.core import limits
from printgen.core.problems import PrintgenError
from printgen.inputs.names import relative_name
from printgen.inputs.spreadsheet import SUFFIXES
from printgen.web.editor import filing
from printgen.web.editor.changes import Request
from printgen.web.editor.draft import Draft
from printgen.web.editor.editing import way_meant
from printgen.web.editor.fields import Field
from printgen.web.editor.form import Form
from printgen.web.editor.history import Receipt
from printgen.web.editor.identities import way_to
from printgen.web.editor.notes import Notes
from printgen.web.editor.steps import FIRST_STEP, NEW, steps
from printgen.web.editor.wording import follow_language_of, words
from printgen.web.editor.workspace import workspace

pages = Blueprint("pages", __name__)

STEP = f"<any({', '.join(steps())}):step>"


def asked_draft() -> Draft:
    """The game night that this request is about, brought up to date with the disk."""
    draft = workspace().folder.find(request.args["file"])
    draft.refresh()
    if not draft.exists:
        abort(HTTPStatus.NOT_FOUND, words().refused("no_such_night", file=draft.name))
    follow_language_of(draft.now.read(draft.path))
    return draft


@pages.get(f"/{STEP}")
def show(step: str) -> str:
    """The page for a step."""
    with workspace().lock:
        draft = workspace().folder.open(asked_draft().name)
        form = workspace().look_at(draft, step)
        return _page(form, step, request.args.get("item", ""), Receipt())


@pages.post(f"/{STEP}")
def change(step: str) -> ResponseReturnValue:
    """Makes an edit, and answers with the page as it now is, whether or not that worked."""
    sent = Request.model_validate_json(request.form["edit"])
    item = request.args.get("item", "")
    with workspace().lock:
        draft = asked_draft()
        asked = filing.Asked(workspace(), draft, sent, (step, item))
        receipt = filing.answer(asked, _with_upload if request.files else None)
        if receipt.file:
            draft = workspace().folder.draft(receipt.file)
        if receipt.step and receipt.step in steps():
            step = receipt.step
        draft.refresh()
        page = _page(workspace().form(draft, step), step, receipt.item or item, receipt, sent)
    return page, HTTPStatus.CONFLICT if receipt.trouble else HTTPStatus.OK


def _with_upload(asked: filing.Asked) -> Receipt:
    """Copies an uploaded file into the folder, and makes the edit with its name there."""
    draft, folder, upload = asked.draft, workspace().folder, request.files["photo"]
    if (at := way_meant(workspace().form_to_edit(draft, draft.now), asked.request)) is None:
        raise PrintgenError(words().refused.gone)
    name, data = upload.filename or "", upload.read()
    if asked.request.do == "set":
        path = folder.add_photo(name, data)
    elif Path(name).suffix.lower() in SUFFIXES and len(data) <= limits.WORKBOOK_BYTES:
        path = folder.add_spreadsheet(name, data)
    else:
        raise PrintgenError(words().refused("not_a_spreadsheet", file=name))
    text = relative_name(path, draft.now.file_for(at)[0].parent)
    with_name = asked.request.model_copy(update={"text": text, "value": Path(name).stem})
    return filing.edit(asked._replace(request=with_name))


def _page(form: Form, step: str, item: str, receipt: Receipt, sent: Request | None = None) -> str:
    follow_language_of(form.top.value)
    shown = shown_item(form, step, item)
    if sent and item not in ("", NEW, shown and shown.item):
        shown = _touched(form, step, sent) or shown
    without_item = NEW if step == FIRST_STEP else None
    return render_template(
        "editor.html",
        form=form,
        night=form.night,
        top=form.top,
        notes=Notes(form),
        step=step,
        shown=shown,
        item=shown.item if shown else without_item,
        receipt=receipt,
    )


def shown_item(form: Form, step: str, asked: str) -> Field | None:
    """The hero, card or table to show: the one with that identity or place, or else the first."""
    entries = steps()[step].listed(form.top)
    for one in entries.children:
        if one.item and asked in (one.item, str(one.key)):
            return one
    if asked == NEW:
        return None
    return next(iter(steps()[step].shown(form, entries)), None)


def _touched(form: Form, step: str, sent: Request) -> Field | None:
    """The item that an edit was about, for a page from before the editor was restarted."""
    way = way_to(sent.at, form.top.ids, sent.revision) or ()
    return next((one for one in steps()[step].listed(form.top).children if one.holds(way)), None)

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
    draft = workspace().folder.find(request.args["file"])
    draft.refresh()
    if not draft.exists:
        abort(HTTPStatus.NOT_FOUND, words().refused("no_such_night", file=draft.name))
    follow_language_of(draft.now.read(draft.path))
    return draft


@pages.get(f"/{STEP}")
def show(step: str) -> str:
    with workspace().lock:
        draft = workspace().folder.open(asked_draft().name)
        return _page(workspace().look_at(draft, step), step, request.args.get("item", ""), Receipt())


@pages.post(f"/{STEP}")
def change(step: str) -> ResponseReturnValue:
    """Answers with the page as it now is, whether or not the change could be made."""
    sent, item = Request.model_validate_json(request.form["edit"]), request.args.get("item", "")
    with workspace().lock:
        draft = asked_draft()
        asked = filing.Asked(workspace(), draft, sent, (step, item))
        receipt = filing.answer(asked, _with_upload if request.files else None)
        draft = workspace().folder.draft(receipt.file) if receipt.file else draft
        draft.refresh()
        step = receipt.step if receipt.step and receipt.step in steps() else step
        item = receipt.item or item
        page = _page(workspace().form(draft, step), step, item, receipt, sent)
    return page, HTTPStatus.CONFLICT if receipt.trouble else HTTPStatus.OK


def _with_upload(asked: filing.Asked) -> Receipt:
    """The file is copied into the folder, and its name there is the edit's text."""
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
    values = {"form": form, "night": form.night, "top": form.top, "notes": Notes(form)}
    current = shown.item if shown else NEW if step == FIRST_STEP else None
    return render_template("editor.html", **values, step=step, shown=shown, item=current, receipt=receipt)


def shown_item(form: Form, step: str, asked: str) -> Field | None:
    """The hero, card or table to show, by its identity or its place. One that is being shown is never hidden."""
    entries = steps()[step].listed(form.top)
    if found := next((one for one in entries.children if one.item and asked in (one.item, str(one.key))), None):
        return found
    return None if asked == NEW else next(iter(steps()[step].shown(form, entries)), None)


def _touched(form: Form, step: str, sent: Request) -> Field | None:
    """For a page whose identities are from before the editor was restarted."""
    way = way_to(sent.at, form.top.ids, sent.revision) or ()
    return next((one for one in steps()[step].listed(form.top).children if one.holds(way)), None)

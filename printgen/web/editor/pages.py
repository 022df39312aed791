"""The pages that a parent sees, and the changes that they send."""

from collections.abc import Callable
from http import HTTPStatus

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from printgen.core.findings import InvalidError, listed
from printgen.core.problems import InputError, PrintgenError
from printgen.inputs.names import relative_name
from printgen.web.editor.actions import carry_out
from printgen.web.editor.changes import Edit, Outcome
from printgen.web.editor.draft import Draft
from printgen.web.editor.folder import starters
from printgen.web.editor.form import Form
from printgen.web.editor.notes import Notes
from printgen.web.editor.steps import FIRST_STEP, steps
from printgen.web.editor.wording import words
from printgen.web.editor.workspace import workspace

pages = Blueprint("pages", __name__)

STEP = f"<any({', '.join(steps())}):step>"


def address_of(draft: Draft) -> str:
    return url_for("pages.show", step=FIRST_STEP, file=draft.name)


def asked_draft() -> Draft:
    draft = workspace().folder.draft(request.args["file"])
    if not draft.files and not draft.path.exists():
        abort(HTTPStatus.NOT_FOUND, f'There is no game night called "{draft.name}" here.')
    return draft


@pages.get("/")
def home() -> str:
    with workspace().lock:
        nights_first = sorted(workspace().folder.listing(), key=lambda file: file.is_character)
    return render_template("home.html", starters=starters(), own=nights_first)


@pages.post("/start")
def start() -> ResponseReturnValue:
    titles = {starter.name: starter.top["title"].text for starter in starters()}
    starter = request.form.get("starter")
    with workspace().lock:
        if "file" in request.form:
            draft = workspace().folder.open(request.form["file"])
        elif starter in titles:
            draft = workspace().folder.start(titles[starter], starter)
        else:
            draft = workspace().folder.start(words().home.new_title, None)
    return redirect(address_of(draft), HTTPStatus.SEE_OTHER)


@pages.get(f"/{STEP}")
def show(step: str) -> str:
    with workspace().lock:
        return _page(workspace().look_at(workspace().folder.open(asked_draft().name), step))


@pages.post(f"/{STEP}")
def change(step: str) -> ResponseReturnValue:
    """Answers with the page as it now is, whether or not the change could be made."""
    edit = Edit.model_validate_json(request.form["edit"])
    with workspace().lock:
        form = workspace().form(asked_draft(), step)
        try:
            return _FILING[edit.do](form) if edit.do in _FILING else _edit(form, edit)
        except InputError as failure:
            trouble = " ".join(f"{problem.message} {problem.fix}" for problem in failure.problems)
        except (PrintgenError, InvalidError) as failure:
            trouble = str(failure)
        return _page(form, trouble=trouble), HTTPStatus.CONFLICT


def _page(form: Form, outcome: Outcome | None = None, said: str = "", trouble: str = "") -> str:
    outcome = outcome or Outcome([])
    item = _nearest_item(form, request.args.get("item", 0, int) if outcome.item is None else outcome.item)
    values = {"form": form, "night": form.night, "top": form.top, "notes": Notes(form.problems)}
    return render_template("editor.html", **values, item=item, is_new=outcome.is_new, said=said, trouble=trouble)


def _nearest_item(form: Form, asked: int) -> int | None:
    """The hero, card or table to show. The place just past the last hero is where a new one is chosen."""
    step = steps()[form.step]
    shown = step.shown(form, form.top.down(step.listed_at))
    items = [field.key for field in shown if isinstance(field.key, int)]
    if form.step == "heroes":
        items.append(len(items))
    return min(items, key=lambda item: abs(item - asked), default=None)


def _edit(form: Form, edit: Edit) -> str:
    if edit.revision not in (None, form.revision):
        raise PrintgenError(words().saving.moved_on)
    if photo := request.files.get("photo"):
        path = workspace().folder.add_photo(photo.filename or "", photo.read())
        edit = Edit(at=edit.at, value=relative_name(path, form.draft.file_for(edit.at)[0].parent))
    outcome = carry_out(form, edit)
    return _page(workspace().form(form.draft, form.step), outcome)


def _save(form: Form) -> str:
    names = form.draft.save()
    return _page(form, said=words().saving("saved", files=listed(names)) if names else words().saving.nothing)


def _undo(form: Form) -> str:
    form.draft.undo()
    return _page(workspace().form(form.draft, form.step))


def _keep_both(form: Form) -> str:
    return _save(workspace().form(workspace().folder.keep_both(form.draft), form.step))


def _keep_theirs(form: Form) -> str:
    form.draft.forget(form.draft.clashes())
    return _page(workspace().form(form.draft, form.step))


_FILING: dict[str, Callable[[Form], str]] = {
    "save": _save,
    "undo": _undo,
    "keep-both": _keep_both,
    "keep-theirs": _keep_theirs,
}


@pages.post("/discard")
def discard() -> ResponseReturnValue:
    with workspace().lock:
        draft = workspace().folder.draft(request.form["file"])
        draft.forget(list(draft.files))
    return redirect(url_for("pages.home"), HTTPStatus.SEE_OTHER)

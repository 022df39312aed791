"""Requests about the draft as a whole: saving, undoing and settling clashes."""

from collections.abc import Callable
from typing import NamedTuple

from printgen.core.problems import PrintgenError
from printgen.web.editor.changes import Request
from printgen.web.editor.draft import Draft
from printgen.web.editor.editing import make_edit
from printgen.web.editor.history import Deed, Receipt, UndoStep
from printgen.web.editor.messages import explained
from printgen.web.editor.next_week import start_next_week
from printgen.web.editor.wording import words
from printgen.web.editor.workspace import Workspace

_TABS_KEPT = 50


class Asked(NamedTuple):
    workspace: Workspace
    draft: Draft
    request: Request
    page: tuple[str, str]
    """The step and the item that the tab is showing."""


def answer(asked: Asked, carry_out: Callable[[Asked], Receipt] | None = None) -> Receipt:
    """However often a request comes, it acts once."""
    draft, request = asked.draft, asked.request
    if (last := draft.receipts.get(request.tab)) and request.number <= last.number:
        return last if request.number == last.number else Receipt()
    try:
        receipt = (carry_out or _FILING.get(request.do, edit))(asked)
    except PrintgenError as failure:
        receipt = Receipt(trouble=explained(failure))
    if request.tab:
        draft.receipts.pop(request.tab, None)
        receipts = [*draft.receipts.items(), (request.tab, receipt.model_copy(update={"number": request.number}))]
        draft.receipts = dict(receipts[-_TABS_KEPT:])
    draft.keep()
    return receipt


def edit(asked: Asked) -> Receipt:
    return make_edit(*asked)


def _save(asked: Asked) -> Receipt:
    names = asked.workspace.save(asked.draft)
    return Receipt(said=words().saving("saved", files=", ".join(names)) if names else words().saving.nothing)


def _undo(asked: Asked) -> Receipt:
    return _turn(asked, asked.draft.history.done, "undo", "redo")


def _redo(asked: Asked) -> Receipt:
    return _turn(asked, asked.draft.history.undone, "redo", "undo")


def _turn(asked: Asked, steps: list[UndoStep], do: str, opposite: str) -> Receipt:
    """A request may name its step's serial. Otherwise the step must be the tab's own, or older than the tab."""
    draft, request, say = asked.draft, asked.request, words().history[do]
    if not steps:
        return Receipt(said=say.nothing)
    deed = steps[-1].deed
    is_own = deed.tab == request.tab or deed.serial <= request.since
    if not (is_own if request.value is None else request.value == deed.serial):
        return Receipt(trouble=say("ask", what=deed.label), offer=(do, deed.serial))
    draft.now = draft.history.turn(steps, draft.now).version
    draft.refresh()
    step, item = deed.page
    return Receipt(said=say("done", what=deed.label), offer=(opposite, deed.serial), step=step or None, item=item)


def _keep_both(asked: Asked) -> Receipt:
    form = asked.workspace.form_to_edit(asked.draft, asked.draft.now)
    asked.workspace.folder.keep_both(asked.draft, form.fixed_seed() if form.is_chancy else [])
    return _save(asked)


def _keep_theirs(asked: Asked) -> Receipt:
    draft, mine = asked.draft, asked.draft.now
    draft.take_theirs()
    if draft.now is mine:
        return Receipt()
    deed = Deed(serial=draft.history.next_serial(), label=words().saving.keep_theirs, tab=asked.request.tab)
    draft.history.add(deed, mine)
    return Receipt(said=words().saving.took_theirs, offer=("undo", deed.serial))


def _next_week(asked: Asked) -> Receipt:
    week = start_next_week(asked.workspace, asked.draft)
    return Receipt(said=words().print.next_week("started", file=week.name), file=week.name, step="story")


def _dismiss(asked: Asked) -> Receipt:
    asked.draft.set_aside = [one for one in asked.draft.set_aside if one.id != asked.request.value]
    return Receipt()


def _put_back(asked: Asked) -> Receipt:
    for one in asked.draft.set_aside:
        if one.id == asked.request.value:
            typed = Request(do="type", at=one.at, text=one.text, label=one.label, tab=asked.request.tab)
            _dismiss(asked)
            return edit(asked._replace(request=typed))
    return Receipt()


_FILING: dict[str, Callable[[Asked], Receipt]] = {
    "save": _save,
    "undo": _undo,
    "redo": _redo,
    "keep-both": _keep_both,
    "keep-theirs": _keep_theirs,
    "next-week": _next_week,
    "dismiss": _dismiss,
    "put-back": _put_back,
}

"""Requests about the draft as a whole: saving, undoing and settling clashes."""

from collections.abc import Callable
from typing import NamedTuple

from printgen.core.problems import PrintgenError
from printgen.web.editor.changes import Request
from printgen.web.editor.draft import Draft
from printgen.web.editor.editing import make_edit
from printgen.web.editor.history import Deed, Page, Receipt, UndoStep
from printgen.web.editor.messages import explained
from printgen.web.editor.weeks import begun_already, end_night, go_on
from printgen.web.editor.wording import words
from printgen.web.editor.workspace import Workspace

_TABS_KEPT = 50


class Asked(NamedTuple):
    """A request, with all that is needed to carry it out."""

    workspace: Workspace
    draft: Draft
    request: Request
    page: Page
    """What the tab is showing."""


def answer(asked: Asked, carry_out: Callable[[Asked], Receipt] | None = None) -> Receipt:
    """Carries a request out, once, however often it comes."""
    draft, request = asked.draft, asked.request
    last = draft.receipts.get(request.tab)
    if last and request.number <= last.number:
        return last if request.number == last.number else Receipt()
    carry_out = carry_out or _FILING.get(request.do, edit)
    try:
        receipt = carry_out(asked)
    except PrintgenError as failure:
        receipt = Receipt(trouble=explained(failure))
    if request.tab:
        draft.receipts.pop(request.tab, None)  # so that it goes in again as the newest
        draft.receipts[request.tab] = receipt.model_copy(update={"number": request.number})
        draft.receipts = dict(list(draft.receipts.items())[-_TABS_KEPT:])
    draft.keep()
    return receipt


def edit(asked: Asked) -> Receipt:
    """Carries out a request that changes a field."""
    return make_edit(*asked)


def _save(asked: Asked) -> Receipt:
    names = asked.workspace.save(asked.draft)
    if not names:
        return Receipt(said=words().saving.nothing)
    return Receipt(said=words().saving("saved", files=", ".join(names)))


def _undo(asked: Asked) -> Receipt:
    return _turn(asked, asked.draft.history.done, "undo", "redo")


def _redo(asked: Asked) -> Receipt:
    return _turn(asked, asked.draft.history.undone, "redo", "undo")


def _turn(asked: Asked, steps: list[UndoStep], do: str, opposite: str) -> Receipt:
    """Undoes or redoes the last of the steps, or asks first if it is not the one that was meant."""
    draft, say = asked.draft, words().history[do]
    if not steps:
        return Receipt(said=say.nothing)
    deed = steps[-1].deed
    if not _is_meant(deed, asked.request):
        return Receipt(trouble=say("ask", what=deed.label), offer=(do, deed.serial))
    draft.now = draft.history.turn(steps, draft.now).version
    draft.refresh()
    step, item = deed.page
    said = say("done", what=deed.label)
    return Receipt(said=said, offer=(opposite, deed.serial), step=step or None, item=item)


def _is_meant(deed: Deed, request: Request) -> bool:
    """Whether a request names this step or, naming none, its tab made it or opened after it."""
    if request.value is not None:
        return request.value == deed.serial
    return deed.tab == request.tab or deed.serial <= request.since


def _keep_both(asked: Asked) -> Receipt:
    form = asked.workspace.form_to_edit(asked.draft, asked.draft.now)
    asked.workspace.folder.keep_both(asked.draft, form.fixed_seed() if form.is_chancy else [])
    return _save(asked)


def _keep_theirs(asked: Asked) -> Receipt:
    draft, mine = asked.draft, asked.draft.now
    draft.take_theirs()
    if draft.now is mine:
        return Receipt()
    label = words().saving.keep_theirs
    deed = Deed(serial=draft.history.next_serial(), label=label, tab=asked.request.tab)
    draft.history.add(deed, mine)
    return Receipt(said=words().saving.took_theirs, offer=("undo", deed.serial))


def _next_week(asked: Asked) -> Receipt:
    week = begun_already(asked.workspace, asked.draft, asked.request.value)
    week = week or go_on(asked.workspace, asked.draft)
    said = words().print.next_week("started", file=week.name)
    return Receipt(said=said, file=week.name, step="story")


def _ending(asked: Asked) -> Receipt:
    ending = asked.request.value
    end_night(asked.workspace, asked.draft, ending if isinstance(ending, str) else None)
    return Receipt(said=words().print.next_week.remembered if ending else "")


def _dismiss(asked: Asked) -> Receipt:
    asked.draft.set_aside = [one for one in asked.draft.set_aside if one.id != asked.request.value]
    return Receipt()


def _put_back(asked: Asked) -> Receipt:
    """Types words that were set aside into their box again."""
    tab = asked.request.tab
    for one in asked.draft.set_aside:
        if one.id == asked.request.value:
            typed = Request(do="type", at=one.at, text=one.text, label=one.label, tab=tab)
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
    "ending": _ending,
    "dismiss": _dismiss,
    "put-back": _put_back,
}

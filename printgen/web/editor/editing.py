"""Makes the change that a request asks for, in the place that it meant, and as one step to undo."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from pydantic import JsonValue

from printgen.core.findings import Keys
from printgen.core.problems import PrintgenError
from printgen.web.editor import identities
from printgen.web.editor.actions import outcome_of
from printgen.web.editor.changes import Change, Edit, Keyed, Outcome, Renamed, Request, Swapped
from printgen.web.editor.draft import Draft
from printgen.web.editor.form import Form
from printgen.web.editor.history import Deed, Receipt, SetAside
from printgen.web.editor.identities import Ids, Item
from printgen.web.editor.long_forms import with_short_forms
from printgen.web.editor.steps import steps
from printgen.web.editor.version import Version
from printgen.web.editor.wording import words
from printgen.web.editor.workspace import Workspace


def make_edit(workspace: Workspace, draft: Draft, request: Request, page: tuple[str, str]) -> Receipt:
    """A request that carries on a run replaces the run so far, which therefore leaves no trace."""
    run = draft.history.run_of(request.tab, request.run)
    form = workspace.form_to_edit(draft, run.version if run else draft.now)
    if (at := way_meant(form, request)) is None:
        return _too_late(draft, request)
    is_back = run is not None and request.do != "type" and run.deed.first == [request.value]
    edit = Edit(at, request.value, request.text, request.label)
    outcome = Outcome() if is_back else outcome_of(form, request.do, edit)
    after = _changed(form, outcome)
    if request.do == "type" and not run:
        _keep_words_typed_over(draft, form.field(at).text, request)
    if run:
        draft.history.done.pop()
    draft.now = after
    if after is form.version:
        return Receipt()
    deed = Deed(serial=draft.history.next_serial(), label=request.label, tab=request.tab, page=page, run=request.run)
    deed.first = run.deed.first if run else _chosen_before(form, request)
    draft.history.add(deed, form.version)
    offer = ("undo", deed.serial) if outcome.said else None
    item = None if outcome.item is None else _identity_of(workspace.form(draft, page[0]), page[0], outcome.item)
    return Receipt(said=outcome.said, offer=offer, item=item, is_new=outcome.is_new)


def way_meant(form: Form, request: Request) -> Keys | None:
    if not request.at or not form.night:
        raise PrintgenError(words().refused.not_here)
    if any(isinstance(step, int) for step in request.at) and request.revision not in (None, form.revision):
        raise PrintgenError(words().refused.moved_on)
    return identities.way_to(request.at, form.top.ids, request.revision)


def _chosen_before(form: Form, request: Request) -> list[JsonValue]:
    """The page can be believed only if it was up to date."""
    return [request.was] if "was" in request.model_fields_set and request.revision == form.revision else []


def _identity_of(form: Form, step: str, index: int) -> str:
    return steps()[step].listed(form.top)[index].item


def _changed(form: Form, outcome: Outcome) -> Version:
    """The same version, if the changes change nothing."""
    changes = list(with_short_forms(form.top, list(outcome.changes)))
    prepared = form.version.written(form.groundwork(changes) if changes else ())
    after = prepared.written(changes)
    if after.files == prepared.files and not any(isinstance(change.value, Swapped) for change in changes):
        return form.version
    after = replace(after, corners={**after.corners, **outcome.corners})
    return after.known_as(_carried(form, changes))


def _carried(form: Form, changes: Sequence[Change]) -> Ids:
    ids = form.top.ids
    for at, value in changes:
        if value is None:
            ids = identities.without(ids, at)
        elif isinstance(value, Renamed):
            ids = _moved(ids, at, dict(value))
        elif isinstance(value, Keyed):
            ids = _moved(ids, at, dict(enumerate(value)))
        elif isinstance(value, Swapped):
            is_list = isinstance(value.one, int)  # a map's entries take their keys with them
            ids = _moved(ids, at, {value.one: value.other, value.other: value.one}) if is_list else ids
        else:
            ids = identities.replaced(ids, at, form.top.down(at).value, value)
    return ids


def _moved(ids: Ids, at: Keys, keys: Mapping[Any, str | int]) -> Ids:
    return identities.rekeyed(ids, at, lambda key: keys.get(key, key))


def _too_late(draft: Draft, request: Request) -> Receipt:
    """Its hero, card or row has been taken away meanwhile."""
    if request.do.startswith("remove"):
        return Receipt()
    if request.do not in ("type", "add-row", "add-named", "append", "include") or not (request.text or "").strip():
        raise PrintgenError(words().refused.gone)
    earlier = (one for one in draft.set_aside if one.is_homeless and _lasting(one.at) == _lasting(request.at))
    if request.do == "type" and (same := next(earlier, None)) and same.text == request.was:
        draft.set_aside.remove(same)
    _set_aside(draft, request, request.text or "", is_homeless=True)
    return Receipt()


def _lasting(address: identities.Address) -> list[str | int]:
    return [step.id if isinstance(step, Item) else step for step in address]


def _keep_words_typed_over(draft: Draft, there: str, request: Request) -> None:
    known = (str(text).split() for text in (request.was, request.text or "", ""))
    if isinstance(request.was, str) and there.split() not in known:
        _set_aside(draft, request, there, is_homeless=False)


def _set_aside(draft: Draft, request: Request, text: str, is_homeless: bool) -> None:
    draft.set_aside.append(
        SetAside(id=secrets.token_hex(4), at=request.at, label=request.label, text=text, is_homeless=is_homeless)
    )

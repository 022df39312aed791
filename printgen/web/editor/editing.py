"""Makes the change that a request asks for, where it was meant, as one step to undo."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from pydantic import JsonValue

from printgen.core.findings import Keys
from printgen.core.problems import PrintgenError
from printgen.scenario.rosters import ROSTER
from printgen.web.editor import identities
from printgen.web.editor.actions import outcome_of
from printgen.web.editor.changes import Change, Edit, Keyed, Outcome, Renamed, Request, Swapped
from printgen.web.editor.draft import Draft
from printgen.web.editor.form import Form
from printgen.web.editor.history import Deed, Page, Receipt, SetAside
from printgen.web.editor.identities import Ids, Item
from printgen.web.editor.steps import steps
from printgen.web.editor.version import Version
from printgen.web.editor.wording import words
from printgen.web.editor.workspace import Workspace

_WITH_WORDS = ("type", "add-row", "add-named", "append", "include")
"""The actions whose text is something that the parent typed."""


def make_edit(workspace: Workspace, draft: Draft, request: Request, page: Page) -> Receipt:
    """Changes a draft as a request asks.

    A request that carries on a run replaces the run so far, which therefore leaves no trace.
    """
    run = draft.history.run_of(request.tab, request.run)
    form = workspace.form_to_edit(draft, run.version if run else draft.now)
    at = way_meant(form, request)
    if at is None:
        return _too_late(draft, request)
    if run and request.do != "type" and run.deed.first == [request.value]:
        outcome = Outcome()  # back at the option that was chosen before the run
    else:
        outcome = outcome_of(form, request.do, Edit(at, request.value, request.text, request.label))
    after = _changed(form, outcome)
    if run:
        draft.history.done.pop()
    elif request.do == "type":
        _keep_words_typed_over(draft, form.field(at).text, request)
    draft.now = after
    if after is form.version:
        return Receipt()
    deed = Deed(
        serial=draft.history.next_serial(),
        label=request.label,
        tab=request.tab,
        page=page,
        run=request.run,
        first=run.deed.first if run else _chosen_before(form, request),
    )
    draft.history.add(deed, form.version)
    return _receipt(workspace, draft, outcome, deed)


def _receipt(workspace: Workspace, draft: Draft, outcome: Outcome, deed: Deed) -> Receipt:
    receipt = Receipt(said=outcome.said, is_new=outcome.is_new)
    if outcome.said:
        receipt.offer = ("undo", deed.serial)
    if outcome.item is not None:
        step, _ = deed.page
        entries = steps()[step].listed(workspace.form(draft, step).top)
        receipt.item = entries[outcome.item].item
    return receipt


def way_meant(form: Form, request: Request) -> Keys | None:
    """The way to the field that a request is about, or None if that has been taken away."""
    if not request.at or not form.night:
        raise PrintgenError(words().refused.not_here)
    counts_places = any(isinstance(step, int) for step in request.at)
    if counts_places and request.revision not in (None, form.revision):
        raise PrintgenError(words().refused.moved_on)
    return identities.way_to(request.at, form.top.ids, request.revision)


def _chosen_before(form: Form, request: Request) -> list[JsonValue]:
    """The option that was chosen before this one, if the page says so and was up to date."""
    if "was" in request.model_fields_set and request.revision == form.revision:
        return [request.was]
    return []


def _changed(form: Form, outcome: Outcome) -> Version:
    """The version that an outcome leads to. It is the form's own, if nothing changes."""
    changes = list(form.short_forms.fitted(form.top, outcome.changes))
    if not changes:
        return form.version
    prepared = form.version.written(form.groundwork(changes))
    after = prepared.written(changes)
    has_swap = any(isinstance(change.value, Swapped) for change in changes)
    if after.files == prepared.files and not has_swap:
        return form.version
    put_away = {**after.put_away, **outcome.put_away}
    put_away = {key: value for key, value in put_away.items() if value is not None}
    after = replace(after, corners={**after.corners, **outcome.corners}, put_away=put_away)
    if any(change.at[2:] == (ROSTER,) for change in changes):  # other children may be in the new list
        return form.version.with_files(after.files)
    return after.known_as(_carried(form, changes))


def _carried(form: Form, changes: Sequence[Change]) -> Ids:
    """The items' identities, each at the place that the changes move it to."""
    ids = form.top.ids
    for at, value in changes:
        if value is None:
            ids = identities.without(ids, at)
        elif isinstance(value, Renamed):
            ids = _moved(ids, at, dict(value))
        elif isinstance(value, Keyed):
            ids = _moved(ids, at, dict(enumerate(value)))
        elif not isinstance(value, Swapped):
            ids = identities.replaced(ids, at, form.top.down(at).value, value)
        elif isinstance(value.one, int):  # a map's entries take their keys with them
            ids = _moved(ids, at, {value.one: value.other, value.other: value.one})
    return ids


def _moved(ids: Ids, at: Keys, keys: Mapping[Any, str | int]) -> Ids:
    return identities.rekeyed(ids, at, lambda key: keys.get(key, key))


def _too_late(draft: Draft, request: Request) -> Receipt:
    """Answers a request whose hero, card or row has gone. Any words in it are set aside."""
    if request.do.startswith("remove"):
        return Receipt()
    text = request.text or ""
    if request.do not in _WITH_WORDS or not text.strip():
        raise PrintgenError(words().refused.gone)
    for earlier in list(draft.set_aside):
        is_same_box = earlier.is_homeless and _lasting(earlier.at) == _lasting(request.at)
        if is_same_box and request.do == "type" and earlier.text == request.was:
            draft.set_aside.remove(earlier)
    _set_aside(draft, request, text, is_homeless=True)
    return Receipt()


def _lasting(address: identities.Address) -> list[str | int]:
    return [step.id if isinstance(step, Item) else step for step in address]


def _keep_words_typed_over(draft: Draft, there: str, request: Request) -> None:
    """Sets aside what is there, if another tab wrote it and this one never saw it."""
    known = (str(text).split() for text in (request.was, request.text or "", ""))
    if isinstance(request.was, str) and there.split() not in known:
        _set_aside(draft, request, there, is_homeless=False)


def _set_aside(draft: Draft, request: Request, text: str, is_homeless: bool) -> None:
    kept = SetAside(
        id=secrets.token_hex(4),
        at=request.at,
        label=request.label,
        text=text,
        is_homeless=is_homeless,
    )
    draft.set_aside.append(kept)

"""Bringing a class list, correcting it, and saying who is away or has left."""

from contextlib import suppress
from pathlib import Path

from printgen.core.model import plain
from printgen.core.problems import InputError, PrintgenError
from printgen.inputs.names import relative_name
from printgen.scenario.rosters import ROSTER
from printgen.scenario.who import members_called, name_for
from printgen.web.editor.changes import Change, Edit, Outcome
from printgen.web.editor.controls import Action
from printgen.web.editor.form import Form
from printgen.web.editor.heroes import member_at
from printgen.web.editor.homes import HEROES, rows_of
from printgen.web.editor.wording import words


def bring(form: Form, edit: Edit) -> Outcome:
    """Adds a list. One that has mostly the children of an earlier list takes its place."""
    name = edit.text or ""
    index = _earlier_list(form, name)
    if index is None:
        return Outcome([Change((*HEROES, len(form.heroes)), name)], len(form.heroes))
    home = form.version.homes[index].path.parent
    renamed = relative_name(form.version.path.parent / name, home)
    change = Change((*HEROES, index, ROSTER), renamed)
    return Outcome([change], index, said=words().heroes.list_replaced)


def _earlier_list(form: Form, name: str) -> int | None:
    """The place of the first child of a list that shares half of its names with the file `name`."""
    names: set[str] = set()
    with suppress(InputError):
        if scenario := form.version.read(form.version.path):
            names = {plain(row.key) for row in rows_of(name, scenario, form.version.disk)}
    lists: dict[tuple[Path, object], dict[int, str]] = {}
    for index, home in enumerate(form.version.homes):
        if home.row is not None:
            lists.setdefault((home.path, home.list_at), {})[index] = plain(home.row.key)
    for children in lists.values():
        shared = len(names & set(children.values()))
        if shared and 2 * shared >= min(len(names), len(children)):
            return min(children)
    return None


def correct(form: Form, edit: Edit) -> Outcome:
    """Puts a list in the place of this child's."""
    member_at(form, edit)
    return Outcome([Change((*edit.at[:2], ROSTER), edit.text)], said=words().heroes.list_replaced)


def take_out(form: Form, edit: Edit) -> Outcome:
    """Takes this child's whole list out of the game night."""
    member_at(form, edit)
    said = words().controls("removed", name=edit.label)
    return Outcome([Change((*edit.at[:2], ROSTER), None)], 0, said=said)


def excuse(form: Form, edit: Edit) -> Outcome:
    """Says whether a hero is `away` this week, or has `left`."""
    member, key = member_at(form, edit), edit.values.get("key")
    if key not in ("away", "left"):
        raise PrintgenError(words().refused.not_here)
    everybody = list(form.party.values())
    named = form.top[str(key)].names
    names = [name for name in named if member not in members_called(everybody, name)]
    if edit.values.get("on"):
        names.append(name_for(member, everybody))
    return Outcome([Change((str(key),), names or None)])


def is_named_under(form: Form, index: int, key: str) -> bool:
    """Whether `away` or `left` names the hero at this place."""
    everybody = list(form.party.values())
    return any(form.party[index] in members_called(everybody, name) for name in form.top[key].names)


def list_name(form: Form, index: int) -> str:
    """The name of the file that the child at this place is a row of."""
    row = form.version.homes[index].row
    return form.draft.name_of(row.place.source.path) if row is not None else ""


ACTIONS: dict[str, Action] = {
    "add-class-list": bring,
    "correct-class-list": correct,
    "remove-class-list": take_out,
    "excuse": excuse,
}

"""What each kind of control does. An action only works out changes: the draft makes them."""

from printgen.core.model import find
from printgen.core.problems import PrintgenError
from printgen.web.editor import heroes, tables
from printgen.web.editor.changes import Change, Edit, Outcome, changes_under
from printgen.web.editor.controls import Action, game_controls
from printgen.web.editor.form import Form
from printgen.web.editor.steps import steps


def _wanted(edit: Edit) -> object:
    """Typed text is the value, the name in it or its last item. With none, it is what the control was given."""
    if not (text := (edit.text or "").strip()):
        return edit.value
    if isinstance(edit.value, list):
        return [*edit.value, text]
    return {"name": text, **edit.value} if isinstance(edit.value, dict) else text


def _set(form: Form, edit: Edit) -> Outcome:
    is_removing_item = edit.at[:-1] == steps()[form.step].listed_at and isinstance(edit.at[-1], int)
    return Outcome([Change(edit.at, _wanted(edit))], max(int(edit.at[-1]) - 1, 0) if is_removing_item else None)


def _update(form: Form, edit: Edit) -> Outcome:
    values = edit.value if isinstance(edit.value, dict) else {}
    return Outcome(changes_under(edit.at, values))


def _append(form: Form, edit: Edit) -> Outcome:
    index = len(form.top.down(edit.at).children)
    changes = [Change((*edit.at, index), _wanted(edit))]
    return Outcome(changes, index, is_new=True) if edit.at == steps()[form.step].listed_at else Outcome(changes)


def _add_named(form: Form, edit: Edit) -> Outcome:
    name = " ".join((edit.text or "").split())
    if find(name, (child.key for child in form.top.down(edit.at).children)):
        raise PrintgenError(f'"{name}" is there already.')
    return Outcome([Change((*edit.at, name), edit.value)] if name else [])


ACTIONS: dict[str, Action] = {
    "set": _set,
    "update": _update,
    "append": _append,
    "add-named": _add_named,
    "add-hero": heroes.add,
    "surprise": heroes.surprise,
    "add-table": tables.add,
    "change-die": tables.change_die,
    "add-row": tables.add_row,
    "remove-row": tables.remove_row,
    "widen-row": tables.widen_row,
    **{name: action for controls in game_controls().values() for name, action in controls.actions.items()},
}


def carry_out(form: Form, edit: Edit) -> Outcome:
    if edit.do not in ACTIONS or not edit.at or not form.night:
        raise PrintgenError("That can't be done here. Reload the page, and try again.")
    outcome = ACTIONS[edit.do](form, edit)
    removes_hero = edit.do == "set" and edit.at[:-1] == steps()["heroes"].listed_at
    groundwork = form.groundwork(edit.at[:1] if removes_hero else edit.at)
    is_typing = edit.do == "set" and edit.text is not None
    form.draft.apply([*groundwork, *outcome.changes], edit.at if is_typing else None)
    return outcome

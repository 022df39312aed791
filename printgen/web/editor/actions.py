"""What each kind of control does. An action only works out changes."""

from dataclasses import replace

from printgen.core.model import find, plain
from printgen.core.problems import PrintgenError
from printgen.web.editor import decks, dressing, heroes, stories, tables
from printgen.web.editor.changes import Change, Edit, Outcome, Swapped
from printgen.web.editor.controls import Action, game_controls
from printgen.web.editor.fields import unused_name
from printgen.web.editor.form import Form
from printgen.web.editor.steps import steps
from printgen.web.editor.wording import words


def _is_listed(edit_at: object) -> bool:
    """Whether this is one of the lists whose items are shown one at a time."""
    return any(edit_at in step.lists for step in steps().values())


def _wanted(edit: Edit) -> object:
    """Typed text is the value, or the name in it. With none, it is what the control was given."""
    if not (text := (edit.text or "").strip()):
        return edit.value
    return {"name": text, **edit.value} if isinstance(edit.value, dict) else text


def _set(form: Form, edit: Edit) -> Outcome:
    return Outcome([Change(edit.at, _wanted(edit))])


def _remove(form: Form, edit: Edit) -> Outcome:
    index = edit.at[-1]
    before = max(index - 1, 0) if isinstance(index, int) and _is_listed(edit.at[:-1]) else None
    return Outcome([Change(edit.at, None)], before, said=words().controls("removed", name=edit.label))


def _step(form: Form, edit: Edit) -> Outcome:
    """From the number as it is by now, so that quick taps, and taps in two tabs, all count."""
    shown, by, least, most = (_whole(edit.values.get(key)) for key in ("now", "by", "least", "most"))
    typed = form.field(edit.at).text
    now = int(typed) if typed.isdecimal() and len(typed) < 10 else shown
    return Outcome([Change(edit.at, now + by)] if (now < most if by > 0 else now > least) else [])


def _whole(value: object) -> int:
    return value if isinstance(value, int) else 0


def _move(form: Form, edit: Edit) -> Outcome:
    index, entries = edit.at[-1], form.top.down(edit.at[:-1])
    if not isinstance(index, int) or not 0 <= (other := index + _whole(edit.value)) < len(entries.children):
        return Outcome()
    return Outcome([Change(entries.way, Swapped(index, other))])


def _append(form: Form, edit: Edit) -> Outcome:
    """An item that is named for the parent gets a name that no other has."""
    entries, wanted = form.top.down(edit.at), _wanted(edit)
    if isinstance(wanted, dict) and not edit.text:
        wanted = wanted | {"name": unused_name(str(wanted.get("name")), entries)}
    index = len(entries.children)
    added = Outcome([Change((*edit.at, index), wanted)])
    return replace(added, item=index, is_new=True) if _is_listed(edit.at) else added


def _add_named(form: Form, edit: Edit) -> Outcome:
    name = " ".join((edit.text or "").split())
    if find(name, (child.key for child in form.top.down(edit.at).children)):
        raise PrintgenError(words().refused("twice", name=name))
    return Outcome([Change((*edit.at, name), edit.value)] if name else [])


def _names(form: Form, edit: Edit) -> tuple[str, list[str]]:
    """The name that is asked about, and the list.

    The page may say what an empty list would stand for (`usual`), and so which name stands for none (`empty`).
    """
    usual, names = edit.values.get("usual"), form.top.down(edit.at).names
    name = " ".join((edit.text or str(edit.values.get("name"))).split())
    names = names or (list(map(str, usual)) if isinstance(usual, list) else [])
    return name, [one for one in names if one != edit.values.get("empty")]


def _include(form: Form, edit: Edit) -> Outcome:
    name, names = _names(form, edit)
    if find(name, names) and edit.text:
        raise PrintgenError(words().refused("twice", name=name))
    return Outcome([] if find(name, names) else [Change(edit.at, [*names, name])])


def _exclude(form: Form, edit: Edit) -> Outcome:
    name, names = _names(form, edit)
    left, empty = [one for one in names if plain(one) != plain(name)], edit.values.get("empty")
    return Outcome([Change(edit.at, left or ([empty] if empty else None))] if find(name, names) else [])


def _tick_name(form: Form, edit: Edit) -> Outcome:
    return (_include if edit.values.get("on") else _exclude)(form, edit)


def _remove_name(form: Form, edit: Edit) -> Outcome:
    return replace(_exclude(form, edit), said=words().controls("removed", name=edit.label))


ACTIONS: dict[str, Action] = {
    "set": _set,
    "type": _set,
    "remove": _remove,
    "step": _step,
    "move": _move,
    "append": _append,
    "add-named": _add_named,
    "include": _include,
    "tick-name": _tick_name,
    "remove-name": _remove_name,
    **heroes.ACTIONS,
    **decks.ACTIONS,
    **dressing.ACTIONS,
    **stories.ACTIONS,
    **tables.ACTIONS,
    **{name: action for controls in game_controls().values() for name, action in controls.actions.items()},
}


def outcome_of(form: Form, do: str, edit: Edit) -> Outcome:
    if do not in ACTIONS:
        raise PrintgenError(words().refused.not_here)
    outcome = ACTIONS[do](form, edit)
    followers = [decks.follow, *(controls.follow for controls in game_controls().values() if controls.follow)]
    following = [more for change in outcome.changes for follow in followers for more in follow(form, change)]
    return replace(outcome, changes=[*following, *outcome.changes])

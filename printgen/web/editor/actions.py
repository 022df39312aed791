"""What each kind of control does. An action only works out changes."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from printgen.core.model import find, plain
from printgen.core.problems import PrintgenError
from printgen.web.editor import class_lists, decks, dressing, growing, heroes, stories, tables, translating
from printgen.web.editor.changes import Change, Edit, Outcome, Swapped
from printgen.web.editor.controls import Action, game_controls
from printgen.web.editor.fields import matches, unused_name
from printgen.web.editor.form import Form
from printgen.web.editor.steps import steps
from printgen.web.editor.wording import words


def _is_listed(edit_at: object) -> bool:
    """Whether a way leads to one of the lists whose items are shown one at a time."""
    return any(edit_at in step.lists for step in steps().values())


def _wanted(edit: Edit) -> object:
    """The value that an edit asks for: the control's own, with any text that was typed."""
    text = (edit.text or "").strip()
    if not text:
        return edit.value
    if isinstance(edit.value, dict):
        return {"name": text, **edit.value}
    return text


def _set(form: Form, edit: Edit) -> Outcome:
    return Outcome([Change(edit.at, _wanted(edit))])


def _type(form: Form, edit: Edit) -> Outcome:
    """Sets a box's text.

    A name that is rubbed out is remembered, so that what refers to it can follow the next one.
    """
    for controls in game_controls().values():
        for pattern, action in controls.typing.items():
            if matches(edit.at, pattern):
                return action(form, edit)
    outcome = _set(form, edit)
    if edit.at[-1] == "name" and not _wanted(edit):
        return replace(outcome, put_away={form.field(edit.at).id: form.last_name(edit.at)})
    return outcome


def _remove(form: Form, edit: Edit) -> Outcome:
    """Takes a value away. After a hero, card or table, the one before it is shown."""
    said = words().controls("removed", name=edit.label)
    outcome = Outcome([Change(edit.at, None)], said=said)
    index = edit.at[-1]
    if isinstance(index, int) and _is_listed(edit.at[:-1]):
        return replace(outcome, item=max(index - 1, 0))
    return outcome


def _step(form: Form, edit: Edit) -> Outcome:
    """Adds or takes one from the number as it is by now, so that every quick tap counts."""
    now, by = _whole(edit.values.get("now")), _whole(edit.values.get("by"))
    typed = form.field(edit.at).text
    if typed.isdecimal() and len(typed) < 10:
        now = int(typed)
    is_at_top = by > 0 and now >= _whole(edit.values.get("most"))
    is_at_bottom = by <= 0 and now <= _whole(edit.values.get("least"))
    if is_at_top or is_at_bottom:
        return Outcome()
    return Outcome([Change(edit.at, now + by)])


def _whole(value: object) -> int:
    return value if isinstance(value, int) else 0


def _move(form: Form, edit: Edit) -> Outcome:
    """Swaps an item of a list with its neighbour."""
    index, entries = edit.at[-1], form.top.down(edit.at[:-1])
    if not isinstance(index, int):
        return Outcome()
    other = index + _whole(edit.value)
    if not 0 <= other < len(entries.children):
        return Outcome()
    return Outcome([Change(entries.way, Swapped(index, other))])


def _append(form: Form, edit: Edit) -> Outcome:
    """Adds an item to a list. If the parent didn't name it, it gets a name of its own."""
    entries, wanted = form.top.down(edit.at), _wanted(edit)
    if isinstance(wanted, dict) and not edit.text:
        wanted = wanted | {"name": unused_name(str(wanted.get("name")), entries)}
    index = len(entries.children)
    added = Outcome([Change((*edit.at, index), wanted)])
    return replace(added, item=index, is_new=True) if _is_listed(edit.at) else added


def _add_named(form: Form, edit: Edit) -> Outcome:
    """Adds an entry to a map, under the name that was typed."""
    name = " ".join((edit.text or "").split())
    if find(name, (child.key for child in form.top.down(edit.at).children)):
        raise PrintgenError(words().refused("twice", name=name))
    return Outcome([Change((*edit.at, name), edit.value)] if name else [])


def _names(form: Form, edit: Edit) -> tuple[str, list[str]]:
    """The name that an edit is about, and the list of names that it changes.

    The page may say what an empty list stands for (`usual`), and which name means none (`empty`).
    """
    name = " ".join((edit.text or str(edit.values.get("name"))).split())
    names, usual = form.top.down(edit.at).names, edit.values.get("usual")
    if not names and isinstance(usual, list):
        names = list(map(str, usual))
    return name, [one for one in names if one != edit.values.get("empty")]


def _include(form: Form, edit: Edit) -> Outcome:
    """Puts a name into a list of names."""
    name, names = _names(form, edit)
    if not find(name, names):
        return Outcome([Change(edit.at, [*names, name])])
    if edit.text:
        raise PrintgenError(words().refused("twice", name=name))
    return Outcome()


def _exclude(form: Form, edit: Edit) -> Outcome:
    """Takes a name out of a list of names."""
    name, names = _names(form, edit)
    if not find(name, names):
        return Outcome()
    left = [one for one in names if plain(one) != plain(name)]
    if not left and edit.values.get("empty"):
        left = [str(edit.values["empty"])]
    return Outcome([Change(edit.at, left or None)])


def _tick_name(form: Form, edit: Edit) -> Outcome:
    if edit.values.get("on"):
        return _include(form, edit)
    return _exclude(form, edit)


def _remove_name(form: Form, edit: Edit) -> Outcome:
    return replace(_exclude(form, edit), said=words().controls("removed", name=edit.label))


ACTIONS: dict[str, Action] = {
    "set": _set,
    "type": _type,
    "remove": _remove,
    "step": _step,
    "move": _move,
    "append": _append,
    "add-named": _add_named,
    "include": _include,
    "tick-name": _tick_name,
    "remove-name": _remove_name,
    **heroes.ACTIONS,
    **growing.ACTIONS,
    **class_lists.ACTIONS,
    **decks.ACTIONS,
    **dressing.ACTIONS,
    **stories.ACTIONS,
    **tables.ACTIONS,
}
for _controls in game_controls().values():
    ACTIONS.update(_controls.actions)


def outcome_of(form: Form, do: str, edit: Edit) -> Outcome:
    """What an edit changes, together with whatever has to follow it."""
    if do not in ACTIONS:
        raise PrintgenError(words().refused.not_here)
    outcome = ACTIONS[do](form, edit)
    following: list[Change] = []
    for change in outcome.changes:
        for follow in _followers():
            following += follow(form, change)
    return replace(outcome, changes=[*following, *outcome.changes])


def _followers() -> Iterator[Callable[[Form, Change], Iterable[Change]]]:
    yield decks.follow
    yield translating.follow
    for controls in game_controls().values():
        if controls.follow:
            yield controls.follow

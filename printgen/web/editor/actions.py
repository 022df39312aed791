"""What each kind of control does. An action only works out changes: the draft makes them."""

from collections.abc import Callable

from printgen.problems import PrintgenError
from printgen.rules.model import find
from printgen.web.editor import cards, heroes, ship, tables
from printgen.web.editor.changes import Change, Outcome, Wish, changes_under
from printgen.web.editor.form import Form
from printgen.web.editor.games import rocket_house, sips
from printgen.web.editor.steps import STEPS


def _wanted(wish: Wish) -> object:
    """Typed text is the value, the name in it or its last item. With none, it is what the control was given."""
    if not (text := (wish.text or "").strip()):
        return wish.value
    if isinstance(wish.value, list):
        return [*wish.value, text]
    return {"name": text, **wish.value} if isinstance(wish.value, dict) else text


def _set(form: Form, wish: Wish) -> Outcome:
    is_removing_item = wish.at[:-1] == STEPS[form.step].listed_at and isinstance(wish.at[-1], int)
    return Outcome([Change(wish.at, _wanted(wish))], max(int(wish.at[-1]) - 1, 0) if is_removing_item else None)


def _update(form: Form, wish: Wish) -> Outcome:
    values = wish.value if isinstance(wish.value, dict) else {}
    return Outcome(changes_under(wish.at, values))


def _append(form: Form, wish: Wish) -> Outcome:
    index = len(form.top.down(wish.at).children)
    changes = [Change((*wish.at, index), _wanted(wish))]
    return Outcome(changes, index, is_new=True) if wish.at == STEPS[form.step].listed_at else Outcome(changes)


def _add_named(form: Form, wish: Wish) -> Outcome:
    name = " ".join((wish.text or "").split())
    if find(name, (child.key for child in form.top.down(wish.at).children)):
        raise PrintgenError(f'"{name}" is there already.')
    return Outcome([Change((*wish.at, name), wish.value)] if name else [])


ACTIONS: dict[str, Callable[[Form, Wish], Outcome]] = {
    "set": _set,
    "update": _update,
    "append": _append,
    "add-named": _add_named,
    "add-hero": heroes.add,
    "surprise": heroes.surprise,
    "give-die": sips.give_die,
    "deal-dice": sips.deal_dice,
    "move-setting": rocket_house.move_setting,
    "choose-card": cards.choose,
    "choose-ship": ship.choose,
    "paint": ship.paint,
    "add-table": tables.add,
    "change-die": tables.change_die,
    "add-row": tables.add_row,
    "remove-row": tables.remove_row,
    "widen-row": tables.widen_row,
}


def carry_out(form: Form, wish: Wish) -> Outcome:
    if wish.do not in ACTIONS or not wish.at or not form.night:
        raise PrintgenError("That can't be done here. Reload the page, and try again.")
    outcome = ACTIONS[wish.do](form, wish)
    removes_hero = wish.do == "set" and wish.at[:-1] == STEPS["heroes"].listed_at
    groundwork = form.groundwork(wish.at[:1] if removes_hero else wish.at)
    is_typing = wish.do == "set" and wish.text is not None
    form.draft.apply([*groundwork, *outcome.changes], wish.at if is_typing else None)
    return outcome

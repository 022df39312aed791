"""Making a roll table, whose faces are shared out so that nobody has to number them.

A list of rows stays a list, with weights. Rows that were typed beside their faces are renumbered.
"""

from printgen.core.model import plain
from printgen.core.problems import PrintgenError
from printgen.core.throws import parse_throw
from printgen.web.editor.changes import Change, Edit, Keyed, Outcome, Renamed, Swapped
from printgen.web.editor.controls import Action
from printgen.web.editor.fields import Field, name_from_file, unused_name
from printgen.web.editor.form import Form
from printgen.web.editor.row_odds import MOST_PARTS, TWO_DICE, Odds
from printgen.web.editor.typed_tables import TypedTable, typed_table
from printgen.web.editor.wording import roll_again, throw_name, words


def _table_at(form: Form, edit: Edit) -> TypedTable:
    table = typed_table(form, form.top.down(edit.at[:2]))
    if not table.can_renumber:
        raise PrintgenError(words().tables.fixed_rows)
    return table


def _row_at(form: Form, edit: Edit) -> tuple[TypedTable, int]:
    """The table, and which of its rows is meant."""
    table = _table_at(form, edit)
    for index, row in enumerate(table.rows):
        if row.way == edit.at:
            return table, index
    raise PrintgenError(words().refused.gone)


def add(form: Form, edit: Edit) -> Outcome:
    """A new table, with rows to type over or else with the spreadsheet that was brought."""
    say, tables = words().tables, form.top["tables"]
    if edit.text:
        name = unused_name(name_from_file(str(edit.value)), tables)
        table: dict[str, object] = {"name": name, "rows": edit.text}
    else:
        table = {"name": unused_name(say.new_name, tables), "die": "d6", "rows": list(say.new_rows)}
    index = len(tables.children)
    return Outcome([Change(("tables", index), table)], index, is_new=True)


def use_spreadsheet(form: Form, edit: Edit) -> Outcome:
    """A newer spreadsheet in place of a table's rows."""
    return Outcome([Change(edit.at, edit.text)])


def change_die(form: Form, edit: Edit) -> Outcome:
    """The same odds on other dice."""
    table, throw = _table_at(form, edit), parse_throw(edit.value)
    odds = table.odds.on(throw)
    if table.odds.equal().on(throw).throw != throw:
        raise PrintgenError(words().tables("too_few_faces", n=len(table.rows)))
    if odds.throw != throw:
        raise PrintgenError(words().tables("too_fine", n=sum(odds.weights)))
    if not table.rows:
        return Outcome([Change(table.die.way, str(throw))])
    return Outcome(_written(table, table.rows, odds))


def make_equal(form: Form, edit: Edit) -> Outcome:
    """Every row as likely as any other."""
    table = _table_at(form, edit)
    return Outcome(_written(table, table.rows, table.odds.equal()))


def add_row(form: Form, edit: Edit) -> Outcome:
    """One more row, with a like share."""
    table, text = _table_at(form, edit), (edit.text or "").strip()
    if not text:
        return Outcome()
    if len(table.rows) >= MOST_PARTS:
        raise PrintgenError(words().tables("too_many_rows", most=MOST_PARTS))
    odds = table.odds.with_row() if table.rows else table.odds
    return Outcome(_written(table, table.rows, odds, added=text), said=_about_the_die(table, odds))


def remove_row(form: Form, edit: Edit) -> Outcome:
    """One row fewer."""
    table, index = _row_at(form, edit)
    if len(table.rows) == 1:
        raise PrintgenError(words().tables.last_row)
    others = table.rows[:index] + table.rows[index + 1 :]
    changes = _written(table, others, table.odds.without(index))
    return Outcome(changes, said=words().controls("removed", name=edit.label))


def nudge_row(form: Form, edit: Edit) -> Outcome:
    """One row a step more or less likely."""
    table, index = _row_at(form, edit)
    odds = table.odds.nudged(index, 1 if edit.value == 1 else -1)
    if odds is None:
        return Outcome()
    return Outcome(_written(table, table.rows, odds), said=_about_the_die(table, odds))


def move_row(form: Form, edit: Edit) -> Outcome:
    """One row earlier or later. It keeps its odds."""
    table, index = _row_at(form, edit)
    rows, other = list(table.rows), index + (1 if edit.value == 1 else -1)
    if not 0 <= other < len(rows):
        return Outcome()
    swap = Change(table.field["rows"].way, Swapped(rows[index].key, rows[other].key))
    if table.is_list:
        return Outcome([swap])
    rows[index], rows[other] = rows[other], rows[index]
    return Outcome([swap, *_written(table, rows, table.odds.swapped(index, other))])


def _about_the_die(table: TypedTable, odds: Odds) -> str:
    if odds.throw == table.odds.throw:
        return ""
    return str(words().tables("bigger_die", die=throw_name(odds.throw)))


def _written(table: TypedTable, kept: list[Field], odds: Odds, added: str = "") -> list[Change]:
    """The changes that leave a table with the `kept` rows, and perhaps one more, at these odds."""
    die = Change(table.die.way, str(odds.throw))
    if table.is_list and odds.throw != TWO_DICE and not table.looks_numbered(kept, added):
        return [die, *_weighed(table, kept, odds, added)]
    return [die, *_numbered(table, kept, odds, added)]


def _removals(table: TypedTable, kept: list[Field]) -> list[Change]:
    """Takes away every row but these, last first so that the others keep their places."""
    rows = reversed(table.field["rows"].children)
    return [Change(row.way, None) for row in rows if row not in kept]


def _weighed(table: TypedTable, kept: list[Field], odds: Odds, added: str) -> list[Change]:
    """The changes to a list, whose rows get weights."""
    changes = []
    for row, weight in zip(kept, odds.weights, strict=False):
        if (row["weight"].text or "1") == str(weight):
            continue
        if weight == 1 and {plain(child.key) for child in row.children} == {"text", "weight"}:
            changes.append(Change(row.way, row["text"].text))
        else:
            changes.append(Change(row["weight"].way, weight if weight > 1 else None))
    changes += _removals(table, kept)
    if added:
        weight = odds.weights[-1]
        new_row = {"text": added, "weight": weight} if weight > 1 else added
        changes.append(Change(table.field["rows"][len(kept)].way, new_row))
    return changes


def _numbered(table: TypedTable, kept: list[Field], odds: Odds, added: str) -> list[Change]:
    """The changes that put each row beside its faces."""
    way, (labels, again) = table.field["rows"].way, odds.faces()
    labelled = list(zip(kept, labels, strict=False))
    changes = _removals(table, kept)
    if table.is_list:
        changes.append(Change(way, Keyed({label: _without_weight(row) for row, label in labelled})))
    else:
        changes.append(Change(way, Renamed({str(row.key): label for row, label in labelled})))
    if added:
        changes.append(Change((*way, labels[-1]), added))
    if again:
        changes.append(Change((*way, again), {"text": roll_again(), "again": True}))
    return changes


def _without_weight(row: Field) -> object:
    if not isinstance(row.value, dict):
        return row.value
    return {key: value for key, value in row.value.items() if plain(key) != "weight"}


ACTIONS: dict[str, Action] = {
    "add-table": add,
    "set-rows": use_spreadsheet,
    "change-die": change_die,
    "make-equal": make_equal,
    "add-row": add_row,
    "remove-row": remove_row,
    "nudge-row": nudge_row,
    "move-row": move_row,
}

"""Shares a die's faces among a table's rows, so that nobody has to number them."""

from contextlib import suppress
from math import gcd

from pydantic import ValidationError

from printgen.core.dice import REAL_DICE, parse_die
from printgen.core.model import plain
from printgen.core.problems import PrintgenError
from printgen.core.tables import Result, Table
from printgen.core.weights import in_proportion, labels_for
from printgen.scenario.table_rows import is_numbered_plainly
from printgen.web.editor.changes import Change, Edit, Keyed, Outcome, Renamed, Swapped
from printgen.web.editor.controls import Action
from printgen.web.editor.fields import Field, name_from_file, unused_name
from printgen.web.editor.form import Form
from printgen.web.editor.wording import roll_again, words

DICE = (*REAL_DICE, 100)
_FIRST_FACES = ("1-2", "3-4", "5-6")


def can_renumber(typed: Field) -> bool:
    """Not with several dice, or with rows that have weights or come from elsewhere."""
    return isinstance(typed.value, dict) and is_numbered_plainly(typed.value)


def die_of(typed: Field) -> Field:
    return typed["die"] if typed["dice"].value is None else typed["dice"]


def as_read(form: Form, typed: Field) -> Table | None:
    tables = form.night.scenario.tables if form.night else ()
    return next((table for table in tables if plain(table.name) == plain(typed["name"].text)), None)


def _table_at(form: Form, edit: Edit) -> Field:
    if not can_renumber(typed := form.top.down(edit.at[:2])):
        raise PrintgenError(words().tables.fixed_rows)
    return typed


def numbering(typed: Field) -> Table | None:
    """The table with its die and faces alone, so that a slip in a row's words doesn't get in the way."""
    rows = {faces_of(row): "" for row in typed["rows"].children}
    with suppress(ValidationError):
        return Table.model_validate({"name": "-", "die": die_of(typed).value, "rows": rows})
    return None


def faces_of(row: Field) -> str:
    return str(row.key + 1) if isinstance(row.key, int) else row.key


def rolls_again(row: Field) -> bool:
    """Such a row holds the faces that the others have no use for."""
    with suppress(ValidationError):
        return bool(row["again"].text) and Result.model_validate({"text": "-", "again": row["again"].text}).again
    return False


def rolling_again(rows: list[Field]) -> list[Field]:
    return list(filter(rolls_again, rows))


def _of_results(rows: list[Field], shares: list[int]) -> list[int]:
    return [0 if rolls_again(row) else share for row, share in zip(rows, shares, strict=True)]


def widths(typed: Field) -> list[int]:
    """How many faces each row has. Faces that are not shared out properly count as shared evenly."""
    table, rows = numbering(typed), typed["rows"].children
    if table is None or any(table.check()):
        return _evenly(max(table.die if table else 0, len(rows)), len(rows))
    return [sum(run.last - run.first + 1 for run in table.in_order if run.key == faces_of(row)) for row in rows]


def _evenly(faces: int, rows: int) -> list[int]:
    return [faces // rows + (row < faces % rows) for row in range(rows)]


def add(form: Form, edit: Edit) -> Outcome:
    """With rows to type over, or else with the spreadsheet that was brought."""
    say, tables = words().tables, form.top["tables"]
    name = name_from_file(str(edit.value)) if edit.text else say.new_name
    rows = edit.text or dict(zip(_FIRST_FACES, say.new_rows, strict=True))
    table = {"name": unused_name(name, tables), "rows": rows}
    return Outcome([Change(("tables", len(tables.children)), table)], len(tables.children), is_new=True)


def change_die(form: Form, edit: Edit) -> Outcome:
    typed, die = _table_at(form, edit), parse_die(edit.value)
    rows, table = typed["rows"].children, numbering(typed)
    shares = widths(typed)
    shares = results if any(results := _of_results(rows, shares)) else shares
    if (needed := sum(map(bool, shares))) > die:
        raise PrintgenError(words().tables("too_few_faces", faces=die, n=needed))
    if table and table.die == die and not any(table.check()):
        return Outcome()
    return Outcome(_shared(typed, rows, in_proportion(shares, die)))


def add_row(form: Form, edit: Edit) -> Outcome:
    """The new row takes the faces that roll again, or one from the widest. With none to spare, the die grows."""
    typed = _table_at(form, edit)
    rows, shares = typed["rows"].children, widths(typed)
    results = _of_results(rows, shares)
    if spare := sum(shares) - sum(results):
        shares = [*results, spare]
    elif max(shares, default=0) > 1:
        shares = [*_narrowed(shares), 1]
    elif bigger := next((die for die in DICE if die > len(shares)), None):
        shares = _evenly(bigger, len(shares) + 1)
    else:
        raise PrintgenError(words().tables("too_many_rows", most=DICE[-1]))
    return Outcome(_shared(typed, rows, shares, added=(edit.text or "").strip()))


def _row_at(form: Form, edit: Edit) -> tuple[Field, list[Field], list[int], int]:
    """The table, its rows, their shares of the die, and which of them is meant."""
    typed = _table_at(form, edit)
    rows = typed["rows"].children
    index = next((index for index, row in enumerate(rows) if row.way == edit.at), None)
    if index is None:
        raise PrintgenError(words().refused.gone)
    return typed, rows, widths(typed), index


def remove_row(form: Form, edit: Edit) -> Outcome:
    """The others keep their odds exactly: the faces that they can't share fairly roll again."""
    typed, rows, shares, index = _row_at(form, edit)
    kept = _of_results(rows, shares)
    kept[index] = 0
    if not any(kept):
        raise PrintgenError(words().tables.last_row)
    faces = sum(shares) if sum(shares) in DICE else max(sum(kept), 2)
    again, added = _first_to_roll_again(rows), None
    if faces * gcd(*kept) % sum(kept) == 0:
        kept = [share * faces // sum(kept) for share in kept]
    elif again is None:
        kept, added = [*kept, faces - sum(kept)], {"text": roll_again(), "again": True}
    else:
        kept[again] = faces - sum(kept)
    return Outcome(_shared(typed, rows, kept, added), said=words().controls("removed", name=edit.label))


def _first_to_roll_again(rows: list[Field]) -> int | None:
    return next((index for index, row in enumerate(rows) if rolls_again(row)), None)


def widen_row(form: Form, edit: Edit) -> Outcome:
    """Makes a row likelier, with a face that rolls again, or one from the widest of the others."""
    typed, rows, shares, index = _row_at(form, edit)
    if (again := _first_to_roll_again(rows)) is not None:
        shares[again] -= 1
        shares[index] += 1
        return Outcome(_shared(typed, rows, shares))
    if not can_widen(shares, index):
        raise PrintgenError(words().tables.no_face_to_spare)
    others = _narrowed(shares[:index] + shares[index + 1 :])
    return Outcome(_shared(typed, rows, [*others[:index], shares[index] + 1, *others[index:]]))


def move_row(form: Form, edit: Edit) -> Outcome:
    """It keeps its odds."""
    typed, rows, shares, index = _row_at(form, edit)
    if not 0 <= (other := index + (1 if edit.value == 1 else -1)) < len(rows):
        return Outcome()
    swap = Change(typed["rows"].way, Swapped(rows[index].key, rows[other].key))
    rows[index], rows[other], shares[index], shares[other] = rows[other], rows[index], shares[other], shares[index]
    return Outcome([swap, *(_shared(typed, rows, shares) if isinstance(typed["rows"].value, dict) else ())])


def can_widen(shares: list[int], index: int) -> bool:
    return any(share > 1 for other, share in enumerate(shares) if other != index)


def _narrowed(shares: list[int]) -> list[int]:
    widest = max(reversed(range(len(shares))), key=shares.__getitem__)
    return [share - (index == widest) for index, share in enumerate(shares)]


def _shared(typed: Field, rows: list[Field], shares: list[int], added: object = None) -> list[Change]:
    """Gives the rows those numbers of faces, and takes away any that gets none. `added` is one more, at the end."""
    gone = [Change(row.way, None) for row, share in zip(rows, shares, strict=False) if not share]
    left = [row for row, share in zip(rows, shares, strict=False) if share]
    return [*reversed(gone), *_renumbered(typed, left, list(filter(None, shares)), added)]


def _renumbered(typed: Field, rows: list[Field], shares: list[int], added: object) -> list[Change]:
    labels = labels_for(shares, range(1, sum(shares) + 1))
    way, changes = typed["rows"].way, [Change(die_of(typed).way, f"d{sum(shares)}")] if shares else []
    if isinstance(typed["rows"].value, dict):
        changes.append(Change(way, Renamed({str(row.key): label for row, label in zip(rows, labels, strict=False)})))
    elif max(shares, default=0) > 1:
        changes.append(Change(way, Keyed({label: row.value for row, label in zip(rows, labels, strict=False)})))
    elif added is not None:
        return [*changes, Change((*way, len(rows)), added)]
    return changes if added is None else [*changes, Change((*way, labels[-1]), added)]


def use_spreadsheet(form: Form, edit: Edit) -> Outcome:
    return Outcome([Change(edit.at, edit.text)])


ACTIONS: dict[str, Action] = {
    "add-table": add,
    "set-rows": use_spreadsheet,
    "change-die": change_die,
    "add-row": add_row,
    "remove-row": remove_row,
    "widen-row": widen_row,
    "move-row": move_row,
}

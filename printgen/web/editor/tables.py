"""Shares a die's faces among a table's rows, so that nobody has to number them."""

from contextlib import suppress
from itertools import accumulate, count

from pydantic import ValidationError

from printgen.core.dice import REAL_DICE, parse_die
from printgen.core.model import find
from printgen.core.problems import PrintgenError
from printgen.core.tables import Row, Table
from printgen.web.editor.changes import Change, Edit, Outcome, Renamed
from printgen.web.editor.fields import Field
from printgen.web.editor.form import Form
from printgen.web.editor.wording import words

DICE = (*REAL_DICE, 100)


def numbering(typed: Field) -> Table | None:
    """The table with its die and faces alone, so that a slip in a row's words doesn't get in the way."""
    rows = {faces_of(row): "" for row in typed["rows"].children}
    with suppress(ValidationError):
        return Table.model_validate({"name": "-", "die": typed["die"].value, "rows": rows})
    return None


def faces_of(row: Field) -> str:
    return str(row.key + 1) if isinstance(row.key, int) else row.key


def widths(typed: Field) -> list[int]:
    """How many faces each row has. Faces that are not shared out properly count as shared evenly."""
    table, rows = numbering(typed), typed["rows"].children
    if table is None or any(table.check()):
        return _evenly(max(table.die if table else 0, len(rows)), len(rows))
    return [sum(run.last - run.first + 1 for run in table.in_order if run.key == faces_of(row)) for row in rows]


def _evenly(faces: int, rows: int) -> list[int]:
    return [faces // rows + (row < faces % rows) for row in range(rows)]


def add(form: Form, edit: Edit) -> Outcome:
    """With rows to type over, and a name that no other table has."""
    say, others = words().tables, form.top["tables"].children
    names = (say.new_name if number == 1 else f"{say.new_name} {number}" for number in count(1))
    name = next(name for name in names if not find(name, (other["name"].text for other in others)))
    rows = {faces: say.new_rows[faces] for faces in say.new_rows}
    return Outcome([Change(("tables", len(others)), {"name": name, "rows": rows})], len(others), is_new=True)


def change_die(form: Form, edit: Edit) -> Outcome:
    typed, die = form.top.down(edit.at[:2]), parse_die(edit.value)
    rows = typed["rows"].children
    if len(rows) > die:
        raise PrintgenError(f"A d{die} has too few faces for {len(rows)} rows. Take some away first.")
    return Outcome(_shared(typed, rows, _evenly(die, len(rows))))


def add_row(form: Form, edit: Edit) -> Outcome:
    """The new row takes a face from the widest. If none has one to spare, the die grows."""
    typed = form.top.down(edit.at[:2])
    shares = widths(typed)
    if max(shares, default=0) > 1:
        shares = [*_narrowed(shares), 1]
    elif bigger := next((die for die in DICE if die > len(shares)), None):
        shares = _evenly(bigger, len(shares) + 1)
    else:
        raise PrintgenError(f"A table has at most {DICE[-1]} rows.")
    return Outcome(_shared(typed, typed["rows"].children, shares, added=(edit.text or "").strip()))


def remove_row(form: Form, edit: Edit) -> Outcome:
    typed = form.top.down(edit.at[:2])
    rows = [row for row in typed["rows"].children if row.way != edit.at]
    if not rows:
        raise PrintgenError("A table needs at least one row.")
    return Outcome([Change(edit.at, None), *_shared(typed, rows, _evenly(sum(widths(typed)), len(rows)))])


def widen_row(form: Form, edit: Edit) -> Outcome:
    """Makes a row likelier, with a face from the widest of the others."""
    typed = form.top.down(edit.at[:2])
    rows, shares = typed["rows"].children, widths(typed)
    index = next((index for index, row in enumerate(rows) if row.way == edit.at), None)
    if index is None or not can_widen(shares, index):
        raise PrintgenError("No other row has a face to spare. Choose a bigger die first.")
    others = _narrowed(shares[:index] + shares[index + 1 :])
    return Outcome(_shared(typed, rows, [*others[:index], shares[index] + 1, *others[index:]]))


def can_widen(shares: list[int], index: int) -> bool:
    return any(share > 1 for other, share in enumerate(shares) if other != index)


def _narrowed(shares: list[int]) -> list[int]:
    widest = max(reversed(range(len(shares))), key=shares.__getitem__)
    return [share - (index == widest) for index, share in enumerate(shares)]


def _shared(typed: Field, rows: list[Field], shares: list[int], added: str | None = None) -> list[Change]:
    """Gives the rows those numbers of faces. `added` is the text of one more row, at the end."""
    labels = [
        Row(last - share + 1, last, "", None, "").label for share, last in zip(shares, accumulate(shares), strict=True)
    ]
    way, changes = typed["rows"].way, [Change(typed["die"].way, f"d{sum(shares)}")] if shares else []
    if isinstance(typed["rows"].value, dict):
        changes.append(Change(way, Renamed({str(row.key): label for row, label in zip(rows, labels, strict=False)})))
    elif max(shares, default=0) > 1:
        changes.append(Change(way, {label: row.value for row, label in zip(rows, labels, strict=False)}))
    elif added is not None:
        return [*changes, Change((*way, len(rows)), added)]
    return changes if added is None else [*changes, Change((*way, labels[-1]), added)]

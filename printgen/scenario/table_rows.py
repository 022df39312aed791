"""Turns a table's rows, however they were written, into faces and their results."""

import re
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from typing import Any

from printgen.core import limits
from printgen.core.faces import spans_in
from printgen.core.findings import InvalidError
from printgen.core.model import unquoted
from printgen.core.problems import Code, InputError, Problem
from printgen.core.throws import parse_throw
from printgen.inputs.markdown_file import looks_like_markdown, markdown_sheets
from printgen.inputs.sheet import Row, Sheet, filled_rows
from printgen.inputs.spreadsheet import chosen_sheet, read_sheet
from printgen.inputs.tree import Map, Place, Seq, TreeStep, follow, planted
from printgen.scenario.gather import Gathering
from printgen.scenario.leading_faces import by_leading_faces
from printgen.scenario.table_headings import table_wanted
from printgen.scenario.table_mending import unwrapped, with_ranges_restored
from printgen.scenario.table_sheets import TableRow, TypedRows, rows_in
from printgen.scenario.table_weights import Sharing, typed_die

_EXAMPLE = "Give each row a line of its own, like this:\nrows:\n  1-3: Sunny\n  4-6: Drizzle"


def graft_tables(tables: Sequence[TreeStep], files: Gathering, roll_again: str) -> None:
    """Puts numbered rows into each table. `roll_again` is the text for faces that are left over."""
    for step in tables:
        for rows in follow(step.value, ("rows",)):
            with files.trying():
                try:
                    _graft(step.value, rows, files, roll_again)
                except InputError:
                    _stand_in(step.value, rows)
                    raise


def _stand_in(table: Map, rows: TreeStep) -> None:
    """Replaces rows that can't be read, so that they get no more errors about their faces."""
    for key in ("die", "dice"):
        for step in follow(table, (key,)):
            step.remove()
    rows.set(planted({"1-2": "?"}, rows.place))


def _graft(table: Map, step: TreeStep, files: Gathering, roll_again: str) -> None:
    if not (typed := _read(table, step, files)):
        return
    rows = typed.rows
    if not rows:
        raise InputError([step.place.error("This table has no rows.", _EXAMPLE, Code("no_rows"))])
    if len(rows) > limits.DIE_FACES:
        message = f"This table is past the limit of {limits.DIE_FACES} rows."
        code = Code("too_many", most=limits.DIE_FACES)
        raise InputError([step.place.error(message, "Split it into several tables.", code)])
    if typed.dice and not typed_die(table):
        table.put("die", typed.dice, step.place)
    die = typed_die(table)
    try:
        throw = parse_throw(die) if die else None
    except InvalidError:  # which the model explains
        die = throw = None
    sharing = Sharing(table, files.problems, roll_again)
    if any(row.weight is not None for row in rows):
        rows = sharing.by_weight(rows, throw)
    elif all(row.faces is None for row in rows):
        rows = by_leading_faces(rows, die, files.problems) or sharing.equally(rows, throw)
    step.set(_by_faces(sharing.on_real_dice(rows), step.place))


def _read(table: Map, step: TreeStep, files: Gathering) -> TypedRows | None:
    typed, name = step.value, str(table.lookup("name"))
    if typed is None:
        return None
    if isinstance(typed, Map):
        return TypedRows(list(_mapped(typed)))
    if isinstance(typed, Seq):
        return TypedRows(list(_listed(typed)))
    if "\n" in typed.strip():
        sheet = _pasted(typed, step.place, name, files.problems)
    elif re.fullmatch(r"\.[A-Za-z]+", PurePath(unquoted(typed)).suffix):
        sheet = read_sheet(typed, step.place, files.disk, files.problems, table_wanted(name))
        files.total_size.add(step.place, sum(len(row.cells) for row in sheet.rows))
    else:
        message = "These rows run together as one piece of text."
        raise InputError([step.place.error(message, _EXAMPLE)])
    sheet = unwrapped(with_ranges_restored(sheet, files.problems), files.problems)
    return rows_in(sheet, name, files.problems)


def _mapped(rows: Map) -> Iterator[TableRow]:
    """Rows under their faces. In braces, YAML splits `11,12: Bats` into an empty 11 and a 12."""
    waiting: list[str] = []
    keys = list(rows)
    for key, after in zip(keys, [*keys[1:], ""], strict=False):
        place = rows.places[key]
        together = rf"\b{re.escape(key)}, ?{re.escape(after)}"
        if rows[key] is None and after and re.search(together, place.text):
            waiting.append(key)
        else:
            yield _row(rows[key], place, ",".join([*waiting, key]))
            waiting = []


def _listed(items: Seq) -> Iterator[TableRow]:
    for item, place in zip(items, items.places, strict=True):
        if isinstance(item, Map) and item and all(map(spans_in, item)):
            yield from _mapped(item)
        else:
            yield _row(item, place)


def _row(result: Any, place: Place, faces: str | None = None) -> TableRow:
    if isinstance(result, Map) and any(isinstance(value, Seq) for value in result.values()):
        fix = "Make that list a table of its own."
        raise InputError([place.error("A row can't hold a list.", fix)])
    weight = None
    for step in follow(result, ("weight",)):
        weight = None if step.value is None else str(step.value)
        step.remove()
    return TableRow(result, place, faces, weight)


def _pasted(text: str, place: Place, name: str, problems: list[Problem]) -> Sheet:
    """Markdown, or a row on each line with a tab or a bar between its cells."""
    text = "\n" * place.line + text
    if looks_like_markdown(text) and (sheets := markdown_sheets(text, place.source)):
        return chosen_sheet(sheets, table_wanted(name), problems)
    rows = []
    for number, line in enumerate(text.split("\n"), 1):
        rows.append(Row(number, re.split(r"[\t|]", line.strip().strip("|"))))
    return Sheet(place.source, filled_rows(rows, place.source))


def _by_faces(rows: Sequence[TableRow], place: Place) -> Map:
    numbered, mistakes = Map(place), []
    for result, at, faces, _ in rows:
        if not faces:
            message = "This row has no faces, though others have."
            mistakes.append(at.error(message, "Give it some, as in 1-3.", Code("row_unnumbered")))
        elif faces in numbered:
            lines = f"line {numbered.places[faces].line} and line {at.line}"
            message, code = f"{faces} is given twice, on {lines}.", Code("faces_twice", faces=faces)
            mistakes.append(at.error(message, "Give each face to one row.", code))
        else:
            numbered[faces], numbered.places[faces] = result, at
    if mistakes:
        raise InputError(mistakes)
    return numbered

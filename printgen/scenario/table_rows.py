"""Turns a table's rows, however they were written, into faces and their results."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import PurePath
from typing import Any

from printgen.core import limits
from printgen.core.faces import spans_in
from printgen.core.findings import InvalidError
from printgen.core.model import plain, unquoted
from printgen.core.problems import InputError
from printgen.core.throws import parse_throw, throw_for
from printgen.inputs.markdown_file import markdown_sheets
from printgen.inputs.sheet import Row, Sheet, filled_rows
from printgen.inputs.spreadsheet import read_sheet
from printgen.inputs.tree import Map, Place, Seq, Step, follow, planted
from printgen.scenario.gather import Gathering
from printgen.scenario.leading_faces import are_led_by_faces, by_leading_faces
from printgen.scenario.table_headings import likeness
from printgen.scenario.table_sheets import Entry, SheetRows, rows_in
from printgen.scenario.table_weights import by_weight

_EXAMPLE = "Give each row a line of its own, like this:\nrows:\n  1-3: Sunny\n  4-6: Drizzle"


def graft_tables(tables: Sequence[Step], files: Gathering, roll_again: str) -> None:
    """`roll_again` is the text for the faces that weights leave over."""
    for step in tables:
        for rows in follow(step.value, ("rows",)):
            with files.trying():
                try:
                    _graft(step.value, rows, files, roll_again)
                except InputError:
                    _stand_in(step.value, rows)
                    raise


def _stand_in(table: Map, rows: Step) -> None:
    """Rows that can't be read get one error, and none about the faces that they would have had."""
    for key in ("die", "dice"):
        for step in follow(table, (key,)):
            step.remove()
    rows.set(planted({"1-2": "?"}, rows.place))


def is_numbered_plainly(table: Mapping[str, Any]) -> bool:
    """Whether a table, as typed, has one die, and rows that are a mapping or a list with one for each face."""
    typed = {plain(key): value for key, value in table.items()}
    rows, die = typed.get("rows") or {}, typed.get("dice") or typed.get("die")
    if not isinstance(rows, Mapping | list):
        return False
    for row in rows if isinstance(rows, list) else ():
        keys = [str(key) for key in row] if isinstance(row, Mapping) else []
        if any(spans_in(key) or plain(key) == "weight" for key in keys):
            return False
    if isinstance(rows, list) and are_led_by_faces([str(row) for row in rows], die):
        return False
    with suppress(InvalidError):
        throw = throw_for(die, map(str, rows) if isinstance(rows, Mapping) else ())
        return len(throw.dice) == 1 and list(throw.chances()) == list(range(1, throw.dice[0].die + 1))
    return True


def _graft(table: Map, rows: Step, files: Gathering, roll_again: str) -> None:
    if not (found := _read(table, rows, files)):
        return
    entries, die = found.entries, table.lookup("dice") or table.lookup("die")
    if not entries:
        raise InputError([rows.place.error("This table has no rows.", _EXAMPLE)])
    if len(entries) > limits.DIE_FACES:
        message = f"This table is past the limit of {limits.DIE_FACES} rows."
        raise InputError([rows.place.error(message, "Split it into several tables.")])
    if found.dice and not die:
        table.put("die", die := found.dice, rows.place)
    try:
        faces = list(parse_throw(die).chances()) if die else []
    except InvalidError:
        die, faces = None, []  # the model explains it
    if any(entry.weight is not None for entry in entries):
        entries = by_weight(table, entries, die, files.problems, roll_again)
    elif all(entry.faces is None for entry in entries):
        entries = by_leading_faces(entries, die, files.problems) or _in_turn(entries, faces)
    rows.set(_by_faces(entries, rows.place))


def _read(table: Map, rows: Step, files: Gathering) -> SheetRows | None:
    typed, name = rows.value, str(table.lookup("name"))
    if isinstance(typed, Map):
        return SheetRows(list(_mapped(typed)))
    if isinstance(typed, Seq):
        return SheetRows([entry for pair in zip(typed, typed.places, strict=True) for entry in _listed(*pair)])
    if typed is None:
        return None
    if "\n" in typed.strip():
        sheet = _pasted(typed, rows.place)
    elif re.fullmatch(r"\.[A-Za-z]+", PurePath(unquoted(typed)).suffix):
        sheet = read_sheet(typed, rows.place, files.disk, files.problems, likeness)
        files.total_size.add(rows.place, sum(len(row.cells) for row in sheet.rows))
    else:
        raise InputError([rows.place.error("These rows run together as one piece of text.", _EXAMPLE)])
    return rows_in(sheet, name, files.problems)


def _mapped(rows: Map) -> Iterator[Entry]:
    """Between braces, YAML splits `11,12: Bats` into an 11 with no result and a 12."""
    waiting: list[str] = []
    keys = list(rows)
    for key, after in zip(keys, [*keys[1:], None], strict=False):
        place = rows.places[key]
        if rows[key] is None and after and re.search(rf"\b{re.escape(key)}, ?{re.escape(after)}", place.text):
            waiting.append(key)
        else:
            yield _entry(rows[key], place, ",".join([*waiting, key]))
            waiting = []


def _listed(item: Any, place: Place) -> Iterator[Entry]:
    if isinstance(item, Map) and item and all(map(spans_in, item)):
        yield from _mapped(item)
    else:
        yield _entry(item, place)


def _entry(result: Any, place: Place, faces: str | None = None) -> Entry:
    if isinstance(result, Map) and any(isinstance(value, Seq) for value in result.values()):
        raise InputError([place.error("A row can't hold a list.", "Make that list a table of its own.")])
    weight = None
    for step in follow(result, ("weight",)):
        weight = None if step.value is None else str(step.value)
        step.remove()
    return Entry(result, place, faces, weight)


def _pasted(text: str, place: Place) -> Sheet:
    """A Markdown table, or a row on each line with a tab or a bar between its cells."""
    text = "\n" * place.line + text
    sheets = markdown_sheets(text, place.source)
    if len(sheets) > 1:
        raise InputError([place.error("There is more than one table here.", "Give each its own name and rows.")])
    lines = enumerate(text.split("\n"), 1)
    rows = (Row(number, re.split(r"[\t|]", line.strip().strip("|"))) for number, line in lines)
    return sheets[0] if sheets else Sheet(place.source, filled_rows(rows, place.source))


def _in_turn(entries: list[Entry], faces: Sequence[int]) -> list[Entry]:
    """A result for each face. Only a d66 of 66 rows, or a list of the wrong length, counts from 1 regardless."""
    numbers = faces if len(faces) >= len(entries) else range(1, len(entries) + 1)
    return [entry._replace(faces=str(face)) for entry, face in zip(entries, numbers, strict=False)]


def _by_faces(entries: Sequence[Entry], place: Place) -> Map:
    rows, mistakes = Map(place), []
    for result, at, faces, _ in entries:
        if not faces:
            mistakes.append(at.error("This row has no faces, though others have.", "Give it some, as in 1-3."))
        elif faces in rows:
            message = f"{faces} is given twice, on line {rows.places[faces].line} and line {at.line}."
            mistakes.append(at.error(message, "Give each face to one row."))
        else:
            rows[faces], rows.places[faces] = result, at
    if mistakes:
        raise InputError(mistakes)
    return rows

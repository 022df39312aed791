"""What each column of a deck's spreadsheet is, and saying so where the guess is wrong."""

import re
from contextlib import suppress
from typing import NamedTuple

from printgen.core.model import find, plain
from printgen.core.problems import InputError, PrintgenError
from printgen.decks.model import MOST_STATS, OwnCard
from printgen.inputs.headings import IGNORE, Columns, top_row
from printgen.inputs.spreadsheet import Wanted, read_sheet
from printgen.web.editor.changes import Change, Edit, Outcome
from printgen.web.editor.fields import Field
from printgen.web.editor.form import Form
from printgen.web.editor.wording import words

NUMBER = "number"
"""The choice that prints a column as a labelled number, which the file says under `stats`."""
_KEYS = [key for key in OwnCard.model_fields if key != "stats"]
_MOST_HEADINGS = 40
_SHORT_NUMBER = re.compile(r"[-+−]?\d{1,5}([.,]\d{1,2})?%?")


class Column(NamedTuple):
    """One column of a spreadsheet."""

    heading: str
    cells: list[str]
    """Those below the heading that are filled."""
    guess: str
    """What it is taken for, unless the family says otherwise."""
    choice: str | None
    """What the family has said that it is."""

    @property
    def holds_numbers(self) -> bool:
        """Whether it has only short numbers, which do more than count the rows."""
        counting = [str(number) for number in range(1, len(self.cells) + 1)]
        return self.cells != counting and all(map(_SHORT_NUMBER.fullmatch, self.cells))


def stat_names(deck: Field) -> list[str]:
    """The names of a deck's labelled numbers."""
    return [one.or_its("name").text for one in deck["stats"].children] or deck["stats"].names


def typed_stats(deck: Field) -> list[object]:
    """A deck's labelled numbers as a list, each as it was typed."""
    return [one.value for one in deck["stats"].children] or list(deck["stats"].names)


def choices(deck: Field) -> dict[str, Field]:
    """The entries under `columns` by their headings, whichever way round each was written."""
    entries = {}
    for entry in deck["columns"].children:
        is_heading_first = find(entry.text, [*_KEYS, IGNORE, *stat_names(deck)])
        entries[str(entry.key) if is_heading_first else entry.text] = entry
    return entries


def columns_of(form: Form, deck: Field, file: str) -> list[Column]:
    """The columns of a spreadsheet, read for this deck. There are none if it can't be read."""
    chosen = {}
    for heading, entry in choices(deck).items():
        key = entry.text if heading == entry.key else str(entry.key)
        chosen[heading] = find(key, [*_KEYS, IGNORE]) or NUMBER
    chosen |= dict.fromkeys(stat_names(deck), NUMBER)
    known = Columns(_KEYS, chosen, title=deck["name"].text)
    rows = []
    with suppress(InputError):
        wanted = Wanted(known.title, known.likeness)
        rows = read_sheet(file, form.top.value.place, form.version.disk, [], wanted).rows
    if not (top := known.heading_row(rows) or top_row(rows)):
        return []
    columns: dict[str, Column] = {}
    for at, heading in enumerate(top.cells[:_MOST_HEADINGS]):
        others = {other: key for other, key in chosen.items() if plain(other) != plain(heading)}
        guess = Columns(_KEYS, others, title=known.title).keys_of(top.cells).get(at, IGNORE)
        cells = [row.cell(at) for row in rows if row.line > top.line and row.cell(at)]
        choice = chosen.get(find(heading, chosen) or "")
        if heading:
            columns.setdefault(heading, Column(heading, cells, guess, choice))
    return list(columns.values())


def stale_choices(deck: Field, columns: list[Column]) -> dict[str, Field]:
    """The entries under `columns` whose heading the spreadsheet doesn't have."""
    headings = [column.heading for column in columns]
    return {name: entry for name, entry in choices(deck).items() if not find(name, headings)}


def fitted_stats(deck: Field, columns: list[Column]) -> list[object]:
    """A deck's labelled numbers for a new spreadsheet: those that it has, and its new ones."""
    headings = [column.heading for column in columns]
    named = zip(stat_names(deck), typed_stats(deck), strict=True)
    stats = [typed for name, typed in named if find(name, headings)]
    for column in columns:
        if column.guess == IGNORE and not column.choice and column.holds_numbers:
            stats.append(column.heading)
    return stats[:MOST_STATS]


def choose(form: Form, edit: Edit) -> Outcome:
    """Says what one column is."""
    deck, heading = form.top.down(edit.at[:2]), str(edit.at[-1])
    changes = []
    if earlier := find(heading, choices(deck)):
        changes.append(Change(choices(deck)[earlier].way, None))
    named = zip(stat_names(deck), typed_stats(deck), strict=True)
    stats = [typed for name, typed in named if plain(name) != plain(heading)]
    if edit.value == NUMBER:
        if len(stats) >= MOST_STATS:
            raise PrintgenError(words().decks("too_many_stats", most=MOST_STATS))
        stats.append(heading)
    elif edit.value:
        changes.append(Change(edit.at, edit.value))
    if len(stats) != len(stat_names(deck)):
        changes.append(Change(deck["stats"].way, stats or None))
    return Outcome(changes)

"""Finds a spreadsheet's row of headings, and which key each heading stands for."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from printgen.core.model import find, plain
from printgen.inputs.sheet import ROWS_SEARCHED, SURE, Row
from printgen.inputs.vocabulary import bare, bare_list, vocabulary
from printgen.inputs.yaml_text import inline

NAME = "name"
IGNORE = "ignore"
"""What `columns` calls a column that is not to be printed."""


@dataclass(frozen=True)
class Columns:
    """The columns that a list may have."""

    keys: Sequence[str]
    of: str = "cards"
    """The section of `vocabulary/headings.yaml` that has their usual headings."""
    chosen: Mapping[str, str] = field(default_factory=dict)
    """The family's `columns`: a key, a stat or IGNORE for a heading."""
    stats: Sequence[str] | None = None
    """Columns of the family's own, if this list can have any."""
    title: str = ""
    """What the list is called, which may well head its names."""
    naming: Sequence[str] = (NAME,)
    """A row needs one of these."""
    how_to_choose: str = "Add this line beside the one that names this file:\ncolumns: {columns}"

    @cached_property
    def _usual(self) -> dict[str, list[str]]:
        known = vocabulary("headings")[self.of]
        usual = {key: list(bare_list(known.get(key, key))) for key in self.keys}
        for words in usual.values():
            words += [f"card{word}" for word in words]
        usual[NAME] += filter(None, (title := bare(self.title), title.removesuffix("s")))
        return usual

    @cached_property
    def _chosen(self) -> dict[str, str]:
        stats = {plain(stat): stat for stat in self.stats or () if plain(stat) not in map(plain, self.keys)}
        return stats | {plain(heading): key for heading, key in self.chosen.items()}

    def keys_of(self, headings: Sequence[str], things: bool = True) -> dict[int, str]:
        """The key of each column that has one. With `things`, a word such as "Monster" may head the names."""
        found = {at: self._chosen[plain(text)] for at, text in enumerate(headings) if plain(text) in self._chosen}
        free = {at: bare(text) for at, text in enumerate(headings) if at not in found and text}
        for key, words in self._guesses[things]:
            matching = [at for at, word in free.items() if word in words]
            if matching and key not in found.values():
                best = min(matching, key=lambda at: (plain(headings[at]) not in words, words.index(free[at])))
                twins = [at for at in matching if plain(headings[at]) == plain(headings[best]) == plain(key)]
                takes_them_all = key == "text" and key not in words
                for at in matching if takes_them_all else (twins or [best]):
                    found[at] = key
                    del free[at]
        return dict(sorted(found.items()))

    @cached_property
    def _guesses(self) -> dict[bool, list[tuple[str, Sequence[str]]]]:
        return {things: list(self._in_order(things)) for things in (False, True)}

    def _in_order(self, things: bool) -> Iterator[tuple[str, Sequence[str]]]:
        """The surest first, so that no key takes a heading which is another's own name."""
        for stat in self.stats or ():
            yield stat, [bare(stat)]
        for key, words in self._usual.items():
            yield key, words[: words.index(bare(key)) + 1]
        for key, words in self._usual.items():
            yield key, words[words.index(bare(key)) + 1 :]
        if things:
            things_listed = bare_list(vocabulary("headings")["things"])
            yield NAME, [*(f"{thing}{NAME}" for thing in things_listed), *things_listed]

    def advice(self, heading: str, key: str) -> str:
        """What to type so that the heading stands for the key."""
        return self.how_to_choose.replace("{columns}", inline({**self.chosen, heading: key}))

    def is_guess(self, heading: str, key: str) -> bool:
        return plain(heading) != plain(key) and plain(heading) not in self._chosen

    def likeness(self, rows: Sequence[Row]) -> int:
        """How many columns the headings name, and more if one of them is "name" itself."""
        count, best = self._best(rows)
        return count + (SURE if best and find(NAME, best.cells) else 0)

    def heading_row(self, rows: Sequence[Row]) -> Row | None:
        return self._best(rows[:ROWS_SEARCHED])[1]

    def _best(self, rows: Sequence[Row]) -> tuple[int, Row | None]:
        """Without a column of names, a row is no row of headings. Nor is a title that names one by chance."""
        top, scored = top_row(rows), []
        for row in rows:
            keys = self.keys_of(row.cells, things=row is top and len(row.filled) > 1)
            names = [row.cells[at] for at, key in keys.items() if key in self.naming]
            is_sure = len(keys) > 1 or any(not self.is_guess(name, NAME) for name in names)
            is_near_the_top = row is top or (top and len(top.filled) == 1 and row in rows[:2])
            if names and (is_sure or is_near_the_top):
                scored.append((len(keys), is_sure, row))
        count, _, best = max(scored, key=lambda score: score[:2], default=(0, False, None))
        return count, best


def top_row(rows: Sequence[Row]) -> Row | None:
    """The first row that is as wide as the table, since titles are narrower."""
    widths = [len(row.filled) for row in rows]
    wide = sorted(width for width in widths if width > 1)
    usual = wide[(len(wide) - 1) // 2] if 2 * len(wide) >= len(widths) > 0 else 1
    return next((row for row, width in zip(rows, widths, strict=True) if width >= usual), None)

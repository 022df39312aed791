"""Finds a spreadsheet's row of headings, and which key each heading stands for."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar

from printgen.core.model import find, plain
from printgen.inputs.sheet import ROWS_SEARCHED, SURE, Row, follows_a_gap
from printgen.inputs.vocabulary import bare, bare_list, vocabulary, words_in
from printgen.inputs.yaml_text import inline

NAME = "name"
IGNORE = "ignore"
"""What `columns` calls a column that is not to be printed."""
_MOST_WORDS_IN_A_NAME = 4


@dataclass(frozen=True)
class Columns:
    """The columns that a list of cards may have."""

    section: ClassVar[str] = "cards"
    """The part of `vocabulary/headings.yaml` that has their usual headings."""
    naming: ClassVar[Sequence[str]] = (NAME,)
    """A row needs one of these keys."""
    may_be_called_name: ClassVar[bool] = True
    """Whether an entry may have a heading for its name, as a card may and a child won't."""

    keys: Sequence[str]
    chosen: Mapping[str, str] = field(default_factory=dict)
    """The family's `columns`: a key, a stat or IGNORE for a heading."""
    stats: Sequence[str] | None = None
    """Columns of the family's own, if this list can have any."""
    title: str = ""
    """What the list is called, which may well head its names."""
    how_to_choose: str = "Add this line beside the one that names this file:\ncolumns: {columns}"

    def keys_of(self, headings: Sequence[str], things: bool = True) -> dict[int, str]:
        """The key of each column that has one. With `things`, "Monster" may head the names."""
        found, free = {}, {}
        for at, heading in enumerate(headings):
            if plain(heading) in self._chosen:
                found[at] = self._chosen[plain(heading)]
            elif heading:
                free[at] = bare(heading)
        guesses = [*self._guesses, (NAME, self._things)] if things else self._guesses
        for key, words in guesses:
            ranks = {at: words.index(word) for at, word in free.items() if word in words}
            if ranks and key not in found.values():
                for at in _taken(key, words, ranks, headings):
                    found[at] = key
                    del free[at]
        return dict(sorted(found.items()))

    def keys_for(self, headings: Row, rows: Sequence[Row]) -> dict[int, str]:
        """The key of each column of a whole table. For cards, the headings alone decide."""
        return self.keys_of(headings.cells)

    @cached_property
    def _chosen(self) -> dict[str, str]:
        stats = {plain(stat): stat for stat in self.stats or () if not find(stat, self.keys)}
        return stats | {plain(heading): key for heading, key in self.chosen.items()}

    @cached_property
    def _guesses(self) -> list[tuple[str, list[str]]]:
        """Keys and their headings, surest first, so that no key takes another's own name."""
        known = vocabulary("headings")[self.section]
        surest = [(stat, [bare(stat)]) for stat in self.stats or ()]
        others = []
        for key in self._guessed_keys():
            words = list(bare_list(known.get(key, key)))
            words += [f"card{word}" for word in words]
            if key == NAME and (title := bare(self.title)):
                words += [title, title.removesuffix("s")]
            after_own = words.index(bare(key)) + 1
            surest.append((key, words[:after_own]))
            others.append((key, words[after_own:]))
        return surest + others

    def _guessed_keys(self) -> Iterator[str]:
        return iter(self.keys)

    @cached_property
    def _things(self) -> list[str]:
        things = bare_list(vocabulary("headings")["things"])
        return [*(f"{thing}{NAME}" for thing in things), *things]

    def advice(self, heading: str, key: str) -> str:
        """What to type so that the heading stands for the key."""
        return self.how_to_choose.replace("{columns}", inline({**self.chosen, heading: key}))

    def is_guess(self, heading: str, key: str) -> bool:
        """Whether a heading is only a usual word for its key, and so may mean something else."""
        return plain(heading) != plain(key) and not self.is_chosen(heading)

    def is_chosen(self, heading: str) -> bool:
        """Whether the family said what a heading stands for."""
        return plain(heading) in self._chosen

    def may_head_names(self, heading: str) -> bool:
        """Whether to suggest that a column with this unknown heading holds the names."""
        return bool(heading)

    def unheaded_names(self, rows: Sequence[Row]) -> tuple[list[int], list[Row]] | None:
        """The columns of names and the rows of a list with no headings, if they are clear."""
        if any(len(row.filled) != 1 for row in rows):
            return None
        return sorted({row.cells.index(row.filled[0]) for row in rows}), list(rows)

    def likeness(self, rows: Sequence[Row]) -> int:
        """How many columns the headings name, and more if one of them is "name" itself."""
        headings = self.heading_row(rows)
        if headings is None:
            return 0
        return len(self.keys_of(headings.cells)) + (SURE if find(NAME, headings.cells) else 0)

    def heading_row(self, rows: Sequence[Row]) -> Row | None:
        """The first row that heads a column of names, unless a later one heads more."""
        rows = rows[:ROWS_SEARCHED]
        top = top_row(rows)
        best, best_score = None, (0, False)
        for index, row in enumerate(rows):
            is_wide = len(row.filled) > 1
            keys = self.keys_of(row.cells, things=row is top and is_wide)
            names = [row.cells[at] for at, key in keys.items() if key in self.naming]
            is_exact = any(not self.is_guess(heading, NAME) for heading in names)
            is_sure = len(keys) > 1 or is_exact or not self.may_be_called_name
            is_near_the_top = row is top or (top and len(top.filled) == 1 and index < 2)
            if not names or not (is_sure or is_near_the_top):
                continue
            score = (len(keys), is_wide)
            is_as_good = score == best_score and is_sure
            if score > best_score or (is_as_good and self._was_title(best, rows, index)):
                best, best_score = row, score
        return best

    def _was_title(self, earlier: Row | None, rows: Sequence[Row], index: int) -> bool:
        """Whether a lone word such as "Cards" was only a title above the headings at `index`."""
        if earlier is None or len(earlier.filled) > 1 or not self.is_guess(earlier.filled[0], NAME):
            return False
        return rows[index - 1] is earlier or follows_a_gap(rows[index - 1], rows[index])


def _taken(key: str, words: list[str], ranks: dict[int, int], headings: Sequence[str]) -> list[int]:
    """The columns that a key takes, of those that have one of its words: usually just the best."""
    if key == "text" and key not in words:
        return list(ranks)
    best = min(ranks, key=lambda at: (plain(headings[at]) not in words, ranks[at]))
    twins = [at for at in ranks if plain(headings[at]) == plain(headings[best]) == plain(key)]
    return twins or [best]


def top_row(rows: Sequence[Row]) -> Row | None:
    """The first row that is as wide as the table, since titles are narrower."""
    wide = sorted(len(row.filled) for row in rows if len(row.filled) > 1)
    usual = 1
    if wide and 2 * len(wide) >= len(rows):
        usual = wide[(len(wide) - 1) // 2]
    return next((row for row in rows if len(row.filled) >= usual), None)


def looks_like_a_name(cell: str) -> bool:
    """Whether a cell is a few words, with no digit, address or colon."""
    return 0 < len(words_in(cell)) <= _MOST_WORDS_IN_A_NAME and not re.search(r"[\d@:]", cell)

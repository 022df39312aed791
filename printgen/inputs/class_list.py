"""Who the children of a class list are: which column names them, and which rows are children.

Nothing else decides this. A surname or a grown-up's name is printed only if `columns` asks for it.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from printgen.core.model import plain
from printgen.core.problems import Code, Problem
from printgen.inputs.headings import IGNORE, NAME, Columns, looks_like_a_name, top_row
from printgen.inputs.sheet import Row, Sheet
from printgen.inputs.tree import Map
from printgen.inputs.vocabulary import bare, bare_list, unbracketed, vocabulary, words_in

if TYPE_CHECKING:
    from printgen.inputs.listing import Listing

PLAYER = "player"
_PARTS = ("given", "full", "whole", "nickname", "doubtful")
"""The parts of a name that may be printed, the best first."""
_KNOWN = ("hero", "player", "child", "your", "surname", "and", "filler", *_PARTS)


class Meaning(NamedTuple):
    """What a heading such as "Child's first name" says of its column."""

    whose: str
    """hero, player, child, grown_up or unsaid."""
    part: str
    """surname, or one of `_PARTS`."""


_JUST_A_NAME = Meaning("unsaid", "whole")


class _FullName(NamedTuple):
    given: str
    surname: str


class Child(Map):
    """A row of a class list, or the character that it gives."""

    listed_as = ""
    """The name in full, if only part of it is printed. The hero is rolled by this."""
    key = ""
    """What the child is called under the list's `changes`."""


@cache
def _words(kind: str) -> frozenset[str]:
    return frozenset(bare_list(vocabulary("people")[kind]))


@lru_cache(maxsize=5_000)
def meaning_of(heading: str) -> Meaning | None:
    """Whose name a heading stands over, and which part of it. None if it is about anything else."""
    words = set(words_in(unbracketed(heading)))
    asides = set(words_in(heading))  # as in "Name (parent)"

    def first_of(*kinds: str) -> str:
        return next((kind for kind in kinds if asides & _words(kind)), "")

    whose = first_of("grown_up", "hero", "player", "child")
    part = first_of("given", "surname", "nickname", "doubtful")
    if first_of("and") or (not part and first_of("full")):
        part = "full"
    if whose == "grown_up" or (not whose and first_of("your")):
        return Meaning("grown_up", part or "whole")
    says_name = bool(first_of("given", "surname", "whole", "nickname", "doubtful"))
    others = words.difference(*map(_words, _KNOWN))
    if whose == "child" and says_name:  # as in "Name of the child who is coming"
        others &= _words("belongings")
    if others or not (whose or says_name):
        return None
    return Meaning(whose or "unsaid", part or "whole")


def people_columns(headings: dict[int, str], taken: Sequence[str]) -> dict[int, str]:
    """The columns of the hero's name and of their player, and IGNORE for the surnames beside them.

    `taken` has the keys that the family gave to other columns.
    """
    meanings = {at: meaning for at, text in headings.items() if (meaning := meaning_of(text))}

    def ranked(whose: str) -> list[int]:
        return [at for part in _PARTS for at in meanings if meanings[at] == (whose, part)]

    heroes, players, unsaid = ranked("hero"), ranked("player"), ranked("unsaid")
    # A form that asks for the child's name means the grown-up's by "Name".
    children = ranked("child") + unsaid
    if unsaid and meanings[children[0]].part == "doubtful":
        children.sort(key=lambda at: meanings[at].part != "given")  # "Nom" beside "Prénom"
    if players or PLAYER in taken:
        wanted = {NAME: heroes + unsaid + children, PLAYER: players}
    elif heroes or NAME in taken:
        wanted = {NAME: heroes, PLAYER: children}
    else:
        wanted = {NAME: children}
    keys = {columns[0]: key for key, columns in wanted.items() if columns and key not in taken}
    has_given_names = any(meanings[at].part == "given" for at in keys)
    for at, meaning in meanings.items():
        if meaning.part == "surname" or (has_given_names and meaning.part != "nickname"):
            keys.setdefault(at, IGNORE)
    return keys


@dataclass(frozen=True)
class ClassColumns(Columns):
    """The columns that a class list may have."""

    section: ClassVar[str] = "heroes"
    naming: ClassVar[Sequence[str]] = (NAME, PLAYER)
    may_be_called_name: ClassVar[bool] = False

    def keys_of(self, headings: Sequence[str], things: bool = True) -> dict[int, str]:
        """The key of each column that has one."""
        found = super().keys_of(headings, things=False)
        free = {at: heading for at, heading in enumerate(headings) if at not in found}
        found |= people_columns(free, list(found.values()))
        return dict(sorted(found.items()))

    def keys_for(self, headings: Row, rows: Sequence[Row]) -> dict[int, str]:
        """The key of each column, going by its cells too: "Student" may head numbers."""
        people = [at for at, heading in enumerate(headings.cells) if meaning_of(heading)]
        named = [at for at in people if _holds_names([row.cell(at) for row in rows])]
        cells = list(headings.cells)
        for at in set(people) - set(named):
            if self.is_guess(cells[at], NAME) and self.is_guess(cells[at], PLAYER):
                cells[at] = ""
        keys = self.keys_of(cells)
        return keys if set(keys.values()) & set(self.naming) else self.keys_of(headings.cells)

    def _guessed_keys(self) -> Iterator[str]:
        return (key for key in self.keys if key not in self.naming)

    def may_head_names(self, heading: str) -> bool:
        """Whether to suggest this column: never one of surnames, or of grown-ups."""
        return bool(heading) and meaning_of(heading) is None

    def unheaded_names(self, rows: Sequence[Row]) -> tuple[list[int], list[Row]] | None:
        """The one column of given names among numbers, dates and surnames in capitals."""
        top = top_row(rows)
        if top is None or any(map(meaning_of, top.cells)):
            return None
        rows = rows[rows.index(top) :]
        if len(rows) > 1 and not looks_like_a_name(top.filled[0]) and len(top.filled) == 1:
            is_title = all(looks_like_a_name(row.filled[0]) for row in rows[1:])
            rows = rows[is_title:]
        if alone := super().unheaded_names(rows):
            return alone
        shapes = [{_shape(row.cell(at)) for row in rows} - {""} for at in range(len(top.cells))]
        named = [at for at, shape in enumerate(shapes) if "name" in shape]
        if len(named) == 1 and all(len(shape) <= 1 for shape in shapes):
            return named, list(rows)
        return None


def _holds_names(cells: list[str]) -> bool:
    """Whether a column has anything but numbers, and words in small letters such as "elf"."""
    return not any(cells) or any(cell[:1].isalpha() and not cell.islower() for cell in cells)


def _shape(cell: str) -> str:
    if not cell:
        return ""
    return "name" if looks_like_a_name(cell) and len(cell) > 1 and not cell.isupper() else "other"


def children_in(
    sheet: Sheet,
    listing: "Listing",
    columns: ClassColumns,
    problems: list[Problem],
) -> list[Child]:
    """The entries that are children, each once, and called by their given names."""
    rows = {row.line: row for row in sheet.rows}
    headings = listing.heading_row.cells
    roles = [at for at, heading in enumerate(headings) if bare(heading) in _words("role")]
    children = []
    for entry in listing.entries:
        row = rows[entry.place.line]
        is_nobody = any(bare(entry.get(key, "")) in _words("nobody") for key in columns.naming)
        if is_nobody or any(bare(row.cell(at)) in _words("grown_up") for at in roles):
            problems.append(sheet.left_out(row, "is no child", "Delete it."))
            continue
        child = Child(entry.place)
        child.update(entry)
        child.places = entry.places
        children.append(child)
    if any(bare(heading) in _words("timestamp") for heading in headings):
        children = _latest_answers(sheet, listing, children, problems)
    for key in columns.naming:
        named = [child for child in children if key in child]
        _drop_surnames(named, key, _parts_of_names(named, key, listing, columns, problems))
    problems += _namesakes(children)
    return children


def _latest_answers(
    sheet: Sheet,
    listing: "Listing",
    children: Sequence[Child],
    problems: list[Problem],
) -> list[Child]:
    """A form's answers without those sent again. A given name alone may be two children."""
    rows = {row.line: row for row in sheet.rows}
    naming = [listing.headings.get(key) for key in ClassColumns.naming]
    headings = enumerate(listing.heading_row.cells)
    people = [at for at, heading in headings if meaning_of(heading) or heading in naming]
    latest: dict[object, Child] = {}
    for child in children:
        line = child.place.line
        names = words_in(" ".join(rows[line].cell(at) for at in people))
        who = tuple(names) if len(names) > 1 else line
        if earlier := latest.get(who):
            reason = f"was answered again for {child.get(PLAYER) or child[NAME]} on line {line}"
            problems.append(sheet.left_out(rows[earlier.place.line], reason, "Delete it."))
        latest[who] = child
    return list(latest.values())


def _parts_of_names(
    children: Sequence[Child],
    key: str,
    listing: "Listing",
    columns: ClassColumns,
    problems: list[Problem],
) -> list[_FullName]:
    """Each child's given name and surname, if a column has both. Otherwise there are none."""
    heading = listing.headings.get(key) or key
    meaning = meaning_of(heading) or _JUST_A_NAME
    if meaning.whose == "hero":
        return []
    names = [_surname_first(child[key]) for child in children]
    if all(name.surname for name in names):
        return names
    if columns.is_chosen(heading) or not _heads_full_names(heading, meaning, listing):
        return []
    names = [_surname_last(child[key]) for child in children]
    if meaning == _JUST_A_NAME:
        for at, child in enumerate(children):
            if _sounds_like_a_hero(child[key]):
                names[at] = _FullName(child[key], "")
    shortened = [at for at, name in enumerate(names) if name.surname]
    if 2 * len(shortened) <= len(names):
        return []
    child, given = children[shortened[0]], names[shortened[0]].given
    message = f'Surnames are left out, so "{child[key]}" is called "{given}".'
    fix = f"To print the names whole, say so. {columns.advice(heading, key)}"
    if meaning == _JUST_A_NAME:
        fix = 'If these are the names of heroes, head their column "Hero".'
    code = Code("surnames_left_out", name=child[key], given=given)
    problems.append(child.place.warning(message, fix, code))
    return names


def _heads_full_names(heading: str, meaning: Meaning, listing: "Listing") -> bool:
    """Whether a column may have given names and then surnames."""
    others = filter(None, map(meaning_of, listing.heading_row.cells))
    if any(other.part == "surname" for other in others):
        return False
    first, *rest = words_in(heading)
    is_before_given = first in _words("whole") and not _words("given").isdisjoint(rest)
    if is_before_given or first in _words("surname") | _words("doubtful"):
        return False  # as in "Nom et prénom", where the surname comes first
    if meaning == _JUST_A_NAME:
        return PLAYER not in listing.headings  # beside a player's name, it is the hero's
    is_of_a_child = meaning.whose in ("child", "player")
    return meaning.part == "full" or (is_of_a_child and meaning.part == "whole")


def _sounds_like_a_hero(name: str) -> bool:
    """Whether a name is one like "Captain Comet", "Ida the Brave" or "Moth Girl"."""
    first, *rest = words_in(name) or [""]
    return first in _words("hero_title") or not _words("hero_word").isdisjoint([first, *rest])


def _drop_surnames(children: Sequence[Child], key: str, names: Sequence[_FullName]) -> None:
    """Leaves the given names, and adds initials where two children would be called the same."""
    for child, name in zip(children, names, strict=False):
        if key == NAME or NAME not in child:
            child.listed_as = " ".join(unicodedata.normalize("NFC", child[key]).split())
        child[key] = name.given
        others = [other.surname for other in set(names) - {name} if other.given == name.given]
        if others and name.surname:
            child[key] += f" {_initials(name.surname, others)}."


def _initials(surname: str, others: Sequence[str]) -> str:
    """The fewest first letters that no other surname begins with. They are never all of it."""
    for length in range(1, len(surname)):
        if not any(other.startswith(surname[:length]) for other in others):
            return surname[:length]
    return surname[0]


def _surname_first(cell: str) -> _FullName:
    """The parts of "Quill, Mabel" or "QUILL Mabel". Any other cell has no surname."""
    surname, comma, given = cell.partition(",")
    if comma and given.strip()[:1].isupper():
        return _FullName(given.strip(), surname)
    capitals = [word for word in cell.split() if word.isupper() and len(bare(word)) > 2]
    others = [word for word in cell.split() if word not in capitals]
    return _FullName(" ".join(others), " ".join(capitals)) if others else _FullName(cell, "")


def _surname_last(cell: str) -> _FullName:
    """The parts of "Mabel Quill". An initial, as in "Mabel Q.", stays with the given name."""
    given, *others = cell.split()
    if not others or len(bare(others[-1])) < 2:
        return _FullName(cell, "")
    return _FullName(given, others[-1])


def _namesakes(entries: Sequence[Map]) -> Iterator[Problem]:
    first: dict[tuple[str, str], Map] = {}
    for entry in entries:
        who = plain(entry.get(NAME, "")), plain(entry.get(PLAYER, ""))
        earlier = first.setdefault(who, entry)
        name = entry.get(NAME) or entry[PLAYER]
        if earlier is not entry and plain(name) != "random":
            message = f"{name} is on line {earlier.place.line} too, and gets a sheet for each."
            fix = "Delete one row or, for two children, add an initial."
            yield entry.place.warning(message, fix, Code("child_twice", name=name))

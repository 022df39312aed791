"""Puts the cards of a spreadsheet into a scenario's tree, as if they had been typed there."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from pydantic import ValidationError

from printgen.core.findings import closest, suggestion
from printgen.core.model import Model, as_list, find, plain
from printgen.core.problems import Code, InputError, Problem
from printgen.inputs.disk import Disk
from printgen.inputs.headings import IGNORE, NAME, Columns
from printgen.inputs.hues import hue_named
from printgen.inputs.number_formats import as_whole_number
from printgen.inputs.sheet import Sheet
from printgen.inputs.size import TotalSize
from printgen.inputs.spreadsheet import Wanted, read_sheet
from printgen.inputs.tree import Map, Place, Seq, TreeStep, follow
from printgen.inputs.yaml_text import inline

if TYPE_CHECKING:
    from printgen.inputs.listing import Listing

STATS = "stats"
_COPIES = re.compile(r"[x×]? ?(\d+)(?:[.,]00?)? ?(?:×|[^\W\d]*\.?)", re.IGNORECASE)
_NOTHING = ("", "n/a")
"""What people put in a cell that is empty on purpose. A dash is "" once it is plain."""
_REFUSED = {"copies": "it is no number of copies.", "colour": "it is no colour that a card can be."}
_FILE_NAME = re.compile(r"\.[a-z]\w{1,3}$|[/\\]", re.IGNORECASE)


@dataclass
class Spreadsheets:
    """Reads lists for one game night."""

    disk: Disk
    problems: list[Problem]
    total_size: TotalSize
    pasted: dict[str, bytes] = field(default_factory=dict)
    """The pictures inside workbooks, by what stands for their file in the tree."""

    def chosen_columns(self, section: Map, keys: Sequence[str]) -> dict[str, str]:
        """The key for each heading under `columns`, which may be written either way round.

        It is taken out of the section, since none of it is printed.
        """
        chosen, known = {}, [*keys, IGNORE]
        for step in follow(section, ("columns",)):
            if not isinstance(step.value, Map):
                break
            for heading, key in step.value.items():
                if found := find(key, known):
                    chosen[heading] = found
                elif isinstance(key, str) and (found := find(heading, known)):
                    chosen[key] = found
                else:
                    message = f'"{key}" is not something that a column can be.'
                    place = step.value.places[heading]
                    self.problems.append(place.error(message, suggestion(str(key), known)))
            step.remove()
        return chosen

    def read(self, typed: str, named_at: Place, columns: Columns) -> tuple[Sheet, "Listing"]:
        """The sheet of the file with that name, and its entries. A note's lists make one."""
        from printgen.inputs.listing import read_listing

        wanted = Wanted(columns.title, columns.likeness)
        sheet = read_sheet(typed, named_at, self.disk, self.problems, wanted)
        return sheet, read_listing(sheet, columns, self.problems, self.total_size)

    def graft_cards(self, step: TreeStep, card: type[Model]) -> None:
        """Puts cards at `step`, which leads to a list of them or to a spreadsheet's name."""
        keys = [key for key in card.model_fields if key != STATS]
        stats = _stat_names(step.parent) if STATS in card.model_fields else None
        chosen = self.chosen_columns(step.parent, [*keys, *(stats or ())])
        title = str(step.parent.lookup(NAME) or "")
        columns = Columns(keys, chosen=chosen, stats=stats, title=title)
        if isinstance(step.value, str):
            file = step.value
            step.set(Seq(step.place))  # which stays if the file can't be read
            sheet, listing = self.read(file, step.place, columns)
            step.set(self._cards(sheet, listing, columns, card))
        elif isinstance(step.value, Seq) and (stats is not None or chosen):
            for entry in step.value:
                if isinstance(entry, Map):
                    self._understand(entry, columns)

    def _cards(self, sheet: Sheet, listing: "Listing", columns: Columns, card: type[Model]) -> Seq:
        pictures = dict(sheet.pictures)
        for entry in listing.entries:
            _tidy(entry)
            for key in ("copies", "colour", "picture"):
                heading = listing.headings.get(key, key)
                if key in entry and columns.is_guess(heading, key):
                    self._drop_if_unfit(entry, key, heading, card)
            line = entry.place.line
            if line in pictures and "picture" not in entry:
                name = unicodedata.normalize("NFC", f"{sheet.source.path}, row {line}")
                entry.put("picture", name, entry.place)
                self.pasted[name] = pictures.pop(line)
            _gather_stats(entry, columns, listing.headings)
        for line in pictures:
            message = "The picture that is pasted here was left out."
            fix = "Move it to the row of a card that has no picture."
            self.problems.append(sheet.warning(line, message, fix, Code("pasted_picture")))
        return listing.entries

    def _drop_if_unfit(self, entry: Map, key: str, heading: str, card: type[Model]) -> None:
        """A column with a usual heading may mean something else, so it can't stop a build."""
        if trouble := self._trouble(entry, key, card):
            cell = entry.pop(key)[:60]
            message = f'"{cell}" under "{heading}" was left out: {trouble}'
            fix = f"Change it, or leave out the column with:\ncolumns: {inline({heading: IGNORE})}"
            code = Code("cell_left_out", text=cell, heading=heading)
            self.problems.append(entry.place.warning(message, fix, code))

    def _trouble(self, entry: Map, key: str, card: type[Model]) -> str:
        """Why a cell won't do for its key. Empty if it will."""
        try:
            card.model_validate({NAME: NAME, key: entry[key]})
            if key == "picture" and not self.disk.find(entry[key], entry.place).is_file():
                return "there is no such file."
        except ValidationError:
            return _REFUSED.get(key, "")
        except (InputError, OSError):
            return "a picture must be a file on this computer."
        return ""

    def _understand(self, entry: Map, columns: Columns) -> None:
        """Renames the keys of a typed card, which may have the same headings as a row."""
        typed = [key for key in entry if plain(key) != STATS]
        keys = columns.keys_of(typed)
        for at, key in enumerate(typed):
            meant, step = keys.get(at), TreeStep(entry, key)
            if meant and plain(meant) != plain(key) and entry.lookup(meant) is None:
                if meant != IGNORE:
                    entry.put(meant, step.value, step.place)
                step.remove()
            elif not meant and step.value and columns.stats is not None:
                self._suggest_a_stat(step, columns.keys, columns.stats)
        _gather_stats(entry, columns, {})

    def _suggest_a_stat(self, step: TreeStep, keys: Sequence[str], stats: Sequence[str]) -> None:
        """Explains an unknown key. A slip for a known one is left for the model."""
        if not closest(step.key, keys, 0.75):
            message = f'"{step.key}" is not a setting of a card.'
            fix = "To print it as a labelled number, give the deck this line:"
            fix += f"\nstats: {inline([*stats, step.key])}"
            self.problems.append(step.place.error(message, fix))
            step.remove()


def _stat_names(deck: Map) -> list[str]:
    stats = as_list(deck.lookup(STATS))
    if not isinstance(stats, list):
        return []
    names = [stat.lookup(NAME) if isinstance(stat, Map) else stat for stat in stats]
    return [name for name in names if isinstance(name, str)]


def _tidy(entry: Map) -> None:
    """Forgives "x3", "Gold", a dash for nothing, and a picture and an icon changing places."""
    if copies := _COPIES.fullmatch(as_whole_number(entry.get("copies", ""))):
        entry["copies"] = copies[1]
    for key in ("colour", "picture", "icon", "kind"):
        if plain(entry.get(key, key)) in _NOTHING:
            del entry[key]
    if "colour" in entry:
        entry["colour"] = hue_named(entry["colour"]) or entry["colour"]
    if _FILE_NAME.search(entry.get("icon", "")) and "picture" not in entry:
        entry.put("picture", entry.pop("icon"), entry.place)
    elif "picture" in entry and "icon" not in entry and not re.search(r"[\w.?-]", entry["picture"]):
        entry.put("icon", entry.pop("picture"), entry.place)


def _gather_stats(entry: Map, columns: Columns, headings: dict[str, str]) -> None:
    """Moves a card's labelled numbers under `stats`, spelled as their headings are."""
    for stat in columns.stats or ():
        for step in () if find(stat, columns.keys) else follow(entry, (stat,)):
            if entry.lookup(STATS) is None:
                entry.put(STATS, Map(entry.place), entry.place)
            if isinstance(stats := entry.lookup(STATS), Map):
                if step.value:
                    stats.put(find(stat, headings.values()) or stat, step.value, step.place)
                step.remove()

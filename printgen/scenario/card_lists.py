"""Puts the cards of a spreadsheet into a scenario's tree, as if they had been typed there."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import ValidationError

from printgen.core.findings import closest, suggestion
from printgen.core.model import Model, as_list, find, plain
from printgen.core.problems import InputError, Problem
from printgen.inputs.disk import Disk
from printgen.inputs.headings import IGNORE, NAME, Columns
from printgen.inputs.hues import hue_named
from printgen.inputs.sheet import Sheet
from printgen.inputs.size import TotalSize
from printgen.inputs.spreadsheet import read_sheet
from printgen.inputs.tree import Map, Place, Seq, Step, follow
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
        """Takes `columns` out of the section, since none of it is printed. It may be written either way round."""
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
                    self.problems.append(step.value.places[heading].error(message, suggestion(str(key), known)))
            step.remove()
        return chosen

    def read(self, typed: str, named_at: Place, columns: Columns) -> tuple[Sheet, "Listing"]:
        from printgen.inputs.listing import read_listing

        sheet = read_sheet(typed, named_at, self.disk, self.problems, columns.likeness)
        return sheet, read_listing(sheet, columns, self.problems, self.total_size)

    def graft_cards(self, step: Step, card: type[Model]) -> None:
        """`step` leads to a list of cards, or to the name of a spreadsheet of them."""
        keys = [key for key in card.model_fields if key != STATS]
        stats = _stat_names(step.parent) if STATS in card.model_fields else None
        chosen = self.chosen_columns(step.parent, [*keys, *(stats or ())])
        columns = Columns(keys, chosen=chosen, stats=stats, title=str(step.parent.lookup(NAME) or ""))
        if isinstance(step.value, str):
            file = step.value
            step.set(Seq(step.place))  # which stays if the file can't be read
            step.set(self._cards(*self.read(file, step.place, columns), columns, card))
        elif isinstance(step.value, Seq):
            for entry in step.value:
                if isinstance(entry, Map) and (stats is not None or chosen):
                    self._understand(entry, columns)

    def _cards(self, sheet: Sheet, listing: "Listing", columns: Columns, card: type[Model]) -> Seq:
        guessed = {key: heading for key, heading in listing.headings.items() if columns.is_guess(heading, key)}
        pictures = dict(sheet.pictures)
        for entry in listing.entries:
            _tidy(entry)
            for key in ("copies", "colour", "picture"):
                if key in entry and key in guessed and (trouble := self._trouble(entry, key, card)):
                    message = f'"{entry.pop(key)[:60]}" under "{guessed[key]}" was left out: {trouble}'
                    fix = f"Change it, or leave out the column with:\ncolumns: {inline({guessed[key]: IGNORE})}"
                    self.problems.append(entry.place.warning(message, fix))
            if entry.place.line in pictures and "picture" not in entry:
                name = unicodedata.normalize("NFC", f"{sheet.source.path}, row {entry.place.line}")
                entry.put("picture", name, entry.place)
                self.pasted[name] = pictures.pop(entry.place.line)
            _gather_stats(entry, columns, listing.headings)
        for line in pictures:
            message = "The picture that is pasted here was left out."
            self.problems.append(sheet.warning(line, message, "Move it to the row of a card that has no picture."))
        return listing.entries

    def _trouble(self, entry: Map, key: str, card: type[Model]) -> str:
        """A column with a usual heading may have been meant for something else, so it can't stop a build."""
        try:
            card.model_validate({NAME: NAME, key: entry[key]})
            if key == "picture":
                path: Path = self.disk.find(entry[key], entry.place)
                return "" if path.is_file() else "there is no such file."
        except ValidationError:
            return _REFUSED.get(key, "")
        except (InputError, OSError):
            return "a picture must be a file on this computer."
        return ""

    def _understand(self, entry: Map, columns: Columns) -> None:
        """A typed card may have the same headings as a row."""
        typed = [key for key in entry if plain(key) != STATS]
        keys = columns.keys_of(typed)
        for at, key in enumerate(typed):
            meant, step = keys.get(at), Step(entry, key)
            if meant and plain(meant) != plain(key) and entry.lookup(meant) is None:
                if meant != IGNORE:
                    entry.put(meant, step.value, step.place)
                step.remove()
            elif not meant and columns.stats is not None and step.value and not closest(key, columns.keys, 0.75):
                stats = inline([*columns.stats, key])
                fix = f"To print it as a labelled number, give the deck this line:\nstats: {stats}"
                self.problems.append(step.place.error(f'"{key}" is not a setting of a card.', fix))
                step.remove()
        _gather_stats(entry, columns, {})


def _stat_names(deck: Map) -> list[str]:
    stats = as_list(deck.lookup(STATS))
    names = (stat.lookup(NAME) if isinstance(stat, Map) else stat for stat in stats) if isinstance(stats, list) else ()
    return [name for name in names if isinstance(name, str)]


def _tidy(entry: Map) -> None:
    """Forgives "x3", "Gold" and a dash for nothing, and a picture and an icon in each other's column."""
    if copies := _COPIES.fullmatch(entry.get("copies", "")):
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
    """Moves them under `stats`, spelled as their headings are."""
    for stat in columns.stats or ():
        for step in () if find(stat, columns.keys) else follow(entry, (stat,)):
            if entry.lookup(STATS) is None:
                entry.put(STATS, Map(entry.place), entry.place)
            if isinstance(stats := entry.lookup(STATS), Map):
                if step.value:
                    stats.put(find(stat, headings.values()) or stat, step.value, step.place)
                step.remove()

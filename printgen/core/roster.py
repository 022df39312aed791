"""How a row of a class list becomes a character."""

import re
from collections.abc import Mapping, Sequence
from typing import Generic, TypeVar

from printgen.core.appearance import Appearance
from printgen.core.game import AnyRolePlayingGame
from printgen.core.model import RANDOM, plain

APPEARANCE = tuple(Appearance.model_fields)
GameT = TypeVar("GameT", bound=AnyRolePlayingGame)
_LEVELLED = re.compile(r"(.+?)(?: ?[:=] ?(.+)| ?\((.+)\)| \+?(d?\d+))", re.IGNORECASE)


class Roster(Generic[GameT]):
    """Each cell is the key that heads it. A game whose keys hold more than a word or a list says how to read them."""

    without_column: tuple[str, ...] = ()
    """The keys of a character that a class list can't give."""

    def __init__(self, game: GameT) -> None:
        self.game = game

    def parts(self) -> Sequence[str]:
        """Headings for the parts of a key, such as each attribute."""
        return ()

    def read(self, cells: dict[str, object]) -> dict[str, object]:
        """The keys of a character file. It may change `cells`, in which only text comes from the spreadsheet."""
        return cells

    def character(self, cells: Mapping[str, object]) -> dict[str, object]:
        """Whatever the row leaves out is random."""
        keys = dict(cells)
        if chosen := taken_out(keys, APPEARANCE):
            shared = keys.get("appearance")
            keys["appearance"] = {"wears": RANDOM, **(shared if isinstance(shared, dict) else {}), **chosen}
        return {"appearance": RANDOM, **self.game.surprise(), **self.read(keys)}


def taken_out(cells: dict[str, object], parts: Sequence[str]) -> dict[str, object]:
    return {part: cells.pop(part) for part in parts if part in cells}


def name_and_level(text: str) -> tuple[str, str]:
    """From "Art 2", "Art: 2" or "Art (2)". The level of a bare name is random."""
    text = " ".join(text.split())
    found = _LEVELLED.fullmatch(text)
    return (found[1], "".join(found.groups("")[1:])) if found else (text, RANDOM)


def levels(cell: object) -> object:
    """A cell such as "Art 2, Hide" as names with their levels."""
    if not isinstance(cell, str) or plain(cell) in (RANDOM, "none"):
        return cell
    return dict(name_and_level(item) for item in re.split("[,;\n]", cell) if item.strip())

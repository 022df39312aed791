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
    """Reads a row for one game, which explains any key that is more than a word or a list."""

    without_column: tuple[str, ...] = ()
    """The keys of a character that a class list can't give."""

    def __init__(self, game: GameT) -> None:
        self.game = game

    def parts(self) -> Sequence[str]:
        """Headings for the parts of a key, such as each attribute."""
        return ()

    def read(self, cells: dict[str, object]) -> dict[str, object]:
        """The keys of a character file. It may change `cells`, whose text is the spreadsheet's."""
        return cells

    def character(self, cells: Mapping[str, object]) -> dict[str, object]:
        """The keys of a row's character. What it leaves out is random, but for the child's age."""
        keys = dict(cells)
        if chosen := taken_out(keys, APPEARANCE):
            shared = keys.get("appearance")
            for_everyone = shared if isinstance(shared, dict) else {}
            keys["appearance"] = {"wears": RANDOM, **for_everyone, **chosen}
        rolled = {"appearance": RANDOM, **self.game.surprise()}
        if plain(keys.get("stage")) != RANDOM:  # which asks for a hero of any age
            rolled.pop("age", None)
        return rolled | self.read(keys)


def taken_out(cells: dict[str, object], parts: Sequence[str]) -> dict[str, object]:
    """The cells with these keys, which are removed from `cells`."""
    return {part: cells.pop(part) for part in parts if part in cells}


def name_and_level(text: str) -> tuple[str, str]:
    """The two parts of "Art 2", "Art: 2" or "Art (2)". The level of a bare name is random."""
    text = " ".join(text.split())
    found = _LEVELLED.fullmatch(text)
    return (found[1], "".join(found.groups("")[1:])) if found else (text, RANDOM)


def levels(cell: object) -> object:
    """A cell such as "Art 2, Hide" as names with their levels."""
    if not isinstance(cell, str) or plain(cell) in (RANDOM, "none"):
        return cell
    return dict(name_and_level(item) for item in re.split("[,;\n]", cell) if item.strip())

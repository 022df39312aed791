"""What the browser asks for, and the changes to the files that come of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pydantic import BaseModel, Field, JsonValue

from printgen.core import limits
from printgen.core.findings import Keys
from printgen.web.editor.identities import Address


class Request(BaseModel):
    """One use of one control, as a page sends it."""

    do: str = "set"
    at: Address = Field((), max_length=limits.NESTING)
    value: JsonValue = None
    """What the page was given to send back."""
    text: str | None = None
    """What was typed, or the die or the room that is in hand."""
    label: str = ""
    """What the page calls the control, or the thing that it takes away."""

    tab: str = Field("", max_length=limits.NAME_LETTERS)
    number: int = 0
    """A tab counts its requests, so one that comes again, or late, is known."""
    since: int = 0
    """The serial of the last step that was made before the tab opened."""
    revision: str | None = None
    """Of the files that the page was showing."""
    run: str = ""
    """The same for all the typing in one visit to a box, and for all the choices in one group of options."""
    was: JsonValue = None
    """What the control showed before."""


class Edit(NamedTuple):
    """A request, once the way to its field has been found."""

    at: Keys
    value: JsonValue = None
    text: str | None = None
    label: str = ""

    @property
    def values(self) -> Mapping[str, JsonValue]:
        return self.value if isinstance(self.value, dict) else {}


class Renamed(dict[str, str]):
    """In place of a map's new value: new names for its keys, which keep their order and their comments."""


class Keyed(dict[str, object]):
    """A list's new value, in which its items, in the same order, have been given keys."""


class Swapped(NamedTuple):
    """In place of a new value for a list or a map: two entries that change places, with their comments."""

    one: str | int
    other: str | int


class Change(NamedTuple):
    at: Keys
    value: object
    """None removes the entry."""


@dataclass(frozen=True)
class Outcome:
    changes: Sequence[Change] = ()
    item: int | None = None
    """The hero, card or table to show next, if it is another."""
    is_new: bool = False
    """Whether that one has just been added, and wants a name."""
    said: str = ""
    """What went, or else changed out of sight. It is shown with Undo beside it."""
    corners: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    """For a grid that has grown or shrunk, the lasting row and column of what is now its first square."""


def changes_under(at: Keys, values: Mapping[str, object]) -> list[Change]:
    return [Change((*at, key), value) for key, value in values.items()]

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
    """The revision of the files that the page was showing."""
    run: str = ""
    """A name shared by all the typing in one visit to a box, or the choices in one group."""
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
        """The value's parts, if the control was given several."""
        return self.value if isinstance(self.value, dict) else {}


class Renamed(dict[str, str]):
    """A change to a map that renames its keys, which keep their order and their comments."""


class Keyed(dict[str, object]):
    """A change that turns a list into a map of the same items, in the same order."""


class Swapped(NamedTuple):
    """A change to a list or a map in which two entries change places, with their comments."""

    one: str | int
    other: str | int


class Change(NamedTuple):
    """A new value for one place in the files."""

    at: Keys
    value: object
    """None removes the entry."""


@dataclass(frozen=True)
class Outcome:
    """What an action comes to: its changes, and what the page should do next."""

    changes: Sequence[Change] = ()
    item: int | None = None
    """The hero, card or table to show next, if it is another."""
    is_new: bool = False
    """Whether that one has just been added, and wants a name."""
    said: str = ""
    """What went, or else changed out of sight. It is shown with Undo beside it."""
    corners: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    """The lasting row and column of the first square of each grid that has grown or shrunk."""
    put_away: Mapping[str, object] = field(default_factory=dict)
    """Values to keep for later, by the id of their field. None drops one."""


def changes_under(at: Keys, values: Mapping[str, object]) -> list[Change]:
    """A change for each of these keys of the map at `at`."""
    return [Change((*at, key), value) for key, value in values.items()]

"""The steps that can be undone and redone, and what else a draft remembers about its tabs."""

import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, JsonValue

from printgen.web.editor.identities import Address
from printgen.web.editor.version import Version

MOST_STEPS = 100
_MOST_BYTES = 2_000_000

Page = tuple[str, str]
"""One of the editor's steps, and the item that is open in it."""


class Deed(BaseModel):
    """What a step was, and which tab made it."""

    serial: int
    label: str = ""
    tab: str = ""
    page: Page = ("", "")
    run: str = ""
    first: list[JsonValue] = []
    """The option that was chosen before the run began, if that is known."""


class UndoStep(NamedTuple):
    """One step of a history."""

    deed: Deed
    version: Version
    """What taking it back, or making it again, brings."""


class Receipt(BaseModel):
    """The answer to a request. A tab's latest is kept, in case the request is sent again."""

    number: int = 0
    said: str = ""
    trouble: str = ""
    offer: tuple[str, int] | None = None
    """The undoing or redoing to offer beside the message, and the serial of its step."""
    file: str | None = None
    step: str | None = None
    item: str | None = None
    """Where to go next, if anywhere."""
    is_new: bool = False


class SetAside(BaseModel):
    """Words that a clash between two tabs left with no place, until the parent has seen them."""

    id: str
    at: Address
    label: str
    text: str
    is_homeless: bool
    """Whether their field was taken away. Otherwise, it was typed over."""


@dataclass
class History:
    """The steps that led to a draft, and those that have been undone."""

    done: list[UndoStep] = field(default_factory=list)
    undone: list[UndoStep] = field(default_factory=list)

    @property
    def serial(self) -> int:
        """The serial of the newest step."""
        return max((step.deed.serial for step in (*self.done, *self.undone)), default=0)

    def next_serial(self) -> int:
        """A serial from the clock, so that they go on rising after a history is dropped."""
        return max(self.serial + 1, time.time_ns() // 1_000_000)

    def add(self, deed: Deed, before: Version) -> None:
        """Records a step. The oldest go, to keep within a number and a size."""
        self.undone.clear()
        self.done = [*self.done, UndoStep(deed, before)][-MOST_STEPS:]
        size = sum(map(len, before.files.values()))
        del self.done[: -max(1, _MOST_BYTES // max(size, 1))]

    def run_of(self, tab: str, run: str) -> UndoStep | None:
        """The last step, if it belongs to this run of this tab."""
        if not run or not self.done or self.undone:
            return None
        last = self.done[-1]
        return last if (last.deed.tab, last.deed.run) == (tab, run) else None

    def turn(self, source: list[UndoStep], now: Version) -> UndoStep:
        """Undoes the last of `done`, or redoes the last of `undone`."""
        step = source.pop()
        other = self.undone if source is self.done else self.done
        other.append(UndoStep(step.deed.model_copy(update={"run": ""}), now))
        return step

    def moved_to(self, path: Path) -> "History":
        """The same steps, for a game night whose file has been given another name."""
        done = [UndoStep(deed, version.moved_to(path)) for deed, version in self.done]
        undone = [UndoStep(deed, version.moved_to(path)) for deed, version in self.undone]
        return History(done, undone)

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


class Deed(BaseModel):
    """What a step was, and who made it."""

    serial: int
    label: str = ""
    tab: str = ""
    page: tuple[str, str] = ("", "")
    """The editor's step and the item in it."""
    run: str = ""
    first: list[JsonValue] = []
    """The option that was chosen before the run began, if that is known."""


class UndoStep(NamedTuple):
    deed: Deed
    version: Version
    """What taking it back, or making it again, brings."""


class Receipt(BaseModel):
    """For a tab's latest request, so that it gets the same answer if it is sent again."""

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
    """Words that a clash between two tabs left with no place. They stay until the parent has seen them."""

    id: str
    at: Address
    label: str
    text: str
    is_homeless: bool
    """Whether their field was taken away. Otherwise, it was typed over."""


@dataclass
class History:
    done: list[UndoStep] = field(default_factory=list)
    undone: list[UndoStep] = field(default_factory=list)

    @property
    def serial(self) -> int:
        return max((step.deed.serial for step in (*self.done, *self.undone)), default=0)

    def next_serial(self) -> int:
        """From the clock, so that serials go on rising after a history has been dropped."""
        return max(self.serial + 1, time.time_ns() // 1_000_000)

    def add(self, deed: Deed, before: Version) -> None:
        self.undone.clear()
        self.done = [*self.done, UndoStep(deed, before)][-MOST_STEPS:]
        size = sum(map(len, before.files.values()))
        del self.done[: -max(1, _MOST_BYTES // max(size, 1))]

    def run_of(self, tab: str, run: str) -> UndoStep | None:
        """The last step, if this request carries it on."""
        last = self.done[-1] if self.done and not self.undone else None
        return last if last and run and (last.deed.tab, last.deed.run) == (tab, run) else None

    def turn(self, source: list[UndoStep], now: Version) -> UndoStep:
        """Undoes the last of `done`, or redoes the last of `undone`."""
        step = source.pop()
        other = self.undone if source is self.done else self.done
        other.append(UndoStep(step.deed.model_copy(update={"run": ""}), now))
        return step

    def moved_to(self, path: Path) -> "History":
        def moved(steps: list[UndoStep]) -> list[UndoStep]:
            return [UndoStep(deed, version.moved_to(path)) for deed, version in steps]

        return History(moved(self.done), moved(self.undone))

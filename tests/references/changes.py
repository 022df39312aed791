"""How today's pages differ from their references."""

from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from tests.references import pictures

SHOWN = Path(__file__).parents[2] / "build" / "references"
_GAP = 8
_ZOOM = 2


@dataclass(frozen=True)
class Change:
    reference: Path
    what: str
    before: Image.Image | None = None
    after: Image.Image | None = None
    difference: Image.Image | None = None

    def __str__(self):
        return f"{self.reference.parent.name}/{self.reference.name}: {self.what}"

    def show(self, folder):
        """Writes before, after and their difference side by side, and returns the file."""
        panels = [panel for panel in (self.before, self.after, self.difference) if panel]
        step = max(panel.width for panel in panels) + _GAP
        height = max(panel.height for panel in panels)
        row = Image.new("RGB", (step * len(panels) - _GAP, height), "grey")
        for index, panel in enumerate(panels):
            row.paste(panel, (index * step, 0))
        path = folder / f"{self.reference.parent.name}-{self.reference.name}"
        folder.mkdir(parents=True, exist_ok=True)
        row.resize((_ZOOM * row.width, _ZOOM * row.height)).save(path)
        return path

    def accept(self):
        if self.after:
            pictures.save(self.after, self.reference)
        else:
            self.reference.unlink()


def compare(reference, after):
    """The change from a reference to the picture of its page, if there is one."""
    if not reference.exists():
        return Change(reference, "a new page", after=after)
    before = pictures.load(reference)
    if before.size != after.size:
        return Change(reference, "another size of paper", before, after)
    mask = pictures.differences(before, after)
    if not mask.getbbox():
        return None
    left, top, right, bottom = (round(edge / pictures.PIXELS_PER_MM) for edge in mask.getbbox())
    where = f"differs {left} to {right} mm across, {top} to {bottom} mm down"
    return Change(reference, where, before, after, pictures.marked(after, mask))


def gone(reference):
    return Change(reference, "no longer printed", before=pictures.load(reference))


def changes_in(case):
    printed = case.printed()
    changed = [change for path, page in printed.items() if (change := compare(path, page))]
    return changed + [gone(path) for path in case.references() if path not in printed]

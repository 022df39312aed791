"""Runs a plan through the two engines."""

import contextlib
import io
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING

from printgen.kit.plan import Plan
from printgen.pieces.page import Printed

if TYPE_CHECKING:
    from printgen.pages.pdf import Press

Progress = Callable[[str, int, int], None]
"""Told the part being made, and how many of how many pages are done."""

_LEAVES_AT_ONCE = 30  # WeasyPrint holds a whole document in memory


@dataclass
class PrintedPart:
    runs: list[Printed] = field(default_factory=list)
    html: bytes | None = None
    """The flowing pages, where there is no Pango to make a PDF of them."""
    sheets: int = 0


@cache
def weasyprint_press() -> "type[Press] | None":
    """None if Pango is missing, which WeasyPrint reports on its own in words meant for programmers."""
    try:
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            from printgen.pages.pdf import Press
    except (OSError, ImportError):
        return None
    return Press


def print_parts(plan: Plan, progress: Progress | None = None) -> dict[str, PrintedPart]:
    total, done = sum(len(part.leaves) + len(part.pieces) for part in plan.parts.values()), 0
    report = progress or (lambda *_: None)
    flowing = _Flowing(plan) if any(part.leaves for part in plan.parts.values()) else None
    printed = {name: PrintedPart() for name in plan.parts}
    for name, part in plan.parts.items():
        result = printed[name]
        if flowing and flowing.press:
            for first in range(0, len(part.leaves), _LEAVES_AT_ONCE):
                report(name, done + first, total)
                leaves = part.leaves[first : first + _LEAVES_AT_ONCE]
                result.runs.append(flowing.press.print(flowing.templates.document(leaves)))
        elif flowing and part.leaves:
            from printgen.pages.standalone import standalone_html

            result.html, result.sheets = standalone_html(flowing.templates.document(part.leaves)), len(part.leaves)
        if part.pieces:
            from printgen.pieces.pdf import draw_pages

            report(name, done + len(part.leaves), total)
            result.runs.append(draw_pages(part.pieces, plan.look.palette))
        result.sheets += sum(len(run.sides) for run in result.runs)
        done += len(part.leaves) + len(part.pieces)
    return printed


class _Flowing:
    def __init__(self, plan: Plan) -> None:
        from printgen.pages.templating import Templates

        self.templates = Templates(plan.look)
        self.press = press() if (press := weasyprint_press()) else None

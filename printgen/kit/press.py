"""Runs a plan through the two engines, side by side."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any

from printgen.kit.plan import Plan
from printgen.pages.engine import engine
from printgen.pieces.page import Printed

Progress = Callable[[str, int, int], None]
"""Told the part being made, and how many of how many pages are done."""

_LEAVES_AT_ONCE = 15  # WeasyPrint holds a whole document in memory


@dataclass
class PrintedPart:
    runs: list[Printed] = field(default_factory=list)
    html: bytes | None = None
    """The flowing pages, where there is no Pango to make a PDF of them."""
    html_sheets: int = 0

    @property
    def sheets(self) -> int:
        return self.html_sheets + sum(len(run.sides) for run in self.runs)


@dataclass
class _Batch:
    part: str
    leaves: int
    result: Future[Printed | None]


def print_parts(plan: Plan, progress: Progress | None = None) -> dict[str, PrintedPart]:
    total, done = sum(len(part.leaves) + len(part.pieces) for part in plan.parts.values()), 0
    report = progress or (lambda *_: None)
    printed = {name: PrintedPart() for name in plan.parts}
    batches: list[_Batch] = []
    with ThreadPoolExecutor(max_workers=1) as queue:
        try:
            batches += _send_leaves(plan, queue)
            pieces = {}
            for name, part in plan.parts.items():
                if part.pieces:
                    from printgen.pieces.pdf import draw_pages

                    report(name, done, total)
                    pieces[name], done = draw_pages(part.pieces, plan.look.palette), done + len(part.pieces)
            for batch in batches:
                report(batch.part, done, total)
                printed[batch.part].runs += filter(None, [batch.result.result()])
                done += batch.leaves
        except BaseException:
            queue.shutdown(wait=False, cancel_futures=True)
            if any(batch.result.running() for batch in batches):
                engine().stop()
            raise
    for name, part in plan.parts.items():
        if part.leaves and not printed[name].runs:
            printed[name].html, printed[name].html_sheets = _as_html(plan, name), len(part.leaves)
        printed[name].runs += [pieces[name]] if name in pieces else []
    return printed


def _send_leaves(plan: Plan, queue: ThreadPoolExecutor) -> list[_Batch]:
    if not any(part.leaves for part in plan.parts.values()):
        return []
    from printgen.pages.pdf import typesetting_job
    from printgen.pages.templating import Templates

    weasyprint, templates, batches = engine(), Templates(plan.look), []

    def typeset(job: dict[str, Any]) -> Printed | None:
        return Printed(**weasyprint.typeset(job)) if weasyprint.has_pango else None

    for name, part in plan.parts.items():
        for first in range(0, len(part.leaves), _LEAVES_AT_ONCE):
            leaves = part.leaves[first : first + _LEAVES_AT_ONCE]
            job = typesetting_job(templates.document(leaves), plan.look.palette)
            batches.append(_Batch(name, len(leaves), queue.submit(typeset, job)))
    return batches


def _as_html(plan: Plan, part: str) -> bytes:
    from printgen.pages.standalone import standalone_html
    from printgen.pages.templating import Templates

    return standalone_html(Templates(plan.look).document(plan.parts[part].leaves), plan.look.palette)

"""Runs a plan through the two engines, side by side."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any

from printgen.kit.plan import Plan
from printgen.kit.tools import templates_for
from printgen.render.flow.engine import engine
from printgen.render.pieces.page import Printed

Progress = Callable[[str, int, int], None]
"""Told the part being made, and how many of how many pages are done."""

_PAGES_AT_ONCE = 15  # WeasyPrint holds a whole document in memory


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
    flow_pages: int
    result: Future[Printed | None]


def render_parts(plan: Plan, progress: Progress | None = None) -> dict[str, PrintedPart]:
    total, done = sum(len(part.flow_pages) + len(part.pieces) for part in plan.parts.values()), 0
    report = progress or (lambda *_: None)
    printed = {name: PrintedPart() for name in plan.parts}
    batches: list[_Batch] = []
    with ThreadPoolExecutor(max_workers=1) as queue:
        try:
            batches += _send_flow_pages(plan, queue)
            pieces = {}
            for name, part in plan.parts.items():
                if part.pieces:
                    from printgen.render.pieces.pdf import draw_pages

                    report(name, done, total)
                    pieces[name], done = draw_pages(part.pieces, plan.printer.artist.palette), done + len(part.pieces)
            for batch in batches:
                report(batch.part, done, total)
                printed[batch.part].runs += filter(None, [batch.result.result()])
                done += batch.flow_pages
        except BaseException:
            queue.shutdown(wait=False, cancel_futures=True)
            if any(batch.result.running() for batch in batches):
                engine().stop()
            raise
    for name, part in plan.parts.items():
        if part.flow_pages and not printed[name].runs:
            printed[name].html, printed[name].html_sheets = _as_html(plan, name), len(part.flow_pages)
        printed[name].runs += [pieces[name]] if name in pieces else []
    return printed


def _send_flow_pages(plan: Plan, queue: ThreadPoolExecutor) -> list[_Batch]:
    if not any(part.flow_pages for part in plan.parts.values()):
        return []
    from printgen.render.flow.pdf import typesetting_job

    weasyprint, templates, batches = engine(), templates_for(plan.night, plan.printer), []

    def typeset(job: dict[str, Any]) -> Printed | None:
        return Printed(**weasyprint.typeset(job)) if weasyprint.has_pango else None

    for name, part in plan.parts.items():
        for first in range(0, len(part.flow_pages), _PAGES_AT_ONCE):
            flow_pages = part.flow_pages[first : first + _PAGES_AT_ONCE]
            job = typesetting_job(templates.document(flow_pages), plan.printer.artist.palette)
            batches.append(_Batch(name, len(flow_pages), queue.submit(typeset, job)))
    return batches


def _as_html(plan: Plan, part: str) -> bytes:
    from printgen.render.flow.standalone import standalone_html

    return standalone_html(
        templates_for(plan.night, plan.printer).document(plan.parts[part].flow_pages), plan.printer.artist.palette
    )

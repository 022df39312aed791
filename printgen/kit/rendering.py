"""Runs a plan through the two engines, side by side."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field

from printgen.kit.own_templates import blaming_the_look, documents, layout_allowance
from printgen.kit.plan import Plan
from printgen.render.flow.engine import engine
from printgen.render.flow.page import FlowPage
from printgen.render.flow.typesetter import Job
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
    job: Job
    result: Future[Printed | None]


def render_parts(plan: Plan, progress: Progress | None = None) -> dict[str, PrintedPart]:
    total, done = sum(len(part.flow_pages) + len(part.pieces) for part in plan.parts.values()), 0
    report = progress or (lambda *_: None)
    printed = {name: PrintedPart() for name in plan.parts}
    batches: list[_Batch] = []
    with ThreadPoolExecutor(max_workers=1) as queue, blaming_the_look(plan.night):
        try:
            for batch in _sent(plan, queue):
                batches.append(batch)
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
            for batch in batches:
                if batch.result.running():
                    engine().worker.abandon(batch.job)
            raise
    for name, part in plan.parts.items():
        if part.flow_pages and not printed[name].runs:
            printed[name].html, printed[name].html_sheets = _as_html(plan, name), len(part.flow_pages)
        printed[name].runs += [pieces[name]] if name in pieces else []
    return printed


def in_batches(flow_pages: Sequence[FlowPage]) -> list[list[FlowPage]]:
    batches: list[list[FlowPage]] = []
    for page in flow_pages:
        if not batches or sum(one.weight for one in batches[-1]) + page.weight > _PAGES_AT_ONCE:
            batches.append([])
        batches[-1].append(page)
    return batches


def _sent(plan: Plan, queue: ThreadPoolExecutor) -> Iterator[_Batch]:
    """Each batch is laid out while the next is being filled in."""
    batches = [(name, pages) for name, part in plan.parts.items() for pages in in_batches(part.flow_pages)]
    if not batches:
        return
    from printgen.render.flow.pdf import typesetting_job

    weasyprint = engine()
    allowance = layout_allowance(plan.night, sum(len(pages) for _, pages in batches))

    def typeset(job: Job) -> Printed | None:
        if not weasyprint.has_pango:
            return None
        result = weasyprint.typeset(job, allowance)
        return Printed(result.pdf, [1] * result.pages, result.bookmarks, result.anchors)

    filled = documents(plan.night, plan.printer, [pages for _, pages in batches])
    for (name, pages), document in zip(batches, filled, strict=True):
        job = typesetting_job(document, plan.printer.artist.palette)
        yield _Batch(name, len(pages), job, queue.submit(typeset, job))


def _as_html(plan: Plan, part: str) -> bytes:
    from printgen.render.flow.standalone import standalone_html

    (document,) = documents(plan.night, plan.printer, [plan.parts[part].flow_pages])
    return standalone_html(document, plan.printer.artist.palette)

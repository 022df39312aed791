"""Has a plan's flowing pages laid out in the background: by WeasyPrint, or else by a browser."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from importlib import import_module

from printgen import system
from printgen.kit.own_templates import blaming_the_look, documents, layout_budget
from printgen.kit.plan import Plan
from printgen.kit.printed_part import PrintedPart, Starting
from printgen.render.budget import Budget
from printgen.render.flow.engine import engine
from printgen.render.flow.page import FlowPage
from printgen.render.flow.pdf import typesetting_job
from printgen.render.flow.standalone import standalone_html
from printgen.render.flow.templating import Document
from printgen.render.flow.typesetter import Job, Typeset
from printgen.render.pieces.page import Printed

_PAGES_AT_ONCE = 15  # WeasyPrint holds a whole document in memory
_SLOWEST_TO_FILL_IN = "guide"


@dataclass
class _Batch:
    part: str
    flow_pages: int
    document: Document
    job: Job
    result: Future[Typeset | None]


class _Browser:
    """Stands in for WeasyPrint, if there is a browser and for as long as it works."""

    def __init__(self, plan: Plan, budget: Budget | None) -> None:
        self._printer, self._budget = plan.printer, budget
        self._has_failed = False

    def typeset(self, document: Document) -> Typeset | None:
        from printgen.render.flow.browser import BrowserError
        from printgen.render.flow.browser_pdf import typeset_in

        if self._has_failed or not (program := system.find_browser()):
            return None
        html, paper = standalone_html(document, self._printer.artist.palette).decode(), self._printer.paper
        try:
            return typeset_in(program, html, (paper.width, paper.height), self._budget)
        except BrowserError:  # the pages come out as HTML, and `printgen doctor` says why
            self._has_failed = True
            return None


@contextmanager
def typesetting(plan: Plan) -> Iterator[Callable[[Starting], dict[str, PrintedPart]]]:
    """Starts the work, and gives the function that waits for it. A failure meanwhile stops it."""
    batches: list[_Batch] = []
    budget = layout_budget(plan.night, sum(len(part.flow_pages) for part in plan.parts.values()))
    with ThreadPoolExecutor(max_workers=1) as queue, blaming_the_look(plan.night):
        try:
            for batch in _sent(plan, queue, budget):
                batches.append(batch)
            yield partial(_collected, plan, batches, _Browser(plan, budget))
        except BaseException:
            queue.shutdown(wait=False, cancel_futures=True)
            for batch in batches:
                if batch.result.running():
                    engine().worker.abandon(batch.job)
            raise


def in_batches(flow_pages: Sequence[FlowPage]) -> list[list[FlowPage]]:
    batches: list[list[FlowPage]] = []
    for page in flow_pages:
        if not batches or sum(one.weight for one in batches[-1]) + page.weight > _PAGES_AT_ONCE:
            batches.append([])
        batches[-1].append(page)
    return batches


def _sent(plan: Plan, queue: ThreadPoolExecutor, budget: Budget | None) -> Iterator[_Batch]:
    """Each batch is laid out while the next is being filled in."""
    batches = [(name, pages) for name, part in plan.parts.items() for pages in in_batches(part.flow_pages)]
    batches.sort(key=lambda batch: batch[0] == _SLOWEST_TO_FILL_IN)  # last, or WeasyPrint would wait idle for it
    weasyprint = engine()

    def typeset(job: Job) -> Typeset | None:
        return weasyprint.typeset(job, budget) if weasyprint.has_pango else None

    filled = documents(plan.night, plan.printer, [pages for _, pages in batches])
    for (name, pages), document in zip(batches, filled, strict=True):
        job = typesetting_job(document, plan.printer.artist.palette)
        yield _Batch(name, len(pages), document, job, queue.submit(typeset, job))
    import_module("printgen.kit.binding")  # it is slow to load, and there is time while WeasyPrint works


def _collected(plan: Plan, batches: Sequence[_Batch], browser: _Browser, starting: Starting) -> dict[str, PrintedPart]:
    printed = {batch.part: PrintedPart() for batch in batches}
    failed = set()
    for batch in batches:
        starting(batch.part, batch.flow_pages)
        part, by_weasyprint = printed[batch.part], batch.result.result()
        if result := by_weasyprint or browser.typeset(batch.document):
            part.runs.append(Printed(result.pdf, [1] * result.pages, result.bookmarks, result.anchors))
        else:
            failed.add(batch.part)
        part.lacks_fields = batch.document.has_fields and not by_weasyprint
    return {name: _as_html(plan, name) if name in failed else part for name, part in printed.items()}


def _as_html(plan: Plan, part: str) -> PrintedPart:
    pages = plan.parts[part].flow_pages
    (document,) = documents(plan.night, plan.printer, [pages])
    return PrintedPart(html=standalone_html(document, plan.printer.artist.palette), html_sheets=len(pages))

"""Has a plan's flowing pages laid out in the background: by WeasyPrint, or else by a browser."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from importlib import import_module

from printgen.kit.own_templates import blaming_the_look, documents, layout_budget
from printgen.kit.plan import Plan
from printgen.kit.printed_part import PrintedPart, Starting
from printgen.render.budget import Budget
from printgen.render.flow.engine import engine
from printgen.render.flow.page import FlowPage
from printgen.render.flow.pdf import typesetting_job
from printgen.render.flow.shrinking import largest_that_fits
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
    group: int
    document: Document
    job: Job
    result: Future[Typeset | None]


class _Browser:
    """Stands in for WeasyPrint, if there is a browser and for as long as it works."""

    def __init__(self, plan: Plan, budget: Budget | None) -> None:
        self._printer, self._budget = plan.printer, budget
        self._has_failed = False

    def typeset(self, document: Document) -> Typeset | None:
        from printgen.render.flow.browser_pdf import typeset_in_browser
        from printgen.render.flow.browser_process import BrowserError

        if self._has_failed:
            return None
        paper, palette = self._printer.paper, self._printer.artist.palette

        def lay_out(version: str) -> Typeset:
            html = standalone_html(document, palette, version).decode()
            return typeset_in_browser(html, (paper.width, paper.height), self._budget)

        try:
            versions, most_pages = document.versions, document.most_pages
            return largest_that_fits(versions, lay_out, lambda one: one.pages, most_pages)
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
    """The pages in runs that are each laid out as one document."""
    batches: list[list[FlowPage]] = []
    for page in flow_pages:
        if batches and _may_join(batches[-1], page):
            batches[-1].append(page)
        else:
            batches.append([page])
    return batches


def _may_join(batch: Sequence[FlowPage], page: FlowPage) -> bool:
    """A page with several sizes stays alone, since it may be laid out again."""
    together = [*batch, page]
    if page.group != batch[0].group or any(len(one.sizes) > 1 for one in together):
        return False
    return sum(one.weight for one in together) <= _PAGES_AT_ONCE


def _sent(plan: Plan, queue: ThreadPoolExecutor, budget: Budget | None) -> Iterator[_Batch]:
    """Each batch is laid out while the next is being filled in."""
    batches = []
    for name, part in plan.parts.items():
        batches += [(name, pages) for pages in in_batches(part.flow_pages)]
    batches.sort(
        key=lambda batch: batch[0] == _SLOWEST_TO_FILL_IN,
    )  # last, or WeasyPrint would wait idle for it
    weasyprint = engine()

    def typeset(job: Job) -> Typeset | None:
        return weasyprint.typeset(job, budget) if weasyprint.has_pango else None

    filled = documents(plan.night, plan.printer, [pages for _, pages in batches])
    for (name, pages), document in zip(batches, filled, strict=True):
        job = typesetting_job(document, plan.printer.artist.palette)
        yield _Batch(name, len(pages), pages[0].group, document, job, queue.submit(typeset, job))
    import_module(
        "printgen.kit.binding",
    )  # it is slow to load, and there is time while WeasyPrint works


def _collected(
    plan: Plan,
    batches: Sequence[_Batch],
    browser: _Browser,
    starting: Starting,
) -> dict[str, PrintedPart]:
    printed = {batch.part: PrintedPart() for batch in batches}
    failed = set()
    for batch in batches:
        starting(batch.part, batch.flow_pages)
        part, by_weasyprint = printed[batch.part], batch.result.result()
        if result := by_weasyprint or browser.typeset(batch.document):
            sides = [1] * result.pages
            part.runs.append(
                Printed(result.pdf, sides, result.bookmarks, result.anchors, group=batch.group),
            )
        else:
            failed.add(batch.part)
        part.lacks_fields = batch.document.has_fields and not by_weasyprint
    return printed | {name: _as_html(plan, name) for name in failed}


def _as_html(plan: Plan, part: str) -> PrintedPart:
    pages = plan.parts[part].flow_pages
    (document,) = documents(plan.night, plan.printer, [pages])
    return PrintedPart(
        html=standalone_html(document, plan.printer.artist.palette),
        html_sheets=len(pages),
    )

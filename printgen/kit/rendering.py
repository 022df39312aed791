"""Runs a plan through the two engines, side by side."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING

from printgen import system
from printgen.kit.own_templates import blaming_the_look, documents, layout_budget
from printgen.kit.plan import Plan
from printgen.render.budget import Budget
from printgen.render.flow.engine import engine
from printgen.render.flow.page import FlowPage
from printgen.render.flow.typesetter import Job, Typeset
from printgen.render.pieces.page import Printed, Titles

if TYPE_CHECKING:
    from printgen.render.flow.templating import Document

Progress = Callable[[str, int, int], None]
"""Told the part being made, and how many of how many pages are done."""

_PAGES_AT_ONCE = 15  # WeasyPrint holds a whole document in memory


@dataclass
class PrintedPart:
    runs: list[Printed] = field(default_factory=list)
    html: bytes | None = None
    """The flowing pages, where there is neither Pango nor a browser to make a PDF of them."""
    html_sheets: int = 0
    lacks_fields: bool = False
    """Whether it should have had fields to type in, which only WeasyPrint makes."""

    @property
    def sheets(self) -> int:
        return self.html_sheets + sum(len(run.sides) for run in self.runs)


@dataclass
class _Batch:
    part: str
    flow_pages: int
    document: "Document"
    job: Job
    result: Future[Typeset | None]


class _Browser:
    """Stands in for WeasyPrint, if there is a browser and for as long as it works."""

    def __init__(self, plan: Plan, budget: Budget | None) -> None:
        self._printer, self._budget = plan.printer, budget
        self._has_failed = False

    def typeset(self, document: "Document") -> Typeset | None:
        from printgen.render.flow.browser import BrowserError
        from printgen.render.flow.browser_pdf import typeset_in
        from printgen.render.flow.standalone import standalone_html

        if self._has_failed or not (program := system.find_browser()):
            return None
        html, paper = standalone_html(document, self._printer.artist.palette).decode(), self._printer.paper
        try:
            return typeset_in(program, html, (paper.width, paper.height), self._budget)
        except BrowserError:  # the pages come out as HTML, and `printgen doctor` says why
            self._has_failed = True
            return None


def render_parts(plan: Plan, progress: Progress | None = None) -> dict[str, PrintedPart]:
    total, done = sum(len(part.flow_pages) + len(part.pieces) for part in plan.parts.values()), 0
    report = progress or (lambda *_: None)
    printed = {name: PrintedPart() for name in plan.parts}
    batches: list[_Batch] = []
    budget = layout_budget(plan.night, sum(len(part.flow_pages) for part in plan.parts.values()))
    browser = _Browser(plan, budget)
    with ThreadPoolExecutor(max_workers=1) as queue, blaming_the_look(plan.night):
        try:
            for batch in _sent(plan, queue, budget):
                batches.append(batch)
            pieces = {}
            for name, part in plan.parts.items():
                if part.pieces:
                    report(name, done, total)
                    pieces[name], done = _drawn(plan, name), done + len(part.pieces)
            for batch in batches:
                report(batch.part, done, total)
                _collect(batch, printed[batch.part], browser)
                done += batch.flow_pages
        except BaseException:
            queue.shutdown(wait=False, cancel_futures=True)
            for batch in batches:
                if batch.result.running():
                    engine().worker.abandon(batch.job)
            raise
    for name, part in plan.parts.items():
        if len(printed[name].runs) < sum(batch.part == name for batch in batches):
            printed[name] = PrintedPart(html=_as_html(plan, name), html_sheets=len(part.flow_pages))
        printed[name].runs += [pieces[name]] if name in pieces else []
    return printed


def _drawn(plan: Plan, part: str) -> Printed:
    from printgen.render.pieces.pdf import draw_pages

    artist = plan.printer.artist
    say = artist.words("kit")
    return draw_pages(plan.parts[part].pieces, artist.palette, Titles(plan.night.title, say.parts[part], say.language))


def _collect(batch: _Batch, part: PrintedPart, browser: _Browser) -> None:
    by_weasyprint = batch.result.result()
    if result := by_weasyprint or browser.typeset(batch.document):
        part.runs.append(Printed(result.pdf, [1] * result.pages, result.bookmarks, result.anchors))
    part.lacks_fields = batch.document.has_fields and not by_weasyprint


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
    if not batches:
        return
    batches.sort(key=lambda batch: batch[0] == "guide")  # it is the slowest to fill in, and WeasyPrint is waiting
    from printgen.render.flow.pdf import typesetting_job

    weasyprint = engine()

    def typeset(job: Job) -> Typeset | None:
        return weasyprint.typeset(job, budget) if weasyprint.has_pango else None

    filled = documents(plan.night, plan.printer, [pages for _, pages in batches])
    for (name, pages), document in zip(batches, filled, strict=True):
        job = typesetting_job(document, plan.printer.artist.palette)
        yield _Batch(name, len(pages), document, job, queue.submit(typeset, job))
    import_module("printgen.kit.binding")  # it is slow to load, and there is time while WeasyPrint works


def _as_html(plan: Plan, part: str) -> bytes:
    from printgen.render.flow.standalone import standalone_html

    (document,) = documents(plan.night, plan.printer, [plan.parts[part].flow_pages])
    return standalone_html(document, plan.printer.artist.palette)

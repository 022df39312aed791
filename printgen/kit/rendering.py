"""Runs a plan through the two engines, side by side. Each is imported only if it is needed."""

from collections.abc import Callable
from dataclasses import replace
from itertools import groupby

from printgen.kit.plan import Plan
from printgen.kit.printed_part import PrintedPart, Starting
from printgen.render.pieces.page import Printed, Titles

Progress = Callable[[str, int, int], None]
"""Told the part being made, and how many of how many pages are done."""


def render_parts(plan: Plan, progress: Progress | None = None) -> dict[str, PrintedPart]:
    """Every part of the plan as PDF pages, by its name."""
    total = sum(len(part.flow_pages) + len(part.pieces) for part in plan.parts.values())
    done = 0

    def starting(part: str, pages: int) -> None:
        nonlocal done
        if progress:
            progress(part, done, total)
        done += pages

    printed = {name: PrintedPart() for name in plan.parts}
    if any(part.flow_pages for part in plan.parts.values()):
        from printgen.kit.typesetting import typesetting

        with typesetting(plan) as wait_for_it:
            pieces = _pieces(plan, starting)
            printed |= wait_for_it(starting)
    else:
        pieces = _pieces(plan, starting)
    for name, runs in pieces.items():
        printed[name].runs += runs
    return printed


def _pieces(plan: Plan, starting: Starting) -> dict[str, list[Printed]]:
    drawn = {}
    for name, part in plan.parts.items():
        if part.pieces:
            starting(name, len(part.pieces))
            drawn[name] = _drawn(plan, name)
    return drawn


def _drawn(plan: Plan, part: str) -> list[Printed]:
    """A part's pieces, as a run for each group."""
    from printgen.render.pieces.pdf import draw_pages

    artist = plan.printer.artist
    say = artist.words("kit")
    titles = Titles(plan.night.title, say.parts[part], say.language)
    has_tables = any(one.flow_pages for one in plan.parts.values())
    runs = []
    for group, pages in groupby(plan.parts[part].pieces, key=lambda page: page.group):
        run = draw_pages(list(pages), artist.palette, titles, has_tables)
        runs.append(replace(run, group=group))
    return runs

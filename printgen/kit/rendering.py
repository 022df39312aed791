"""Runs a plan through the two engines, side by side. Each is imported only if it has something to do."""

from collections.abc import Callable

from printgen.kit.plan import Plan
from printgen.kit.printed_part import PrintedPart, Starting
from printgen.render.pieces.page import Printed, Titles

Progress = Callable[[str, int, int], None]
"""Told the part being made, and how many of how many pages are done."""


def render_parts(plan: Plan, progress: Progress | None = None) -> dict[str, PrintedPart]:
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
    for name, run in pieces.items():
        printed[name].runs.append(run)
    return printed


def _pieces(plan: Plan, starting: Starting) -> dict[str, Printed]:
    drawn = {}
    for name, part in plan.parts.items():
        if part.pieces:
            starting(name, len(part.pieces))
            drawn[name] = _drawn(plan, name)
    return drawn


def _drawn(plan: Plan, part: str) -> Printed:
    from printgen.render.pieces.pdf import draw_pages

    artist = plan.printer.artist
    say = artist.words("kit")
    return draw_pages(plan.parts[part].pieces, artist.palette, Titles(plan.night.title, say.parts[part], say.language))

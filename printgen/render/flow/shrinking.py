"""Lays a page out again, one type size smaller, for as long as it runs over."""

from collections.abc import Callable, Sequence
from typing import TypeVar

LaidOut = TypeVar("LaidOut")


def largest_that_fits(
    versions: Sequence[str],
    lay_out: Callable[[str], LaidOut],
    count_pages: Callable[[LaidOut], int],
    most_pages: int,
) -> LaidOut:
    """The first version of a document, laid out, that takes no more than `most_pages`.

    If they all run over, it is the first of those that take the fewest pages. So type is made
    smaller only where that saves paper.
    """
    best = lay_out(versions[0])
    for html in versions[1:]:
        if count_pages(best) <= most_pages:
            break
        smaller = lay_out(html)
        if count_pages(smaller) < count_pages(best):
            best = smaller
    return best

"""Plane geometry for checking nets, worked out apart from the code that makes them."""

from itertools import pairwise


def edges(shape):
    return list(pairwise([*shape, shape[0]]))


def overlap(one, other):
    """Whether two convex shapes share more than their outlines: they do unless a line separates them."""
    for (ax, ay), (bx, by) in (*edges(one), *edges(other)):
        ours, theirs = ([(bx - ax) * y - (by - ay) * x for x, y in shape] for shape in (one, other))
        if max(ours) <= min(theirs) + 1e-6 or max(theirs) <= min(ours) + 1e-6:
            return False
    return True

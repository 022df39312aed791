"""Cutting a sequence into rows or pages."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def batched(items: Sequence[T], size: int) -> list[list[T]]:
    """The items in lists of one size, of which the last may be short."""
    return [list(items[first : first + size]) for first in range(0, len(items), size)]

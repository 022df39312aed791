"""Exact chances in the terminal: a fraction, a percentage and a bar."""

import json
from collections.abc import Collection, Mapping
from fractions import Fraction
from typing import TypeVar

import click

from printgen.cli.common import styled

K = TypeVar("K")
_BAR_WIDTH = 30
_LONGEST_FRACTION = 21


def percent(chance: Fraction) -> str:
    """A chance as a percentage. A possibility is never rounded to 0%, or a doubt to 100%."""
    if 0 < chance < Fraction(1, 1000):
        return "<0.1%"
    if Fraction(999, 1000) < chance < 1:
        return ">99.9%"
    return f"{float(chance) * 100:.1f}".removesuffix(".0") + "%"


def show_chance(label: str, chance: Fraction) -> None:
    """Prints one chance in bold, as a fraction and a percentage."""
    click.echo(styled(f"{label}: {chance} ({percent(chance)})", bold=True))


def show_chart(
    chances: Mapping[K, Fraction],
    marked: Collection[K] | None = None,
    overlapping: bool = False,
) -> None:
    """A row for each outcome. The `marked` ones, such as the totals that pass, get a solid bar.

    The likeliest fills the width, unless the outcomes are `overlapping`, when only a certainty
    does.
    """
    tallest = 1 if overlapping else max(chances.values())
    label_width = max(len(str(outcome)) for outcome in chances)
    fraction_width = max(len(str(chance)) for chance in chances.values())
    for outcome, chance in chances.items():
        length = max(round(chance / tallest * _BAR_WIDTH), chance > 0)
        bar = "." * length
        if length and (marked is None or outcome in marked):
            bar = styled("#" * length, fg="green")
        align = ">" if isinstance(outcome, int) else "<"
        label = f"{outcome!s:{align}{label_width}}"
        fraction = f"{chance!s:>{fraction_width}}  " if fraction_width <= _LONGEST_FRACTION else ""
        click.echo(f"  {label}  {fraction}{percent(chance):>6}  {bar}".rstrip())


def show_json(values: Mapping[str, object]) -> None:
    """Prints the values as JSON, with fractions as text such as "5/8"."""
    click.echo(json.dumps(values, default=str))

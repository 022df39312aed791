"""Makes a part of the kit once for each table of a party, with the table's name on every page."""

from collections.abc import Callable
from dataclasses import replace

from printgen.graphics.artist import Artist
from printgen.render.part import Part
from printgen.render.printer import Printer
from printgen.scenario.game_night import GameNight


def group_name(artist: Artist, number: int) -> str:
    """Such as "Table 2"."""
    return artist.words("groups")("table", n=number)


def for_each_group(
    night: GameNight,
    printer: Printer,
    make: Callable[[GameNight, Printer], Part],
) -> Part:
    """What `make` gives for each group's own night, one after another."""
    if len(night.groups) == 1:
        return make(night, printer)
    whole = Part()
    for group in night.groups:
        named = replace(printer, group=group_name(printer.artist, group.number))
        part = make(night.for_group(group), named)
        flow_pages = []
        for page in part.flow_pages:
            flow_pages.append(page._replace(group=group.number, footer=named.footer))
        pieces = [replace(page, group=group.number) for page in part.pieces]
        whole += Part(flow_pages, pieces, part.findings)
    return whole

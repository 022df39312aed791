"""The strip with which a kit opens: what is in it, what to cut and how long that takes."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.graphics.fonts import Role
from printgen.graphics.geometry import Box, around
from printgen.graphics.text import SMALLEST_PT, Style
from printgen.render.pieces.cutting import Cutting, minutes_for
from printgen.render.pieces.labels import write_label
from printgen.render.pieces.page import Page, new_page
from printgen.render.printer import Printer

_MOST_ACROSS = 5
_HEADING = 7.5
_ENTRY = 14.5
_RIM = 1.5
_GAP_BELOW = 2.5
_ICON = 9
_LINE = 3.7
_COVER_PICTURE = 60
_COVER_TITLE = 30
_COVER_STEP = 34


class ListedPart(NamedTuple):
    """A part of the kit, as the contents list it."""

    name: str
    sheets: int
    cutting: Sequence[Cutting]


def contents_height(artist: Artist, parts: int) -> float:
    """The height of the strip for so many parts, with the gap below it."""
    rows = math.ceil(parts / _most_across(artist))
    return artist.enlarged(_HEADING + rows * _ENTRY) + _RIM + _GAP_BELOW


def _most_across(artist: Artist) -> int:
    return round(_MOST_ACROSS / artist.enlarged(1))


def contents_strip(artist: Artist, entries: Sequence[ListedPart], width: float) -> Drawing:
    """The kit's totals, above a tile for each part."""
    strip = Drawing(width, contents_height(artist, len(entries)))
    panel = strip.box.cut_top(strip.height - _GAP_BELOW)[0].inset(0.2)
    strip.rect(panel, 4, fill="grey-pale", stroke="pencil", line=0.35)
    heading, rest = panel.inset(_RIM, 0).cut_top(artist.enlarged(_HEADING))
    _totals(artist, strip, heading.inset(1.5, 0.8), entries)
    rows = math.ceil(len(entries) / _most_across(artist))
    tiles = rest.cut_top(rest.height - _RIM)[0].grid(math.ceil(len(entries) / rows), rows, gap=1)
    for index, (entry, tile) in enumerate(zip(entries, tiles, strict=False)):
        _entry(artist, strip, tile, entry, artist.palette.in_turn(index))
    return strip


def _totals(artist: Artist, on: Drawing, box: Box, entries: Sequence[ListedPart]) -> None:
    say = artist.words("contents")
    cutting = [one for entry in entries for one in entry.cutting]
    needs = "cut_and_glue" if any(one.joins for one in cutting) else "cut"
    work = say(needs, n=minutes_for(cutting)) if cutting else say.no_cutting
    style = Style(artist.enlarged(12), "heading", align="left", leading=1)
    paper, scissors = box.cut_left(0.4 * box.width - 0.5)
    write_label(artist, on, say("title", n=sum(entry.sheets for entry in entries)), paper, style)
    icon, words = scissors.cut_left(box.height + 1)
    on.fit(artist.icon(say.cut_icon, "red"), icon.inset(0.5, 0))
    write_label(artist, on, work, words, style)


def _entry(artist: Artist, on: Drawing, box: Box, entry: ListedPart, hue: str) -> None:
    say = artist.words("contents")
    on.rect(box, 2.8, fill="paper", stroke=None)
    picture, words = box.inset(0.8, 0.3).cut_left(_ICON + 1.2)
    icon = getattr(say.icons, entry.name, say.part_icon)
    on.fit(artist.icon(icon, hue), picture.cut_left(_ICON)[0])
    line, things = artist.enlarged(_LINE), Counter[str]()
    for cutting in entry.cutting:
        things[cutting.kind] += cutting.things
    if len(things) > 1:
        name, rest = words.cut_top(line)
        sheets, rest = rest.cut_top(min(line, rest.height / 3))
    else:
        name, rest = around(words.centre, words.width, (2 + len(things)) * line).cut_top(line)
        sheets, rest = rest.cut_top(line)

    def write(text: str, place: Box, role: Role = "body", colour: str = "ink") -> None:
        style = Style(artist.enlarged(9), role, colour, "left", floor=SMALLEST_PT, leading=1)
        write_label(artist, on, text, place, style)

    write(artist.words("kit").parts[entry.name], name, "bold")
    write(say("sheets", n=entry.sheets), sheets)
    if things:
        scissors, rest = rest.cut_left(line + 0.5)
        on.fit(artist.icon(say.cut_icon, "red"), scissors.cut_left(line)[0])
        counted = [say.things(kind, n=n) for kind, n in things.items()]
        unbroken = [one.replace(" ", "\N{NO-BREAK SPACE}") for one in counted]
        write(", ".join(unbroken), rest, colour="red-deep")


def cover_page(printer: Printer, parts: int) -> Page:
    """A first page for a kit with none that the contents can share. It leaves room for them."""
    artist, say = printer.artist, printer.artist.words("contents")
    page = new_page(printer)
    room = printer.paper.room.cut_top(contents_height(artist, parts))[1]
    top, steps = room.cut_top(room.height - len(say.steps) * _COVER_STEP)
    middle = around(top.centre, top.width, _COVER_PICTURE + _COVER_TITLE)
    picture, title = middle.cut_top(_COVER_PICTURE)
    page.front.fit(artist.art("places/picnic"), picture)
    write_label(artist, page.front, printer.title, title, Style(40, "heading", floor=14, leading=1))
    for index, (step, box) in enumerate(zip(say.steps, steps.grid(1, len(say.steps)), strict=True)):
        hue = artist.palette.in_turn(index)
        page.front.rect(box.inset(0.5, 2), 5, fill=f"{hue}-pale")
        icon, words = box.inset(6).cut_left(_COVER_STEP - 4)
        page.front.fit(artist.icon(step.icon, hue), icon.cut_left(icon.height)[0])
        write_label(artist, page.front, step.text, words, Style(artist.enlarged(16), align="left"))
    return page

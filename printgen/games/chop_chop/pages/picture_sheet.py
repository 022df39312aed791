"""The Chop Chop sheet for a child who can't read: fill the boxes of your row with good dice.

Keeping the best, the middle or the worst of three dice is the same as needing one, two or all
three of them to be good. So the child sorts nothing, and looks nothing up.
"""

import math
from collections.abc import Sequence
from functools import cached_property, partial
from typing import NamedTuple

from printgen.games.chop_chop.pages.hero import ChopChopSheet, Pictured, Special
from printgen.games.chop_chop.rules import karma
from printgen.games.chop_chop.rules.sheet import Ladder, SkillRow
from printgen.graphics.counting import cube, spotted_face
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box, around
from printgen.graphics.layout import Column, Item, Panel, Row, Sketch, grid
from printgen.sheets.pen import sized, stretchy

_MOST_ROUND_THE_HERO = 12
_SKILLS_ACROSS = 4


class _Lane(NamedTuple):
    """A column of the table, for one result."""

    least: int
    """The lowest Fudge face that counts in it."""
    colour: str
    feeling: str
    box: float
    share: float
    """Of the page's width."""


_LANES = (_Lane(0, "green", "beaming", 15, 0.37), _Lane(1, "purple", "giddy", 9, 0.26))


class PictureSheet(ChopChopSheet):
    """The sheet in pictures. Its few words are for the grown-up who sits beside the child."""

    def items(self) -> list[Item]:
        tiles = [self._special(special) for special in self.specials]
        if self.hero.character.profession:
            tiles.insert(0, self._tile(self.job, "blue"))
        tiles += [self._tile(thing, "orange") for thing in self.things]
        if self.blank:
            tiles += [self.room_to_draw("orange") for _ in range(4 - len(tiles))]
        most = min(len(tiles), _MOST_ROUND_THE_HERO)
        shown = self.most_that_fit(most, lambda count: self._front(tiles[:count]))
        pages = [self._front(tiles[:shown])]
        if tiles[shown:]:
            pages.append(self.page(*grid(tiles[shown:], 4, 2)))
        return pages

    def _front(self, tiles: Sequence[Item]) -> Item:
        paths = [Sketch(12, partial(self._draw_path, *one), grow=0.3) for one in self.ladders]
        how = self.pen.caption(self.say.fill_boxes, 9)
        return Column([self.banner(), self.among(tiles, 55), *self._table, how, *paths], 1.6)

    def _captioned_icon(self, one: Pictured, colour: str, most: float) -> Column:
        picture = stretchy(self.pen.icon(one.icon, colour, 9, most))
        return Column([picture, self.pen.caption(one.name, 9)], grow=1)

    def _tile(self, one: Pictured, colour: str) -> Item:
        return self.pen.zone(colour, self._captioned_icon(one, colour, 32))

    def _special(self, special: Special) -> Item:
        pen = self.pen
        uses: Item = pen.icon("♾️", "purple", 9)
        if special.boxes:
            uses = pen.marks("circle", special.boxes, 4.5, 11)
        picture = pen.icon(special.icon, "purple", 9, 20)
        pictures = Row([stretchy(picture), stretchy(uses)], 1, grow=1)
        return pen.zone("purple", pictures, pen.caption(special.name, 9))

    @cached_property
    def _table(self) -> list[Item]:
        """The faces that count head each lane, and each level has a row of boxes in it.

        Trained is always there, since that is how a ladder is rolled from its usual rung.
        """
        pen = self.pen
        three = pen.counters([cube(self.die_colour)] * karma.DICE, 10, 12)
        rows: list[Item] = [Row([three, *map(self._good_faces, _LANES)], 1.5)]
        for row, skills in self.levels:
            if row.level == "trained":
                skills = [*skills, *self._rolled_gifts()]
            if skills or row.has_the_rest or row.level == "trained" or self.blank:
                lanes = [self._boxes(row, lane) for lane in _LANES]
                rows.append(Row([self._skills(row, skills), *lanes], 1.5, grow=0.6))
        return rows

    def _rolled_gifts(self) -> list[Pictured]:
        """The abilities and helpful powers, which roll as Trained."""
        unrolled = [power.name for power in self.hero.powers if power.strength == "overriding"]
        _, *gifts = self.specials
        return [Pictured(gift.name, gift.icon) for gift in gifts if gift.name not in unrolled]

    def _good_faces(self, lane: _Lane) -> Item:
        """Those of an ordinary die, and those of a Fudge die unless the family has none."""
        faces = [face for face in range(1, 7) if karma.fudge_face(face) >= lane.least]
        dice = [spotted_face(face, lane.colour) for face in faces]
        if self.game.rules.dice == "fudge":
            results = self.say.results[lane.least + 1 :]
            dice += [self.artist.die("F", lane.colour, result.face) for result in results]
        pictures = [sized(self.pen.image(die, 10.5), 10.5) for die in dice]
        return Row(pictures, 1, width=lane.share * self.room.width)

    def _skills(self, row: SkillRow, skills: Sequence[Pictured]) -> Item:
        pen = self.pen
        shown = [*skills, *[Pictured(self.say.the_rest, "❔")] * row.has_the_rest]
        if not shown and self.blank:
            return self.room_to_draw("yellow")
        shown = shown or [Pictured(self.game.word(row.level), self.icon_of(row.level))]
        cells = [self._captioned_icon(one, "yellow", 16) for one in shown]
        rows = math.ceil(len(cells) / _SKILLS_ACROSS)
        across = math.ceil(len(cells) / rows)
        return pen.zone("yellow", *grid(cells, across, 0.5))

    def _boxes(self, row: SkillRow, lane: _Lane) -> Item:
        pen, width = self.pen, lane.share * self.room.width
        needed = karma.dice_needed(row.level, lane.least)
        if needed is None:
            return pen.zone("grey", pen.icon(self.icon_of(row.level), "red", 10), width=width)
        boxes: Item = Sketch(lane.box, partial(_draw_boxes, needed, lane))
        if not needed:
            boxes = stretchy(pen.icon("👍", lane.colour, 12))
        face = sized(self.face(lane.feeling, 12, 17), 1.05 * lane.box + 2)
        items = [boxes, sized(pen.arrow(lane.colour), 4), face]
        edge = f"{lane.colour}-deep"
        return Panel(Row(items, 0.6), f"{lane.colour}-pale", edge, (1.5, 1.5), 0.45, width=width)

    def _draw_path(self, ladder: Ladder, colour: str, on: Drawing, box: Box) -> None:
        """Stepping stones for a counter, from the worst on the left. It starts at the flag."""
        icon, edge = self.artist.icon, f"{colour}-deep"
        size = min(box.height, 17)
        title, *steps = box.grid(len(ladder.rungs) + 1)
        on.fit(icon(self.icon_of(ladder.stat), colour), around(title.centre, size))
        on.line(steps[0].centre, steps[-1].centre, stroke=edge, line=1, dash=(0.01, 2.2))
        for rung, step in zip(reversed(ladder.rungs), steps, strict=True):
            is_start = rung == ladder.start and not self.blank
            fill, line = (colour, 0.9) if is_start else ("paper", 0.4)
            on.circle(step.centre, size / 2 - 0.3, fill=fill, stroke=edge, line=line)
            wash = "paper" if is_start else f"{colour}-pale"
            on.fit(icon(self.icon_of(rung), wash), around(step.centre, 0.66 * size))
            if is_start:
                x, y = step.centre
                on.fit(icon("🚩", colour), Box(x + size / 2, y - size / 2, 6, 6))


def _draw_boxes(count: int, lane: _Lane, on: Drawing, box: Box) -> None:
    """Empty places for dice, up against the arrow."""
    size = min(lane.box, box.width / karma.DICE)
    for index in range(count):
        place = around((box.right - (index + 0.5) * size, box.centre[1]), size - 1)
        on.rect(place, size / 6, fill="paper", stroke=f"{lane.colour}-deep", dash=(1.2, 1))

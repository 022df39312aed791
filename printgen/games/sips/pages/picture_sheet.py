"""The SIPS sheet for a child who can't read: find the die, count on the dots, reach the flag."""

import math
from collections.abc import Sequence
from functools import cached_property, partial

from printgen.games.sips.pages.card_places import card_places
from printgen.games.sips.pages.hero import SipsSheet
from printgen.games.sips.rules.sheet import AttributeView, SkillView
from printgen.graphics.counting import dot, number_line
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box, around
from printgen.graphics.layout import Column, Image, Item, Row, Sketch, Wrap, grid
from printgen.sheets.pen import sized, stretchy

_ROOMY_SKILLS = 4
_MOST_ACROSS = 5
_STAR = 3.8
_FEELINGS = ("ouch", "sad", "scared")
_STONES, _FLAG = 5, 4
"""The example path's length, and the stone with its flag."""


class PictureSheet(SipsSheet):
    """The sheet in pictures. Its few words are for the grown-up who sits beside the child."""

    def items(self) -> list[Item]:
        """One page, with any skills that are left over on another."""
        skills = self.sheet.skills
        shown = self.most_that_fit(len(skills), self._front)
        pages = [self._front(shown)]
        if rest := skills[shown:]:
            rows = grid([self._skill(skill) for skill in rest], _ROOMY_SKILLS, 2)
            pages.append(self.page(*rows, *self._growth(rest)))
        return pages

    def _front(self, shown: int) -> Item:
        skills = self.sheet.skills[:shown]
        tiles = [self._skill(skill) for skill in skills]
        if shown == len(self.sheet.skills):
            tiles += [self.room_to_draw("green") for _ in range(_ROOMY_SKILLS - shown)]
        rows = math.ceil(len(tiles) / _MOST_ACROSS) or 1
        skill_rows = grid(tiles, math.ceil(len(tiles) / rows) or 1, 2)
        growth = self._growth([*skills, *self.sheet.attributes])
        items = [self.banner(), self._stage, *skill_rows, self._path, *growth, self._card_places]
        return Column(items, 2)

    @cached_property
    def _stage(self) -> Item:
        tiles = [self._attribute(attribute) for attribute in self.sheet.attributes]
        if self.sheet.power or self.blank or len(tiles) % 2:
            tiles.append(self._power())
        return self.among(tiles, 70)

    def _picture_and_die(self, icon: str, colour: str, die: Item) -> Item:
        picture = sized(self.pen.icon(icon, colour, 12, 21), 0.105 * self.room.width)
        return Row([picture, stretchy(die)], 1, grow=1)

    def _attribute(self, attribute: AttributeView) -> Item:
        pen, colour = self.pen, attribute.colour
        die = pen.die(attribute.die, 16, 28)
        if self.sheet.has_no_numbers:
            die = pen.icon("👍", colour, 14)
        return pen.zone(colour, self._picture_and_die(attribute.icon, colour, die))

    def _power(self) -> Item:
        pen, power = self.pen, self.sheet.power
        die = pen.die(power.die if power else None, 16, 28)
        pictures = self._picture_and_die(self.power_icon, "purple", die)
        return pen.zone("purple", pictures, pen.caption(power.name) if power else pen.line())

    def _skill(self, skill: SkillView) -> Item:
        """Its dots are the only thing on it to count."""
        pen = self.pen
        picture = stretchy(pen.icon(skill.icon, "green", 10, 20))
        dots = pen.counters([dot("green")] * skill.rank, 6.5 if skill.rank <= 3 else 4.5, 7)
        bonus = Column([pen.title(f"+{skill.rank}", "green", 20), dots])
        return pen.zone("green", Row([picture, bonus], 0.5, grow=1), pen.caption(skill.name))

    @cached_property
    def _path(self) -> Item:
        """Numbers to hop along, and how the hop looks when it fails and when it works."""
        pen = self.pen
        enough = _FLAG + (self.game.options.success == "beat")
        short = self._outcome(enough - 1, "grey", "worried", "👎")
        reached = self._outcome(enough, "green", "laughing", "👍")
        how = pen.caption(self.say.hop, 9)
        items = [Image(number_line(), 12), Row([short, reached], 2, grow=1), how]
        return pen.zone("yellow", *items, grow=0.6)

    def _outcome(self, reached: int, colour: str, feeling: str, sign: str) -> Item:
        pen = self.pen
        items = [Sketch(16, partial(self._draw_hops, reached)), pen.arrow(colour, 5)]
        items += [self.face(feeling, 14, 19), pen.icon(sign, colour, 9)]
        return pen.pill(Row([*items, self.space(0)], 1), f"{colour}-deep")

    def _draw_hops(self, reached: int, on: Drawing, box: Box) -> None:
        step = min(box.width / _STONES, 11)
        stones = around((box.centre[0], box.centre[1] + 4.5), _STONES * step, step).grid(_STONES)
        for number, stone in enumerate(stones, 1):
            x, y = stone.centre
            on.circle((x, y), 0.4 * step, fill="paper", line=0.35)
            if number <= reached:
                on.fit(dot("green"), around((x, y), 0.7 * step))
            if number < reached:
                top = y - 0.45 * step
                hop = (x + 0.2 * step, top - 3, x + 0.8 * step, top - 3, x + 0.9 * step, top)
                on.shape((("M", (x + 0.1 * step, top)), ("C", hop)), stroke="green-deep", line=0.35)
            if number == _FLAG:
                _draw_flag(on, x, y - 0.4 * step)

    def _growth(self, growing: Sequence[SkillView | AttributeView]) -> list[Item]:
        """The stars stand apart from the skills, so that nobody counts them as a bonus."""
        pen, chips = self.pen, []
        for one in [one for one in growing if one.boxes]:
            colour = one.colour if isinstance(one, AttributeView) else "green"
            stars = pen.marks("star", one.boxes, _STAR, done=one.marks, align="left")
            width = pen.enlarged(5.5 + _STAR * one.boxes)
            chips.append(Row([pen.icon(one.icon, colour, 5), stars], 0.4, width=width))
        if not chips:
            return []
        how = pen.tight(pen.caption(self.how_marks_are_earned, 9), 100)
        return [Wrap([how, *chips], 3, "centre", runs_on=True)]

    @cached_property
    def _card_places(self) -> Item:
        pen, places = self.pen, []
        for feeling in _FEELINGS:
            card = pen.icon(self.game.content.deck.icon, "red", 9)
            places.append(Row([self.face(feeling, 15), card, pen.arrow("red", 7, 90)], 3))
        return card_places(places)


def _draw_flag(on: Drawing, x: float, foot: float) -> None:
    top = foot - 8
    on.polygon([(x, top), (x + 6.5, top + 2.2), (x, top + 4.4)], 0.4, fill="red", line=0.4)
    on.line((x, foot), (x, top), line=0.6)

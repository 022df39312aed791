"""The SIPS picture sheet: each die is joined to the part of the hero that rolls it."""

import math
from collections.abc import Sequence

from printgen.games.sips.pages.sheet import CARDS_CARRIED
from printgen.games.sips.rules.character import SipsCharacter
from printgen.games.sips.rules.game import Sips
from printgen.games.sips.rules.sheet import AttributeView, PowerView, SkillView
from printgen.graphics.counting import card_place, number_line
from printgen.graphics.geometry import Box, around, star
from printgen.render.flow.picture_sheet import SPACE, PictureSheet, side_by_side, stacked
from printgen.render.flow.poster import Poster
from printgen.render.printer import Printer

_ON_THE_FIGURE = {
    "thoughts": (0.33, 0.2),
    "smile": (0.37, 0.48),
    "body": (0.3, 0.6),
    "feet": (0.35, 0.93),
    "hands": (0.87, 0.44),
    "heart": (0.56, 0.68),
}
"""Where each attribute is, as shares of the figure's width and height: down its left side, then its right."""
_SKILLS_ACROSS, _MOST_SKILLS = 5, 10
_ONE_ROW, _TWO_ROWS = 38, 60
_NUMBERS, _PLACES = 11, 27
_DIE = 27
_FACES = ("ouch", "sad", "scared")


class PictureLayout(PictureSheet):
    def __init__(self, printer: Printer, game: Sips, character: SipsCharacter) -> None:
        super().__init__(printer, character)
        self._game, self._hero_file = game, character

    def _facts(self) -> Sequence[tuple[str, str | None]]:
        return ((self._artist.words("kit").sheet.age, self._hero_file.age),)

    def _draw(self, poster: Poster, box: Box) -> None:
        sheet = self._game.sheet(None if self._blank else self._hero_file)
        band = _TWO_ROWS if len(sheet.skills) > _SKILLS_ACROSS else _ONE_ROW
        stage, skills, numbers, places = stacked(box, band, _NUMBERS, _PLACES)
        attributes = sorted(sheet.attributes, key=lambda one: list(_ON_THE_FIGURE).index(one.key))
        figure, cells = self._hero_among(poster, stage, len(attributes) + 1)
        for attribute, cell in zip(attributes, cells, strict=False):
            self._attribute(poster, attribute, cell, sheet.has_no_numbers)
            if self._appearance:
                self._join(poster, attribute, cell, figure)
        self._power(poster, sheet.power, cells[-1])
        self._skills(poster, sheet.skills, skills)
        poster.drawing.fit(number_line(), numbers)
        for face, place in zip(_FACES, places.grid(CARDS_CARRIED, 1, 1), strict=True):
            self._card_place(poster, face, place)

    def _attribute(self, poster: Poster, attribute: AttributeView, box: Box, has_no_numbers: bool) -> None:
        room = self._zone(poster, box, attribute.colour)
        if attribute.boxes:
            room, stars = room.cut_top(room.height - 7)
            self._tallies(poster, "star", attribute.boxes, stars, 5, attribute.marks)
        picture, die = room.cut_left(0.44 * room.width)
        self._icon(poster, attribute.icon, attribute.colour, picture.inset(0.5))
        if has_no_numbers:
            self._icon(poster, "👍", attribute.colour, die, 16)
        else:
            self._die(poster, attribute.die, die)

    def _die(self, poster: Poster, faces: int | None, box: Box) -> None:
        place = around(box.centre, min(box.width, box.height, _DIE))
        if faces:
            poster.drawing.fit(self._artist.die(faces), place)
            return
        poster.drawing.rect(place.inset(1), 4, fill="paper", stroke="pencil", dash=(1.2, 1.2))
        if self._printer.settings.fillable:
            poster.blanks.append(around(place.centre, 12, 5))

    def _join(self, poster: Poster, attribute: AttributeView, cell: Box, figure: Box) -> None:
        across, down = _ON_THE_FIGURE[attribute.key]
        end = figure.x + across * figure.width, figure.y + down * figure.height
        start = cell.right if cell.x < figure.centre[0] else cell.x, cell.centre[1]
        colour = f"{attribute.colour}-deep"
        poster.drawing.line(start, end, stroke=colour, line=1, dash=(0.01, 2.2))
        for point in (start, end):
            poster.drawing.circle(point, 1.5, fill=attribute.colour, stroke=colour)

    def _power(self, poster: Poster, power: PowerView | None, box: Box) -> None:
        room = self._zone(poster, box, "purple")
        room = self._captioned(poster, room, power.name if power else None, 7)
        picture, die = room.cut_left(0.5 * room.width)
        burst = min(picture.width, picture.height) / 2 + 1
        poster.drawing.polygon(star(picture.centre, burst, 12, 0.8), 0.4, fill="yellow", line=0.35)
        self._icon(poster, power.icon if power else self._game.content.powers.icon, "paper", picture, 1.2 * burst)
        self._die(poster, power.die if power else None, die)

    def _skills(self, poster: Poster, skills: Sequence[SkillView], box: Box) -> None:
        shown: list[SkillView | None] = [*skills[:_MOST_SKILLS]]
        poster.notes += [f"{skill.name} +{skill.rank}" for skill in skills[_MOST_SKILLS:]]
        shown += [None] * (4 - len(shown))
        rows = math.ceil(len(shown) / _SKILLS_ACROSS)
        across = math.ceil(len(shown) / rows)
        cells = [cell for row in box.grid(1, rows, SPACE) for cell in side_by_side(row, across, 48)]
        for skill, cell in zip(shown, cells, strict=False):
            if skill:
                self._skill(poster, skill, cell)
            else:
                self._new_skill(poster, cell)

    def _skill(self, poster: Poster, skill: SkillView, box: Box) -> None:
        room = self._captioned(poster, self._zone(poster, box, "green"), skill.name, 5.5)
        room, stars = room.cut_top(0.72 * room.height)
        picture, rank = room.cut_left(0.56 * room.width)
        self._icon(poster, skill.icon, "green", picture.inset(0.5))
        poster.number(f"+{skill.rank}", rank, 34, "green-deep")
        self._tallies(poster, "star", skill.boxes, stars, 8, skill.marks)

    def _new_skill(self, poster: Poster, box: Box) -> None:
        poster.drawing.rect(box, 6, stroke="pencil", dash=(1.2, 1.2))
        self._icon(poster, "🖍", "green", Box(box.x + 3, box.y + 3, 8, 8))
        if self._blank:
            self._captioned(poster, box.inset(2), None)

    def _card_place(self, poster: Poster, face: str, box: Box) -> None:
        card_place(poster.drawing, box, "red")
        head, card, arrow = box.inset(5, 2).grid(3)
        poster.drawing.fit(self._face(face), around(head.centre, 22))
        self._icon(poster, self._game.content.deck.icon, "red", card, 11)
        poster.drawing.fit(self._artist.art("arrow", "red"), around(arrow.centre, 11), turn=90)

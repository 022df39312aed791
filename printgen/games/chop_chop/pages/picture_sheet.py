"""The Chop Chop picture sheet: which die to keep for each picture, and three paths for a counter."""

import math
from collections.abc import Sequence

from printgen.games.chop_chop.pages import contents
from printgen.games.chop_chop.pages.contents import Pictured, Special
from printgen.games.chop_chop.pages.dice import kept_die
from printgen.games.chop_chop.rules.game import ChopChop
from printgen.games.chop_chop.rules.hero import Hero
from printgen.games.chop_chop.rules.models import Character
from printgen.games.chop_chop.rules.sheet import Ladder, SkillRow
from printgen.graphics.counting import spotted_face
from printgen.graphics.geometry import Box, around
from printgen.render.flow.picture_sheet import CAPTION, SPACE, PictureSheet, stacked
from printgen.render.flow.poster import Poster
from printgen.render.printer import Printer

_MOST_THINGS, _MOST_SPECIALS, _MOST_SKILLS = 6, 4, 6
_ROOMY_SKILLS = 3
_LEVEL, _RESULTS, _PATHS = 19, 20, 52
_FACES = ("worried", "happy", "laughing")


class PictureLayout(PictureSheet):
    def __init__(self, printer: Printer, game: ChopChop, character: Character) -> None:
        super().__init__(printer, character)
        self._game, self._hero_file = game, character
        self._say = printer.artist.words("chop-chop-pages").sheet
        self._die_colour = printer.artist.palette.of_die(6)

    def _draw(self, poster: Poster, box: Box) -> None:
        hero = self._game.hero(None if self._blank else self._hero_file)
        rows = [row for row in contents.levels(self._game, hero) if row.skills or row.has_the_rest or self._blank]
        stage, skills, results, paths = stacked(box, _LEVEL * min(len(rows), 3.6) + 3, _RESULTS, _PATHS)
        self._stage(poster, hero, stage)
        for row, band in zip(rows, self._zone(poster, skills, "yellow").grid(1, len(rows), 1), strict=True):
            self._level(poster, row, band)
        self._results(poster, results)
        for (ladder, colour), band in zip(contents.ladders(self._game, hero), paths.grid(1, 3, 1.5), strict=True):
            self._path(poster, ladder, colour, band)

    def _stage(self, poster: Poster, hero: Hero, box: Box) -> None:
        _, (left, right) = self._hero_among(poster, box, 2)
        specials = contents.specials(self._game, hero, self._say)
        things = [] if self._blank else contents.things(self._game, hero)
        poster.notes += [f"{one.name} ({one.note})" for one in specials[_MOST_SPECIALS:]]
        poster.notes += [one.name for one in things[_MOST_THINGS:]]
        job, bag = left.grid(1, 2, SPACE) if specials and len(things) <= 4 else (left, right)
        if specials and bag == right:
            job, bag = stacked(left, 0.64 * left.height)
        room = self._zone(poster, job, "orange")
        if not self._blank:
            self._pictured(poster, contents.job(self._game, hero), "orange", room, 36)
        self._things(poster, things[:_MOST_THINGS], self._zone(poster, bag, "orange"))
        shown = specials[:_MOST_SPECIALS]
        for special, cell in zip(shown, right.grid(1, max(len(shown), 1), SPACE), strict=False):
            self._special(poster, special, cell)

    def _pictured(self, poster: Poster, one: Pictured, colour: str, box: Box, largest: float = 20) -> None:
        box = around(box.centre, box.width, min(box.height, largest + 8))
        room = self._captioned(poster, box, one.name, min(7, 0.3 * box.height))
        self._icon(poster, one.icon, colour, room.inset(0.3), largest)

    def _things(self, poster: Poster, things: Sequence[Pictured], box: Box) -> None:
        if not things:
            self._icon(poster, "🎒", "orange", Box(box.x + 1, box.y + 1, 11, 11))
            return
        across = 1 if box.height / len(things) > 24 else 2
        for thing, cell in zip(things, box.grid(across, math.ceil(len(things) / across)), strict=False):
            self._pictured(poster, thing, "orange", cell)

    def _special(self, poster: Poster, special: Special, box: Box) -> None:
        room = self._zone(poster, box, "purple")
        room = around(room.centre, room.width, min(room.height, 36))
        picture, uses = self._captioned(poster, room, special.name, min(7, 0.3 * room.height)).grid(2)
        self._icon(poster, special.icon, "purple", picture)
        if special.boxes:
            self._tallies(poster, "circle", special.boxes, uses, 12)
        else:
            self._icon(poster, "♾️", "purple", uses, 12)

    def _level(self, poster: Poster, row: SkillRow, box: Box) -> None:
        poster.drawing.rect(box, 4.5, fill="paper", stroke=None)
        pictures, rest = box.inset(2, 0.6).cut_left(box.width - 54)
        badge, pictures = pictures.cut_left(13)
        self._icon(poster, self._game.content.ladders[row.level].icon, "yellow", badge, 11)
        arrow, dice = rest.cut_left(11)
        poster.drawing.fit(self._artist.art("arrow", "yellow"), around(arrow.centre, 8))
        if row.keeps is None:
            self._icon(poster, self._game.content.ladders[row.level].icon, "red", dice, 12)
        else:
            poster.drawing.fit(kept_die(row.keeps, self._die_colour), dice)
        if row.level == "superhero":
            poster.notes.append(f"{', '.join(row.skills)}: {self._say.keeps[row.level]}")
        skills = contents.skills(self._game, row)
        poster.notes += [f"{one.name} ({self._game.word(row.level)})" for one in skills[_MOST_SKILLS:]]
        shown = skills[:_MOST_SKILLS] + [Pictured(self._say.the_rest, "❔")] * row.has_the_rest
        for skill, cell in zip(shown, pictures.grid(max(len(shown), 1)), strict=False):
            if len(shown) > _ROOMY_SKILLS:
                self._pictured(poster, skill, "green", cell)
            else:
                width = min(cell.width, cell.height + self._width(skill.name, CAPTION.size) + 2)
                picture, name = around(cell.centre, width, cell.height).cut_left(cell.height)
                self._icon(poster, skill.icon, "green", picture.inset(0.5))
                poster.label(skill.name, name, CAPTION)

    def _results(self, poster: Poster, box: Box) -> None:
        for result, face, cell in zip(self._say.results, _FACES, box.grid(3, 1, SPACE), strict=True):
            dice, head = self._zone(poster, cell, result.colour).cut_left(0.64 * cell.width)
            fudge, ordinary = dice.cut_left(0.46 * dice.width)
            poster.drawing.fit(self._artist.die("F", label=result.face), fudge)
            for number, place in zip(result.d6, ordinary.inset(1, 0).grid(2, 1, 0.5), strict=True):
                poster.drawing.fit(spotted_face(int(number), self._die_colour), place)
            poster.drawing.fit(self._face(face), head.inset(-1))

    def _path(self, poster: Poster, ladder: Ladder, colour: str, box: Box) -> None:
        """From the worst, on the left. The flag is where the counter starts."""
        on, icons = poster.drawing, self._game.content.ladders
        title, *steps = box.grid(len(ladder.rungs) + 1)
        self._icon(poster, icons[ladder.stat].icon, colour, title)
        on.line(steps[0].centre, steps[-1].centre, stroke=f"{colour}-deep", line=1, dash=(0.01, 2.2))
        for rung, step in zip(reversed(ladder.rungs), steps, strict=True):
            is_start = rung == ladder.start and not self._blank
            fill, line = (colour, 0.9) if is_start else ("paper", 0.4)
            on.circle(step.centre, step.height / 2, fill=fill, stroke=f"{colour}-deep", line=line)
            self._icon(poster, icons[rung].icon, "paper" if is_start else f"{colour}-pale", step, 0.68 * step.height)
            if is_start:
                flag = Box(step.centre[0] + step.height / 2, step.y - 0.5, 7, 7)
                self._icon(poster, "🚩", colour, flag)

"""The Rocket House picture sheet: each picture has its handful of dice."""

from printgen.games.rocket_house.pages.sheet import BLANK_DICE, BLANK_HEARTS
from printgen.games.rocket_house.pages.traits import Rated, own_texts, rated
from printgen.games.rocket_house.rules.game import RocketHouse
from printgen.games.rocket_house.rules.hero import Hero
from printgen.games.rocket_house.rules.models import Character
from printgen.games.rocket_house.rules.pools import POOL_DIE
from printgen.graphics.counting import best_across, dice_pool, spotted_face
from printgen.graphics.geometry import Box, around
from printgen.render.flow.picture_sheet import SPACE, PictureSheet, stacked
from printgen.render.flow.poster import Poster
from printgen.render.printer import Printer

_MOST_TRAITS = 12
_EVENS, _FATIGUE, _MAT = 22, 36, 26
_MAT_ARROWS = 16


class PictureLayout(PictureSheet):
    def __init__(self, printer: Printer, game: RocketHouse, character: Character) -> None:
        super().__init__(printer, character)
        self._game, self._hero_file = game, character
        self._die_colour = printer.artist.palette.of_die(POOL_DIE)

    def _draw(self, poster: Poster, box: Box) -> None:
        hero = self._game.hero(self._hero_file)
        traits = rated(hero, with_powers=not self._blank)
        stage, evens, fatigue, mat = stacked(box, _EVENS, _FATIGUE, _MAT)
        _, cells = self._hero_among(poster, stage, min(len(traits), _MOST_TRAITS))
        height = cells[0].height
        for one, cell in zip(traits, cells, strict=False):
            self._trait(poster, one, around(cell.centre, cell.width, height))
        poster.notes += [f"{one.trait.name} {'__' if self._blank else one.dice}" for one in traits[_MOST_TRAITS:]]
        poster.notes += own_texts(self._game, hero)
        counts, others = evens.grid(2, 1, SPACE)
        self._faces(poster, (2, 4, 6), "beaming", "👍", self._zone(poster, counts, "green"))
        self._faces(poster, (1, 3, 5), "yawning", "💤", self._zone(poster, others, "grey"))
        self._fatigue(poster, hero, self._zone(poster, fatigue, "red"))
        self._mat(poster, mat)

    def _trait(self, poster: Poster, one: Rated, box: Box) -> None:
        picture, room = self._zone(poster, box, one.colour).cut_left(0.36 * box.width)
        self._icon(poster, one.trait.icon, one.colour, picture.inset(0.5, 0))
        room = self._captioned(poster, room, one.trait.name, 4)
        if self._blank:
            self._tallies(poster, "square", BLANK_DICE, room, 8)
            return
        across, size = best_across(one.dice, room.width, room.height, 9.5)
        poster.drawing.fit(
            dice_pool(one.dice, across, self._die_colour), around(room.centre, across * size, room.height)
        )

    def _faces(self, poster: Poster, numbers: tuple[int, ...], face: str, sign: str, box: Box) -> None:
        *dice, verdict, head = box.grid(5)
        for number, cell in zip(numbers, dice, strict=True):
            poster.drawing.fit(spotted_face(number, self._die_colour), cell.inset(1.5))
        self._icon(poster, sign, "yellow", verdict, 13)
        poster.drawing.fit(self._face(face), head.inset(-1))

    def _fatigue(self, poster: Poster, hero: Hero, box: Box) -> None:
        hearts, states = box.cut_top(0.55 * box.height)
        self._tallies(poster, "heart", BLANK_HEARTS if self._blank else hero.toughness.fatigue, hearts, 16)
        thresholds = hero.toughness.thresholds(self._game.rules.knock_out)
        for (state, least), cell in zip(thresholds.items(), states.grid(len(thresholds)), strict=True):
            card = self._game.content.states[state]
            pill = around(cell.centre, min(cell.width - 1, 46), cell.height - 1)
            poster.drawing.rect(pill, 5, fill="paper", stroke=None)
            hit, number, arrow, result = pill.inset(1.5, 1).grid(4)
            self._icon(poster, "💥", "orange", hit, 9)
            if self._blank:
                poster.blanks.append(around(number.centre, number.width, 5))
            else:
                poster.number(f"{least}+", number, 20)
            poster.drawing.fit(self._artist.art("arrow", card.colour), around(arrow.centre, 6))
            self._icon(poster, card.icon, card.colour, result.inset(-0.5))

    def _mat(self, poster: Poster, box: Box) -> None:
        on = poster.drawing
        sides = zip(box.grid(2, 1, _MAT_ARROWS), ("attack", "defence"), ("orange", "green"), strict=True)
        for side, picture, colour in sides:
            on.rect(side, 6, stroke=f"{colour}-deep", dash=(1.6, 1.6))
            on.fit(self._artist.art(f"rocket-house-{picture}", colour), side.inset(4))
        there, back = around(box.centre, 10, box.height - 4).grid(1, 2, 1)
        on.fit(self._artist.art("arrow", "green"), there)
        on.fit(self._artist.art("arrow", "orange"), back, mirror=True)

"""Chop Chop small cards."""

from collections.abc import Iterator, Sequence

from printgen.games.chop_chop.pages import contents
from printgen.games.chop_chop.pages.dice import kept_die
from printgen.games.chop_chop.rules.game import ChopChop
from printgen.games.chop_chop.rules.models import Character
from printgen.games.chop_chop.rules.sheet import Ladder
from printgen.graphics.drawing import Drawing
from printgen.render.flow.small_cards import Chip, SmallCards
from printgen.render.printer import Printer

_LADDERS = 14.5


class CardsLayout(SmallCards):
    def __init__(self, printer: Printer, game: ChopChop, characters: Sequence[Character]) -> None:
        super().__init__(printer, characters)
        self._game = game

    def ladders(self, character: Character | None) -> list[tuple[Ladder, str]]:
        return contents.ladders(self._game, self._game.hero(character))

    @property
    def blank_levels(self) -> list[Drawing]:
        return [kept_die(keeps, self._artist.palette.of_die(6)) for keeps in (2, 1)]

    def _pictures_height(self, character: Character) -> float:
        return self._pt(_LADDERS)

    def _chips(self, character: Character) -> Iterator[Chip]:
        game, say = self._game, self._artist.words("chop-chop-pages").sheet
        hero = game.hero(character)
        if hero.character.profession:
            yield Chip(*contents.job(game, hero), "orange")
        for row in game.skill_rows(hero):
            if names := row.skills + [say.the_rest] * (row.has_the_rest and row.level != "unskilled"):
                yield Chip(
                    f"{game.word(row.level)}: {', '.join(names)}", game.content.ladders[row.level].icon, "yellow"
                )
        for special in contents.specials(game, hero, say):
            note = special.boxes if special.name == say.hero_points else f"({special.note})"
            yield Chip(f"{special.name} {note}", special.icon, "purple")
        if character.possessions:
            yield from (Chip(*thing, "orange") for thing in contents.things(game, hero))
        yield from super()._chips(character)

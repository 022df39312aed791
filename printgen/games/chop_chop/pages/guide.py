"""The Chop Chop guide."""

from collections.abc import Collection, Iterable, Sequence

from printgen.games.chop_chop.pages import contents
from printgen.games.chop_chop.pages.dice import kept_die
from printgen.games.chop_chop.rules.game import ChopChop
from printgen.games.chop_chop.rules.models import Character
from printgen.games.chop_chop.rules.sheet import Ladder, SkillRow
from printgen.graphics.drawing import Drawing
from printgen.render.flow.guide_page import GuidePage
from printgen.render.printer import Printer


class GuideLayout(GuidePage):
    def __init__(
        self, printer: Printer, game: ChopChop, party: Sequence[Character], dice: Collection[int | str]
    ) -> None:
        super().__init__(printer, dice)
        self._game = game

    @property
    def is_tight(self) -> bool:
        """A spinner takes the room of the prices, which each sheet has a bill for."""
        return self.has_spinners and not self._large

    @property
    def _pictures(self) -> float:
        return 135 if self.is_tight else 158

    @property
    def picture(self) -> float:
        return 22 if self._large else 9 if self.is_tight else self._grown(10.5)

    @property
    def level_picture(self) -> float:
        return min(self.picture, 12)

    @property
    def levels(self) -> list[tuple[SkillRow, Drawing]]:
        colour = self._artist.palette.of_die(6)
        rows = self._game.skill_rows(self._game.hero())
        return [(row, kept_die(row.keeps, colour)) for row in rows if row.keeps is not None]

    @property
    def ladders(self) -> list[tuple[Ladder, str]]:
        return contents.ladders(self._game, self._game.hero())

    def _wording(self) -> Iterable[object]:
        say = self._artist.words("chop-chop-pages").guide
        return [say.ways, say.roll, say.harm, [] if self.is_tight else say.building]

"""The SIPS guide."""

from collections.abc import Collection, Iterable, Sequence

from printgen.games.sips.rules.character import SipsCharacter
from printgen.games.sips.rules.content import AttributeWords
from printgen.games.sips.rules.game import Sips
from printgen.games.sips.rules.stages import USUAL_ATTRIBUTES
from printgen.render.flow.guide_page import GuidePage
from printgen.render.printer import Printer

_CROWDED_PAGE = 220


class GuideLayout(GuidePage):
    def __init__(
        self, printer: Printer, game: Sips, party: Sequence[SipsCharacter], dice: Collection[int | str]
    ) -> None:
        super().__init__(printer, dice)
        self._game, self._party = game, party

    @property
    def _pictures(self) -> float:
        return 108

    @property
    def has_first_steps(self) -> bool:
        """They give way to a long list of contents, which also says what to cut."""
        return self._large or self._page.height > _CROWDED_PAGE

    @property
    def picture(self) -> float:
        return self._pt(self._grown(9))

    @property
    def attributes(self) -> list[AttributeWords]:
        keys = dict.fromkeys([*USUAL_ATTRIBUTES, *(key for hero in self._party for key in hero.dice)])
        return [self._game.content.attributes[key] for key in keys]

    @property
    def has_older_players(self) -> bool:
        """Passing on the points short can bring blame, so it is taught only where the heroes are older."""
        players = [hero for hero in self._party if hero.sheet in (None, "words")]
        return bool(players) and all(hero.stage == "youth" or "thoughts" in hero.dice for hero in players)

    @property
    def optional_rules(self) -> list[str]:
        """The others change the guide's own wording."""
        rules = [rule for rule in ("growing_up", "adult_consequences") if getattr(self._game.options, rule)]
        return [self._game.content.optional_rules[rule] for rule in rules]

    def _wording(self) -> Iterable[object]:
        say = self._artist.words("sips-pages").guide
        together = [say.together.points, say.together.marks, say.together.new_skills]
        older = [say.together.older] * 2 if self.has_older_players else []
        return [say.ready, say.roll.text, say.consequences, say.coaching, together, older, self.optional_rules]

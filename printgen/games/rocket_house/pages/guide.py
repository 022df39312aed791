"""The Rocket House guide."""

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from printgen.games.rocket_house.pages.traits import after_reveal
from printgen.games.rocket_house.rules.game import RocketHouse
from printgen.games.rocket_house.rules.models import Character
from printgen.games.rocket_house.rules.pools import POOL_DIE
from printgen.games.rocket_house.rules.ratings import DIFFICULTY_WORDS
from printgen.games.rocket_house.rules.setting import Action, Power, Setting
from printgen.graphics.counting import dice_pool
from printgen.graphics.drawing import Drawing
from printgen.render.flow.guide_page import GuidePage
from printgen.render.printer import Printer


class Difficulty(NamedTuple):
    name: str
    example: str
    pool: Drawing


class GuideLayout(GuidePage):
    def __init__(
        self, printer: Printer, game: RocketHouse, party: Sequence[Character], dice: Collection[int | str]
    ) -> None:
        super().__init__(printer, dice)
        self._game, self._party = game, party
        self._say = printer.artist.words("rocket-house-pages").guide

    @property
    def is_tight(self) -> bool:
        """A spinner takes the room of the manoeuvres, which have cards of their own."""
        return self.has_spinners and not self._large

    @property
    def _pictures(self) -> float:
        return 128 if self.is_tight else 141

    @property
    def picture(self) -> float:
        return 22 if self._large else 8 if self.is_tight else self._grown(10)

    @property
    def die(self) -> float:
        return min(self.picture, 12)

    @property
    def difficulties(self) -> list[Difficulty]:
        roll, colour = self._say.roll, self._artist.palette.of_die(POOL_DIE)
        names = {int(one.dice): one.name for one in (*roll.difficulties, *roll.between)}
        return [
            Difficulty(names[dice], roll.examples[dice - 1], dice_pool(dice, dice, colour))
            for dice in DIFFICULTY_WORDS.values()
        ]

    @cached_property
    def settings(self) -> list[Setting]:
        """Each once, however many heroes share it."""
        settings = (self._game.setting(hero.setting) for hero in self._party)
        return list({setting.model_dump_json(): setting for setting in settings}.values())

    @cached_property
    def actions(self) -> list[Action]:
        actions = (action for setting in self.settings for action in setting.actions)
        return list({action.model_dump_json(): action for action in actions}.values())

    @cached_property
    def reveals(self) -> list[Power]:
        """The party's powers that move dice after a secret focus."""
        powers = {power.name: power for hero in self._party for power, _ in self._game.hero(hero).powers}
        return [power for power in powers.values() if after_reveal(self._game, power)]

    def _wording(self) -> Iterable[object]:
        say, content = self._say, self._game.content
        cards = [] if self.is_tight else [one.text + one.effect for one in content.manoeuvres.values()]
        lines = ["-" * 110] * (len(self.actions) + len(self.reveals))
        return [say.roll, say.special, say.combat, cards, lines]

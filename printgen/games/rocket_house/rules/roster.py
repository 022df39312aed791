"""A Rocket House hero from a row of a class list."""

from collections.abc import Sequence

from printgen.core.model import RANDOM, find
from printgen.core.roster import Roster, levels, taken_out
from printgen.games.rocket_house.rules.game import RocketHouse
from printgen.games.rocket_house.rules.setting import Setting


class RocketHouseRoster(Roster[RocketHouse]):
    def parts(self) -> Sequence[str]:
        return self.game.setting().trait_names

    def read(self, cells: dict[str, object]) -> dict[str, object]:
        given, listed = taken_out(cells, self.parts()), levels(cells.get("traits"))
        if isinstance(listed, dict):
            given = listed | given
        if given:
            own = cells.get("setting")
            setting = self.game.setting(Setting.model_construct(name=own) if isinstance(own, str) else None)
            cells["traits"] = {name: RANDOM for name in setting.trait_names if not find(name, given)} | given
        if "powers" in cells:
            cells["powers"] = levels(cells["powers"])
        return cells

"""A Rocket House hero from a row of a class list."""

from collections.abc import Sequence

from printgen.core.model import RANDOM, find
from printgen.core.roster import Roster, levels, taken_out
from printgen.games.rocket_house.rules.game import RocketHouse
from printgen.games.rocket_house.rules.setting import Setting


class RocketHouseRoster(Roster[RocketHouse]):
    """Reads a column for each trait. Those that a row leaves out are rolled."""

    def parts(self) -> Sequence[str]:
        return self.game.setting().trait_names

    def read(self, cells: dict[str, object]) -> dict[str, object]:
        given, listed = taken_out(cells, self.parts()), levels(cells.get("traits"))
        if isinstance(listed, dict):
            given = listed | given
        if given:
            own = cells.get("setting")
            chosen = Setting.model_construct(name=own) if isinstance(own, str) else None
            names = self.game.setting(chosen).trait_names
            cells["traits"] = {name: RANDOM for name in names if not find(name, given)} | given
        if "powers" in cells:
            cells["powers"] = levels(cells["powers"])
        return cells

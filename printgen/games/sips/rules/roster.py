"""A SIPS hero from a row of a class list."""

import re
from collections.abc import Sequence

from printgen.core.model import RANDOM, plain
from printgen.core.roster import Roster, levels, name_and_level, taken_out
from printgen.games.sips.rules.game import Sips
from printgen.games.sips.rules.stages import ATTRIBUTES, USUAL_ATTRIBUTES


class SipsRoster(Roster[Sips]):
    """Reads a column for each attribute, and a power with its die."""

    without_column = ("earned", "marks")

    def parts(self) -> Sequence[str]:
        return (*ATTRIBUTES, "power_die")

    def read(self, cells: dict[str, object]) -> dict[str, object]:
        dice, listed = taken_out(cells, ATTRIBUTES), levels(cells.get("attributes"))
        if isinstance(listed, dict):
            dice = {plain(name): die for name, die in listed.items()} | dice
        if dice:
            cells["attributes"] = dict.fromkeys(USUAL_ATTRIBUTES, RANDOM) | dice
        if "skills" in cells:
            cells["skills"] = levels(cells["skills"])
        power, die = cells.get("power", RANDOM), cells.pop("power_die", None)
        if isinstance(power, str) and plain(power) != "none":
            name, typed_die = name_and_level(power)
            if not re.fullmatch(r"[dD]\d+", typed_die):  # "Counts to 100" is all name
                name, typed_die = power, RANDOM
            cells["power"] = {"name": name, "die": die or typed_die}
        return cells

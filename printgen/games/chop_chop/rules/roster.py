"""A Chop Chop hero from a row of a class list."""

from collections.abc import Sequence

from printgen.core.roster import Roster, levels, taken_out
from printgen.games.chop_chop.rules.game import ChopChop
from printgen.games.chop_chop.rules.models import Stats


class ChopChopRoster(Roster[ChopChop]):
    """Reads a column for each ladder, and a list of skills."""

    def parts(self) -> Sequence[str]:
        return list(Stats.model_fields)

    def read(self, cells: dict[str, object]) -> dict[str, object]:
        stats, listed = taken_out(cells, self.parts()), levels(cells.get("stats"))
        if isinstance(listed, dict):
            stats = listed | stats
        if stats:
            cells["stats"] = stats
        if "skills" in cells:
            cells["skills"] = levels(cells["skills"])
        return cells

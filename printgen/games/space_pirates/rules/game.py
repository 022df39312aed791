"""Space Pirates, as the rest of printgen sees it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from printgen.core.findings import Finding, under
from printgen.core.game import Character, ContentReader, Game, NextWeek
from printgen.core.tables import Table
from printgen.games.space_pirates.rules.choosing import set_up
from printgen.games.space_pirates.rules.content import PiratesContent
from printgen.games.space_pirates.rules.next_mission import next_mission
from printgen.games.space_pirates.rules.settings import SECTION, Options
from printgen.games.space_pirates.rules.setup import Setup

if TYPE_CHECKING:
    from printgen.games.space_pirates.rules.playtest import Forecasts
    from printgen.games.space_pirates.rules.simulation import Forecast


class SpacePirates(Game[Character, Options, PiratesContent]):
    """The board game of one game night."""

    system = "space-pirates"
    content_model = PiratesContent
    unfitted: Setup | None = None
    """The game with the standard ship's numbers. None if it is switched off or has an error."""

    def set_up(
        self,
        players: Sequence[Character],
        seed: int,
        files: ContentReader,
    ) -> Iterable[Finding]:
        if self.options.space_pirates is None:
            return ()
        self._seed, self._files = seed, files
        self.unfitted, findings = set_up(self.options.space_pirates, files, players, seed)
        return under(SECTION, findings)

    @cached_property
    def setup(self) -> Setup | None:
        """The game to print. A mission that was not measured beforehand is fitted to its ship."""
        from printgen.games.space_pirates.rules.playtest import fingerprint
        from printgen.games.space_pirates.rules.tuning import fit_mission

        setup = self.unfitted
        if not setup or not setup.mission or fingerprint(setup) in self._forecasts.measured:
            return setup
        return replace(setup, numbers=fit_mission(setup))

    @property
    def mission(self) -> int | None:
        return self.unfitted.mission if self.unfitted else None

    def endings(self) -> Mapping[str, str]:
        return self.content.endings

    def next_week(self) -> NextWeek | None:
        if not self.unfitted or not self.options.space_pirates:
            return None
        return next_mission(self.options.space_pirates, self.unfitted, self._seed)

    def follows_on(self, finding: Finding, gaps: Collection[str]) -> bool:
        is_about_portraits = finding.at[:2] == (*SECTION, "portraits")
        return is_about_portraits and ("characters" in gaps or SECTION[0] in gaps)

    def is_played(self, party: Sequence[Character]) -> bool:
        return self.unfitted is not None

    def dice(self, party: Sequence[Character]) -> set[int | str]:
        return set(self.unfitted.dice if self.unfitted else ())

    def tables(self, party: Sequence[Character] = ()) -> Sequence[Table]:
        return self.unfitted.tables if self.unfitted else list(self.content.tables.values())

    def tables_in_full(self) -> Sequence[Table]:
        """The classic board has the table. Other games need only its phone page, for old codes."""
        return self.unfitted.tables if self.unfitted else ()

    @cached_property
    def playtest(self) -> tuple["Forecast", list[Finding]]:
        """How the game is likely to go, and any warning about that."""
        from printgen.games.space_pirates.rules.playtest import playtest

        assert self.setup
        forecast, findings = playtest(self.setup, self._seed, self._forecasts)
        return forecast, list(under(SECTION, findings))

    @property
    def _forecasts(self) -> "Forecasts":
        from printgen.games.space_pirates.rules.playtest import Forecasts

        return self._files.model("space-pirates-forecasts", Forecasts)

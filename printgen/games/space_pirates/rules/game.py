"""Space Pirates, as the rest of printgen sees it."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from printgen.core.findings import Finding, under
from printgen.core.game import Character, ContentReader, Game
from printgen.core.tables import Table
from printgen.games.space_pirates.rules.content import PiratesContent, Presets
from printgen.games.space_pirates.rules.settings import Options
from printgen.games.space_pirates.rules.setup import Setup, set_up

if TYPE_CHECKING:
    from printgen.games.space_pirates.rules.simulation import Forecast

SECTION = ("space_pirates",)


class SpacePirates(Game[Character, Options, PiratesContent]):
    system = "space-pirates"
    content_model = PiratesContent
    setup: Setup | None = None
    """None if the section is switched off or has an error."""

    def set_up(self, players: Sequence[Character], seed: int, files: ContentReader) -> Iterable[Finding]:
        if self.options.space_pirates is None:
            return ()
        self._seed, self._files = seed, files
        presets = files.model("space-pirates-presets", Presets)
        self.setup, findings = set_up(self.options.space_pirates, self.content, presets, players, seed)
        if self.setup and self.setup.is_starter:
            from printgen.games.space_pirates.rules.tuning import fit_starter

            self.setup = replace(self.setup, numbers=fit_starter(self.setup, self.setup.by_hand))
        return under(SECTION, findings)

    def follows_on(self, finding: Finding, gaps: Collection[str]) -> bool:
        return finding.at[:2] == (*SECTION, "portraits") and ("characters" in gaps or SECTION[0] in gaps)

    def is_played(self, party: Sequence[Character]) -> bool:
        return self.setup is not None

    def dice(self, party: Sequence[Character]) -> set[int | str]:
        return set(self.setup.dice if self.setup else ())

    def tables(self, party: Sequence[Character] = ()) -> Sequence[Table]:
        return self.setup.tables if self.setup else list(self.content.tables.values())

    def tables_in_full(self) -> Sequence[Table]:
        return self.setup.tables if self.setup else ()

    @cached_property
    def playtest(self) -> tuple["Forecast", list[Finding]]:
        """How the game is likely to go, and any warning about that."""
        from printgen.games.space_pirates.rules.playtest import Forecasts, playtest

        assert self.setup
        forecasts = self._files.model("space-pirates-forecasts", Forecasts)
        forecast, findings = playtest(self.setup, self._seed, forecasts)
        return forecast, list(under(SECTION, findings))

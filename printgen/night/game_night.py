"""A scenario once it is checked and rolled: all that printing, rolling and simulating need."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from printgen.files.content import Content
from printgen.files.disk import Disk
from printgen.files.scenario import Scenario
from printgen.files.tree import Map, Place, Source, locate, place_of
from printgen.problems import Problem
from printgen.rules.adventure import RatedScene
from printgen.rules.findings import Finding, under
from printgen.rules.game import AnyGame, Deck
from printgen.rules.member import Member
from printgen.rules.model import plain
from printgen.rules.space_pirates import Setup
from printgen.rules.tables import Table

if TYPE_CHECKING:
    from printgen.files.photos import Photo
    from printgen.rules.space_pirates.simulation import Forecast


@dataclass(frozen=True)
class GameNight:
    scenario: Scenario
    seed: int
    games: Sequence[AnyGame]
    """The role-playing games that have a character or an option in the scenario."""
    party: Sequence[Member]
    scenes: Sequence[RatedScene]
    pirates: Setup | None
    ideas: Sequence[Table]
    """The tables asked for under `extras`."""
    photos: Mapping[str, "Photo"]
    """By the value of the `portrait` or `picture` that names them."""
    content: Content
    own_folder: Path | None
    own_files: Mapping[str, Source]
    """The templates and pictures in that folder, by names such as `art/pirate.svg`."""
    tree: Map
    disk: Disk
    problems: Sequence[Problem]

    @property
    def title(self) -> str:
        return self.scenario.title or self.content.words("kit")("untitled")

    def characters(self, game: AnyGame) -> list[object]:
        return [member.character for member in self.party if member.game is game]

    @property
    def played(self) -> list[AnyGame]:
        """The games that somebody has a character in."""
        return [game for game in self.games if self.characters(game)]

    @cached_property
    def decks(self) -> list[Deck]:
        return [deck for game in self.games for deck in game.decks(self.characters(game)) if deck.cards or deck.blank]

    @cached_property
    def tables(self) -> list[Table]:
        """The family's own, and those that pages refer to."""
        bundled = [table for game in self.played for table in game.tables(self.characters(game))]
        bundled += [*(self.pirates.tables if self.pirates else ()), *self.ideas]
        return list({plain(table.name): self.table(table) for table in [*bundled, *self.scenario.tables]}.values())

    @cached_property
    def _playtested(self) -> tuple["Forecast | None", list[Finding]]:
        from printgen.rules.space_pirates.playtest import Forecasts, playtest

        if not self.pirates:
            return None, []
        return playtest(self.pirates, self.seed, self.content.model("space-pirates-forecasts", Forecasts))

    @property
    def playtest(self) -> "Forecast | None":
        """How Space Pirates is likely to go, worked out when first asked for."""
        return self._playtested[0]

    def playtest_warnings(self) -> list[Problem]:
        return [self.locate(finding) for finding in under(("space_pirates",), self._playtested[1])]

    def table(self, bundled: Table) -> Table:
        """A family's table takes the place of a bundled one with the same name."""
        return next((own for own in self.scenario.tables if plain(own.name) == plain(bundled.name)), bundled)

    def wants(self, extra: str) -> bool:
        return plain(extra) in map(plain, self.scenario.extras)

    def place(self, member: Member) -> Place:
        return place_of(self.tree, member.at)

    def locate(self, finding: Finding) -> Problem:
        return locate(self.tree, finding)

"""A scenario once it is checked and rolled: all that printing, rolling and simulating need."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from printgen.adventures.cards import with_enough_cards
from printgen.core.cards import Deck
from printgen.core.findings import Finding
from printgen.core.game import AnyGame, AnyRolePlayingGame, RolePlayingGame
from printgen.core.member import Member
from printgen.core.model import find, plain
from printgen.core.problems import Problem
from printgen.core.tables import Table
from printgen.inputs.content import ContentFiles
from printgen.inputs.disk import Disk
from printgen.inputs.tree import Map, Place, Source, locate, place_of
from printgen.scenario.model import Scenario

if TYPE_CHECKING:
    from printgen.adventures.fitted import FittedAdventure
    from printgen.adventures.scenes import RatedScene
    from printgen.inputs.photos import Photo


G = TypeVar("G", bound=AnyGame)


@dataclass(frozen=True)
class GameNight:
    scenario: Scenario
    seed: int
    games: Sequence[AnyGame]
    """Those that have a character or an option in the scenario."""
    party: Sequence[Member]
    adventure: "FittedAdventure | None"
    scenes: Sequence["RatedScene"]
    ideas: Sequence[Table]
    """The tables asked for under `extras`."""
    photos: Mapping[str, "Photo"]
    """By the value of the `portrait` or `picture` that names them."""
    content_files: ContentFiles
    own_folder: Path | None
    own_files: Mapping[str, Source]
    """The templates and pictures in that folder, by names such as `art/pirate.svg`."""
    tree: Map
    disk: Disk
    problems: Sequence[Problem]

    @property
    def title(self) -> str:
        of_story = self.adventure.title if self.adventure else ""
        return self.scenario.title or of_story or self.content_files.words("kit")("untitled")

    @property
    def is_rolled(self) -> bool:
        """Whether the seed chose part of a hero or of the adventure. A rolled adventure's id is `world/plot`."""
        has_rolled_story = self.adventure is not None and "/" in self.adventure.id
        return has_rolled_story or any(member.was_random for member in self.party)

    def characters(self, game: AnyGame) -> list[object]:
        return [member.character for member in self.party if member.game is game]

    def game(self, kind: type[G]) -> G | None:
        return next((game for game in self.games if isinstance(game, kind)), None)

    @property
    def played(self) -> list[AnyGame]:
        return [game for game in self.games if game.is_played(self.characters(game))]

    @property
    def role_played(self) -> list[AnyRolePlayingGame]:
        """The games that somebody has a character in."""
        return [game for game in self.played if isinstance(game, RolePlayingGame)]

    @property
    def dice(self) -> set[int | str]:
        """Every die that the night needs."""
        of_games = (game.dice(self.characters(game)) for game in self.played)
        return set[int | str]().union(*of_games, *(table.real_dice for table in self.tables))

    @cached_property
    def decks(self) -> list[Deck]:
        at_stake = self.adventure.cards if self.adventure else {}
        return [
            with_enough_cards(deck, at_stake.get(game.system, {}))
            for game in self.games
            for deck in game.decks(self.characters(game))
            if deck.cards or deck.blank
        ]

    @cached_property
    def tables(self) -> list[Table]:
        """The family's own, and those that pages refer to."""
        bundled = [table for game in self.played for table in game.tables(self.characters(game))]
        bundled += self.ideas
        tables = [*map(self.table, bundled), *self.scenario.tables]
        return list({plain(table.name): table for table in tables}.values())

    def table(self, bundled: Table) -> Table:
        """A family's table takes the place of a bundled one with the same name."""
        return next((own for own in self.scenario.tables if find(own.name, bundled.names)), bundled)

    def place(self, member: Member) -> Place:
        return place_of(self.tree, member.at)

    def locate(self, finding: Finding) -> Problem:
        return locate(self.tree, finding)

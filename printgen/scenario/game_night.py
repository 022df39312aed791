"""A scenario once it is checked and rolled: all that printing, rolling and simulating need."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from printgen.adventures.cards import with_enough_cards
from printgen.core.cards import Deck
from printgen.core.findings import Finding
from printgen.core.game import AnyGame, AnyRolePlayingGame, Character, RolePlayingGame
from printgen.core.member import Member
from printgen.core.memory import Memory
from printgen.core.model import find, plain
from printgen.core.problems import Problem
from printgen.core.tables import Table
from printgen.inputs.content import ContentFiles
from printgen.inputs.disk import Disk
from printgen.inputs.tree import Map, Place, Source, locate, place_of
from printgen.scenario.groups import Group
from printgen.scenario.model import Scenario
from printgen.scenario.party import Origin

if TYPE_CHECKING:
    from printgen.adventures.fitted import FittedAdventure
    from printgen.adventures.scenes import RatedScene
    from printgen.inputs.photos import Photo


G = TypeVar("G", bound=AnyGame)


@dataclass(frozen=True)
class GameNight:
    """A checked scenario, with its games, its rolled party, its story and its problems."""

    scenario: Scenario
    seed: int
    games: Sequence[AnyGame]
    """Those that have a character or an option in the scenario."""
    party: Sequence[Member]
    """The characters who are here tonight, as they are now."""
    absent: Sequence[Member]
    """Those who are away or have left."""
    story_party: Sequence[Member]
    """The party that the story and the cards are made for: in a reprint, as it was."""
    origins: Sequence[Origin]
    """Where each of the scenario's characters is typed."""
    groups: Sequence[Group]
    """Those who play together, with their story. There is one, unless more are asked for."""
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
    notes: Sequence[Problem]
    """Those of the problems that say how the journal's heroes were recognised."""
    memory: Memory

    @property
    def adventure(self) -> "FittedAdventure | None":
        """The story, as it is fitted to the first group."""
        return self.groups[0].adventure

    @property
    def scenes(self) -> Sequence["RatedScene"]:
        """The same, in the shape that a look's own template is given."""
        return self.groups[0].scenes

    def for_group(self, group: Group) -> "GameNight":
        """The night as one table has it."""
        if not group.number:
            return self
        seated = {member.at for member in group.party}
        party = [member for member in self.party if member.at in seated]
        return replace(self, party=party, story_party=group.party, groups=[group])

    @property
    def title(self) -> str:
        """The scenario's title, or else the story's, or else a plain one."""
        of_story = self.adventure.title if self.adventure else ""
        return self.scenario.title or of_story or self.content_files.words("kit")("untitled")

    @property
    def is_rolled(self) -> bool:
        """Whether the seed chose part of a hero or of the adventure."""
        has_rolled_story = self.adventure is not None and self.adventure.was_rolled
        return has_rolled_story or any(member.was_random for member in self.party)

    def characters(self, game: AnyGame) -> list[object]:
        """The characters of one game who are here tonight."""
        return [member.character for member in self.party if member.game is game]

    def game(self, kind: type[G]) -> G | None:
        """The game of that class, if the scenario has it."""
        return next((game for game in self.games if isinstance(game, kind)), None)

    @property
    def played(self) -> list[AnyGame]:
        """The games that are part of tonight's kit."""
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
        """Each group's copy of each game's deck, with enough cards for its story."""
        decks = []
        for group in self.groups:
            at_stake = group.adventure.cards if group.adventure else {}
            for game in self.games:
                party = [member.character for member in group.party if member.game is game]
                is_another_groups = not party and any(one.game is game for one in self.story_party)
                for deck in () if is_another_groups else game.decks(party):
                    if deck.cards or deck.blank:
                        enough = with_enough_cards(deck, at_stake.get(game.system, {}))
                        decks.append(replace(enough, group=group.number))
        return decks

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

    @property
    def endings(self) -> dict[str, str]:
        """The name of each ending by its id: the story's, or else a game's."""
        if self.adventure and self.adventure.endings:
            return {ending.id: ending.name for ending in self.adventure.endings}
        return {key: name for game in self.played for key, name in game.endings().items()}

    def origin(self, member: Member) -> Origin:
        """Where a member is typed."""
        return self.origins[int(member.at[-1])]

    def typed(self, member: Member) -> Character:
        """A member as they are typed, with nothing rolled."""
        return self.scenario.characters[int(member.at[-1])]

    def place(self, member: Member) -> Place:
        """The file and line where a member is typed."""
        return place_of(self.tree, member.at)

    def locate(self, finding: Finding) -> Problem:
        """A finding as a problem, at its line in the files."""
        return locate(self.tree, finding)

"""Reads the given files, and the files that they name, into one scenario tree."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from printgen.core import limits
from printgen.core.findings import Keys, closest
from printgen.core.model import Model, find, plain
from printgen.core.problems import KEYWORDS, InputError, Problem, are_too_many, in_order
from printgen.core.registry import GAMES
from printgen.decks.model import OwnCard
from printgen.inputs.disk import Disk
from printgen.inputs.size import TotalSize
from printgen.inputs.tree import (
    Map,
    Place,
    Seq,
    Source,
    Tree,
    TreeStep,
    follow,
    matching,
    place_of,
    planted,
)
from printgen.inputs.yaml_file import parse_yaml, read_yaml
from printgen.scenario.adventure import as_scenario, names_a_file, story_in
from printgen.scenario.card_lists import Spreadsheets
from printgen.scenario.model import FORMAT
from printgen.scenario.named_photos import NamedPhotos, photo_entries
from printgen.scenario.party import Origin
from printgen.scenario.rosters import CHANGES, Rosters, is_spreadsheet, names_a_list

FLAGS = Place(Source(Path(KEYWORDS)))


def is_character(tree: Map) -> bool:
    """Whether a file is a character's.

    A misspelled `system` counts too, so that the error is about that and not about every other key.
    """
    return bool(find("system", tree) or (find("name", tree) and closest("system", tree)))


def is_character_file(path: Path) -> bool:
    """Whether the file can be read, and is a character's."""
    try:
        return is_character(read_yaml(path, []))
    except InputError:
        return False


def _entries_of(section: TreeStep) -> list[tuple[Tree, Place]]:
    """The entries of a section, with their places. A single one needs no list around it."""
    if isinstance(section.value, Seq):
        return list(zip(section.value, section.value.places, strict=True))
    return [(section.value, section.place)]


def _limit_party(size: int, place: Place) -> None:
    if size > limits.CHARACTERS:
        message = f"This is past the limit of {limits.CHARACTERS:,} characters."
        raise InputError([place.error(message, "Split them over several game nights.")])


class Gathering:
    """The files of one game night, read into one `tree`.

    Whatever can't be read is reported in `problems` and left out.
    """

    def __init__(self, paths: Sequence[Path], flags: Mapping[str, object], disk: Disk) -> None:
        self.disk = disk
        self.problems: list[Problem] = []
        self.gaps: set[str] = set()
        """The sections from which a file is missing."""
        self.total_size = TotalSize()
        self.spreadsheets = Spreadsheets(disk, self.problems, self.total_size)
        self.photos = NamedPhotos(disk, self.spreadsheets.pasted, self.problems)
        self._origins: dict[int, Origin] = {}
        self.tree = self._given(paths)
        for key, value in flags.items():
            if value is not None:
                self.tree.put(key, planted(value, FLAGS), FLAGS)
        self._graft_adventure()
        for game in GAMES.values():
            for way, row_model in game.spreadsheets.items():
                self._graft_cards(way, game.load(row_model))
        self._graft_cards(("decks", "*", "cards"), OwnCard)
        for step in photo_entries(self.tree):
            with self.trying(step):
                step.set(self.photos.add(step.value, step.place))

    @contextmanager
    def trying(self, step: TreeStep | None = None, gap: str = "") -> Iterator[None]:
        """Carries on without the step's entry if it fails, unless the night is past a limit."""
        try:
            yield
        except InputError as failure:
            self.problems += failure.problems
            self.gaps.add(gap)
            if step and isinstance(step.parent, Map):
                step.remove()
        if self.total_size.is_past_limit or are_too_many(self.problems):
            raise InputError(in_order(self.problems))

    def _read(self, path: Path, named_at: Place | None = None) -> Map:
        if is_spreadsheet(path):
            lines = f"characters: [{path.name}]\n"
            lines += f"decks:\n  - name: Our cards\n    cards: {path.name}"
            fix = f"Name it in a scenario, in one of these ways:\n{lines}"
            place = named_at or Place(Source(path))
            raise InputError([place.error("A spreadsheet is no scenario.", fix)])
        tree = parse_yaml(self.disk.read(path, named_at), path, self.problems, self.total_size)
        version = str(tree.lookup("format"))[:20]
        if version.replace(".", "", 1).isdecimal() and float(version) > FORMAT:
            limit = f"this printgen reads only up to format {FORMAT}"
            message = f"This file is in format {version}, and {limit}."
            place = place_of(tree, ("format",))
            raise InputError([place.error(message, "Install a newer printgen.")])
        return tree

    def _given(self, paths: Sequence[Path]) -> Map:
        trees = []
        for path in dict.fromkeys(paths):
            with self.trying(gap="characters"):
                trees.append(self._read(path))
        scenarios = [as_scenario(tree) for tree in trees if not is_character(tree)]
        for tree in scenarios:
            self._graft_characters(tree)
        scenario = scenarios[0] if scenarios else Map(Place(Source(paths[0])))
        for other in scenarios[1:]:
            self._merge(scenario, other)
        if scenario.lookup("characters") is None:
            scenario.put("characters", Seq(scenario.place), scenario.place)
        party = scenario.lookup("characters")
        sources = {member.place.source.path for member in party if isinstance(member, Map)}
        in_the_party = {path.resolve() for path in sources}
        for tree in trees:
            if is_character(tree) and tree.place.source.path.resolve() not in in_the_party:
                party.add(tree, tree.place)
        return scenario

    def _merge(self, scenario: Map, other: Map) -> None:
        """Several scenarios make one kit: their lists join, and their settings must agree."""
        for key, value in other.items():
            earlier, place = scenario.lookup(key), other.places[key]
            if earlier is None:
                scenario.put(key, value, place)
            elif isinstance(earlier, Seq) and isinstance(value, Seq):
                for item, item_place in zip(value, value.places, strict=True):
                    earlier.add(item, item_place)
            elif plain(earlier) != plain(value) and plain(key) != "title":
                message = f'"{key}" is set differently in {scenario.place.source.path}.'
                fix = "Make them agree, or build each scenario by itself."
                self.problems.append(place.error(message, fix))

    def _graft_characters(self, scenario: Map, inside: tuple[Path, ...] = ()) -> None:
        """Puts heroes in place of the files that hold them.

        `inside` is the scenarios that take their heroes from this one.
        """
        for section in follow(scenario, ("characters",)):
            if section.value is None:
                return
            entries = _entries_of(section)
            _limit_party(len(entries), section.place)
            party = Seq(section.place)
            rosters = Rosters(scenario, self.spreadsheets)
            for index, (entry, place) in enumerate(entries):
                at = ("characters", index) if isinstance(section.value, Seq) else ("characters",)
                with self.trying(gap="characters"):
                    for hero in self._heroes_of(entry, at, place, rosters, inside):
                        party.add(hero, place)
                _limit_party(len(party), place)
            section.set(party)

    def _heroes_of(
        self, entry: Tree, at: Keys, place: Place, rosters: Rosters, inside: tuple[Path, ...]
    ) -> Sequence[Tree]:
        file = place.source.path
        if names_a_list(entry, place, self.disk):
            children = list(islice(rosters.heroes(entry, place), limits.CHARACTERS + 1))
            for child in children:
                way = (*at, CHANGES, child.key)
                self._origins[id(child)] = Origin(file, way, is_row=True, listed_as=child.listed_as)
            return children
        if isinstance(entry, str):
            return self._heroes_in(entry, place, inside)
        self._origins[id(entry)] = Origin(file, at)
        return [entry]

    def _heroes_in(self, name: str, place: Place, inside: tuple[Path, ...]) -> Sequence[Tree]:
        """The heroes in a file: one character, or all of another scenario's, with its seed."""
        path = self.disk.find(name, place)
        tree = self._read(path, place)
        if is_character(tree) or not find("characters", tree):
            return [tree]
        inside = (*inside, place.source.path.resolve())
        if path.resolve() in inside or len(inside) > limits.LENDERS:
            too_far = f"through more than {limits.LENDERS} scenarios"
            message = f'"{name}" leads back to this file, or {too_far}.'
            fix = "Name the file in which the heroes are written."
            raise InputError([place.error(message, fix)])
        self._graft_characters(tree, inside)
        heroes, typed_seed = tree.lookup("characters") or [], str(tree.lookup("seed"))[:19]
        seed = int(typed_seed) if typed_seed.isdecimal() else None
        for hero in heroes:
            if isinstance(hero, Map) and (origin := self._origin(hero)).lender is None:
                self._origins[id(hero)] = origin._replace(lender=path, seed=seed)
        return heroes

    def _origin(self, hero: Map) -> Origin:
        return self._origins.get(id(hero)) or Origin(hero.place.source.path)

    @property
    def origins(self) -> list[Origin]:
        """Where each character that is left in the tree is typed."""
        party = self.tree.lookup("characters") or ()
        return [self._origin(hero) for hero in party if isinstance(hero, Map)]

    def _graft_adventure(self) -> None:
        for step in matching(self.tree, "adventure"):
            if step.place is FLAGS and self.tree.lookup("scenes"):
                # The title goes too, since it was that of the scenes.
                for replaced in [*matching(self.tree, "scenes"), *matching(self.tree, "title")]:
                    replaced.remove()
            if isinstance(step.value, str) and names_a_file(step.value):
                with self.trying(step, gap="adventure"):
                    path = self.disk.find(step.value, step.place)
                    step.set(story_in(self._read(path, step.place)))

    def _graft_cards(self, way: tuple[str, ...], card: type[Model]) -> None:
        for step in list(matching(self.tree, *way)):
            with self.trying(gap=way[0]):
                self.spreadsheets.graft_cards(step, card)

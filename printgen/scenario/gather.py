"""Reads the given files, and the files that they name, into one scenario tree."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from printgen.core import limits
from printgen.core.findings import closest
from printgen.core.model import Model, find, plain
from printgen.core.problems import KEYWORDS, InputError, Problem, are_too_many, in_order
from printgen.core.registry import GAMES
from printgen.decks.model import OwnCard
from printgen.inputs.disk import Disk
from printgen.inputs.size import TotalSize
from printgen.inputs.tree import Map, Place, Seq, Source, Step, Tree, follow, matching, place_of, planted
from printgen.inputs.yaml_file import parse_yaml, read_yaml
from printgen.scenario.adventure import names_a_file, story_in
from printgen.scenario.card_lists import Spreadsheets
from printgen.scenario.model import FORMAT
from printgen.scenario.named_photos import NamedPhotos, photo_entries
from printgen.scenario.party import Origin
from printgen.scenario.rosters import Rosters, is_roster, is_spreadsheet

FLAGS = Place(Source(Path(KEYWORDS)))


def is_character(tree: Map) -> bool:
    """A misspelled `system` counts too, so that the error is about that and not about every other key."""
    return bool(find("system", tree) or (find("name", tree) and closest("system", tree)))


def is_character_file(path: Path) -> bool:
    try:
        return is_character(read_yaml(path, []))
    except InputError:
        return False


def _entries_of(section: Step) -> list[tuple[Tree, Place]]:
    """A single entry needs no list around it."""
    if isinstance(section.value, Seq):
        return list(zip(section.value, section.value.places, strict=True))
    return [(section.value, section.place)]


def _limit_party(size: int, place: Place) -> None:
    if size > limits.CHARACTERS:
        message = f"This is past the limit of {limits.CHARACTERS:,} characters."
        raise InputError([place.error(message, "Split them over several game nights.")])


class Gathering:
    """Whatever can't be read is reported in `problems` and left out of `tree`."""

    def __init__(self, paths: Sequence[Path], flags: Mapping[str, object], disk: Disk) -> None:
        self.disk = disk
        self.problems: list[Problem] = []
        self.gaps: set[str] = set()
        """The sections from which a file is missing."""
        self.total_size = TotalSize()
        self.spreadsheets = Spreadsheets(disk, self.problems, self.total_size)
        self.photos = NamedPhotos(disk, self.spreadsheets.pasted)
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
    def trying(self, step: Step | None = None, gap: str = "") -> Iterator[None]:
        """Carries on without the step's entry if it fails, unless a limit on the whole game night is reached."""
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
            lines = f"characters: [{path.name}]\ndecks:\n  - name: Our cards\n    cards: {path.name}"
            fix = f"Name it in a scenario, in one of these ways:\n{lines}"
            raise InputError([(named_at or Place(Source(path))).error("A spreadsheet is no scenario.", fix)])
        tree = parse_yaml(self.disk.read(path, named_at), path, self.problems, self.total_size)
        version = str(tree.lookup("format"))[:20]
        if version.replace(".", "", 1).isdecimal() and float(version) > FORMAT:
            message = f"This file is in format {version}, and this printgen reads only up to format {FORMAT}."
            raise InputError([place_of(tree, ("format",)).error(message, "Install a newer printgen.")])
        return tree

    def _given(self, paths: Sequence[Path]) -> Map:
        trees = []
        for path in dict.fromkeys(paths):
            with self.trying(gap="characters"):
                trees.append(self._read(path))
        scenarios = [tree for tree in trees if not is_character(tree)]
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
                self.problems.append(place.error(message, "Make them agree, or build each scenario by itself."))

    def _graft_characters(self, scenario: Map, inside: tuple[Path, ...] = ()) -> None:
        """`inside` is the scenarios that take their heroes from this one."""
        for section in follow(scenario, ("characters",)):
            if section.value is None:
                return
            entries = _entries_of(section)
            _limit_party(len(entries), section.place)
            party = Seq(section.place)
            rosters = Rosters(scenario, self.spreadsheets)
            for entry, place in entries:
                with self.trying(gap="characters"):
                    for hero in self._heroes_of(entry, place, rosters, inside):
                        party.add(hero, place)
                _limit_party(len(party), place)
            section.set(party)

    def _heroes_of(self, entry: Tree, place: Place, rosters: Rosters, inside: tuple[Path, ...]) -> Iterable[Tree]:
        if is_roster(entry):
            return islice(rosters.heroes(entry, place), limits.CHARACTERS + 1)
        return self._heroes_in(entry, place, inside) if isinstance(entry, str) else [entry]

    def _heroes_in(self, name: str, place: Place, inside: tuple[Path, ...]) -> Sequence[Tree]:
        """A character's file holds one. Another scenario lends all of its own, rolled by its seed."""
        path = self.disk.find(name, place)
        tree = self._read(path, place)
        if is_character(tree) or not find("characters", tree):
            return [tree]
        inside = (*inside, place.source.path.resolve())
        if path.resolve() in inside or len(inside) > limits.NESTING:
            message = f'"{name}" leads back to this file, or through more than {limits.NESTING} scenarios.'
            raise InputError([place.error(message, "Name the file in which the heroes are written.")])
        self._graft_characters(tree, inside)
        heroes, seed = tree.lookup("characters") or [], str(tree.lookup("seed"))[:19]
        for hero in heroes:
            self._origins.setdefault(id(hero), Origin(path, int(seed) if seed.isdecimal() else None))
        return heroes

    @property
    def origins(self) -> list[Origin]:
        """For each character that is left in the tree."""
        return [self._origins.get(id(hero), Origin()) for hero in self.tree.lookup("characters") or ()]

    def _graft_adventure(self) -> None:
        for step in matching(self.tree, "adventure"):
            if step.place is FLAGS and self.tree.lookup("scenes"):  # the title was that of the scenes it replaces
                for replaced in [*matching(self.tree, "scenes"), *matching(self.tree, "title")]:
                    replaced.remove()
            if isinstance(step.value, str) and names_a_file(step.value):
                with self.trying(step, gap="adventure"):
                    step.set(story_in(self._read(self.disk.find(step.value, step.place), step.place)))

    def _graft_cards(self, way: tuple[str, ...], card: type[Model]) -> None:
        for step in list(matching(self.tree, *way)):
            with self.trying(gap=way[0]):
                self.spreadsheets.graft_cards(step, card)

"""Reads the given files, and the files that they name, into one scenario tree."""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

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
from printgen.scenario.party import Origin
from printgen.scenario.rosters import Rosters, is_roster, is_spreadsheet

if TYPE_CHECKING:
    from printgen.inputs.photos import Photo

FLAGS = Place(Source(Path(KEYWORDS)))
_PHOTOS = [
    ("characters", "*", "portrait"),
    ("decks", "*", "picture"),
    ("decks", "*", "cards", "*", "picture"),
    ("scenes", "*", "picture"),
    ("adventure", "scenes", "*", "picture"),
    *(way for game in GAMES.values() for way in game.photos),
]


def is_character(tree: Map) -> bool:
    """A misspelled `system` counts too, so that the error is about that and not about every other key."""
    return bool(find("system", tree) or (find("name", tree) and closest("system", tree)))


def is_character_file(path: Path) -> bool:
    try:
        return is_character(read_yaml(path, []))
    except InputError:
        return False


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
        self.photos: dict[str, Photo] = {}
        self._photo_keys: dict[tuple[str, Path], str] = {}
        """By a name and the file that gives it, since the cards of a deck repeat the same few."""
        self._refused_photos: dict[str, Problem] = {}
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
        for pattern in _PHOTOS:
            for step in list(matching(self.tree, *pattern)):
                self._load_photo(step)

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
        listed = {path.resolve() for path in {member.place.source.path for member in party if isinstance(member, Map)}}
        for tree in trees:
            if is_character(tree) and tree.place.source.path.resolve() not in listed:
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
            given = section.value
            typed = zip(given, given.places, strict=True) if isinstance(given, Seq) else [(given, section.place)]
            party = Seq(section.place)
            _limit_party(len(given) if isinstance(given, Seq) else 1, section.place)
            rosters = Rosters(scenario, self.spreadsheets)
            for entry, place in typed:
                with self.trying(gap="characters"):
                    if is_roster(entry):
                        heroes: Iterable[Tree] = islice(rosters.heroes(entry, place), limits.CHARACTERS + 1)
                    else:
                        heroes = self._heroes_in(entry, place, inside) if isinstance(entry, str) else [entry]
                    for hero in heroes:
                        party.add(hero, place)
                _limit_party(len(party), place)
            section.set(party)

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

    def _load_photo(self, step: Step) -> None:
        """Leaves in the tree the photo's full path, by which `photos` has it."""
        if not isinstance(step.value, str) or not step.value.strip():
            return
        if (named := (step.value, step.place.source.path)) in self._photo_keys:
            step.set(self._photo_keys[named])
            return
        with self.trying(step):
            is_pasted = step.value in self.spreadsheets.pasted
            path = Path(step.value) if is_pasted else self.disk.find(step.value, step.place)
            key = step.value if is_pasted else unicodedata.normalize("NFC", str(path.resolve()))
            if refusal := self._refused_photos.get(key):
                raise InputError([step.place.error(refusal.message, refusal.fix)])
            if key not in self.photos:
                self._read_photo(key, path, step.place)
            self._photo_keys[named] = key
            step.set(key)

    def _read_photo(self, key: str, path: Path, named_at: Place) -> None:
        from printgen.inputs.photos import read_photo

        try:
            data = self.spreadsheets.pasted.get(key) or self.disk.read(path, named_at, limits.PHOTO_BYTES)
            self.photos[key] = read_photo(data, path, named_at)
        except InputError as failure:
            self._refused_photos[key] = failure.problems[0]
            raise

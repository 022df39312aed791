"""Reads the given files, and the files that they name, into one scenario tree."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from printgen import limits
from printgen.files.disk import Disk
from printgen.files.scenario import FORMAT
from printgen.files.spreadsheet import parse_spreadsheet
from printgen.files.tree import Map, Place, Seq, Source, Step, follow, matching, place_of, planted
from printgen.files.yaml_file import parse_yaml, read_yaml
from printgen.problems import InputError, Problem
from printgen.rules.findings import closest
from printgen.rules.model import find, plain

if TYPE_CHECKING:
    from printgen.files.photos import Photo

FLAGS = Place(Source(Path("command line")))
_PHOTOS = (
    ("characters", "*", "portrait"),
    ("consequences", "cards", "*", "picture"),
    ("space_pirates", "portraits", "*"),
)


def is_character(tree: Map) -> bool:
    """A misspelled `system` counts too, so that the error is about that and not about every other key."""
    return bool(find("system", tree) or (find("name", tree) and closest("system", tree)))


def is_character_file(path: Path) -> bool:
    try:
        return is_character(read_yaml(path, []))
    except InputError:
        return False


class Gathering:
    """Whatever can't be read is reported in `problems` and left out of `tree`."""

    def __init__(self, paths: Sequence[Path], flags: Mapping[str, object], disk: Disk) -> None:
        self.disk = disk
        self.problems: list[Problem] = []
        self.photos: dict[str, Photo] = {}
        self.tree = self._given(paths)
        for key, value in flags.items():
            if value is not None:
                self.tree.put(key, planted(value, FLAGS), FLAGS)
        self._graft_cards()
        for pattern in _PHOTOS:
            for step in list(matching(self.tree, *pattern)):
                self._load_photo(step)

    @contextmanager
    def trying(self, step: Step | None = None) -> Iterator[None]:
        try:
            yield
        except InputError as failure:
            self.problems += failure.problems
            if step:
                step.set(None)

    def _read(self, path: Path, named_at: Place | None = None) -> Map:
        tree = parse_yaml(self.disk.read(path, named_at), path, self.problems)
        version = str(tree.lookup("format"))
        if version.replace(".", "", 1).isdecimal() and float(version) > FORMAT:
            message = f"This file is in format {version}, and this printgen reads only up to format {FORMAT}."
            raise InputError([place_of(tree, ("format",)).error(message, "Install a newer printgen.")])
        return tree

    def _given(self, paths: Sequence[Path]) -> Map:
        trees = []
        for path in dict.fromkeys(paths):
            with self.trying():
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
        listed = {_file_of(member) for member in party if isinstance(member, Map)}
        for tree in trees:
            if is_character(tree) and isinstance(party, Seq) and _file_of(tree) not in listed:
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

    def _graft_characters(self, scenario: Map) -> None:
        for section in follow(scenario, ("characters",)):
            if section.value is None:
                return
            given = section.value
            typed = zip(given, given.places, strict=True) if isinstance(given, Seq) else [(given, section.place)]
            party = Seq(section.place)
            for entry, place in typed:
                if len(party) > limits.CHARACTERS:
                    break
                with self.trying():
                    party.add(
                        self._read(self.disk.find(entry, place), place) if isinstance(entry, str) else entry, place
                    )
            section.set(party)

    def _graft_cards(self) -> None:
        for step in matching(self.tree, "consequences", "cards"):
            if isinstance(step.value, str):
                with self.trying(step):
                    path = self.disk.find(step.value, step.place)
                    step.set(parse_spreadsheet(self.disk.read(path, step.place), path))

    def _load_photo(self, step: Step) -> None:
        """Leaves in the tree the photo's full path, by which `photos` has it."""
        if not isinstance(step.value, str):
            return
        from printgen.files.photos import read_photo

        with self.trying(step):
            path = self.disk.find(step.value, step.place)
            if (key := str(path.resolve())) not in self.photos:
                self.photos[key] = read_photo(self.disk.read(path, step.place, limits.PHOTO_BYTES), path, step.place)
            step.set(key)


def _file_of(tree: Map) -> Path:
    return tree.place.source.path.resolve()

"""A family's own folder of wording, colours, pictures and templates."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from printgen import limits
from printgen.files.content import Content
from printgen.files.decoding import decoded
from printgen.files.own_words import WORDS_FILE, check_words
from printgen.files.tree import Map, Place, Source, follow, locate
from printgen.files.yaml_file import parse_yaml
from printgen.night.gather import Gathering
from printgen.problems import InputError
from printgen.rules import space_pirates
from printgen.rules.games import GAMES

_FOLDERS = ("pages", "art", "web")
_TEXT_SUFFIXES = (".html", ".css", ".js", ".svg")


@dataclass(frozen=True)
class OwnLook:
    folder: Path | None = None
    content: Content = field(default_factory=Content)
    files: Mapping[str, Source] = field(default_factory=dict)
    """Its templates and pictures, by names such as `art/pirate.svg`."""


def own_look(files: Gathering) -> OwnLook:
    """Whatever is wrong in the folder that `look:` names is reported and left out."""
    for step in follow(files.tree, ("look",)):
        if isinstance(step.value, str) and step.value.strip():
            with files.trying(step):
                folder = files.disk.find(step.value, step.place)
                if not os.path.isdir(folder):  # noqa: PTH112 (Path's own raises where it may not look)
                    raise InputError([step.place.error(f'There is no folder called "{folder}".', "Check its name.")])
                if not any(
                    files.disk.find(f"{step.value}/{name}", step.place).exists() for name in (WORDS_FILE, *_FOLDERS)
                ):
                    message = f'"{folder}" has no {WORDS_FILE}, pages or art in it.'
                    raise InputError([step.place.error(message, 'Start one with "printgen new --look".')])
                content = Content(
                    _changes(files, files.disk.find(f"{step.value}/{WORDS_FILE}", step.place), step.place)
                )
                before = len(files.problems)
                sources = dict(_sources(files, folder, step.place))
                return OwnLook(folder, content, sources) if len(files.problems) == before else OwnLook(None, content)
    return OwnLook()


def _changes(files: Gathering, path: Path, named_at: Place) -> Map | None:
    with files.trying():
        if not path.exists():
            return None
        changes = parse_yaml(files.disk.read(path, named_at), path, files.problems, files.allowance)
        findings = list(check_words(changes))
        files.problems += [locate(changes, finding) for finding in findings]
        for finding in findings:
            if finding.severity == "error" and (steps := follow(changes, finding.at[:1])):
                steps[0].remove()
        _try_books(files, changes)
        return changes
    return None


def _try_books(files: Gathering, changes: Map) -> None:
    """A game's own model has more to say about its content, such as how long a name may be."""
    books = {system: game.book_model for system, game in GAMES.items()}
    for name, book in (books | {"space-pirates": space_pirates.Book}).items():
        for step in follow(changes, (name,)):
            with files.trying(step):
                Content(changes).model(name, book)


def _sources(files: Gathering, folder: Path, named_at: Place) -> Iterator[tuple[str, Source]]:
    paths = list(islice(_walk(files, folder, named_at), limits.LOOK_FILES + 1))
    if len(paths) > limits.LOOK_FILES:
        message = f'"{folder}" is past the limit of {limits.LOOK_FILES} files.'
        raise InputError([named_at.error(message, "Keep only the templates and pictures that you changed.")])
    for path in paths:
        if path.suffix.lower() in _TEXT_SUFFIXES and not path.name.startswith("."):
            with files.trying():
                text, source = decoded(files.disk.read(path, named_at), path)
                files.allowance.spend(Place(source), letters=len(text))
                yield path.relative_to(folder).as_posix(), source


def _walk(files: Gathering, folder: Path, named_at: Place) -> Iterator[Path]:
    for kind in _FOLDERS:
        files.disk.confine(folder / kind, named_at, kind)
        for parent, folders, names in os.walk(folder / kind, followlinks=True):
            folders.sort()
            for path in (Path(parent, name) for name in sorted([*folders, *names])):
                files.disk.confine(path, named_at, path.relative_to(folder).as_posix())
                yield path

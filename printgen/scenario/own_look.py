"""A family's own folder of wording, colours, pictures and templates."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from printgen.core import limits
from printgen.core.problems import InputError
from printgen.core.registry import GAMES
from printgen.inputs.content import ContentFiles
from printgen.inputs.decoding import decoded
from printgen.inputs.disk import Disk, is_inside
from printgen.inputs.languages.language import Language, language_or_english
from printgen.inputs.tree import Map, Place, Source, follow, locate
from printgen.inputs.typed_text import with_places
from printgen.inputs.yaml_file import parse_yaml
from printgen.scenario.changeable import WORDS_FILE
from printgen.scenario.gather import Gathering
from printgen.scenario.own_words import check_words
from printgen.scenario.retired_words import drop_retired, move_to_first_editions

_FOLDERS = ("pages", "art", "web")
_TEXT_SUFFIXES = (".html", ".css", ".js", ".svg")


@dataclass(frozen=True)
class LookFolder:
    """What a family's look changes: the content, and its own templates and pictures."""

    folder: Path | None = None
    content_files: ContentFiles = field(default_factory=ContentFiles)
    files: Mapping[str, Source] = field(default_factory=dict)
    """Its templates and pictures, by names such as `art/pirate.svg`."""


def own_look(files: Gathering) -> LookFolder:
    """The look in the folder that `look:` names.

    Whatever is wrong there is reported and left out.
    """
    language = language_or_english(files.tree.lookup("language"))
    for step in follow(files.tree, ("look",)):
        if isinstance(step.value, str) and step.value.strip():
            with files.trying(step):
                return _read_look(files, step.value, step.place, language)
    return LookFolder(None, ContentFiles(language=language))


def _read_look(files: Gathering, name: str, named_at: Place, language: Language) -> LookFolder:
    folder = _find_folder(files.disk, name, named_at)
    words = files.disk.find(f"{name}/{WORDS_FILE}", named_at)
    _confine(words, folder, named_at)
    content_files = ContentFiles(_changes(files, words, named_at), language=language)
    problems_before = len(files.problems)
    sources = dict(_sources(files, folder, named_at))
    if len(files.problems) > problems_before:
        return LookFolder(None, content_files)
    if not all(name.startswith("art/") for name in sources):
        from printgen.scenario.own_pages import sort_out_templates

        sources, warnings = sort_out_templates(sources)
        files.problems += warnings
    return LookFolder(folder, content_files, sources)


def _find_folder(disk: Disk, name: str, named_at: Place) -> Path:
    folder = disk.find(name, named_at)
    if not os.path.isdir(folder):  # noqa: PTH112 (Path's own raises where it may not look)
        message = f'There is no folder called "{folder}".'
        raise InputError([named_at.error(message, "Check its name.")])
    contents = (disk.find(f"{name}/{inside}", named_at) for inside in (WORDS_FILE, *_FOLDERS))
    if not any(path.exists() for path in contents):
        message = f'"{folder}" has no {WORDS_FILE}, pages or art in it.'
        raise InputError([named_at.error(message, 'Start one with "printgen new --look".')])
    return folder


def _changes(files: Gathering, path: Path, named_at: Place) -> Map | None:
    with files.trying():
        if not path.exists():
            return None
        data = files.disk.read(path, named_at)
        changes = parse_yaml(data, path, files.problems, files.total_size)
        move_to_first_editions(changes)
        findings, retired = drop_retired(changes, list(check_words(changes)))
        files.problems += retired
        files.problems += [locate(changes, finding) for finding in findings]
        for finding in findings:
            if finding.severity == "error" and (steps := follow(changes, finding.at[:1])):
                steps[0].remove()
        _try_contents(files, changes)
        return with_places(changes, is_wording=True)
    return None


def _try_contents(files: Gathering, changes: Map) -> None:
    """A game's own model has more to say about its content, such as how long a name may be."""
    for system, manifest in GAMES.items():
        for step in follow(changes, (system,)):
            with files.trying(step):
                ContentFiles(changes).model(system, manifest.load(manifest.rules).content_model)


def _sources(files: Gathering, folder: Path, named_at: Place) -> Iterator[tuple[str, Source]]:
    paths = list(islice(_walk(files.disk, folder, named_at), limits.LOOK_FILES + 1))
    if len(paths) > limits.LOOK_FILES:
        message = f'"{folder}" is past the limit of {limits.LOOK_FILES} files.'
        fix = "Keep only the templates and pictures that you changed."
        raise InputError([named_at.error(message, fix)])
    for path in paths:
        if path.suffix.lower() in _TEXT_SUFFIXES and not path.name.startswith("."):
            with files.trying():
                text, source = decoded(files.disk.read(path, named_at), path)
                files.total_size.add(Place(source), letters=len(text))
                yield path.relative_to(folder).as_posix(), source


def _walk(disk: Disk, folder: Path, named_at: Place) -> Iterator[Path]:
    for kind in _FOLDERS:
        disk.confine(folder / kind, named_at, kind)
        _confine(folder / kind, folder, named_at)
        for parent, folders, names in os.walk(folder / kind, followlinks=True):
            folders.sort()
            for path in (Path(parent, name) for name in sorted([*folders, *names])):
                disk.confine(path, named_at, path.relative_to(folder).as_posix())
                _confine(path, folder, named_at)
                yield path


def _confine(path: Path, folder: Path, named_at: Place) -> None:
    if not is_inside(path, folder):
        message = f'"{path}" is a link that leads out of the look\'s folder.'
        fix = "Put a copy there in its place, if it is meant to be printed."
        raise InputError([named_at.error(message, fix)])

"""Reads and writes a journal's file. One that can't be understood is refused, and left as it is."""

import os
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from pydantic import ValidationError

from printgen.core import limits
from printgen.core.problems import Code, PrintgenError
from printgen.inputs.disk import Disk
from printgen.inputs.yaml_text import INDENT, inline
from printgen.journal.model import FORMAT, HeroRecord, Journal
from printgen.scenario.party import character_from
from printgen.scenario.past import HeroKeys, as_text

_OPENING = """\
# printgen's journal of your heroes, and of what each week played and printed.
# Keep it with the weeks' files. printgen writes it: to change a hero, change those files.
"""
_LAST_LINE = {"end": "of the journal"}
"""It shows that none of the file has been cut off."""
_WIDEST = 100
_OPENS = (yaml.MappingStartEvent, yaml.SequenceStartEvent)
_CLOSES = (yaml.MappingEndEvent, yaml.SequenceEndEvent)


class Stored(NamedTuple):
    """A journal with its place. Change only a copy of it."""

    path: Path
    journal: Journal
    data: bytes | None = None
    """What the file held; None if there is no file yet."""

    def path_of(self, name: str) -> Path:
        """The file that the journal calls by this name."""
        return Path(os.path.normpath(self.path.parent / name))

    def files_called(self, names: Iterable[str]) -> set[Path]:
        """The real paths of the files that the journal calls by these names."""
        return {self.path_of(name).resolve() for name in names}

    def typed_of(self, hero: HeroRecord) -> dict[Path, HeroKeys]:
        """What each file last said of a hero, by the file's real path."""
        return {self.path_of(name).resolve(): keys for name, keys in hero.typed.items()}


def read_journal(path: Path) -> Stored:
    """Raises PrintgenError if it is damaged, or from a newer printgen."""
    data = Disk().read(path, most=limits.JOURNAL_BYTES)
    return Stored(path, _parsed(data, path), data)


def journal_bytes(journal: Journal) -> bytes:
    """The journal as its file holds it."""
    keys = as_text(journal.model_dump(mode="json", exclude_defaults=True))
    lines = [f"format: {FORMAT}", "", "heroes:" if journal.heroes else "heroes: {}"]
    for hero_id, hero in keys.get("heroes", {}).items():
        lines += _lines(hero_id, hero, INDENT)
    lines += ["", "weeks:"]
    for number, week in enumerate(keys["weeks"], 1):
        lines.append(f"{INDENT}- # week {number}")
        for key, value in week.items():
            lines += _lines(key, value, 2 * INDENT)
    lines += ["", *(f"{key}: {value}" for key, value in _LAST_LINE.items())]
    return (_OPENING + "\n".join(lines) + "\n").encode()


def refuse_if_changed(stored: Stored) -> None:
    """Raises PrintgenError if another program has written the journal since it was read."""
    on_disk = None
    with suppress(OSError):
        on_disk = stored.path.read_bytes()
    if on_disk != stored.data:
        message = f'"{stored.path}" was changed meanwhile, and was left as it is. Try again.'
        raise PrintgenError(message, code=Code("journal_changed", file=stored.path.name))


def _lines(key: str, value: Any, indent: str) -> list[str]:
    """An entry on one line if it fits, or else with its own entries below it."""
    line = f"{indent}{inline(key)}: {inline(value)}"
    if len(line) <= _WIDEST or not isinstance(value, dict):
        return [line]
    lines = [f"{indent}{inline(key)}:"]
    for inner, item in value.items():
        lines += _lines(inner, item, indent + INDENT)
    return lines


@lru_cache(maxsize=8)
def _parsed(data: bytes, path: Path) -> Journal:
    try:
        _refuse_tangles(data)
        keys = yaml.load(data, yaml.CBaseLoader)
        if not isinstance(keys, dict):
            raise ValueError("it has no heroes and no weeks")
        if int(keys.pop("format", "")) > FORMAT:
            raise _newer(path)
        if any(keys.pop(key, None) != value for key, value in _LAST_LINE.items()):
            raise ValueError("its end is missing")
        journal = Journal.model_validate(keys)
        _check_heroes(journal)
    except (yaml.YAMLError, ValueError, KeyError, TypeError) as trouble:
        raise _damaged(path, trouble) from None
    return journal


def _refuse_tangles(data: bytes) -> None:
    """Aliases and deep nesting are never written, and could take for ever to read."""
    depth = 0
    for event in yaml.parse(data, yaml.CBaseLoader):
        depth += isinstance(event, _OPENS) - isinstance(event, _CLOSES)
        if depth > limits.NESTING or isinstance(event, yaml.AliasEvent):
            raise ValueError("it is not laid out as printgen writes it")


def _check_heroes(journal: Journal) -> None:
    for hero in journal.heroes.values():
        character_from({"name": hero.now["name"], **hero.now})
    for week in journal.weeks:
        for hero_id, keys in journal.party_then(week).items():
            if week.heroes[hero_id]:
                character_from(keys)


def _newer(path: Path) -> PrintgenError:
    message = f'"{path}" was written by a newer printgen, and was left as it is.'
    code = Code("journal_newer", file=path.name)
    return PrintgenError(f"{message} Install that version.", code=code)


def _damaged(path: Path, trouble: Exception) -> PrintgenError:
    if isinstance(trouble, yaml.MarkedYAMLError) and trouble.problem_mark:
        cause = f"line {trouble.problem_mark.line + 1} can't be read"
    elif isinstance(trouble, ValidationError):
        first = trouble.errors()[0]
        place = " > ".join(map(str, first["loc"]))
        cause = f"{place}: {first['msg']}".removeprefix(": Value error, ")
    elif type(trouble) is ValueError and "int()" not in str(trouble):
        cause = str(trouble)
    else:
        cause = "a part of it is missing"
    message = (
        f'The journal "{path}" is damaged, and was left as it is: {cause}. '
        "Mend it in a text editor or put back a copy. "
        "To start afresh without its heroes, move it away."
    )
    return PrintgenError(message, code=Code("journal_damaged", file=path.name))

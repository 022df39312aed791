"""Next week's file: its name, what it takes over from the last, and its text."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Any

from printgen.core.findings import Keys
from printgen.core.game import NextWeek
from printgen.core.model import find
from printgen.inputs.disk import Disk
from printgen.inputs.names import relative_name
from printgen.inputs.yaml_text import entry_lines
from printgen.journal.week import Week
from printgen.scenario.game_night import GameNight
from printgen.scenario.past import as_text

_FOR_ONE_NIGHT = (
    *("title", "seed", "characters", "away", "adventure", "season", "scenes", "extras", "blank"),
    *("played", "already_printed", "journal", "week"),
)
_COMMENTS = {
    "adventure": '# "printgen adventures" lists others to choose from.',
    "characters": "# The heroes are written in these files. To add a child, add to this list.",
    "journal": "# The journal knows the heroes as they are now, and what you have on paper.",
}
_DAY = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_COUNTED = re.compile(r"(.*?)(?<![0-9])([0-9]{1,3})")


@dataclass(frozen=True)
class NextFile:
    """A scenario that is not written yet. A `Path` among its values is a file that it names."""

    path: Path
    keys: Mapping[str, Any]

    def name_of(self, path: Path) -> str:
        """What it calls another file."""
        return relative_name(path.absolute(), self.path.absolute().parent)

    @cached_property
    def data(self) -> bytes:
        """The file as it is to be written."""
        lines = []
        for key, value in _each_value(dict(self.keys), self._written).items():
            if (value is not None and value != []) or not find(key, _FOR_ONE_NIGHT):
                lines += ["", _COMMENTS[key]] if key in _COMMENTS else []
                lines += entry_lines(key, value)
        return "\n".join([*lines, ""]).lstrip().encode()

    def on(self, disk: Disk) -> Disk:
        """The disk, with this file as a draft."""
        return replace(disk, drafts={**disk.drafts, self.path: self.data})

    def _written(self, value: object) -> object:
        return self.name_of(value) if isinstance(value, Path) else value


def following_name(file: Path, week: int) -> Path:
    """A free name for that week: friday-2 after friday, week4 after week3, or seven days on."""
    names = (file.with_stem(stem) for stem in _following_stems(file.stem, week))
    return next(name for name in names if not name.exists())


def _following_stems(stem: str, week: int) -> Iterator[str]:
    with suppress(ValueError, OverflowError):
        if day := _DAY.search(stem):
            for weeks in count(1):
                later = date.fromisoformat(day[0]) + timedelta(weeks=weeks)
                yield stem.replace(day[0], str(later))
    if counted := _COUNTED.fullmatch(stem):
        start, digits = counted.groups()
        is_part_of_a_date = re.search(r"[0-9][-._ ]$", start)
        if not is_part_of_a_date or stem.endswith(f"-{week - 1}"):
            for number in count(int(digits) + 1):
                yield start + str(number).zfill(len(digits))
    yield from (f"{stem}-{number}" for number in count(week))


def carried_over(week: Week, night: GameNight) -> dict[str, Any]:
    """The printer, the look, the house rules, decks and tables, and each board game's next step."""
    typed = {} if week.file.is_character else dict(week.file.tree)
    for flag, value in as_text(week.flags | {"paper": night.scenario.paper}).items():
        typed[find(flag, typed) or flag] = value
    paths = {}
    for named in night.disk.named:
        if not named.by.exists() or named.by == week.file.path:
            paths[named.typed] = named.path
    kept = {key: value for key, value in typed.items() if not find(key, _FOR_ONE_NIGHT)}
    keys: dict[str, Any] = _each_value(kept, lambda text: paths.get(text, text))
    for step in game_steps(night):
        for way, value in step.changes.items():
            _put(keys, way, value)
    return keys


def game_steps(night: GameNight) -> list[NextWeek]:
    """How each board game goes on."""
    return list(filter(None, (game.next_week() for game in night.played)))


def _put(keys: dict[str, Any], way: Keys, value: object) -> None:
    """Sets the value at the end of a way, in whichever spelling is there. None removes it."""
    key = find(way[0], keys) or str(way[0])
    if way[1:]:
        keys[key] = keys[key] if isinstance(keys.get(key), dict) else {}
        _put(keys[key], way[1:], value)
    elif value is None:
        keys.pop(key, None)
    else:
        keys[key] = value


def _each_value(tree: Any, change: Callable[[Any], Any]) -> Any:
    if isinstance(tree, dict):
        return {key: _each_value(item, change) for key, item in tree.items()}
    if isinstance(tree, list):
        return [_each_value(item, change) for item in tree]
    return change(tree)

"""Writes the scenario for the week after: the same heroes, a new adventure, and only what is new on paper."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from printgen.adventures.library import Library
from printgen.core.dice import seeded
from printgen.core.game import Character
from printgen.core.member import Member
from printgen.core.model import find
from printgen.core.problems import InputError, PrintgenError
from printgen.core.registry import GAMES, ROLE_PLAYING_GAMES, options_model
from printgen.inputs.disk import Disk
from printgen.inputs.names import file_stem, free_name, relative_name
from printgen.inputs.yaml_file import read_yaml
from printgen.inputs.yaml_text import entry_lines, inline
from printgen.kit.rolled import CHARACTERS, character_yaml, place_for
from printgen.kit.selection import as_the_scenario_says
from printgen.scenario.already_printed import stamp
from printgen.scenario.as_printed import load_as_printed
from printgen.scenario.game_night import GameNight
from printgen.scenario.gather import is_character, is_character_file
from printgen.scenario.kept_seeds import last_built_into
from printgen.scenario.load import SEEDS, load
from printgen.scenario.write_back import can_grow

HEROES = "heroes"
_FOR_ONE_NIGHT = ("title", "seed", "characters", "adventure", "scenes", "extras", "blank", "played", "already_printed")
_COMMENTS = {
    "characters": "# The heroes stay in these files, and grow there.",
    "played": "# The adventures that they have had.",
    "already_printed": "# What you have on paper is not printed again. Delete this section to print everything.",
}


@dataclass(frozen=True)
class NextWeek:
    path: Path
    files: Mapping[Path, bytes]
    """The scenario, and a file for each hero who had no lasting place."""
    night: GameNight
    is_freshly_rolled: bool
    """Whether some hero was left to chance with no seed to be found, and so may not be the one on paper."""


def plan_next_week(
    file: Path, new: Path | None = None, adventure: str | None = None, seed: int | None = None
) -> NextWeek:
    """Nothing is written yet. `seed` is the one that `file` was built with, if it has none of its own."""
    night = load_as_printed(file, spare_seed=seed)
    if not any(member.plays for member in night.party):
        raise PrintgenError(f'"{file}" has no heroes to go on another adventure. Add some under "characters:".')
    new = new or _following_name(file)
    played = [*night.scenario.played, *([night.adventure.id] if night.adventure and night.adventure.id else [])]
    keys: dict[str, Any] = {
        "adventure": adventure or _not_yet_played(Library(night.content_files), played),
        "seed": seeded(night.seed, "next week").randrange(SEEDS),
        "characters": [],
        **_carried_over(file, night),
        "played": played,
    }
    grown = _grown_copies(file, night)
    keys["characters"], hero_files = _keep_heroes(file, night, grown, new, keys)
    heroes = [member.character for member in _load_draft(new, keys, hero_files).party]
    keys["already_printed"] = _already_printed(night, heroes)
    is_fresh = night.scenario.seed is None and any(member.was_random for member in night.party)
    return NextWeek(new, {**hero_files, new: _as_yaml(keys, new.parent)}, _load_draft(new, keys, hero_files), is_fresh)


def _following_name(file: Path) -> Path:
    """friday-2.yaml follows friday.yaml, and week4.yaml follows week3.yaml."""
    numbered = re.fullmatch(r"(.*?)([0-9]{1,3})", file.stem)
    start, week = (numbered[1], int(numbered[2])) if numbered else (f"{file.stem}-", 1)
    names = (file.with_stem(f"{start}{number}") for number in count(week + 1))
    return next(name for name in names if not name.exists())


def _not_yet_played(library: Library, played: Sequence[str]) -> str:
    """The library comes first, in another world than last time. After it, quests are rolled afresh in turn."""
    times = Counter(played)
    after = library.ids.index(played[-1]) + 1 if played and played[-1] in library.ids else 0
    written = [*library.ids[after:], *library.ids[:after]]
    return next((key for key in written if not times[key]), "") or min(library.quest_ids, key=times.__getitem__)


def _carried_over(file: Path, night: GameNight) -> dict[str, Any]:
    """The printer, the look, the house rules, the decks and the tables. The name of a file becomes its path."""
    typed = read_yaml(file, [])
    if is_character(typed):
        return {}
    board_games = [key for system in GAMES.keys() - ROLE_PLAYING_GAMES for key in options_model(system).model_fields]
    paths = {named.typed: named.path for named in night.disk.named if named.by == file}
    kept = {key: typed[key] for key in typed if not find(key, [*_FOR_ONE_NIGHT, *board_games])}
    return dict(_each_value(kept, lambda text: paths.get(text, text)))


def _each_value(tree: Any, change: Callable[[Any], Any]) -> Any:
    if isinstance(tree, dict):
        return {key: _each_value(item, change) for key, item in tree.items()}
    return [_each_value(item, change) for item in tree] if isinstance(tree, list) else change(tree)


def _grown_copies(file: Path, night: GameNight) -> dict[int, Character]:
    """By their place in the party, the rolled heroes whose saved copy in the kit has been advanced."""
    folder = (last_built_into(file) or file.parent / "output") / CHARACTERS
    grown = {}
    for index, member in enumerate(night.party):
        if member.was_random and (path := place_for(member.character, folder)).is_file():
            saved = load([path]).party[0].character
            if member.game.has_grown(saved) and not member.game.has_grown(member.character):
                grown[index] = saved
    return grown


def _keep_heroes(
    file: Path, night: GameNight, grown: Mapping[int, Character], new: Path, keys: Mapping[str, Any]
) -> tuple[list[Path], dict[Path, bytes]]:
    """The entries for `characters`, and any new files. Heroes stay where they are, if they stay the same there."""
    heroes = [member.character for member in night.party]
    if not grown and all(can_grow(night, member) for member in night.party):
        for paths in _ways_to_heroes(file, night):
            with suppress(InputError):
                party = _load_draft(new, {**keys, "characters": paths}, {}).party
                if [member.character for member in party] == heroes:
                    return paths, {}

    folder, paths, files = new.parent / HEROES, [], dict[Path, bytes]()
    for index, member in enumerate(night.party):
        if own := _own_file(night, member):
            paths.append(own)
            continue
        wanted = folder / f"{file_stem(member.character.name)}.yaml"
        paths.append(path := free_name(wanted, lambda one: one in files or one.exists()))
        files[path] = character_yaml(grown.get(index, member.character), folder)
    return paths, files


def _ways_to_heroes(file: Path, night: GameNight) -> Iterator[list[Path]]:
    """The files that `file` itself names, which keeps the chain of weeks short; or else `file`."""
    entries = read_yaml(file, []).lookup("characters")
    if isinstance(entries, list) and all(isinstance(entry, str) for entry in entries):
        yield [night.disk.find(entry, night.tree.place) for entry in entries]
    yield [file]


def _own_file(night: GameNight, member: Member) -> Path | None:
    path = night.place(member).source.path
    return path if not member.was_random and is_character_file(path) else None


def _already_printed(night: GameNight, heroes: Sequence[Character]) -> dict[str, Any]:
    had = night.scenario.already_printed

    def is_on_paper(member: Member) -> bool:
        hero = heroes[night.party.index(member)]
        return had.is_unchanged(hero) if had else not member.game.has_grown(hero)

    cards = Counter(had.cards if had else {}) + as_the_scenario_says(night).cards
    return {
        "games": [game.system for game in night.role_played],
        "tables": [table.name for table in night.tables],
        "cards": dict(cards),
        "heroes": {hero.name: stamp(hero) for hero in heroes},
        "new_sheets": [member.character.name for member in night.party if not is_on_paper(member)],
    }


def _load_draft(new: Path, keys: Mapping[str, Any], others: Mapping[Path, bytes]) -> GameNight:
    """Files are named in full, since the new scenario's folder may not be there yet."""
    drafts = {path.absolute(): data for path, data in others.items()}
    return load([new], disk=Disk(drafts={**drafts, new: _as_yaml(keys, folder=None)}))


def _as_yaml(keys: Mapping[str, Any], folder: Path | None) -> bytes:
    def written(value: object) -> object:
        if not isinstance(value, Path):
            return value
        return relative_name(value.absolute(), folder.absolute()) if folder else value.absolute().as_posix()

    lines = ['# "printgen adventures" lists others to choose from.']
    for key, value in _each_value(dict(keys), written).items():
        if value in ([], None):
            continue
        lines += ["", _COMMENTS[key]] if key in _COMMENTS else []
        if key == "already_printed":
            lines += [f"{key}:", *(f"  {name}: {inline(had)}" for name, had in value.items() if had)]
        else:
            lines += entry_lines(key, value)
    return "\n".join([*lines, ""]).encode()

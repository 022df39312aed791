"""Keeps each character that was rolled as a file for the child."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

import yaml

from printgen.core.game import Character
from printgen.core.problems import InputError
from printgen.inputs.names import file_stem, free_name, relative_name
from printgen.inputs.yaml_file import read_yaml
from printgen.scenario.game_night import GameNight
from printgen.scenario.model import FORMAT

CHARACTERS = "characters"


def character_yaml(character: Character, folder: Path | None = None) -> bytes:
    """For a file in `folder`, from which the portrait is named."""
    keys = character.model_dump(mode="json", exclude_defaults=True)
    if character.portrait and folder:
        keys["portrait"] = relative_name(Path(character.portrait), folder.resolve())
    keys = {"format": FORMAT, "system": character.system, **keys}
    return yaml.safe_dump(keys, sort_keys=False, allow_unicode=True).encode()


def rolled_characters(night: GameNight, folder: Path) -> dict[Path, bytes]:
    """A saved character may since have grown, and is then left as it is. Another of the same name gets a number."""
    files: dict[Path, bytes] = {}
    seen: set[Path] = set()
    for member in night.party:
        if member.was_random and not night.scenario.blank:
            data = character_yaml(member.character, folder)
            seen.add(path := place_for(member.character, folder, seen))
            if not path.is_file() or path.read_bytes() == data:
                files[path] = data
    return files


def place_for(character: Character, folder: Path, taken: Collection[Path] = ()) -> Path:
    """The file that this character was saved in or, if there is none, a free name."""
    rolled = yaml.load(character_yaml(character, folder), yaml.CBaseLoader)

    def is_anothers(path: Path) -> bool:
        if path in taken or not path.is_file():
            return path in taken
        with suppress(InputError):
            return not rolled.items() <= read_yaml(path, []).items()
        return True

    return free_name(folder / f"{file_stem(character.name)}.yaml", is_anothers)

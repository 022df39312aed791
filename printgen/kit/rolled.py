"""Characters with random parts, saved as they were rolled so that a child can keep theirs."""

import re
from pathlib import Path

import yaml

from printgen.files.scenario import FORMAT
from printgen.night.game_night import GameNight
from printgen.rules.game import Character


def character_yaml(character: Character) -> bytes:
    keys = character.model_dump(mode="json", exclude_defaults=True)
    keys = {"format": FORMAT, "system": character.system, **keys}
    return yaml.safe_dump(keys, sort_keys=False, allow_unicode=True).encode()


def file_stem(name: str) -> str:
    return "-".join(re.findall(r"\w+", name.casefold()))[:50] or "character"


def rolled_characters(night: GameNight, folder: Path) -> dict[Path, bytes]:
    """A saved character may since have grown, so a different one with the same name gets a number."""
    files: dict[Path, bytes] = {}
    for member in night.party if not night.scenario.blank else ():
        if member.was_random:
            data, stem = character_yaml(member.character), file_stem(member.character.name)
            path, number = folder / f"{stem}.yaml", 1
            while path in files or (path.is_file() and path.read_bytes() != data):
                number += 1
                path = folder / f"{stem}-{number}.yaml"
            files[path] = data
    return files

"""Characters with random parts, saved as they were rolled so that a child can keep theirs."""

from collections.abc import Collection
from pathlib import Path

import yaml

from printgen.core.game import Character
from printgen.inputs.names import file_stem, free_name, relative_name
from printgen.scenario.game_night import GameNight
from printgen.scenario.model import FORMAT


def character_yaml(character: Character) -> bytes:
    keys = character.model_dump(mode="json", exclude_defaults=True)
    keys = {"format": FORMAT, "system": character.system, **keys}
    return yaml.safe_dump(keys, sort_keys=False, allow_unicode=True).encode()


def rolled_characters(night: GameNight, folder: Path) -> dict[Path, bytes]:
    files: dict[Path, bytes] = {}
    for member in night.party:
        if member.was_random and not night.scenario.blank:
            files |= _saved(member.character, folder, files)
    return files


def _saved(character: Character, folder: Path, others: Collection[Path]) -> dict[Path, bytes]:
    """A saved character may since have grown, so a different one with the same name gets a number."""
    if character.portrait:
        portrait = relative_name(Path(character.portrait), folder.resolve())
        character = character.model_copy(update={"portrait": portrait})
    data = character_yaml(character)
    wanted = folder / f"{file_stem(character.name)}.yaml"
    return {free_name(wanted, lambda path: path in others or (path.is_file() and path.read_bytes() != data)): data}

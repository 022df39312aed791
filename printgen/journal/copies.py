"""A kit's `characters` folder, with a file for each hero who was rolled."""

from collections.abc import Collection
from pathlib import Path

import yaml

from printgen.core.game import Character
from printgen.inputs.names import file_stem, free_name, relative_name
from printgen.scenario.model import FORMAT

CHARACTERS = "characters"


def character_yaml(character: Character, folder: Path | None = None) -> bytes:
    """A character file for `folder`, from which the portrait is named."""
    keys = character.model_dump(mode="json", exclude_defaults=True, exclude={"was"})
    if character.portrait and folder:
        keys["portrait"] = relative_name(Path(character.portrait), folder.resolve())
    keys = {"format": FORMAT, "system": character.system, **keys}
    return yaml.safe_dump(keys, sort_keys=False, allow_unicode=True).encode()


def place_for(
    character: Character,
    folder: Path,
    own: Collection[Path],
    taken: Collection[Path],
) -> Path:
    """Where to save a character: over one of their `own` earlier copies, but over no other file."""
    data, own = character_yaml(character, folder), {path.resolve() for path in own}

    def is_anothers(path: Path) -> bool:
        if path in taken or not path.is_file():
            return path in taken or path.exists()
        return path.resolve() not in own and path.read_bytes() != data

    return free_name(folder / f"{file_stem(character.name)}.yaml", is_anothers)

"""Keeps what was rolled: each character as a file for the child, and the seed for the next build."""

import io
import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path

import yaml

from printgen.core.game import Character
from printgen.core.model import RANDOM, plain
from printgen.core.problems import InputError
from printgen.inputs.names import file_stem, free_name, relative_name
from printgen.inputs.tree import place_of, texts
from printgen.inputs.yaml_file import read_yaml
from printgen.kit.overwriting import is_own_pdf
from printgen.scenario.game_night import GameNight
from printgen.scenario.gather import FLAGS
from printgen.scenario.kept_seeds import kept_seed, record_with
from printgen.scenario.load import load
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


def earlier_seed(paths: Sequence[Path], folder: Path) -> int | None:
    """For files with no seed of their own, the one that they were last built into this folder with."""
    with suppress(InputError):
        seed = kept_seed(paths[0], folder)
        if (seed is None and not (folder / CHARACTERS).is_dir()) or any(map(_has_seed, paths)):
            return None
        return _printed_seed(paths, folder) if seed is None else seed
    return None


def seed_record(night: GameNight, paths: Sequence[Path], folder: Path) -> dict[Path, bytes]:
    """Nothing, where the files have a seed of their own or leave nothing to chance."""
    is_in_a_file = night.scenario.seed is not None and place_of(night.tree, ("seed",)) != FLAGS
    is_rolled = any(member.was_random for member in night.party) or night.tree.lookup("adventure")
    if is_in_a_file or not (is_rolled or any(plain(text) == RANDOM for _, text in texts(night.tree))):
        return {}
    return record_with(paths[0], folder, night.seed)


def _has_seed(path: Path) -> bool:
    return read_yaml(path, []).lookup("seed") is not None


def _printed_seed(paths: Sequence[Path], folder: Path) -> int | None:
    """The seed in the footer of a kit that came with no record, if it rolls a character who is saved beside it."""
    kit = folder / "kit.pdf"
    if not kit.is_file() or not is_own_pdf(data := kit.read_bytes()):
        return None
    from pypdf import PdfReader

    footers = re.findall(r"seed ([0-9]{1,18})", PdfReader(io.BytesIO(data)).pages[0].extract_text())
    if not footers:
        return None
    party = load(paths, {"seed": footers[-1]}).party
    is_saved = any(one.was_random and place_for(one.character, folder / CHARACTERS).is_file() for one in party)
    return int(footers[-1]) if is_saved else None

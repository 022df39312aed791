"""Lets a scenario with no seed roll the same each time that it is built into the same folder."""

import io
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from printgen.core.model import RANDOM, plain
from printgen.core.problems import InputError
from printgen.inputs.tree import place_of, texts
from printgen.inputs.yaml_file import read_yaml
from printgen.kit.overwriting import is_own_pdf
from printgen.kit.rolled import CHARACTERS, place_for
from printgen.scenario.game_night import GameNight
from printgen.scenario.gather import FLAGS
from printgen.scenario.kept_seeds import kept_seed, record_with
from printgen.scenario.load import load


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
    if is_in_a_file or not _leaves_to_chance(night):
        return {}
    return record_with(paths[0], folder, night.seed)


def _leaves_to_chance(night: GameNight) -> bool:
    if any(member.was_random for member in night.party) or night.tree.lookup("adventure"):
        return True
    return any(plain(text) == RANDOM for _, text in texts(night.tree))


def _has_seed(path: Path) -> bool:
    return read_yaml(path, []).lookup("seed") is not None


def _printed_seed(paths: Sequence[Path], folder: Path) -> int | None:
    """The seed in the footer of a kit that came with no record, if it rolls a character who is saved beside it."""
    kit = folder / "kit.pdf"
    if not kit.is_file() or not is_own_pdf(data := kit.read_bytes()):
        return None
    from pypdf import PdfReader

    first_page = PdfReader(io.BytesIO(data)).pages[0]
    footers = re.findall(r"seed ([0-9]{1,18})", first_page.extract_text())
    if not footers:
        return None
    party = load(paths, {"seed": footers[-1]}).party
    rolled = [member.character for member in party if member.was_random]
    is_saved = any(place_for(character, folder / CHARACTERS).is_file() for character in rolled)
    return int(footers[-1]) if is_saved else None

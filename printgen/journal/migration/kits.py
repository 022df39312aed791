"""What a released build left in its output folder: the seed, and a copy of each rolled hero."""

import io
import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from printgen.core.game import GROWTH_KEYS
from printgen.core.member import Member
from printgen.core.model import RANDOM, plain
from printgen.core.problems import PrintgenError
from printgen.inputs.disk import Disk
from printgen.inputs.names import file_stem
from printgen.inputs.tree import texts
from printgen.journal.copies import CHARACTERS
from printgen.journal.finding import is_allowed, journals_near
from printgen.journal.week_file import WeekFile
from printgen.scenario.game_night import GameNight
from printgen.scenario.load import load
from printgen.scenario.past import HeroKeys, keys_of

_SEEDS = ".printgen-seeds.json"


def seed_of(file: WeekFile, disk: Disk) -> int | None:
    """The file's own seed, or the one that its latest kit kept for it."""
    if (seed := file.number("seed")) is not None:
        return seed
    for folder in _output_folders(file, disk):
        if (seed := _seeds_in(folder).get(file.path.resolve())) is not None:
            return seed
    return None


def unclaimed_copies(file: WeekFile, disk: Disk) -> list[Path]:
    """The character files in kits that no journal knows."""
    if not file.entries and not file.is_character:
        return []
    copies = []
    for folder in _output_folders(file, disk):
        copies += sorted(folder.glob(f"{CHARACTERS}/*.yaml"))
    if not copies:
        return []
    claimed = set()
    for stored in journals_near(file.path, disk):
        for hero in stored.journal.heroes.values():
            claimed |= stored.files_called(hero.copies)
    return [path for path in copies if path.resolve() not in claimed and is_allowed(path, disk)]


def seed_that_rolls(file: WeekFile, copies: Sequence[Path], disk: Disk) -> int | None:
    """The seed of a kit whose scenario is gone or unknown, if it rolls a hero of that kit."""
    if not any(plain(text) == RANDOM for _, text in texts(file.tree)) and not file.named_files:
        return None
    for folder in dict.fromkeys(path.parent.parent for path in copies):
        for seed in _stray_seeds(folder):
            night = as_saved(file.path, seed, disk)
            if night and any(copy_of(night, member, copies) for member in night.party):
                return seed
    return None


def as_saved(path: Path, seed: int | None, disk: Disk) -> GameNight | None:
    """A file's night without its unsaved changes, which were in no kit. None if it has errors."""
    with suppress(PrintgenError):
        return load([path], {"seed": seed}, Disk(disk.within))
    return None


def released_names(night: GameNight, member: Member) -> list[str]:
    """What a release may have called a hero, since it printed a class list's surnames."""
    return list(filter(None, [member.character.name, night.origin(member).listed_as]))


def copy_of(
    night: GameNight,
    member: Member,
    copies: Sequence[Path],
) -> tuple[Path, HeroKeys] | None:
    """The saved file of a rolled hero, which has all that was rolled and perhaps growth too."""
    if not member.was_random:
        return None
    left_out = {"name", "portrait", *GROWTH_KEYS}
    rolled = member.character.model_dump(mode="json", exclude_defaults=True, exclude=left_out)
    names = released_names(night, member)
    stems = tuple(map(file_stem, names))
    for path in copies:
        is_namesake = path.stem.startswith(stems)
        copy = as_saved(path, 0, Disk()) if is_namesake else None
        if copy and copy.party:
            saved = copy.party[0].character
            keys = saved.model_dump(mode="json", exclude_defaults=True)
            if rolled.items() <= keys.items() and saved.name in names:
                return path, keys_of(saved)
    return None


def _output_folders(file: WeekFile, disk: Disk) -> list[Path]:
    """The folders here or beside the file that a kit may have been built into, latest first."""
    folders: list[Path] = []
    for home in dict.fromkeys([file.path.resolve().parent, Path.cwd()]):
        for trace in (_SEEDS, f"*/{_SEEDS}", f"*/{CHARACTERS}"):
            folders += [found.parent for found in home.glob(trace)]
    allowed = [folder for folder in dict.fromkeys(folders) if is_allowed(folder, disk)]
    return sorted(allowed, key=lambda folder: folder.stat().st_mtime_ns, reverse=True)


def _seeds_in(folder: Path) -> dict[Path, int]:
    seeds = {}
    with suppress(OSError, ValueError, AttributeError):
        for name, seed in json.loads((folder / _SEEDS).read_bytes()).items():
            if isinstance(seed, int) and seed >= 0:
                seeds[(folder / name).resolve()] = seed
    return seeds


def _stray_seeds(folder: Path) -> Iterator[int]:
    if seeds := _seeds_in(folder):
        yield from (seed for path, seed in seeds.items() if not path.exists())
    elif (kit := folder / "kit.pdf").is_file():
        from pypdf import PdfReader
        from pypdf.errors import PyPdfError

        with suppress(OSError, PyPdfError, IndexError):
            first_page = PdfReader(io.BytesIO(kit.read_bytes())).pages[0]
            yield from map(int, re.findall(r"seed ([0-9]{1,18})", first_page.extract_text())[-1:])

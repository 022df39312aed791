"""The seed that a scenario with none of its own was built with. It is kept in the folder that it was built into."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from printgen.inputs.names import relative_name

RECORD = ".printgen-seeds.json"


def kept_seed(file: Path, folder: Path) -> int | None:
    return _seeds(folder).get(_name(file, folder))


def record_with(file: Path, folder: Path, seed: int) -> dict[Path, bytes]:
    """The folder's record, ready to write, with this seed for this file."""
    seeds = _seeds(folder) | {_name(file, folder): seed}
    return {folder / RECORD: json.dumps(seeds, indent=2).encode()}


def last_built_into(file: Path) -> Path | None:
    """Of the folders beside the file and beside the one that we are in, the last that it was built into."""
    homes = {file.resolve().parent, Path.cwd()}
    records = [record for home in homes for pattern in (RECORD, f"*/{RECORD}") for record in home.glob(pattern)]
    records = [record for record in records if kept_seed(file, record.parent) is not None]
    return max(records, key=lambda record: record.stat().st_mtime_ns).parent if records else None


def last_built_with(files: Sequence[Path]) -> int | None:
    for file in files:
        if folder := last_built_into(file):
            return kept_seed(file, folder)
    return None


def _name(file: Path, folder: Path) -> str:
    """It stays the same when the family's folder moves."""
    return relative_name(file.absolute(), folder.absolute())


def _seeds(folder: Path) -> dict[str, int]:
    with suppress(OSError, ValueError, AttributeError):  # a damaged record is as good as none
        seeds = json.loads((folder / RECORD).read_bytes())
        return {name: seed for name, seed in seeds.items() if isinstance(seed, int) and seed >= 0}
    return {}

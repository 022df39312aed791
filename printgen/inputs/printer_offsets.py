"""The duplex offsets, one for each flip edge, that `printgen calibrate` keeps on this computer."""

import os
from dataclasses import replace
from pathlib import Path

import yaml

from printgen.core.model import Model
from printgen.core.print_settings import Offset
from printgen.core.problems import InputError, PrintgenError
from printgen.inputs.validation import validate
from printgen.inputs.writing import replace_files
from printgen.inputs.yaml_file import read_yaml

FOLDER_VARIABLE = "PRINTGEN_CONFIG_DIR"


class _Offsets(Model):
    long: Offset | None = None
    short: Offset | None = None


def offsets_file() -> Path:
    """The file in which the offsets are kept."""
    from platformdirs import user_config_path

    folder = os.environ.get(FOLDER_VARIABLE) or user_config_path("printgen", appauthor=False)
    return Path(folder, "printer.yaml")


def saved_offsets() -> dict[str, Offset]:
    """The remembered offsets, by flip edge."""
    path = offsets_file()
    if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises in a closed folder
        return {}
    try:
        checked = validate(_Offsets, read_yaml(path, []))
        if checked.problems or not checked.model:
            raise InputError(checked.problems)
    except InputError as failure:
        fix = "Run `printgen calibrate --forget`, and give the offset again."
        raise InputError(replace(problem, fix=fix) for problem in failure.problems) from None
    return {flip: offset for flip, offset in checked.model if offset}


def save_offset(flip: str, offset: Offset) -> None:
    """Remembers the offset for one flip edge."""
    offsets = {edge: one.model_dump() for edge, one in (saved_offsets() | {flip: offset}).items()}
    replace_files({offsets_file(): yaml.safe_dump(offsets).encode()})


def forget_offsets() -> None:
    """Forgets every offset."""
    try:
        offsets_file().unlink(missing_ok=True)
    except OSError as trouble:
        message = f'"{offsets_file()}" could not be removed: {trouble.strerror}.'
        raise PrintgenError(f"{message} Delete it by hand.") from None

"""Joins two sets of changes to one YAML file, where they are to different values."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from printgen.core.problems import PrintgenError
from printgen.inputs.rewrite import rewrite
from printgen.inputs.yaml_file import parse_yaml


def merged(base: bytes, mine: bytes, theirs: bytes, path: Path) -> bytes | None:
    """Their file with my changes made too, or None if we changed the same thing differently."""
    with suppress(PrintgenError):
        trees = [parse_yaml(data, path, []) for data in (base, mine, theirs)]
        return rewrite(theirs, {(): _merged(*trees)}, path)
    return None


def _merged(base: Any, mine: Any, theirs: Any) -> Any:
    if mine in (base, theirs):
        return theirs
    if theirs == base:
        return mine
    if isinstance(mine, dict) and isinstance(theirs, dict) and isinstance(base, dict | None):
        return _merged_keys(base or {}, mine, theirs)
    if _kept_its_items(base, mine) and _kept_its_items(base, theirs):
        shared = [_merged(*items) for items in zip(base, mine, theirs, strict=False)]
        return [*shared, *theirs[len(base) :], *mine[len(base) :]]
    raise PrintgenError("The same value was changed twice.")


def _merged_keys(base: Any, mine: Any, theirs: Any) -> dict[str, Any]:
    joined = {}
    for key in theirs | mine:
        value = _merged(base.get(key), mine.get(key), theirs.get(key))
        if value is not None or (key in theirs and key in mine):
            joined[key] = value
    return joined


def _kept_its_items(base: Any, changed: Any) -> bool:
    """Whether no item of a list was removed or moved, so that each place means the same one."""
    if not (isinstance(base, list) and isinstance(changed, list)) or len(changed) < len(base):
        return False
    names = [_name(item) for item in base]
    pairs = zip(names, map(_name, changed), strict=False)
    return not any(new != old and new in names for old, new in pairs)


def _name(item: Any) -> Any:
    return item.get("name", item) if isinstance(item, dict) else item

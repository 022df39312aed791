"""The files that come with printgen.

Each game has a folder in `templates/games` of the same shape as `templates`.
"""

from functools import cache
from importlib import resources
from pathlib import Path

from printgen.core.registry import GAMES


def bundled(package: str, *names: str) -> Path:
    """A path under `templates` or `fonts`. Pango needs real files, so a zip won't do."""
    return Path(str(resources.files(f"printgen.{package}"))).joinpath(*names)


@cache
def template_folders(kind: str) -> tuple[Path, ...]:
    """The folders of a kind such as "pages": the shared one, and then each game's own."""
    games = [bundled("templates", "games", system.replace("-", "_"), kind) for system in GAMES]
    return bundled("templates", kind), *(folder for folder in games if folder.is_dir())


def template_file(kind: str, name: str) -> Path:
    """The path of a bundled file. If no folder has it, the path is in the shared one."""
    paths = [folder / name for folder in template_folders(kind)]
    return next((path for path in paths if path.is_file()), paths[0])


def template_files(kind: str, pattern: str) -> dict[str, Path]:
    """The bundled files that match a pattern, by their names, in the order of the alphabet."""
    found: dict[str, Path] = {}
    for folder in template_folders(kind):
        found |= {path.relative_to(folder).as_posix(): path for path in folder.glob(pattern)}
    return dict(sorted(found.items()))

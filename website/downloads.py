"""Fetches the pinned Pyodide and wheels with npm and pip, into a cache that later builds use."""

import shutil
import subprocess
import sys
import tarfile
import tomllib
from collections.abc import Callable, Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any

from filelock import FileLock

HERE = Path(__file__).parent
CACHE = HERE.parent / "build" / "website"
PINS: dict[str, Any] = tomllib.loads((HERE / "pins.toml").read_text("utf-8"))
_LINUX = ("manylinux_2_28_x86_64", "manylinux2014_x86_64")


def digest(*things: object) -> str:
    """A short name that changes whenever any of these does."""
    whole = sha256()
    for thing in things:
        whole.update(thing if isinstance(thing, bytes) else repr(thing).encode())
    return whole.hexdigest()[:12]


def cached(kind: str, key: str, make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills. It is made only if the cache has none for this key."""
    folder, draft = CACHE / f"{kind}-{key}", CACHE / f"{kind}.part"
    CACHE.mkdir(parents=True, exist_ok=True)
    with FileLock(CACHE / f"{kind}.lock"):
        if not folder.is_dir():
            for old in (draft, *CACHE.glob(f"{kind}-*")):
                shutil.rmtree(old, ignore_errors=True)
            draft.mkdir()
            make(draft)
            draft.rename(folder)
    return folder


def program(name: str) -> str:
    """The path of `node` or `npm`."""
    return shutil.which(name) or sys.exit(f"The website needs {name}. Install Node.js 20 or later.")


def pyodide() -> Path:
    """The folder of Pyodide's npm package."""
    version = PINS["pyodide"]["version"]

    def fetch(folder: Path) -> None:
        words = [program("npm"), "pack", "--loglevel=error", f"pyodide@{version}"]
        subprocess.run(words, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        (packed,) = folder.glob("*.tgz")
        with tarfile.open(packed) as archive:
            for member in archive:
                if file := archive.extractfile(member):
                    (folder / Path(member.name).name).write_bytes(file.read())
        packed.unlink()

    return cached("pyodide", version, fetch)


def wheels() -> list[Path]:
    """Every pinned wheel."""

    def fetch(folder: Path) -> None:
        _pip_download(PINS["wheels"], [PINS["pyodide"]["platform"]], folder)
        _pip_download(PINS["python_only"], _LINUX, folder)

    key = digest(PINS["pyodide"], PINS["wheels"], PINS["python_only"])
    return sorted(cached("wheels", key, fetch).glob("*.whl"))


def _pip_download(versions: Mapping[str, str], platforms: Sequence[str], folder: Path) -> None:
    words = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--only-binary=:all:"]
    words += [f"--dest={folder}", f"--python-version={PINS['pyodide']['python']}"]
    words += [f"--platform={platform}" for platform in platforms]
    words += [f"{name}=={version}" for name, version in versions.items()]
    subprocess.run(words, check=True)

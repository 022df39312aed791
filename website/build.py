"""Puts the website together."""

import json
import shutil
from base64 import b64encode
from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path

from printgen.core.problems import PrintgenError
from printgen.in_browser.app import TEMPLATES
from website import downloads, engine, pages
from website.downloads import PINS, digest
from website.engine import Files, files_under, write_files
from website.gallery import Kit, gallery

WORKER = "service-worker.js"
GALLERY = "gallery/"
"""The only big files that are fetched when asked for, and not kept for working offline."""


def write_website(
    folder: Path,
    gallery_languages: Sequence[str],
    most_kits: int | None = None,
    address: str | None = None,
) -> Files:
    """Writes the site in place of any earlier one, and gives its files."""
    if any(folder.glob("*")) and not (folder / WORKER).is_file():
        raise PrintgenError(f'"{folder}" holds something else. Choose another folder.')
    kits: dict[str, list[Kit]] = {}
    of_gallery: Files = {}
    for code in gallery_languages:
        kits[code], made = gallery(code, address, most_kits)
        of_gallery |= made
    plain = pages.plain_pages(kits) | engine.fonts() | of_gallery
    files = plain | _with_python(plain) | pages.ways_back() | {"licences.txt": engine.licences()}
    shutil.rmtree(folder, ignore_errors=True)
    write_files(folder, files)
    return files


def _with_python(plain: Mapping[str, bytes]) -> Files:
    """The service worker and the engine that it runs."""
    package, pyodide = downloads.pyodide(), f"engine/pyodide-{PINS['pyodide']['version']}/"
    archives = _named_by_contents(
        libraries=engine.libraries(),
        program=engine.program(),
        content=engine.content(),
    )
    stdlib = _named_by_contents(stdlib=engine.standard_library())
    fetched = archives | stdlib
    fetched[f"{pyodide}pyodide.asm.wasm"] = (package / "pyodide.asm.wasm").read_bytes()
    scripts = files_under(TEMPLATES / "worker")
    worker = f"engine/worker-{digest(scripts)}/"
    imported = {worker + name: data for name, data in scripts.items()}
    for name in ("pyodide", "pyodide.asm"):  # not every host knows that .mjs is JavaScript
        imported[f"{pyodide}{name}.js"] = (package / f"{name}.mjs").read_bytes()
    kept = {path: data for path, data in plain.items() if not path.startswith(GALLERY)}
    site = {
        "version": digest(kept, list(fetched), list(imported)),
        "files": list(kept),
        "engine": {path: _integrity(data) for path, data in fetched.items()},
        "archives": list(archives),
        "fonts": list(engine.fonts()),
    }
    lock = json.loads((package / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    values = {"pyodide": pyodide, "worker": worker, "stdlib": next(iter(stdlib)), "lock": lock}
    return fetched | imported | {WORKER: pages.filled(WORKER, site=site, **values)}


def _named_by_contents(**packed: bytes) -> Files:
    """As `.bin`, since some hosts would have the browser unzip a `.gz` on its way."""
    return {f"engine/{name}-{digest(data)}.bin": data for name, data in packed.items()}


def _integrity(data: bytes) -> str:
    return f"sha256-{b64encode(sha256(data).digest()).decode()}"

"""Packs the Python that runs in the browser. It ships as bytecode, or starting would be slow."""

import gzip
import io
import pickle
import subprocess
import tarfile
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import jinja2
import yaml

from printgen.graphics.table_link import ROLLER
from printgen.in_browser.app import COMPILED, website_app
from printgen.in_browser.stand_ins.libyaml import PARSED, name_when_parsed
from printgen.inputs.bundled import bundled
from printgen.inputs.decoding import decoded
from printgen.inputs.languages.language import languages
from website import downloads
from website.downloads import HERE, PINS, cached, digest

Files = dict[str, bytes]
"""Files by their paths, with forward slashes."""

_WITHOUT_DOCSTRINGS = 2  # Python's -OO, which makes the libraries a fifth smaller
_HYPHENS_LICENCE = "pyphen/*/README_hyph_LANGUAGE*"
_NOT_IN_A_BROWSER = (
    "printgen/cli/*",
    "printgen/games/*/commands/*",
    "*/__pycache__/*",
    "*/templates/*.py",
)


def files_under(folder: Path, prefix: str = "") -> Files:
    """Every file in a folder, with a prefix before its path."""
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_files(folder: Path, files: Files) -> None:
    """Writes files into a folder."""
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def standard_library() -> bytes:
    """Pyodide's standard library, as a zip."""
    left_out = PINS["files"]["left_out_of_the_standard_library"]

    def make() -> bytes:
        files = _unzipped(downloads.pyodide() / "python_stdlib.zip")
        packed = io.BytesIO()
        with ZipFile(packed, "w") as archive:
            for name, data in _compiled(_without(files, left_out)).items():
                archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
        return packed.getvalue()

    return _made_once("stdlib", (PINS["pyodide"], left_out), make)


def libraries() -> bytes:
    """As much of each wheel as printgen uses, as a gzipped tar."""

    def make() -> bytes:
        kept = _in_each_language(PINS["files"]["kept"])
        files = {"PIL/__init__.py": f"__version__ = {PINS['python_only']['pillow']!r}".encode()}
        for wheel in downloads.wheels():
            for name, data in _unzipped(wheel).items():
                if name.endswith(".dic") and data in files.values():
                    continue  # pyphen has a copy for each country, and uses the first
                if _matches(name, kept) or not _matches(name, PINS["files"]["left_out"]):
                    files[name] = data
        return _tar(_compiled(files))

    return _made_once("libraries", (PINS, list(languages())), make)


def program() -> bytes:
    """printgen's code, as a gzipped tar."""
    files = _without(files_under(HERE.parent / "printgen", "printgen/"))
    files |= {"printgen/fonts/__init__.py": b"", "printgen/templates/__init__.py": b""}
    inputs = PINS, files, _without(files_under(bundled("templates"))), jinja2.__version__

    def make() -> bytes:
        return _tar(_compiled(files | _editors_templates(), level=0))

    return _made_once("program", inputs, make)


def _editors_templates() -> Files:
    """The editor's templates as Python, if this Jinja is the one that will run them."""
    if PINS["wheels"]["jinja2"] != jinja2.__version__:
        return {}
    with tempfile.TemporaryDirectory() as folder:
        jinja = website_app(Path(folder)).jinja_env
        jinja.compile_templates(folder, filter_func=_is_the_editors, zip=None, ignore_errors=False)
        return files_under(Path(folder), f"printgen/templates/{COMPILED}/")


def _is_the_editors(template: str) -> bool:
    return template.endswith((".html", "theme.css")) and not template.startswith(ROLLER)


def content() -> bytes:
    """printgen's templates, as a gzipped tar. Their YAML comes parsed, since libyaml is missing."""
    files = _without(files_under(bundled("templates"), "printgen/templates/"))
    files |= files_under(bundled("fonts", "licences"), "printgen/fonts/licences/")
    return _made_once("content", files, lambda: _tar(files | dict(_parsed(files))))


def fonts() -> Files:
    """The fonts, which Python and the pages share, by their paths in the site."""
    found = files_under(bundled("fonts"), "fonts/")
    return {name: data for name, data in found.items() if name.endswith(".ttf")}


def licences() -> bytes:
    """The licence of everything that the site ships, in one text."""
    texts = {"printgen": (HERE.parent / "LICENSE").read_bytes()}
    texts[f"Pyodide {PINS['pyodide']['version']}"] = (HERE / "pyodide-notice.txt").read_bytes()
    texts |= files_under(bundled("fonts", "licences"), "Font: ")
    for wheel in downloads.wheels():
        with ZipFile(wheel) as archive:
            for name in archive.namelist():
                is_licence = _matches(name.upper(), ["*.DIST-INFO/*LICEN*", "*.DIST-INFO/COPYING*"])
                is_for_hyphens = _matches(name, _in_each_language([_HYPHENS_LICENCE]))
                if (is_licence or is_for_hyphens) and not name.endswith("/"):
                    texts[name] = archive.read(name)
    parts = [f"===== {name}\n\n{text.decode(errors='replace')}" for name, text in texts.items()]
    return "\n\n".join(parts).encode("utf-8-sig")


def _parsed(files: Files) -> Iterator[tuple[str, bytes]]:
    for name, data in files.items():
        if name.endswith(".yaml"):
            text, _ = decoded(data, Path(name))
            events = list(yaml.parse(text, yaml.CBaseLoader))
            for event in events:
                event.start_mark, event.end_mark = _plain(event.start_mark), _plain(event.end_mark)
            yield f"printgen/templates/{PARSED}/{name_when_parsed(text)}", pickle.dumps(events)


def _plain(mark: Any) -> yaml.Mark:
    """libyaml's own marks could not be unpickled without it."""
    return yaml.Mark("", mark.index, mark.line, mark.column, None, 0)


def _made_once(kind: str, inputs: object, make: Callable[[], bytes]) -> bytes:
    key = digest(inputs, Path(__file__).read_bytes(), (HERE / "compile.mjs").read_bytes())
    folder = cached(kind, key, lambda draft: (draft / kind).write_bytes(make()))
    return (folder / kind).read_bytes()


def _in_each_language(patterns: Iterable[str]) -> list[str]:
    return [pattern.replace("LANGUAGE", code) for pattern in patterns for code in languages()]


def _matches(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def _without(files: Files, patterns: Sequence[str] = _NOT_IN_A_BROWSER) -> Files:
    return {name: data for name, data in files.items() if not _matches(name, patterns)}


def _unzipped(path: Path) -> Files:
    with ZipFile(path) as archive:
        return {one.filename: archive.read(one) for one in archive.infolist() if not one.is_dir()}


def _compiled(files: Files, level: int = _WITHOUT_DOCSTRINGS) -> Files:
    with tempfile.TemporaryDirectory() as folder:
        write_files(Path(folder), files)
        words = [HERE / "compile.mjs", downloads.pyodide(), folder, level]
        subprocess.run([downloads.program("node"), *map(str, words)], check=True)
        return files_under(Path(folder))


def _tar(files: Files) -> bytes:
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name, data in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return gzip.compress(packed.getvalue(), compresslevel=6, mtime=0)

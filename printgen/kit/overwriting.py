"""Keeps a build from replacing a file that printgen didn't write, or that was changed since."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from printgen.core.findings import listed
from printgen.core.problems import PrintgenError
from printgen.inputs.writing import replace_files

_SIGNATURES = {
    ".html": b"\n<!-- Written by printgen -->\n",
    ".css": b"\n/* Written by printgen */\n",
    ".js": b"\n/* Written by printgen */\n",
}
_PDF_PRODUCER = b"/Producer (printgen)"
_PDF_END = b"\nstartxref"  # a viewer that saves what was typed in a form adds another

# Files from before there were signatures are known by these.
_UNSIGNED_PAGE = b'@font-face{font-family:"Heading"'
_UNSIGNED_SITE = ("site.css", "rollers.js", "sips-dice.html")


def replace_own_files(files: Mapping[Path, bytes]) -> None:
    """Writes all of them, or refuses and writes none."""
    files = signed(files)
    refuse_foreign_files(files)
    replace_files(files)


def signed(files: Mapping[Path, bytes]) -> dict[Path, bytes]:
    """The files, each with the mark by which a later build knows it for its own."""
    return {path: data + _SIGNATURES.get(path.suffix, b"") for path, data in files.items()}


def refuse_foreign_files(files: Mapping[Path, bytes]) -> None:
    """Raises PrintgenError if writing these would replace a file that is not printgen's own."""
    if foreign := [path for path, data in files.items() if not _may_replace(path, data)]:
        names = listed(f'"{path}"' for path in foreign)
        reason = f"printgen replaces only its own files, and this would replace {names}"
        fix = "Move or rename that, or choose another folder with --output."
        raise PrintgenError(f"Nothing was written, since {reason}. {fix}")


def _is_own_pdf(data: bytes) -> bool:
    return _PDF_PRODUCER in data and data.count(_PDF_END) == 1


def _may_replace(path: Path, new: bytes) -> bool:
    if os.path.islink(path):  # noqa: PTH114 - Path's own raises in a folder that is closed to us
        return False
    with suppress(OSError):  # writing will say what is wrong
        old = path.read_bytes()
        return not old or old == new or _is_own(path, old)
    return True


def _is_own(path: Path, data: bytes) -> bool:
    if path.suffix == ".pdf":
        return _is_own_pdf(data)
    if path.suffix not in _SIGNATURES:
        return False
    if data.endswith(_SIGNATURES[path.suffix]) or _UNSIGNED_PAGE in data:
        return True
    is_in_a_site = all(path.with_name(name).is_file() for name in _UNSIGNED_SITE)
    return is_in_a_site and (path.name in _UNSIGNED_SITE or b'href="site.css"' in data)

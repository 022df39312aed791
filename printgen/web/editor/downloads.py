"""Turns a plan into the file that the parent's browser saves."""

import io
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from flask import Response, send_file

from printgen.kit.build import KIT, make_kit
from printgen.kit.plan import Plan

WARNING = "Printgen-Warning"
"""The header of a download that has something for the page to say."""


def as_download(plan: Plan, name: str) -> Response:
    """A plan as one PDF or, where some pages are HTML for want of Pango, as a zip."""
    made = make_kit(plan, Path(), whole=name == KIT).files
    files = {path.name: data for path, data in made.items()}
    if any(file.endswith(".html") for file in files) or (name != KIT and len(files) > 1):
        return zipped(files, str(Path(name).with_suffix(".zip")))
    return attached(files.get(KIT) or next(iter(files.values())), name)


def zipped(files: Mapping[str, bytes], name: str) -> Response:
    """Files, by their paths, as one zip to save."""
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for path, data in files.items():
            archive.writestr(path, data)
    return attached(packed.getvalue(), name)


def attached(data: bytes, name: str) -> Response:
    """Bytes to save under a name."""
    return send_file(io.BytesIO(data), as_attachment=True, download_name=name)

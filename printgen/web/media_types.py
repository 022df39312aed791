"""The media types of the files that are served, whatever the computer says."""

import mimetypes

_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".jpg": "image/jpeg",
    ".js": "text/javascript",
    ".json": "application/json",
    ".pdf": "application/pdf",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".woff2": "font/woff2",
}


def pin_media_types() -> None:
    """Overrules the Windows registry, since browsers ignore a style or a script of another type."""
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)

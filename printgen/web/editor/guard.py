"""Keeps other websites, which share the parent's browser, away from the editor."""

from flask import Flask, Response, abort, request

from printgen.core import limits
from printgen.web.editor.wording import words

_HOSTS = ["127.0.0.1", "localhost"]
_WRAPPING = 100_000  # bytes around an uploaded photo
MOST_UPLOADED = limits.PHOTO_BYTES + _WRAPPING
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def guard(app: Flask) -> None:
    app.config.update(TRUSTED_HOSTS=_HOSTS, MAX_CONTENT_LENGTH=MOST_UPLOADED)
    app.before_request(_check_origin)
    app.after_request(_with_headers)


def _check_origin() -> None:
    """Asking for `host_url` is what checks the Host. A change must say where it is from; a link may be followed."""
    own, origin = request.host_url.rstrip("/"), request.headers.get("Origin")
    is_reading = request.method in ("GET", "HEAD")
    is_foreign = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    if (origin != own and (origin or not is_reading)) or (is_foreign and request.endpoint != "starting.home"):
        abort(403, words().refused.foreign)


def _with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response

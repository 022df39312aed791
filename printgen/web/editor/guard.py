"""Keeps other websites, which share the parent's browser, away from the editor."""

from flask import Flask, Response, abort, request

from printgen.core import limits
from printgen.web.editor.wording import words

_HOSTS = ["127.0.0.1", "localhost"]
_WRAPPING = 100_000  # bytes around an uploaded photo
MOST_UPLOADED = limits.PHOTO_BYTES + _WRAPPING
_POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": _POLICY,
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def guard(app: Flask) -> None:
    """Has an app check where each request is from, and tell the browser to keep others out."""
    app.config.update(TRUSTED_HOSTS=_HOSTS, MAX_CONTENT_LENGTH=MOST_UPLOADED)
    app.before_request(_check_origin)
    app.after_request(_with_headers)


def _check_origin() -> None:
    """Refuses another site's request. Only a link to the first page may come from one."""
    own = request.host_url.rstrip("/")  # asking for this is what checks the Host
    origin = request.headers.get("Origin")
    must_be_own = bool(origin) or request.method not in ("GET", "HEAD")
    is_foreign = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    if (must_be_own and origin != own) or (is_foreign and request.endpoint != "starting.home"):
        abort(403, words().refused.foreign)


def _with_headers(response: Response) -> Response:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    return response

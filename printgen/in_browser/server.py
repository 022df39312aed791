"""What the service worker calls: it hands in requests, and stores the files that they change."""

import re
import shutil
from collections.abc import Iterable, Iterator
from http import HTTPStatus
from importlib import import_module
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, urlsplit

from flask import Response, g, render_template
from werkzeug.test import EnvironBuilder, run_wsgi_app

from printgen.in_browser.app import website_app
from printgen.in_browser.stand_ins import photos
from printgen.inputs.bundled import template_file
from printgen.inputs.languages.language import ENGLISH
from printgen.kit.plan import plan_kit
from printgen.web.editor.downloads import WARNING
from printgen.web.editor.wording import language, words

_PICTURE = re.compile(r"\.(jpe?g|png|hei[cf]|avif|webp|gif|bmp|tiff?)$", re.IGNORECASE)
_SOON_NEEDED = ("kit.binding", "render.pieces.pdf", "render.flow.templating")
_REHEARSED = ("sheets", "consequences", "map")

Headers = list[tuple[str, str]]


class Answer(NamedTuple):
    """A response, in plain values."""

    status: int
    headers: Headers
    body: bytes


class Server:
    """The editor, working in a folder that is only in memory, as a copy of the browser's store."""

    def __init__(self, address: str, root: Path = Path("/families")) -> None:
        """`address` is that of the website's folder."""
        self._address = address
        # Sites that share a host share its localStorage, where the editor goes by this path.
        self.folder = root / quote(urlsplit(address).path, safe="")
        self.folder.mkdir(parents=True)
        self._app = website_app(self.folder, address)
        self._app.after_request(self._note_language)
        self._language = ENGLISH
        self._stamps: dict[str, tuple[int, ...]] = {}
        self._new_pictures: list[Path] = []

    def load(self, files: Iterable[tuple[str, bytes]]) -> None:
        """Makes the folder hold just these files, by their names, and forgets all else."""
        shutil.rmtree(self.folder)
        self.folder.mkdir()
        for name, data in files:
            path = self.folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
        self._app.extensions["workspace"].start_afresh()
        self._changed_names()

    def answer(self, method: str, url: str, headers: Headers, body: bytes) -> Answer:
        """The editor's answer to a request."""
        path, _, query = url.removeprefix(self._address).partition("#")[0].partition("?")
        asked = EnvironBuilder(f"/{path}", self._address, query, method, headers=headers, data=body)
        return _plain(Response(*run_wsgi_app(self._app, asked.get_environ(), buffered=True)))

    def changes(self) -> list[tuple[str, bytes | None]]:
        """Each file that has changed since this was last asked, with None for one that is gone."""
        changes: list[tuple[str, bytes | None]] = []
        for name in self._changed_names():
            data = (self.folder / name).read_bytes() if name in self._stamps else None
            changes.append((name, data))
        return changes

    def _changed_names(self) -> list[str]:
        before, self._stamps = self._stamps, {}
        for path in self.folder.rglob("*"):
            if path.is_file():
                stat = path.stat()
                name = path.relative_to(self.folder).as_posix()
                self._stamps[name] = stat.st_ino, stat.st_mtime_ns, stat.st_size
        names = sorted({name for name, _ in before.items() ^ self._stamps.items()})
        self._new_pictures += [self.folder / name for name in filter(_PICTURE.search, names)]
        return names

    def pictures_to_decode(self) -> Iterator[bytes]:
        """The new pictures in the folder that the browser has to decode, such as a backup's."""
        while self._new_pictures:
            path = self._new_pictures.pop()
            if path.is_file() and photos.needs_decoding(data := path.read_bytes()):
                yield data

    def unstored(self, method: str, answer: Answer) -> Answer:
        """What to answer instead, when the changes could not be stored and have been taken back.

        Looking and downloading go on working, so that a family can still get its kit and a backup.
        """
        with self._app.request_context(EnvironBuilder(base_url=self._address).get_environ()):
            g.language = self._language
            say = words().website.keeping
            if method == "GET":
                warning = WARNING, quote(say.full_download)
                return answer._replace(headers=[*answer.headers, warning])
            page = render_template("sorry.html", trouble=say.full)
        return _plain(Response(page, HTTPStatus.INSUFFICIENT_STORAGE))

    def _note_language(self, response: Response) -> Response:
        self._language = language()
        return response

    def warm_up(self) -> Iterator[None]:
        """Loads what a kit will need, a step at a time, while the parent is still typing."""
        for module in _SOON_NEEDED:
            import_module(f"printgen.{module}")
            yield
        for part in _REHEARSED:
            plan_kit([template_file("gallery", "adventure.yaml")], {"adventure": "random"}, [part])
            yield


def _plain(response: Response) -> Answer:
    return Answer(response.status_code, list(response.headers), response.get_data())

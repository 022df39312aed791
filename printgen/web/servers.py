"""Listens for the editor on loopback and, with `--lan`, for phones on a port of their own."""

import logging
import socket
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import Any
from urllib.parse import urlencode

from flask import Flask
from waitress.server import create_server
from waitress.wasyncore import close_all

from printgen.core.problems import PrintgenError
from printgen.render.flow.engine import engine
from printgen.web import lan
from printgen.web.editor.app import editor_app
from printgen.web.editor.folder import Folder
from printgen.web.editor.guard import MOST_UPLOADED
from printgen.web.editor.steps import FIRST_STEP
from printgen.web.editor.workspace import Workspace

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8642
_THREADS = 8


class _Server:
    def __init__(self, app: Flask, listening: socket.socket, most_uploaded: int) -> None:
        self._sockets: dict[int, Any] = {}
        self._waitress: Any = create_server(
            app,
            self._sockets,
            sockets=[listening],
            threads=_THREADS,
            max_request_body_size=most_uploaded,
        )

    def start(self) -> None:
        """Begins to answer, in a thread of its own."""
        Thread(target=self._waitress.run, daemon=True).start()

    def stop(self) -> None:
        """Lets requests finish, for a few seconds, and then has the sockets closed."""
        self._waitress.task_dispatcher.shutdown()
        # That thread may be awake already, and close the trigger before it is pulled.
        with suppress(OSError):
            self._waitress.trigger.pull_trigger(lambda: close_all(self._sockets))


class Servers:
    """The editor's server and the phones'. They listen once made, and answer once started."""

    def __init__(
        self,
        path: Path,
        port: int | None = None,
        for_phones: bool = False,
        adapter: str | None = None,
    ) -> None:
        """`path` is the folder to work in, or a file in it to open."""
        folder = path if path.is_dir() else path.parent
        if not folder.is_dir():
            raise PrintgenError(f'There is no folder called "{folder}". Check the spelling.')
        self.workspace = Workspace(Folder(folder))
        draft = None if path.is_dir() else self.workspace.folder.open(path.name)
        address = lan.lan_address(adapter) if for_phones or adapter else None
        editor = _listen(LOOPBACK, USUAL_PORT, 0) if port is None else _listen(LOOPBACK, port)
        self.editor = _url(editor)
        self._servers = [_Server(editor_app(self.workspace), editor, MOST_UPLOADED)]
        if address:
            phones = _listen(address, editor.getsockname()[1] + 1, 0)
            self.workspace.phones = _url(phones)
            app = lan.phones_app(lambda: self.workspace.playable)
            self._servers.append(_Server(app, phones, most_uploaded=1))
        if draft:
            self.workspace.look_at(draft, FIRST_STEP)
            self.editor += f"{FIRST_STEP}?{urlencode({'file': draft.name})}"

    def start(self) -> None:
        # Waitress warns of the queue that any page of pictures makes.
        """Begins to answer."""
        logging.getLogger("waitress").setLevel(logging.ERROR)
        engine()  # WeasyPrint loads while the parent is still choosing
        for server in self._servers:
            server.start()

    def stop(self) -> None:
        """Stops answering, once the requests in hand have finished."""
        for server in self._servers:
            server.stop()


def _listen(address: str, *ports: int) -> socket.socket:
    """A socket that listens on the first of the ports that is free."""
    for port in ports:
        with suppress(OSError, OverflowError):
            return socket.create_server((address, port))
    fix = "Choose another with --port; 0 picks a free one."
    raise PrintgenError(f"Port {ports[0]} is in use, or not allowed. {fix}")


def _url(listening: socket.socket) -> str:
    return "http://{}:{}/".format(*listening.getsockname())

"""A plain web host for the website: under a sub-path, with no special headers."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

SUB_PATH = "/our/games/"


class Host(ThreadingHTTPServer):
    """`asked` is all that the host has learnt. `instead` has files to serve in place of the folder's."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=folder))
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.address = self.origin + SUB_PATH
        self.asked, self.instead, self.is_reachable = [], {}, True

    def __enter__(self):
        Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *trouble):
        self.shutdown()
        self.server_close()

    def verify_request(self, request, client_address):
        return self.is_reachable

    def handle_error(self, request, client_address):
        """A browser that hangs up is no fault."""


class _Handler(SimpleHTTPRequestHandler):
    def parse_request(self):
        if is_understood := super().parse_request():
            self.server.asked.append(f"{self.command} {self.path}")
        return is_understood

    def do_GET(self):
        if not self.path.startswith(SUB_PATH):
            return self.send_error(404)
        if (data := self.server.instead.get(self.path.removeprefix(SUB_PATH))) is None:
            return super().do_GET()
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(self.path))
        self.end_headers()
        return self.wfile.write(data)

    def translate_path(self, path):
        return super().translate_path(path.replace(SUB_PATH, "/", 1))

    def log_message(self, *words):
        pass

import html
import io
import json
import re

import pytest
import yaml

from printgen.web.editor.app import editor_app
from printgen.web.editor.folder import Folder
from printgen.web.editor.workspace import Workspace

OWN_PAGE = {"Origin": "http://localhost"}


class Editor:
    """Does what the page's script does, without a browser."""

    def __init__(self, folder, step="heroes", name="night.yaml"):
        self.folder, self.step, self.name = folder, step, name
        self.workspace = Workspace(Folder(folder))
        app = editor_app(self.workspace)
        app.testing = True
        self.client = app.test_client()

    def get(self, path="", **query):
        return self.client.get(f"/{self.step}{path}", query_string={"file": self.name, **query})

    def post(self, path, **fields):
        return self.client.post(path, data=fields, headers=OWN_PAGE)

    def edit(self, do, *at, photo=None, **more):
        files = {"photo": (io.BytesIO(photo), "Me at home.jpg")} if photo else {}
        return self.post(f"/{self.step}?file={self.name}", edit=json.dumps({"do": do, "at": at, **more}), **files)

    def saved(self, name=None):
        """Saves, and reads the file back with every value as text."""
        assert self.edit("save").status_code == 200
        return yaml.load((self.folder / (name or self.name)).read_bytes(), yaml.BaseLoader)

    @staticmethod
    def trouble(response):
        return html.unescape(re.search(r'id="trouble"[^>]*>([^<]*)', response.text)[1])


@pytest.fixture
def editor(write, tmp_path):
    """Opens YAML text at a step, or with no text, opens the folder as it is."""

    def open_editor(text=None, step="heroes"):
        if text is not None:
            write(text)
        return Editor(tmp_path, step)

    return open_editor

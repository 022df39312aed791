import html
import io
import json
import re
import textwrap

import pytest
import yaml
from jinja2 import BytecodeCache
from playwright.sync_api import expect

from printgen.web.editor.app import editor_app
from printgen.web.editor.folder import Folder
from printgen.web.editor.workspace import Workspace
from tests.web.editor.browsing import PATIENCE, Night, Site, Window

OWN_PAGE = {"Origin": "http://localhost"}


class CompiledOnce(BytecodeCache):
    """Every test has an editor of its own, and compiling its templates would take longer than the test."""

    def __init__(self):
        self._code = {}

    def load_bytecode(self, bucket):
        bucket.code = self._code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket):
        self._code[bucket.key, bucket.checksum] = bucket.code


TEMPLATES = CompiledOnce()


class Editor:
    """Does what the page's script does, without a browser."""

    def __init__(self, folder, step="heroes", name="night.yaml"):
        self.folder, self.step, self.name = folder, step, name
        self.workspace = Workspace(Folder(folder))
        app = editor_app(self.workspace)
        app.testing, app.jinja_env.bytecode_cache = True, TEMPLATES
        self.client = app.test_client()

    def get(self, path="", **query):
        return self.client.get(f"/{self.step}{path}", query_string={"file": self.name, **query})

    def post(self, path, **fields):
        return self.client.post(path, data=fields, headers=OWN_PAGE)

    def edit(self, do, *at, photo=None, **more):
        files = {"photo": (io.BytesIO(photo), "Me at home.jpg")} if photo else {}
        return self.post(f"/{self.step}?file={self.name}", edit=json.dumps({"do": do, "at": at, **more}), **files)

    @property
    def form(self):
        return self.workspace.form(self.workspace.folder.draft(self.name), self.step)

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


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """One real editor for all the tests in a browser, each of which has a file of its own."""
    with Site(tmp_path_factory.mktemp("games")) as running:
        yield running


@pytest.fixture(scope="session")
def window(browser):
    """One for all the tests, since opening a window costs more than most of them do."""
    expect.set_options(timeout=PATIENCE)
    with browser.new_context(reduced_motion="reduce", has_touch=True) as context:
        yield Window(context)


@pytest.fixture
def tab(window):
    """Opens an address in a tab, on a tablet. It may load nothing from anywhere else."""
    yield window.open_tab
    assert window.tidy() == []


@pytest.fixture
def night(site, tab, request):
    """Opens YAML text at a step, in a browser."""

    def open_night(text, step="heroes", width=820):
        path = site.folder / f"{re.sub('[^a-z0-9]+', '-', request.node.name)}.yaml"
        path.write_text(textwrap.dedent(text), "utf-8")
        return Night(path, tab(f"{site.address}{step}?file={path.name}", width=width))

    return open_night

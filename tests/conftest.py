import gc
import os
import shlex
import textwrap
from itertools import count

import pytest
from click.testing import CliRunner

import printgen
from printgen import system
from printgen.cli.main import main
from printgen.inputs.printer_offsets import FOLDER_VARIABLE
from tests.cli.sips_family import NIGHT, ZOE
from tests.pdfs import Pdf

os.environ["LC_PAPER"] = "en_GB"  # so that a kit is on A4 wherever the tests are run

CHROMIUM_CAN_DO_WITHOUT = (
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"),  # a third of its time
    # Playwright turns these off too, with a flag that ours replaces.
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "HttpsUpgrades", "PaintHolding"),
    *("LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "PreconnectToSearch"),
)


class Built:
    """A built kit: `built["sheets"]` is that part's PDF."""

    def __init__(self, kit, folder):
        self.kit, self.folder = kit, folder
        self._opened = {}

    def __getitem__(self, part):
        if part not in self._opened:
            self._opened[part] = Pdf(self.folder / f"{part}.pdf")
        return self._opened[part]


def pytest_collection_finish():
    """As the command line does. Searching every test module for garbage, again and again, is slow."""
    gc.freeze()
    gc.set_threshold(200_000, 50, 100)


@pytest.fixture(autouse=True)
def _no_saved_offset(tmp_path_factory, monkeypatch):
    """Keeps tests away from the printer offset that this computer really has."""
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path_factory.mktemp("settings")))


@pytest.fixture
def write(tmp_path):
    """Writes a file in the test's folder from indented text, or from bytes."""

    def write_file(content, name="night.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).lstrip("\n").encode())
        return path

    return write_file


@pytest.fixture
def build(write, tmp_path):
    """Builds YAML text. Passing `only=` keeps a test quick."""
    numbers = count(1)

    def build_kit(text, **options):
        folder = tmp_path / f"kit{next(numbers)}"
        return Built(printgen.build(write(text), output=folder, **{"seed": 1, **options}), folder)

    return build_kit


@pytest.fixture
def check(write):
    """The problems in YAML text."""
    return lambda text: printgen.check(write(text))


@pytest.fixture
def command(tmp_path, monkeypatch):
    """Runs `printgen` with these arguments in the test's folder. A traceback fails the test."""
    monkeypatch.chdir(tmp_path)
    return lambda *words, typed=None: CliRunner().invoke(main, list(map(str, words)), typed, catch_exceptions=False)


@pytest.fixture
def run(command):
    """What a command line prints, given that it ends with this status."""

    def run_line(line, answers=None, status=0):
        result = command(*shlex.split(line), typed=answers)
        assert result.exit_code == status, result.output
        return result.output

    return run_line


@pytest.fixture
def family(run, write):
    """The same, in a folder that holds zoe.yaml and night.yaml."""
    write(ZOE, "zoe.yaml")
    write(NIGHT)
    return run


@pytest.fixture(scope="session")
def browser():
    """Real Chromium: the one on PATH, or the one that PRINTGEN_CHROMIUM names."""
    from playwright.sync_api import sync_playwright

    found = system.find_browser()
    if not found:
        pytest.fail(f"These tests need Chromium. Run: {system.install_command('chromium')}")
    flags = [
        "--disable-gpu",
        f"--disable-features={','.join(CHROMIUM_CAN_DO_WITHOUT)}",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found, args=flags)

import pytest
from click.testing import CliRunner

from printgen.cli.main import main

SCRIPTED_DICE = """
window.upcoming = [];
const random = crypto.getRandomValues.bind(crypto);
crypto.getRandomValues = (draws) => (upcoming.length ? draws.fill(upcoming.shift() - 1) : random(draws));
"""


@pytest.fixture(scope="module")
def make_site(tmp_path_factory):
    def site_of(text):
        folder = tmp_path_factory.mktemp("site")
        (folder / "night.yaml").write_text(text, "utf-8")
        result = CliRunner().invoke(main, ["site", str(folder / "night.yaml"), "-o", str(folder / "games")])
        assert result.exit_code == 0, result.output
        return folder / "games"

    return site_of


@pytest.fixture(scope="session")
def phone_window(browser):
    """One for all the tests, since opening a window costs more than most of them do."""
    with browser.new_context(viewport={"width": 360, "height": 680}, reduced_motion="reduce") as window:
        window.add_init_script(SCRIPTED_DICE)
        window.new_page()  # or the window would close with each test's tab
        yield window


@pytest.fixture
def phone(phone_window):
    """Its dice show the faces in `upcoming` first."""
    page = phone_window.new_page()
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("requestfailed", lambda request: "ABORTED" in request.failure or errors.append(request.url))
    with page:
        yield page
        page.evaluate("localStorage.clear()")
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert errors == []

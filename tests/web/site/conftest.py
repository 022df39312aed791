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


@pytest.fixture
def phone(browser):
    """Its dice show the faces in `upcoming` first."""
    page = browser.new_page(viewport={"width": 360, "height": 680}, reduced_motion="reduce")
    page.add_init_script(SCRIPTED_DICE)
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("requestfailed", lambda request: "ABORTED" in request.failure or errors.append(request.url))
    yield page
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert errors == []
    page.close()

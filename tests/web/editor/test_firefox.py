import yaml

from tests.pdfs import Pdf
from tests.web.editor.firefox import eventually, firefox

ENTER = "\ue007"
SETTLED = "#editor[aria-busy=false]"


def test_from_two_names_to_a_saved_night_and_its_kit_in_firefox(site, tmp_path):
    with firefox(tmp_path / "profile", tmp_path) as browser:
        browser.open(site.address)
        browser.type("[name=child]", "Mira")
        browser.type("[name=child]:nth-child(2)", "Tom")
        browser.click("[name=world][value=snow]")
        browser.click(".first button")
        browser.wait_for(f"{SETTLED} #step-print")

        browser.click(".steps [href^='/heroes']")
        browser.type(f"{SETTLED} .who .big input", "nda")
        browser.click(".attribute")
        browser.wait_for(SETTLED)
        browser.click(".steps [href^='/tables']")
        browser.click(f"{SETTLED} #new-table")
        browser.type(f"{SETTLED} .adder input", f"A lost mitten{ENTER}")
        browser.click(f"{SETTLED} [aria-label='Take away A lost mitten']")
        browser.click(f"{SETTLED} #offer button")
        browser.wait_for("[value='A lost mitten']")
        browser.click("#save")
        browser.wait_for(f"{SETTLED} #save[data-saved]")
        browser.click(".bar [data-download]")
        (kit,) = eventually(lambda: [one for one in tmp_path.glob("*.pdf") if b"%%EOF" in one.read_bytes()[-20:]])

    text = Pdf(kit).text
    assert [typed for typed in ("Miranda", "Tom", "mitten") if typed not in text] == []
    saved = yaml.safe_load((site.folder / kit.name.replace("-kit.pdf", ".yaml")).read_bytes())
    assert [hero["name"] for hero in saved["characters"]] == ["Miranda", "Tom"]

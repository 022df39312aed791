"""What works with no Python running: the first page, its gallery, and the roller."""

import gzip
import zlib

import pytest
from playwright.sync_api import expect

from printgen.core.tables import Table
from printgen.graphics.table_link import table_link
from tests.pdfs import Pdf
from website.build import GALLERY

PHONE = {"width": 360, "height": 640}


@pytest.fixture(scope="module")
def page(browser):
    options = {"viewport": PHONE, "locale": "fr-CA", "reduced_motion": "reduce"}
    with browser.new_context(**options) as context:
        context.add_init_script("delete Navigator.prototype.serviceWorker")
        yield context.new_page()


def test_a_first_visit_fetches_at_most_25_megabytes(built):
    size = 0
    for path in built.rglob("*.*"):
        if path.is_file() and not path.is_relative_to(built / GALLERY):
            size += len(path.read_bytes() if path.suffix == ".bin" else gzip.compress(path.read_bytes(), 1))
    assert size < 25_000_000


def test_a_browser_that_cannot_run_printgen_is_told_so_and_still_gets_the_gallery(host, page, built):
    page.goto(host.address)
    expect(page.locator("#status")).to_contain_text("printgen n’a pas pu démarrer")
    page.get_by_role("link", name="English").click()
    expect(page.locator("#status")).to_contain_text("printgen could not start")
    kit = Pdf(built / page.locator(".shelf a", has_text="US Letter").get_attribute("href"))
    assert page.locator(".shelf h3").inner_text() in kit.text
    assert kit.pages[0].size == pytest.approx((215.9, 279.4), abs=0.1)
    assert page.evaluate("[...document.querySelectorAll('img:not([loading])')].every((one) => one.naturalWidth)")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_the_roller_rolls_several_dice_in_the_tables_language_and_its_words_stay_text(host, page):
    rows = {"11-16": {"text": "<img src=x> Feigen", "icon": "t-rex"}, "21-66": "Drachen"}
    table = Table.model_validate({"name": "<b>Markt</b>", "rows": rows})
    page.goto(table_link(host.address, table, "de"))
    expect(page.locator("h1")).to_contain_text("<b>Markt</b>")
    rolled = page.evaluate("""() => Array.from({ length: 200 }, () => {
        document.querySelector("button").click();
        const faces = [...document.querySelectorAll(".die b")].map((one) => one.textContent);
        return [faces.join(""), document.querySelector(".answer").textContent];
    })""")
    results = {True: "🦖<img src=x> Feigen", False: "Drachen"}
    assert all(f"{face}" in answer and answer.endswith(results[face < "21"]) for face, answer in rolled)
    assert {face[0] for face, _ in rolled} == set("123456")
    assert page.locator("html").get_attribute("lang") == "de"
    assert [asked for asked in host.asked if "/roll/" not in asked and "/fonts/" not in asked] == []


def packed(text):
    return f"#1{int.from_bytes(zlib.compress(text.encode()))}"


def test_an_address_that_holds_no_table_says_so(host, page):
    good = packed("en\n0 6*1\nT\n1 6\tJam")
    many_dice, huge = packed(f"en\n0{' 6*1' * 101}\nT\n1\tJam"), packed("en\n0 6*1\nT\n1\t" + "x" * 10**5)
    for after in ("", "#<script>", good[:-3], f"#2{good[2:]}", packed("en\n0 0*1\nT\n1\tJam"), many_dice, huge):
        page.goto("about:blank")
        page.goto(f"{host.address}roll/{after}")
        expect(page.locator("#broken")).to_contain_text("Scannez de nouveau")
        expect(page.locator("button")).to_be_hidden()

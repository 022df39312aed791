"""Codes that are already on paper lead to pages that are still written."""

import html

from tests.released.saved import FORMAT_1, expected

SITE = expected("site")


def test_the_site_has_each_page_at_its_old_address(saved, command):
    assert command("site", "site/night.yaml", "-o", "games").exit_code == 0
    pages = {path.name: html.unescape(path.read_text("utf-8")) for path in (saved / "games").glob("*.html")}
    assert {*SITE["tables"], *SITE["others"]} <= set(pages)
    assert [name for address, name in SITE["tables"].items() if name not in pages[address]] == []


def test_new_codes_hold_the_old_addresses(printed):
    tables = printed(FORMAT_1 / "site" / "night.yaml", "tables")["tables"]
    codes = {code for page in tables.pages for code in page.codes()}
    assert {code for part in SITE["codes"].values() for code in part} <= codes

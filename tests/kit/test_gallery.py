"""One adventure and one board game are really built, and stand for the rest."""

import pytest
from click.testing import CliRunner

from printgen.adventures.library import Library
from printgen.cli.main import main
from printgen.kit.gallery.offers import heroes_scenario, sections
from printgen.kit.plan import plan_kit
from printgen.kit.tools import printer_for
from printgen.scenario.load import load
from tests.pdfs import PAPERS, Pdf

KITS = {"runaway-egg": ["The Egg That Ran Away", "Mila", "Leo"], "space-pirates-starter": ["the starter game"]}


def first_of_each(artist):
    return [section._replace(offers=section.offers[:1]) for section in sections(artist)]


@pytest.fixture(scope="module")
def gallery(tmp_path_factory):
    folder = tmp_path_factory.mktemp("gallery")
    (folder / "index.html").write_text("An older index\n<!-- Written by printgen -->\n")
    (folder / "notes.txt").write_text("Ours")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("printgen.kit.gallery.build.sections", first_of_each)
        result = CliRunner().invoke(main, ["gallery", "-o", str(folder)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return folder, result.output


def test_it_offers_every_adventure_and_both_board_games():
    artist = printer_for(load([heroes_scenario()])).artist
    adventures, pirates = sections(artist)
    assert sorted(offer.name for offer in adventures.offers) == sorted(Library(artist.content_files).ids)
    missions = [f"mission-{number}" for number in range(2, 13)]
    assert [offer.name for offer in pirates.offers] == [
        f"space-pirates-{name}" for name in ("starter", *missions, "full")
    ]
    assert not plan_kit([pirates.offers[-1].scenario], only=["tokens"]).warnings


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", KITS)
def test_each_kit_is_ready_to_print(gallery, name, paper):
    kit = Pdf(gallery[0] / paper / f"{name}.pdf")
    assert {tuple(sorted(page.size)) for page in kit.pages} == {PAPERS[paper]}
    assert not list(kit.pages[0].faults())
    assert all(words in kit.text for words in KITS[name])


def test_it_shows_progress_and_leaves_other_files_alone(gallery):
    folder, said = gallery
    assert "letter/space-pirates-starter.pdf (4 of 4)" in said
    assert (folder / "notes.txt").read_text() == "Ours"


def test_the_index_fits_a_phone_needs_no_other_file_and_leads_to_every_kit(gallery, browser):
    folder, fetched = gallery[0], []
    page = browser.new_page(viewport={"width": 320, "height": 640})
    page.on("request", lambda request: fetched.append(request.url))
    page.goto((folder / "index.html").as_uri())
    links = {link.get_attribute("href"): link.inner_text() for link in page.locator("article a").all()}
    width = page.evaluate("document.documentElement.scrollWidth")
    page.close()
    assert [url for url in fetched if not url.startswith("data:")] == [(folder / "index.html").as_uri()]
    assert width == 320
    assert {folder / link for link in links} == set(folder.rglob("*.pdf"))
    assert all(f"{len(Pdf(folder / link).pages)} sheets" in label for link, label in links.items())


def test_an_unknown_language_stops_it_before_any_work(run):
    said = run("gallery --language klingon", status=1)
    assert "klingon" in said
    assert "Making" not in said


@pytest.mark.parametrize("name", ["index.html", "letter/reef-race.pdf"])
def test_somebody_elses_file_stops_it_before_any_work(run, write, name):
    theirs = write("Our family", f"www/{name}")
    said = run("gallery -o www", status=1)
    assert theirs.name in said
    assert "Making" not in said
    assert theirs.read_text() == "Our family"

import shutil
import threading
from collections import Counter
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import product

import pytest

from tests.released.saved import FORMAT_1
from tests.web.site.rolling import ANSWER, after_each, at_random

NIGHT = f"""
title: Wren's birthday
characters:
  - {{system: sips, name: Wren, player: Samira, attributes: random, skills: random, power: random}}
  - {{system: rocket-house, name: Ottoline}}
  - {{system: chop-chop, name: Quentin, profession: random, skills: random}}
space_pirates: {{crew: [Wren, Bobbie]}}
tables:
  - {{name: "<Snacks> & {{{{ 7*7 }}}}", die: d6, rows: {{1-2: "<script>alert(1)</script>", 3-6: Toast}}}}
  - {{name: Mood, die: 2d6, rows: {{2-5: Grumpy, 6-9: Curious, 10-12: Friendly}}}}
  - {{name: Market, die: d66, rows: {{11-13: Figs, 14-66: Kites}}}}
  - {{name: Saga, rows: {{1-6: {"and then " * 27}}}}}
"""


@pytest.fixture(scope="module")
def site(make_site):
    return make_site(NIGHT)


@pytest.fixture
def served(site):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=site.parent)) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/games"
        server.shutdown()


def visit(phone, site, pattern):
    phone.goto(next(site.glob(pattern)).as_uri())


def test_every_printed_code_opens_a_page_that_rolls(build, served, phone):
    built = build(NIGHT, only=["sheets", "tables", "pirate-cards"], base_url=served)
    assert len(built["sheets"].pages) == 3
    pages = [*built["sheets"].pages, built["pirate-cards"].pages[-1], built["tables"].pages[0]]
    titles = []
    for code in (code for page in pages for code in page.codes()):
        assert phone.goto(code).ok
        before, (after,) = phone.inner_html("main"), at_random(phone, 1, "document.querySelector('main').innerHTML")
        assert before != after
        titles.append(phone.title())
    assert titles[:4] == ["SIPS dice", "Rocket House dice", "Chop Chop dice", "Pirate deck"]
    assert "Which Consequence?" in titles


def test_it_works_from_a_folder_and_text_stays_text(site, phone):
    visit(phone, site, "index.html")
    phone.get_by_role("link", name="<Snacks> & {{ 7*7 }}").click()
    phone.wait_for_selector("main > button")
    assert set(at_random(phone, 100, ANSWER)) == {"<script>alert(1)</script>", "Toast"}


def test_several_dice_are_each_rolled(site, phone):
    rolls = [({}, faces) for faces in product(range(1, 7), repeat=2)]
    visit(phone, site, "mood*")
    assert Counter(after_each(phone, rolls, ANSWER)) == {"Grumpy": 10, "Curious": 20, "Friendly": 6}
    assert phone.locator(".rows small").all_inner_texts() == ["28%", "56%", "17%"]
    visit(phone, site, "market*")
    assert after_each(phone, rolls, ANSWER) == ["Figs"] * 3 + ["Kites"] * 33


def test_a_tap_counts_from_the_instant_that_the_button_appears(site, phone):
    phone.add_init_script("""
        new MutationObserver((_, watcher) => {
          const button = document.querySelector("button");
          if (!button) return;
          watcher.disconnect();
          button.click();
        }).observe(document, { childList: true, subtree: true });
    """)
    for page, answer in (("snacks*", ".answer .result"), ("pirate-deck.html", "img"), ("sips-dice.html", ".total b")):
        visit(phone, site, page)
        assert phone.locator(answer).count() == 1


def test_a_roll_is_exactly_fair(site, phone):
    """Given every random number in turn, each face comes equally often, and the four left over are thrown away."""
    visit(phone, site, "snacks*")
    phone.evaluate("() => { let next = 2 ** 32 - 4; crypto.getRandomValues = (draws) => draws.fill(next++); }")
    assert at_random(phone, 12, "document.querySelector('.die b').textContent") == list("123456") * 2


@pytest.mark.parametrize("page", ["saga*", "sips-dice.html"])
def test_nothing_covers_the_button_or_the_choices_on_a_small_or_sideways_phone(site, phone, page):
    uncovered = """() => {
      const isOnTop = (part) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        return part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      };
      const button = document.querySelector("button");
      const reach = (part) => (part.scrollIntoView({ block: "center" }), isOnTop(part) && isOnTop(button));
      return isOnTop(button) && [...document.querySelectorAll("label, .number")].every(reach);
    }"""
    visit(phone, site, page)
    for width, height in ((320, 480), (568, 280)):
        phone.set_viewport_size({"width": width, "height": height})
        at_random(phone, 1, "null")
        assert phone.evaluate(uncovered)


def test_it_holds_nothing_about_the_children(site):
    files = [path for path in site.rglob("*.*") if path.parent.name != "fonts"]
    everything = "".join(path.read_text("utf-8") for path in files)
    private = ("Wren", "Samira", "Bobbie", "Ottoline", "Quentin", "birthday", "image/")
    assert [name for name in private if name in everything] == []


def test_the_index_lists_only_the_games_that_are_played(make_site):
    index = (make_site("characters: [{system: chop-chop, name: Cy}]") / "index.html").read_text("utf-8")
    assert [name for name in ("SIPS", "Rocket House", "Chop Chop", "Pirate") if name in index] == ["Chop Chop"]


@pytest.mark.parametrize("copies", [("*s-dice.html", "pirate*", "table.html"), ("page.html", "site.css", "rollers.js")])
def test_copies_of_older_templates_still_roll(make_site, tmp_path, phone, copies):
    (own := tmp_path / "web" / "site").mkdir(parents=True)
    for pattern in copies:
        shutil.copy(next((FORMAT_1 / "copied/look/web/site").glob(pattern)), own)
    site = make_site(f"look: {tmp_path}\n{NIGHT}")
    for page, read, shown in (("sips-dice.html", ".total b", "4"), ("pirate-deck.html", ".left", "Cards left: 30")):
        visit(phone, site, page)
        assert after_each(phone, [({}, [4])], f"document.querySelector('{read}').textContent") == [shown]
    for page, faces, shown in (("snacks*", [4], "Toast"), ("mood*", [6, 5], "Friendly")):
        visit(phone, site, page)
        assert after_each(phone, [({}, faces)], ANSWER) == [shown]


def test_addresses_stay_the_same_when_tables_are_added_or_reordered(make_site):
    jam, tea, more = (f"{{name: {name}, rows: [a, b]}}" for name in ("Jam", "Чай", "Jam!"))
    before, after = make_site(f"tables: [{jam}, {tea}]"), make_site(f"tables: [{more}, {tea}, {jam}]")
    for page in before.glob("*.html"):
        titles = [path.read_text("utf-8").split("<title>")[1].split("<")[0] for path in (page, after / page.name)]
        assert titles[0] == titles[1]

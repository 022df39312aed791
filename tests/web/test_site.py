import threading
from collections import Counter
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

NIGHT = """
title: Wren's birthday
characters: [{system: sips, name: Wren, player: Samira, attributes: random, skills: random, power: random}]
space_pirates: {crew: [Wren, Bobbie]}
tables:
  - {name: "<Snacks> & {{ 7*7 }}", die: d6, rows: {1-2: "<script>alert(1)</script>", 3-6: Toast}}
"""


@pytest.fixture
def site(command, write, tmp_path):
    assert command("site", write(NIGHT), "-o", "www/games").exit_code == 0
    return tmp_path / "www" / "games"


@pytest.fixture
def phone(browser):
    page = browser.new_page(viewport={"width": 360, "height": 680}, reduced_motion="reduce")
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("requestfailed", lambda request: errors.append(request.url))
    yield page
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert errors == []
    page.close()


@pytest.fixture
def served(site):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=site.parent)) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/games"
        server.shutdown()


def after_each_press(phone, presses, read):
    script = f"button => Array.from({{length: {presses}}}, () => (button.click(), {read}))"
    return phone.get_by_role("button").evaluate(script)


def test_every_printed_code_opens_its_table_and_rolls(build, served, phone):
    built = build(NIGHT, only=["sheets", "tables"], base_url=served)
    codes = {code for part in ("sheets", "tables") for page in built[part].pages for code in page.codes()}
    titles = []
    for code in codes:
        assert phone.goto(code).ok
        phone.get_by_role("button", name="Roll!").click()
        face, row = int(phone.inner_text(".die b")), phone.locator("[aria-current=true]")
        assert int(row.get_attribute("data-first")) <= face <= int(row.get_attribute("data-last"))
        assert row.locator(".result").inner_text() in phone.get_by_role("status").inner_text()
        titles.append(phone.title())
    assert sorted(titles) == ["<Snacks> & {{ 7*7 }}", "Pirate choices", "Which Consequence?"]


def test_it_works_from_a_folder_and_text_stays_text(site, phone):
    phone.goto((site / "index.html").as_uri())
    phone.get_by_role("link", name="<Snacks> & {{ 7*7 }}").click()
    answers = after_each_press(phone, 200, "document.querySelector('.answer .result').textContent")
    assert set(answers) == {"<script>alert(1)</script>", "Toast"}


@pytest.mark.parametrize(
    ("page", "answer"), [("snacks*", ".answer .result"), ("pirate-deck.html", ".left"), ("sips-dice.html", ".total b")]
)
def test_a_tap_counts_from_the_instant_that_the_button_appears(site, phone, page, answer):
    phone.add_init_script("""
        new MutationObserver((_, watcher) => {
          const button = document.querySelector("button");
          if (!button) return;
          watcher.disconnect();
          button.click();
        }).observe(document, { childList: true, subtree: true });
    """)
    phone.goto(next(site.glob(page)).as_uri())
    assert "".join(phone.locator(answer).all_inner_texts()) != ""


def test_a_roll_is_exactly_fair(site, phone):
    """Given every random number in turn, each face comes equally often, and the four left over are thrown away."""
    phone.add_init_script("let next = 2 ** 32 - 4; crypto.getRandomValues = (draws) => draws.fill(next++);")
    phone.goto(next(site.glob("snacks*")).as_uri())
    assert after_each_press(phone, 12, "document.querySelector('.die b').textContent") == list("123456") * 2


def test_the_pirate_deck_deals_every_card_before_it_is_shuffled(site, phone):
    phone.goto((site / "pirate-deck.html").as_uri())
    cards = after_each_press(
        phone, 48, "[...document.querySelectorAll('.card .talk, .card b')].map(n => n.textContent)"
    )
    assert len({card[0] for card in cards[:24]}) == len({card[0] for card in cards[24:]}) == 24
    assert Counter(card[2] for card in cards[:24]) == {"1": 8, "2": 8, "3": 8}


def test_the_sips_roller_adds_the_skill_and_the_power(site, phone):
    phone.goto((site / "sips-dice.html").as_uri())
    for name, value in (("die", 2), ("skill", 3), ("power", 4)):
        phone.check(f"[name={name}][value='{value}']")
    rolls = after_each_press(phone, 300, "[...document.querySelectorAll('.stage b')].map(n => Number(n.textContent))")
    assert {tuple(roll) for roll in rolls} == {
        (die, power, die + 3 + power) for die in (1, 2) for power in (1, 2, 3, 4)
    }


def test_it_holds_nothing_about_the_children(site):
    everything = "".join(path.read_text("utf-8") for path in site.glob("*.*"))
    assert [name for name in ("Wren", "Samira", "Bobbie", "birthday", "image/") if name in everything] == []


def test_addresses_stay_the_same_when_tables_are_added_or_reordered(command, write, tmp_path):
    jam, tea, more = (f"{{name: {name}, rows: [a, b]}}" for name in ("Jam", "Чай", "Jam!"))
    command("site", write(f"tables: [{jam}, {tea}]"), "-o", "before")
    command("site", write(f"tables: [{more}, {tea}, {jam}]"), "-o", "after")
    for page in (tmp_path / "before").glob("*.html"):
        titles = [
            path.read_text("utf-8").split("<title>")[1].split("<")[0] for path in (page, tmp_path / "after" / page.name)
        ]
        assert titles[0] == titles[1]

"""In Chromium: a family's weeks and a class, from the first page on, with a restart in between."""

import re

import pytest
from playwright.sync_api import expect

from printgen.journal.store import read_journal
from tests.journal.family import FRIDAY, ROLLED, TWO_ENDINGS, heroes
from tests.pdfs import Pdf
from tests.web.editor.browsing import Site, settle
from tests.web.editor.test_kept_words import retype, tap

CLASS = b"Name\nAmira\nBen\nChloe\n"
QUICK = "consequences: {standard: no}\nsheet: card\n"


@pytest.fixture
def own_site(tmp_path):
    """An editor of the test's own, since the first page shows the whole folder."""
    with Site(tmp_path) as site:
        yield site


def download(page, name, role="link"):
    with page.expect_download() as waiting:
        page.get_by_role(role, name=name, exact=True).first.click()
    return waiting.value.suggested_filename, Pdf(waiting.value.path())


def bring(page, label, data):
    settle(page)  # unlike a person, Playwright can give a file to a page that is not shown yet
    page.get_by_label(label).set_input_files({"name": "class.csv", "mimeType": "text/csv", "buffer": data})
    settle(page)


def open_tab(page, name):
    page.locator("#hero-tabs").get_by_role("link", name=name).click()
    expect(page.get_by_label("Hero's name")).to_have_value(re.compile(name))


def step(page, name):
    page.goto(re.sub(r"/\w+\?", f"/{name}?", page.url).split("&item")[0])


def tabs(page):
    return [name.strip() for name in page.locator("#hero-tabs a > span:not(.icon)").all_inner_texts()][:-1]


def test_three_weeks_from_the_first_page(own_site, tab, write, tmp_path):
    write(FRIDAY.replace("adventure: runaway-egg", TWO_ENDINGS) + "consequences: {standard: no}\n", "friday.yaml")
    page = tab(f"{own_site.address}print?file=friday.yaml", width=390)
    _, kit = download(page, "Download kit")
    assert "Ida" in kit.text and "Ole" in kit.text
    printed = heroes(tmp_path / "friday.yaml")

    page.goto(own_site.address)
    page.locator(".way-on label").first.click()
    page.get_by_role("button", name="Start week 2").click()
    step(page, "heroes")
    retype(page, "Hero's name", "Zelda")
    page.get_by_text("After the game").click()
    page.get_by_label("Something newly learned").fill("Juggling")
    page.keyboard.press("Enter")
    settle(page)
    open_tab(page, "Ole")
    tap(page, "Away this week", "switch")
    step(page, "print")
    _, kit = download(page, "Download kit")
    assert "Zelda" in kit.text and "Juggling" in kit.text and not re.search(r"\bOle\b", kit.text)

    tap(page, "Save, and start week 3")
    with own_site.stopped():
        pass
    assert heroes(tmp_path / "friday-3.yaml") == {
        "Zelda": printed["Ida"] | {"earned": {"skills": {"Juggling": "1"}}},
        "Ole": printed["Ole"],
    }
    page.goto(own_site.address)
    weeks = [" ".join(text.split()) for text in page.locator(".weeks li").all_inner_texts()]
    assert [re.search(r"friday\S*", week)[0] for week in weeks] == ["friday.yaml", "friday-2.yaml", "friday-3.yaml"]
    first = read_journal(tmp_path / "friday.journal.yaml").journal.week(1)
    assert first.endings[first.ending] in weeks[0] and "without Ole" in weeks[1] and "not printed yet" in weeks[2]
    expect(page.locator(".way-on button")).to_have_text(re.compile("Print week 3"))

    page.goto(f"{own_site.address}print?file=friday.yaml")
    page.get_by_text("Lost a sheet or a card?").click()
    (zelda, sheet), (ole, _) = download(page, "Zelda"), download(page, "Ole")
    assert zelda.endswith("zelda.pdf") and ole.endswith("ole.pdf") and "Juggling" in sheet.text
    with page.expect_download() as waiting:
        page.locator("#reprint a[href*='part=map']").click()
    assert "Ida" in Pdf(waiting.value.path()).text
    tap(page, "Save, and start week 4")
    assert (tmp_path / "friday-4.yaml").exists()


def test_a_class_is_heroes_like_any_others(own_site, tab, tmp_path):
    page = tab(own_site.address)
    page.get_by_role("button", name="An empty page").click()
    bring(page, "Bring a class list", CLASS)
    assert tabs(page) == ["Amira", "Ben", "Chloe"]
    open_tab(page, "Ben")
    expect(page.get_by_text("Dress up")).to_be_visible()
    page.get_by_text("After the game").click()
    page.get_by_label("Something newly learned").fill("Drumming")
    page.keyboard.press("Enter")
    settle(page)
    step(page, "print")
    _, kit = download(page, "Download kit")
    (journal,) = tmp_path.glob("*.journal.yaml")
    printed = {hero.now["name"]: hero.now | {"name": None} for hero in read_journal(journal).journal.heroes.values()}
    assert "Drumming" in kit.text and list(printed) == ["Amira", "Ben", "Chloe"]

    step(page, "heroes")
    page.locator("#hero-tabs").get_by_role("link", name="New hero").click()
    bring(page, "Bring a class list", "Name\nBen\nChloé\nAmira\nDev\n".encode())
    assert tabs(page) == ["Ben", "Chloé", "Amira", "Dev"]
    page.locator("#save").click()
    settle(page)
    with own_site.stopped():
        (night,) = set(tmp_path.glob("*.yaml")) - {journal}
        now = heroes(night)
    assert [now[name] for name in ("Amira", "Ben", "Chloé")] == list(printed.values())


def test_surprise_me_asks_before_it_takes_what_a_hero_has_earned(night):
    opened = night(f"characters: [{{name: Ida, {ROLLED}, earned: {{skills: {{Juggling: 1}}}}}}]\n")
    asked = []
    opened.page.once("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    tap(opened.page, "Surprise me!")
    assert "Ida will lose all that they have earned" in asked[0]
    expect(opened.page.locator("#earned")).to_contain_text("Juggling")


def test_a_class_list_above_a_typed_hero_keeps_them_apart(editor, write):
    write(CLASS, "class.csv")
    opened = editor(f"characters:\n  - {{roster: class.csv, system: sips}}\n  - {{name: Ida, {ROLLED}}}\n")
    before = [member.character for member in opened.form.party.values()]
    assert [hero.name for hero in before] == ["Amira", "Ben", "Chloe", "Ida"]
    opened.edit("type", "characters", 3, "player", text="Mia")
    opened.edit("type", "characters", 1, "name", text="Captain Ben")
    saved = opened.saved()["characters"]
    assert (saved[0].keys(), saved[0]["changes"].keys(), saved[1]["player"]) == (
        {"roster", "system", "changes"},
        {"Ben"},
        "Mia",
    )
    after = [member.character for member in opened.form.party.values()]
    assert [hero.attributes for hero in after] == [hero.attributes for hero in before]


def test_a_row_with_too_many_points_is_put_right_on_that_childs_form(editor, write):
    write("Name,Skills\nAmira,Art 1\nBen,Art 5\n", "class.csv")
    opened = editor("characters: [class.csv]\n")
    (error,) = [problem for problem in opened.form.problems if problem.severity == "error"]
    assert error.keys[:2] == ("characters", 1)
    for _ in range(2):
        opened.edit("step", "characters", 1, "skills", "Art", value={"now": 5, "by": -1, "least": 1, "most": 3})
    assert opened.form.plan and opened.form.party[1].character.ranks == {"Art": 3}


def test_a_second_tab_that_offers_week_two_opens_it_and_begins_no_third(editor, tmp_path):
    opened = editor(FRIDAY + "seed: 3\n", "print")
    assert '{"do": "next-week", "value": 2}' in opened.get().text
    for name in ("one", "other"):
        assert "night-2.yaml" in opened.edit("next-week", value=2, tab=name, number=1).text
    assert not (tmp_path / "night-3.yaml").exists()


def test_unsaved_growth_in_one_week_and_a_saved_hero_in_the_next_are_both_kept(editor):
    first = editor(FRIDAY + "seed: 3\n")
    first.edit("next-week")
    first.edit("learn-skill", "characters", 0, "earned", text="Juggling")
    first.name = "night-2.yaml"
    first.edit("type", "characters", 1, "player", text="Sam")
    first.edit("save")
    first.name = "night.yaml"
    assert "changed on disk" not in first.get().text
    ida, ole = first.saved()["characters"]
    assert (ida["earned"], ole["player"]) == ({"skills": {"Juggling": "1"}}, "Sam")


@pytest.mark.parametrize(
    ("do", "at"), [("remove", ["skills", "Art"]), ("remove", ["earned", "skills", "Art"]), ("surprise", [])]
)
def test_growth_that_is_taken_away_is_gone_from_the_journal_too(editor, do, at):
    hero = "{system: sips, name: Ida, attributes: random, power: random, skills: {Art: 2}, earned: {skills: {Art: 1}}}"
    opened = editor(f"{QUICK}characters: [{hero}]\n")
    assert opened.client.get("/kit?file=night.yaml").status_code == 200
    opened.edit(do, "characters", 0, *at)
    assert not opened.form.party[0].character.earned.skills


def test_empty_sheets_come_as_well_as_the_heroes_own(editor, write):
    opened = editor(f"characters: [{{name: Ida, {ROLLED}}}]\n", "print")
    opened.edit("tick-name", "extras", value={"name": "spare-sheets", "on": True})
    sheets = Pdf(write(opened.client.get("/reprint?file=night.yaml&part=sheets").data, "sheets.pdf"))
    assert ["Ida" in page.text for page in sheets.pages] == [True, False]


def test_a_damaged_journal_is_explained_and_left_alone(editor, write):
    journal = write("weeks: [", "night.journal.yaml")
    opened = editor(FRIDAY)
    assert "night.journal.yaml is damaged" in opened.get().text
    assert opened.client.get("/kit?file=night.yaml").status_code == 400
    assert "night.journal.yaml" not in opened.client.get("/").text
    assert journal.read_text("utf-8") == "weeks: ["


def test_the_files_that_macos_leaves_are_no_game_nights(editor, write):
    write(b"\0\5\26\7", "._night.yaml")
    assert "._night" not in editor(FRIDAY).client.get("/").text


def test_unsaved_growth_and_growth_by_command_are_both_kept(editor, run):
    opened = editor("seed: 1\n" + FRIDAY)
    opened.edit("learn-skill", "characters", 0, "earned", text="Juggling")
    run("advance night.yaml --who Ida --new-skill Knitting")
    opened.saved()
    assert heroes("night.yaml")["Ida"]["earned"]["skills"].keys() == {"Juggling", "Knitting"}

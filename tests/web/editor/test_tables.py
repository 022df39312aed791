"""A table's rows stay equally likely until the parent says otherwise, on dice that exist."""

from fractions import Fraction
from random import Random

import pytest
from playwright.sync_api import expect

from printgen.web.editor.row_odds import THROWS
from tests.web.editor.browsing import settle
from tests.web.editor.test_kept_words import tap

ROWS = ("tables", 0, "rows")


def table_of(editor, rows, die=None):
    return editor(f"tables: [{{name: Loot, {f'die: {die}, ' if die else ''}rows: {rows}}}]\n", "tables")


def odds(opened):
    assert opened.form.plan, opened.form.problems
    table = opened.form.night.tables[0]
    return {row.text: table.chance(row) for row in table.in_order if not row.again}


def way_to(opened, text):
    return next(row.way for row in opened.form.top.down(ROWS).children if row.or_its("text").text == text)


def add_rows(page, *texts):
    for text in texts:
        page.get_by_label("Add another row").fill(text)
        page.keyboard.press("Enter")
        settle(page)


def test_a_new_table_stays_equal_through_rows_and_dice_until_a_row_is_made_likelier(night):
    page = night("title: Ours\n", "tables").page
    faces = page.locator(".lines .faces")
    tap(page, "New table")
    add_rows(page, "Jam", "Mud")
    expect(faces).to_have_text(["1", "2", "3", "4", "5", "6"])
    expect(page.locator("#again")).to_have_text("6 Roll again")
    tap(page, "d8", "radio")
    expect(faces).to_have_text(["1", "2", "3", "4", "5", "6-8"])
    tap(page, "d20", "radio")
    expect(faces).to_have_text(["1-4", "5-8", "9-12", "13-16", "17-20"])
    tap(page, "Take away Jam")
    tap(page, "Take away Mud")
    add_rows(page, "Socks")
    expect(faces).to_have_text(["1-5", "6-10", "11-15", "16-20"])
    tap(page, "Make 1-5 more likely")
    expect(page.locator(".odds output")).to_have_text(["40%", "20%", "20%", "20%"])
    tap(page, "Make the rows equally likely")
    tap(page, "d66", "radio")
    expect(faces).to_have_text(["11-23", "24-36", "41-53", "54-66"])
    tap(page, "2d6", "radio")
    expect(faces).to_have_count(4)
    expect(faces.first).to_contain_text("2-")
    page.locator(".row input").first.fill("")
    expect(page.locator(".lines .problem")).to_contain_text("This row has no words")


def test_rows_are_renumbered_in_place_with_their_comments(editor):
    opened = editor("tables:\n- name: Loot\n  rows:\n    1-3: Gold  # rare?\n    4-6: Mud\n", "tables")
    opened.edit("add-row", *ROWS, text="Jam")
    opened.edit("change-die", "tables", 0, "die", value="d10")
    opened.edit("nudge-row", *ROWS, "4-6", value=1)
    again = {"text": "Roll again", "again": "true"}
    assert opened.saved()["tables"][0]["rows"] == {"1-2": "Gold", "3-6": "Mud", "7-8": "Jam", "9-10": again}
    assert "    1-2: Gold  # rare?\n" in (opened.folder / opened.name).read_text()


def test_a_list_stays_a_list_and_a_step_back_leaves_no_weight(editor):
    opened = table_of(editor, "[a, b, c]")
    opened.edit("nudge-row", *ROWS, 1, value=1)
    assert opened.saved()["tables"][0]["rows"] == ["a", {"text": "b", "weight": "2"}, "c"]
    opened.edit("nudge-row", *ROWS, 1, value=-1)
    assert opened.saved()["tables"][0]["rows"] == ["a", "b", "c"]


def test_a_die_grows_when_it_must_and_one_that_is_too_small_is_refused(editor):
    opened = table_of(editor, "[a, b, c, {text: d, weight: 3}]", "d6")
    assert "now rolled on a d8" in opened.edit("add-row", *ROWS, text="e").text
    assert "too few faces" in opened.trouble(opened.edit("change-die", "tables", 0, "die", value="d4"))
    assert "need 7 faces" in opened.trouble(opened.edit("change-die", "tables", 0, "die", value="d6"))


def test_faces_with_a_gap_are_mended_by_one_button(editor):
    opened = table_of(editor, "{1-2: a, 5-6: b}")
    assert "Make the rows equally likely" in opened.get().text
    opened.edit("make-equal", *ROWS)
    assert odds(opened) == {"a": Fraction(1, 2), "b": Fraction(1, 2)}


@pytest.mark.parametrize(
    ("rows", "die"),
    [
        ("[a, b, c, d, e]", None),
        ("[{text: a, weight: 50%}, {text: b, weight: 25%}, {text: c, weight: 25%}]", None),
        ("{1-3: a, 4: b, 5-6: c, 7-11: d, 12: e}", None),
        ("{1: a, 2-4: b, 5: c}", "d5"),
        ("{2-6: a, 7: b, 8-12: c}", "2d6"),
        ("{11-36: a, 41-66: b}", "d66"),
    ],
)
def test_any_run_of_edits_prints_the_odds_that_were_meant(editor, rows, die):
    opened, dice = table_of(editor, rows, die), Random(rows)
    for turn in range(14):
        before, was = odds(opened), str(opened.form.night.tables[0].throw)
        text = dice.choice(list(before))
        do = dice.choice(["add-row", "remove-row", "move-row", "nudge-row", "change-die"])
        if do == "add-row":
            opened.edit(do, *ROWS, text=f"new{turn}")
        elif do == "change-die":
            opened.edit(do, "tables", 0, "die", value=str(dice.choice(THROWS)))
        else:
            opened.edit(do, *way_to(opened, text), value=1)
        after, throw = odds(opened), opened.form.night.tables[0].throw
        assert throw in THROWS
        if do == "nudge-row":
            assert after[text] > before.pop(text) or after[text] > Fraction(1, 2) or was == "2d6"
        if "2d6" not in (was, str(throw)):
            assert len({after[row] / before[row] for row in before.keys() & after.keys()}) <= 1


def test_rows_that_start_with_numbers_are_not_taken_for_faces(editor):
    opened = table_of(editor, "[1-2 coins, 2-4 gems, A sock]", "d6")
    opened.edit("remove-row", *ROWS, 2)
    assert odds(opened) == {"1-2 coins": Fraction(1, 2), "2-4 gems": Fraction(1, 2)}

import re

import pytest

NIGHT = """\
# Our Friday
title: Friday   # every week
bleed: 2 mm
characters:
  - zoe.yaml  # she has her own file
"""
ZOE = """\
system: chop-chop
name: Zoë  # after Gran
skills: [Baking]
"""
RENAMED = ZOE.replace("Zoë", "Zora")


@pytest.fixture
def family(editor, write):
    write(ZOE, "zoe.yaml")
    return editor(NIGHT)


def on_disk(editor, name="night.yaml"):
    return (editor.folder / name).read_text("utf-8")


def test_saving_changes_only_what_was_edited(family):
    family.edit("set", "title", text="Saturday: pancakes")
    assert on_disk(family) == NIGHT
    family.edit("save")
    assert on_disk(family) == NIGHT.replace("title: Friday", 'title: "Saturday: pancakes"')
    assert sorted(path.name for path in family.folder.iterdir()) == [".night.yaml.history", "night.yaml", "zoe.yaml"]


def test_a_character_is_edited_in_its_own_file(family):
    family.edit("set", "characters", 0, "name", text="No")
    family.edit("save")
    assert on_disk(family, "zoe.yaml") == ZOE.replace("Zoë", '"No"')
    assert on_disk(family) == NIGHT


def test_unsaved_changes_outlive_the_server(family, editor):
    family.edit("set", "characters", 0, "name", text="Zelda")
    again = editor()
    assert 'value="Zelda"' in again.get().text
    assert again.saved("zoe.yaml")["name"] == "Zelda"


def test_undo_and_redo_outlive_a_save_and_a_restart_and_nothing_is_called_unsaved(family, editor):
    for title in ("Saturday", "Sunday"):
        family.edit("set", "title", text=title)
    family.edit("undo")
    family.edit("save")
    assert "/discard" not in editor().client.get("/").text
    assert "data-saved" in editor().get().text
    assert 'value="Sunday"' in editor().edit("redo").text
    assert [path.name for path in family.folder.glob(".*")] == [".night.yaml.unsaved"]
    for do in ("save", "undo", "undo", "save"):
        editor().edit(do)
    assert on_disk(family) == NIGHT


@pytest.mark.parametrize(("name", "text"), [("night.yaml", "title: Theirs\n"), ("zoe.yaml", ZOE + "player: Mia\n")])
def test_saved_steps_are_dropped_if_a_file_changes_while_the_editor_is_stopped(family, editor, write, name, text):
    family.edit("set", "title", text="Mine")
    family.edit("save")
    write(text, name)
    assert "data-saved" in editor().edit("undo").text
    assert (on_disk(family, name), list(family.folder.glob(".*"))) == (text, [])


def test_a_new_night_does_not_inherit_the_steps_of_a_deleted_namesake(editor):
    opened = editor()
    opened.name = opened.post("/start").location.split("=")[1]
    opened.edit("set", "paper", value="letter")
    opened.edit("save")
    (opened.folder / opened.name).unlink()
    again = editor()
    assert again.post("/start").location.endswith(opened.name)
    assert again.workspace.folder.draft(opened.name).history.done == []


@pytest.mark.parametrize(
    ("do", "theirs", "rows"),
    [("save", None, 4), ("save", "after", 4), ("keep-both", "before", 4), ("keep-both", "clashing", 2)],
)
def test_an_edit_that_is_resent_after_another_tabs_save_and_a_restart_acts_once(editor, write, do, theirs, rows):
    def add_jam(opened):
        opened.edit("add-row", "tables", 0, "rows", text="Jam", tab="left", number=1)

    def change_on_disk():
        write(on_disk(opened) + "title: Theirs\n")

    opened = editor("tables: [{name: Loot, rows: [Gold, Mud, Socks]}]\n", "tables")
    add_jam(opened)
    if theirs == "before":
        change_on_disk()
    if theirs == "clashing":
        write(on_disk(opened).replace("Gold, ", ""))
    opened.edit(do, tab="right", number=1)
    if theirs == "after":
        change_on_disk()
    add_jam(again := editor(step="tables"))
    assert len(again.saved()["tables"][0]["rows"]) == rows


def test_a_file_that_changed_on_disk_is_never_overwritten(family, write):
    family.edit("set", "title", text="Mine")
    family.edit("set", "characters", 0, "name", text="Zelda")
    write(RENAMED, "zoe.yaml")
    assert "zoe.yaml has changed on disk" in family.trouble(family.edit("save"))
    assert (on_disk(family), on_disk(family, "zoe.yaml")) == (NIGHT, RENAMED)


def test_changes_to_different_values_here_and_on_disk_are_both_kept(family, write):
    family.edit("set", "characters", 0, "name", text="Zelda")
    write(ZOE + "player: Mia  # on Fridays\n", "zoe.yaml")
    family.edit("save")
    assert on_disk(family, "zoe.yaml") == ZOE.replace("Zoë", "Zelda") + "player: Mia  # on Fridays\n"


def test_a_change_is_never_merged_into_another_hero_who_has_taken_that_place(editor, write):
    ada, ben = "  - {system: chop-chop, name: Ada}\n", "  - {system: chop-chop, name: Ben}\n"
    opened = editor(f"characters:\n{ada}{ben}")
    opened.edit("set", "characters", 0, "player", text="Mia")
    write(f"characters:\n{ben}{ada}")
    assert "has changed on disk" in opened.trouble(opened.edit("save"))


def test_undoing_never_takes_back_what_was_changed_on_disk(family, write):
    for title in ("Mine", "Friday"):
        family.edit("set", "title", value=title)
    write(NIGHT + "paper: letter\n")
    family.edit("set", "title", value="Later")
    family.edit("undo")
    family.edit("undo")
    assert family.saved()["paper"] == "letter"


def test_after_a_clash_both_versions_can_be_kept(family, write):
    family.edit("set", "title", text="Mine")
    family.edit("set", "characters", 0, "name", text="Zelda")
    write("title: Theirs\n")
    write(RENAMED, "zoe.yaml")
    family.edit("keep-both")
    assert (on_disk(family), on_disk(family, "zoe.yaml")) == ("title: Theirs\n", RENAMED)
    assert on_disk(family, "night-2.yaml") == NIGHT.replace("e: Friday", "e: Mine").replace("zoe", "zoe-2")
    assert "Zelda" in on_disk(family, "zoe-2.yaml")


def test_after_a_clash_the_version_on_disk_can_be_taken(family, write):
    family.edit("set", "title", text="Mine")
    write("title: Theirs\n")
    assert 'value="Theirs"' in family.edit("keep-theirs").text


def test_a_change_from_a_page_that_is_out_of_date_is_refused(family):
    family.get()
    revision = family.form.revision
    family.edit("set", "title", text="From another tab")
    assert family.edit("set", "characters", 0, revision=revision).status_code == 409
    assert family.saved()["characters"] == ["zoe.yaml"]


def test_each_visit_to_a_box_is_one_step_to_undo(family):
    family.edit("remove", "characters", 0)
    for text, visit in (("M", "1"), ("Mo", "1"), ("Monday", "1"), ("Monday!", "2")):
        family.edit("type", "title", text=text, run=visit)
    assert 'value="Monday"' in family.edit("undo").text
    assert 'value="Friday"' in family.edit("undo").text
    assert 'value="Zoë"' in family.edit("undo").text


def test_a_starter_never_takes_the_name_of_a_file_that_is_there(editor, write):
    write("title: Mine\n", "the-great-moon-picnic.yaml")
    assert editor().post("/start", starter="example").location.endswith("the-great-moon-picnic-2.yaml")


def test_a_character_by_itself_gets_a_game_night_around_it(family):
    family.name = family.post("/start", file="zoe.yaml").location.split("=")[1]
    assert (family.name, family.saved()) == ("zoe-night.yaml", {"characters": ["zoe.yaml"]})


def test_a_file_that_cannot_be_read_is_explained_and_left_alone(editor):
    broken = editor("title: Mission: Mars\n")
    assert "night.yaml, line 1" in broken.get().text
    assert broken.edit("set", "paper", value="a4").status_code == 409


def test_the_first_page_lists_game_nights_then_characters_and_no_other_yaml(family, write):
    write("services: {}\n", "compose.yaml")
    write(ZOE, "ada.yaml")
    assert re.findall(r'name="file" value="(.+?)"', family.client.get("/").text) == [
        "night.yaml",
        "ada.yaml",
        "zoe.yaml",
    ]


@pytest.fixture
def renamed(editor):
    """The old name of a new night that its first save has renamed to pancakes.yaml."""
    opened = editor()
    opened.name = opened.post("/start").location.split("=")[1]
    opened.edit("set", "title", text="Pancakes")
    opened.edit("save")
    return opened.name


def test_an_edit_that_is_sent_to_a_nights_old_name_reaches_it_after_a_restart(editor, renamed):
    again = editor()
    assert not again.post("/start").location.endswith(renamed)
    again.name = renamed
    assert "file=pancakes.yaml" in again.edit("type", "title", text="Waffles").text
    assert again.saved("pancakes.yaml")["title"] == "Waffles"
    assert [path.name for path in again.folder.glob("*.yaml")] == ["pancakes.yaml"]


def test_words_that_a_browser_keeps_under_the_old_name_belong_to_the_night_until_a_file_takes_it(
    editor, renamed, write
):
    def kept_under(name):
        return re.search(r'data-night="\w+ (.+?)"', editor().client.get(f"/heroes?file={name}").text)[1]

    assert kept_under("pancakes.yaml") == renamed
    write("title: Another\n", renamed)
    assert (kept_under("pancakes.yaml"), kept_under(renamed)) == ("pancakes.yaml", renamed)


def test_a_ready_made_night_that_is_asked_for_twice_starts_once(editor):
    opened = editor()
    first, second = (opened.post("/start", starter="example", once="1").location for _ in range(2))
    assert first == second

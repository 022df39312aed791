"""Choosing a season, and writing a story that forks, by the Story step's own controls."""

import io

from PIL import Image

import printgen
from tests.web.editor.test_week import use

HEROES = "characters: [{system: sips, name: Ida, attributes: random, skills: random, power: random}]\nseed: 1\n"
SCENES = """\
scenes:
  - name: The river
    tasks: [{name: Fly, needs: bravery}, {name: Sail, needs: steering}]
  - {name: Clouds, tasks: [{name: Land, needs: thinking}]}
  - {name: Reeds, tasks: [{name: Push, needs: strength}]}
"""


def photo():
    file = io.BytesIO()
    Image.new("RGB", (60, 80), "purple").save(file, "JPEG")
    return file.getvalue()


def test_a_season_picks_its_first_story_and_gives_way_to_a_story_from_elsewhere(editor):
    opened = editor(HEROES + SCENES, "story")
    use(opened, "A season in Under the Sea")
    use(opened, "Who is it for?", given="older")
    story = opened.form.night.adventure
    assert (story.id, story.level, story.season.has_poster) == ("whale-song", "older", True)
    use(opened, "Adventure", given="plug")
    assert opened.saved()["season"] == "sea"
    use(opened, "Adventure", given="tooth")
    assert "season" not in opened.saved()
    use(opened, "Adventure", given="own")
    assert opened.form.night.adventure.scenes[0].name == "The river"


def test_plain_scenes_become_a_story_with_a_fork_and_two_endings(editor):
    opened = editor(HEROES + SCENES, "story")
    use(opened, "Add endings, creatures and a reward")
    use(opened, "The question to ask", text="Fly or sail?")
    opened.edit("lead-to", "adventure", "scenes", 0, "tasks", 1, "then", value=2)
    use(opened, "Leads to", given="end", item=1)
    use(opened, "Name of the scene", item=2, text="The marsh")
    for name in ("A parade", "A picnic"):
        use(opened, "Another ending, such as The big parade", text=name)
    use(opened, "Who wrote it", text="The Okafors")
    story = opened.form.night.adventure
    assert (story.routes, story.author) == ([(0, 1), (0, 2)], "The Okafors")
    assert [(one.id, one.at_least) for one in story.endings] == [("a-parade", 2), ("a-picnic", 0)]
    opened.saved()
    assert printgen.check(opened.folder / opened.name) == []


def test_a_route_that_loops_is_shown_at_its_menu(editor):
    page = use(editor(HEROES + SCENES, "story"), "Leads to", given=0, item=1)
    assert "This leads round in a circle" in page.text


def test_every_part_that_a_button_adds_is_fit_to_print(editor):
    opened = editor(HEROES + SCENES, "story")
    use(opened, "Add endings, creatures and a reward")
    use(opened, "Another ending, such as The big parade", text="Soggy")
    use(opened, "Another ending, such as The big parade", text="Dry")
    labels = ["A puzzle", "A showdown", "A friend's greeting", "A use for a keepsake", "Tokens of your own"]
    for label in (*labels, "The night is lost (older children only)", "Putting it right next week"):
        use(opened, label)
    use(opened, "Who is it for?", given="older")
    use(opened, "If it goes very well")
    use(opened, "If it goes very well", "type", text="Wow!")
    assert [problem for problem in opened.form.problems if problem.severity == "error"] == []
    story = opened.form.night.adventure
    assert (story.scenes[0].puzzle.answer, story.scenes[0].showdown.name) == ("7", "Tug of war")
    assert (story.mending.ending, story.track.name) == ("soggy", "Stars")
    assert opened.saved()["adventure"]["scenes"][0]["tasks"][0]["wow"] == "Wow!"


def test_a_creature_of_ones_own_wants_a_picture_joins_a_scene_and_leaves_it_with_the_story(editor):
    opened = editor(HEROES + "adventure: {cast: {t-rex: Gerald}, scenes: [{name: Home}]}", "story")
    assert "“Mr Blob” needs a picture" in use(opened, "A creature, such as Mr Blob", text="Mr Blob").text
    for key in ("mr-blob", "t-rex"):
        opened.edit("set", "adventure", "cast", key, "picture", photo=photo())
    use(opened, "Mr Blob", "tick-name")
    [blob] = opened.form.night.adventure.cast
    assert blob.name == "Mr Blob" and blob.picture in opened.form.night.photos
    use(opened, "Mr Blob", "remove-creature")
    saved = opened.saved()["adventure"]
    assert (saved["scenes"], list(saved["cast"])) == ([{"name": "Home"}], ["t-rex"])
    assert saved["cast"]["t-rex"]["name"] == "Gerald"

"""A third of the library, on paper. The papers take turns, and so do the games."""

from itertools import cycle

import pytest

from printgen.inputs.bundled import template_file
from printgen.kit.binding import bind
from printgen.kit.contents import with_room_for_contents
from printgen.kit.plan import plan_kit
from printgen.kit.rendering import render_parts
from printgen.render.part import Part
from tests.adventures.parties import LIBRARY, SYSTEMS
from tests.pdfs import PAPERS, Pdf

CASES = list(zip(LIBRARY.ids[::3], cycle(PAPERS), cycle(SYSTEMS)))
MOST_STORY_PAGES = 4


def planned(adventure, paper, system, only=()):
    starter = template_file("starters", f"{system}.yaml")
    return plan_kit([starter], {"adventure": adventure, "paper": paper, "seed": 1}, only)


@pytest.mark.parametrize(("adventure", "paper", "system"), CASES)
def test_the_storybook_and_the_map_are_good_sheets_that_leave_nothing_out(adventure, paper, system, tmp_path):
    plan = with_room_for_contents(planned(adventure, paper, system, ["guide", "map"]))
    plan.parts["guide"] = Part(plan.parts["guide"].flow_pages[:1])  # without the game's own guide
    runs = [run for part in render_parts(plan).values() for run in part.runs]
    (tmp_path / "story.pdf").write_bytes(bind({"story": runs}, "", None))
    pdf, story = Pdf(tmp_path / "story.pdf"), plan.night.adventure
    *book, journey, cut_outs = pdf.pages
    assert len(book) <= MOST_STORY_PAGES
    assert pdf.faults() == []
    told = [story.track.read, *(ending.read for ending in story.endings)]
    told += [words for scene in story.scenes for words in (scene.read, scene.choice, scene.aim)]
    told += [words for task in story.tasks for words in (task.success, task.fail, task.together, task.ending)]
    book, journey, cut_outs = letters(*book), letters(journey), letters(cut_outs)
    assert [words for words in told if squeezed(words) not in book] == []
    assert [scene.name for scene in story.scenes if squeezed(scene.name) not in journey] == []
    assert [one.name for one in story.cast if squeezed(one.name) not in cut_outs] == []
    assert cut_outs.count(squeezed(story.keepsake + story.reward.text)) == len(story.heroes)


@pytest.mark.parametrize(("world", "system"), list(zip(LIBRARY.worlds, cycle(SYSTEMS))))
def test_a_seasons_first_night_for_two_children_is_thirteen_sheets_or_fewer(world, system):
    """On Letter, whose sheets hold fewer cards."""
    starter = template_file("starters", f"{system}.yaml")
    keys = {"adventure": LIBRARY.stories_of(world)[0], "season": world, "paper": "letter", "seed": 1}
    plan = with_room_for_contents(plan_kit([starter], keys, ()))
    assert sum(part.sheets for part in render_parts(plan).values()) <= 13


def squeezed(text):
    return "".join(text.split())


def letters(*pages):
    return squeezed("".join(page.text for page in pages))

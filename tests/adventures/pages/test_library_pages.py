"""Every library adventure. The papers take turns, and so do the games, since each words its rolls differently."""

import re
from itertools import cycle

import pytest

from printgen.inputs.bundled import template_file
from printgen.kit.binding import bind
from printgen.kit.contents import with_room_for_contents
from printgen.kit.plan import plan_kit
from printgen.kit.rendering import render_parts
from printgen.render.part import Part
from printgen.scenario.load import load
from tests.adventures.parties import LIBRARY, SYSTEMS
from tests.pdfs import PAPERS, Pdf

CASES = list(zip(LIBRARY.ids, cycle(PAPERS), cycle(SYSTEMS)))
STORY_PAGES = 2


def planned(adventure, paper, system, only=()):
    starter = template_file("starters", f"{system}.yaml")
    return plan_kit([starter], {"adventure": adventure, "paper": paper, "seed": 1}, only)


@pytest.mark.parametrize(("adventure", "paper", "system"), CASES)
def test_the_storybook_and_the_map_are_four_good_sheets_that_leave_nothing_out(adventure, paper, system, tmp_path):
    plan = with_room_for_contents(planned(adventure, paper, system, ["guide", "map"]))
    plan.parts["guide"] = Part(plan.parts["guide"].flow_pages[:-1])  # without the game's own guide
    runs = [run for part in render_parts(plan).values() for run in part.runs]
    (tmp_path / "story.pdf").write_bytes(bind({"story": runs}, "", None))
    pdf, story = Pdf(tmp_path / "story.pdf"), plan.night.adventure
    assert len(pdf.pages) == STORY_PAGES + 2
    assert pdf.faults() == []
    assert re.match(r"\d\. ", pdf.pages[1].text), "nothing of a scene is left over from the page before"
    book, (journey, cut_outs) = letters(*pdf.pages[:STORY_PAGES]), map(letters, pdf.pages[STORY_PAGES:])
    told = [story.ending, *(words for scene in story.scenes for words in (scene.read, scene.choice, scene.notes))]
    told += [
        words for task in story.tasks for words in (task.success, task.fail, task.together, task.ending, *task.tips)
    ]
    assert [words for words in told if squeezed(words) not in book] == []
    assert [scene.name for scene in story.scenes if squeezed(scene.name) not in journey] == []
    assert [one.name for one in story.cast if squeezed(one.name) not in cut_outs] == []
    assert cut_outs.count(squeezed(story.reward.name + story.reward.text)) == len(story.heroes)


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_first_night_for_two_children_is_twelve_sheets_or_fewer(system):
    """On Letter, whose sheets hold fewer cards."""
    plan = with_room_for_contents(planned(with_most_cards(system), "letter", system))
    assert sum(part.sheets for part in render_parts(plan).values()) <= 12


def with_most_cards(system):
    """Only the cards differ in number between adventures."""

    def cards(adventure):
        night = load([template_file("starters", f"{system}.yaml")], {"adventure": adventure, "seed": 1})
        return sum(len(deck.cards) for deck in night.decks)

    return max(LIBRARY.ids, key=cards)


def squeezed(text):
    return "".join(text.split())


def letters(*pages):
    return squeezed("".join(page.text for page in pages))

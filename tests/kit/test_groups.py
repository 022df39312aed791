"""A party or a class, shared among tables."""

import re
from dataclasses import replace
from itertools import groupby

import pytest

from printgen.adventures.timetable import timetable_of
from printgen.scenario.load import load
from tests.adventures.parties import LIBRARY, fitted, random_party

NAMES = ["Ava", "Ben", "Cleo", "Dev", "Esme", "Finn", "Grace", "Hugo", "Isla", "Jay", "Kofi", "Lily"]
PARTY = "seed: 5\nadventure: runaway-egg\ncharacters: [class.csv]\n"


@pytest.fixture(autouse=True)
def _class_list(write):
    write("\n".join(["Child", *NAMES]), "class.csv")


def test_each_table_has_its_pages_together_with_only_its_own_children(build, write):
    write("\n".join(["Child", *NAMES[:5]]), "class.csv")
    built = build(PARTY + "groups: 2\nink: outline")
    assert built.kit.warnings == ()
    assert [item.title for item in built["kit"].reader.outline if not isinstance(item, list)] == [
        "Table 1",
        "Table 2",
        "Roll tables",
    ]
    piles = groupby(built["kit"].pages, key=lambda page: re.findall(r"Table (\d) · The Egg", page.text))
    first, second, _ = (" ".join(page.text for page in pages) for _, pages in piles)
    for pile, names in ((first, NAMES[:3]), (second, NAMES[3:5])):
        assert [name for name in NAMES if re.search(rf"\b{name}\b", pile)] == names
        for words in ("Minute by minute", "Tug of egg", "How to play SIPS", "Brave feelings", "Lost Super Power"):
            assert words in pile
    assert built["kit"].faults() == []


def test_every_child_of_twelve_is_best_at_something_and_a_table_is_done_in_45_minutes(write):
    night = load([write(PARTY + "groups: 3")])
    assert [[hero.name for hero in group.adventure.heroes] for group in night.groups] == [
        NAMES[:4],
        NAMES[4:8],
        NAMES[8:],
    ]
    for _, _, story, _ in night.groups:
        alone_at_the_top = set()
        for task in story.tasks:
            best, next_best, *_ = sorted(task.chances.values(), reverse=True)
            if best > next_best:
                alone_at_the_top.add(task.star)
            assert not task.together or min(task.chances.values()) > 0
        assert len(alone_at_the_top) == 4
        assert 25 < story.minutes < timetable_of(story).total <= 45


def test_the_timetable_agrees_with_the_minutes_that_stories_give_for_two():
    party = random_party(["sips"], 2, seed=1)
    for story in map(LIBRARY.story, LIBRARY.stories_of("dinosaurs")):
        assert timetable_of(fitted(story, party)).story == pytest.approx(story.minutes, abs=5)


def test_the_timetable_counts_the_clue_and_what_is_said_of_the_tokens():
    story = fitted(LIBRARY.story("runaway-egg"), random_party(["sips"], 2, seed=1), level="older")
    first, *rest = story.scenes
    a_minute = " word" * 120
    with_clue = replace(story, scenes=(replace(first, clue=first.clue + a_minute), *rest))
    with_tokens = replace(story, track=replace(story.track, read=story.track.read + a_minute))
    for longer in (with_clue, with_tokens):
        assert timetable_of(longer).story == timetable_of(story).story + 1


def test_the_heroes_of_a_game_sit_together_and_get_only_its_cards(write):
    heroes = [
        f"{{system: {system}, name: {name}}}"
        for name, system in zip(NAMES, ["rocket-house", "chop-chop"] * 2, strict=False)
    ]
    night = load([write(f"adventure: runaway-egg\ngroups: 2\ncharacters: [{', '.join(heroes)}]")])
    assert [{hero.system for hero in group.adventure.heroes} for group in night.groups] == [
        {"rocket-house"},
        {"chop-chop"},
    ]
    assert [(deck.name, deck.group) for deck in night.decks] == [("Rocket House cards", 1)]


@pytest.mark.parametrize(
    ("text", "severity", "says"),
    [
        (PARTY, "warning", '"groups: 2"'),
        (PARTY + "groups: 13", "error", "more groups than children"),
        (PARTY + "groups: 0", "error", ""),
        ("characters: [class.csv]\ngroups: 2", "warning", "has none"),
    ],
)
def test_a_number_of_groups_that_does_not_suit_is_named(check, text, severity, says):
    problem = next(one for one in check(text) if severity == "warning" or one.severity == "error")
    assert (problem.severity, says in str(problem)) == (severity, True)

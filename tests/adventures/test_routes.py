"""Routes and endings: what is an error, and the exact odds against brute force."""

import json
import re
from collections import defaultdict
from fractions import Fraction
from itertools import product
from math import prod

import pytest

from printgen.scenario.load import load
from tests.adventures.parties import EGG_FILE

HEROES = """\
seed: 1
characters:
  - {system: sips, name: Ida, attributes: random, skills: random, power: random}
  - {system: sips, name: Ole, attributes: random, skills: random, power: random}
"""
FORK = """\
author: The Okafors
scenes:
  - id: river
    name: The river
    choice: Fly or sail?
    tasks:
      - {name: Fly, needs: bravery, then: clouds}
      - {name: Sail, needs: steering, then: reeds}
  - id: clouds
    name: Clouds
    then: home
  - id: reeds
    name: Reeds
  - id: home
    name: Home
    tasks: [{name: Knock, needs: strength}]
endings:
  - {id: parade, read: A parade!}
  - {id: picnic, read: A picnic!}
"""


def story_odds(run, write, story, more=""):
    write(story, "story.yaml")
    write(f"{HEROES}adventure: story.yaml\n{more}")
    return json.loads(run("odds night.yaml --story --json").splitlines()[-1])


def test_a_story_file_passes_check_by_itself_and_prints_its_author(check, build):
    assert check(FORK) == []
    assert "By The Okafors." in build(FORK, only="guide")["guide"].text


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("then: reeds", "then: reads", 8, 'dead end: no scene or ending is called "reads"'),
        ("then: home", "then: river", 11, "round for ever: The river → Clouds → The river"),
        ("then: home", "then: clouds", 11, "round for ever"),
        ("then: reeds", "then: home", 12, 'No route reaches the scene "Reeds"'),
        ("needs: strength}]", "needs: strength}]\n    then: parade", 20, 'No route reaches the ending "picnic"'),
        ("needs: strength}", "needs: strength, then: parade}", 16, "not one side of a choice"),
        ("id: picnic", "id: parade", 19, 'Two endings have the id "parade"'),
        ("id: parade,", "id: parade, at_least: 3,", 18, 'No number of tokens leads to the ending "parade"'),
    ],
)
def test_a_broken_route_is_one_error_at_its_line(check, old, new, line, said):
    [problem] = check(FORK.replace(old, new))
    assert (problem.severity, problem.line) == ("error", line)
    assert said in problem.message


def test_a_route_with_no_ending_left_for_it_is_a_dead_end(check):
    story = FORK.replace("then: home", "then: parade").replace("  - {id: picnic, read: A picnic!}\n", "")
    [problem] = check(story)
    assert (problem.line, problem.message) == (14, 'This is a dead end: no ending follows "Home".')


def test_very_many_routes_are_refused(check):
    fork = "  - {{name: Fork {0}, choice: Which, tasks: [{{name: A}}, {{name: B, then: Fork {1}}}]}}\n"
    scenes = "".join(fork.format(n, n + 1) + f"  - {{name: Aside {n}}}\n" for n in range(40))
    problems = check(f"scenes:\n{scenes}  - {{name: Fork 40}}")
    assert any("limit of 256 routes" in problem.message for problem in problems)


def test_a_side_may_lead_straight_to_an_ending(run, write):
    assert story_odds(run, write, FORK.replace("then: home", "then: parade")) == {
        "endings": {"picnic": "1/2", "parade": "1/2"},
        "routes": [["river", "clouds"], ["river", "reeds", "home"]],
    }


def test_a_story_without_forks_or_endings_has_one_of_each(run, write):
    odds = story_odds(run, write, "scenes: [{name: One}, {id: two, name: Two}]")
    assert odds == {"endings": {"end": "1"}, "routes": [["1", "two"]]}


def chance_by_rolling(text):
    """Of an instruction as it is printed, by trying every roll of its dice."""
    dice = [range(1, int(faces) + 1) for faces in re.findall(r"d(\d+)", text)]
    added, least = sum(map(int, re.findall(r"add (\d+)", text))), int(re.search(r"reach (\d+)", text)[1])
    rolls = list(product(*dice))
    return Fraction(sum(sum(roll) + added >= least for roll in rolls), len(rolls))


def each_way(chances):
    """Every way that some rolls can fall: how many pass, and its chance."""
    for passes in product((0, 1), repeat=len(chances)):
        yield sum(passes), prod(one if passed else 1 - one for one, passed in zip(chances, passes, strict=True))


def chance_of(task):
    enough = re.search(r"works if (\d+)", " ".join(task.tips))
    ways = each_way([chance_by_rolling(told.text) for told in task.instructions])
    return sum(share for passed, share in ways if passed >= (int(enough[1]) if enough else 1))


def tokens_from(story, index):
    """For each way to choose from a scene onwards: its chance, and that of each token on it."""
    if index is None:
        yield 1, []
        return
    scene = story.scenes[index]
    always = [Fraction(1, 2)] * bool(scene.puzzle) + ([scene.showdown.bout.chance] if scene.showdown else [])
    sides = [[task] for task in scene.tasks] if scene.choice else [scene.tasks]
    for tasks, exit in zip(sides, scene.exits, strict=True):
        for share, later in tokens_from(story, exit.scene):
            yield Fraction(share, len(sides)), [*always, *map(chance_of, tasks), *later]


@pytest.mark.parametrize("level", ["little", "older"])
@pytest.mark.parametrize("story", [FORK, EGG_FILE.read_text("utf-8")], ids=["fork", "egg"])
def test_the_odds_of_the_endings_agree_with_brute_force(run, write, tmp_path, story, level):
    odds = story_odds(run, write, story, f"level: {level}")
    printed, found = load([tmp_path / "night.yaml"]).adventure, defaultdict(Fraction)
    for chosen, chances in tokens_from(printed, 0):
        for tokens, share in each_way(chances):
            found[next(one.id for one in printed.endings if tokens >= one.at_least)] += chosen * share
    assert {ending: Fraction(chance) for ending, chance in odds["endings"].items()} == found
    assert len(odds["routes"]) == 2

"""A text that is too long for its piece is blamed where it was typed, and not where the same words also stand."""

from pathlib import Path

import pytest

from printgen.core.problems import InputError
from printgen.kit.plan import plan_kit

LONG = "Wim" + " WWWWWW" * 16


def blamed(file, part):
    with pytest.raises(InputError) as failure:
        plan_kit([file], only=[part])
    return {(Path(one.file).name, one.line) for one in failure.value.problems if "too long" in one.message}


@pytest.mark.parametrize(
    ("section", "part"),
    [
        (f"space_pirates:\n  crew: [Ida, Ole, Bo, {LONG}]\n  difficulty: classic", "board"),
        (f"space_pirates:\n  ship: {{map: standard, rooms: {{pilot: {LONG}}}}}\n  scale: micro", "board"),
    ],
)
def test_a_name_is_blamed_and_not_the_title_that_repeats_it(write, section, part):
    assert blamed(write(f"title: {LONG}\nseed: 1\n{section}"), part) == {("night.yaml", 4)}


def test_a_looks_wording_is_blamed_even_with_something_filled_in(write):
    write(f"sips:\n  deck:\n    box: {LONG}\nkit:\n  ruler: {LONG} {{length}}", "look/words.yaml")
    night = write(f"title: {LONG}\nlook: look\nconsequences: {{standard: no, cards: [{{name: Sad}}]}}")
    assert blamed(night, "consequences") == {("words.yaml", 3), ("words.yaml", 5)}

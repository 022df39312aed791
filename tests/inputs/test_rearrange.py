from pathlib import Path

import pytest

from printgen.core.problems import PrintgenError
from printgen.inputs.rearrange import rename_keys, swap_entries

FILE = Path("night.yaml")


@pytest.mark.parametrize(
    ("before", "one", "other", "after"),
    [
        ("a:\n- x  # ex\n# between\n- y: 1\n  z: 2\n", 0, 1, "a:\n- y: 1\n  z: 2\n# between\n- x  # ex\n"),
        ("a: [x, {y: 1}, z]  # all\n", 2, 1, "a: [x, z, {y: 1}]  # all\n"),
        ("a:\r\n  1-2: x # ex\r\n  3: y", "1-2", "3", "a:\r\n  3: y\r\n  1-2: x # ex"),
        ("a:\n- t: >\n    long\n\n- t: short\n", 0, 1, "a:\n- t: short\n\n- t: >\n    long\n"),
    ],
)
def test_entries_change_places_with_their_comments(before, one, other, after):
    assert swap_entries(before.encode(), ("a",), one, other, FILE).decode() == after


def test_keys_are_renamed_in_place_in_the_files_own_encoding():
    before, after = (f"\ufeffa:\n  {key}: Zoë  # why\n".encode("utf-16-le") for key in ("1-2", "3"))
    assert rename_keys(before, ("a",), {"1-2": "3"}, FILE) == after


@pytest.mark.parametrize("text", ["a: &both [x, y]\nb: *both\n", "a: [&x x, *x]\n"])
def test_what_an_alias_depends_on_is_left_alone(text):
    with pytest.raises(PrintgenError):
        swap_entries(text.encode(), ("a",), 0, 1, FILE)

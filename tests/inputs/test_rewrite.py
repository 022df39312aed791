from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from printgen.core.problems import InputError, PrintgenError
from printgen.inputs.rewrite import rewrite
from printgen.inputs.yaml_file import parse_yaml

FILE = """\
# Our heroes
Title:   'Friday 🦄'    # tonight
name: No
code: 007
characters:
- zoe.yaml   # the eldest
- name: Max
  Skills: {Sports: 3, Notice Stuff: 1}  # bought
  power:
    name: Bounce
    die: D8

map: |   # the ship
  pilot
  hall

empty:
# the end
"""


def changed(text, changes):
    return rewrite(text.encode(), changes).decode()


def read(text):
    return parse_yaml(text.encode(), Path("file"), [])


@pytest.mark.parametrize(
    ("keys", "value", "old", "new"),
    [
        (("title",), "Saturday", "'Friday 🦄'", "Saturday"),
        (("characters", 1, "skills", "notice-stuff"), 2, "Stuff: 1", "Stuff: 2"),
        (("characters", 1, "skills", "Art, too"), 1, "Stuff: 1", 'Stuff: 1, "Art, too": 1'),
        (("characters", 1, "skills", "sports"), None, "Sports: 3, ", ""),
        (("characters", 1, "marks", "Art"), 1, "D8\n", "D8\n  marks:\n    Art: 1\n"),
        (("characters", 1, "name"), None, "name: Max\n  ", ""),
        (("characters", 1, "power"), "random", "\n    name: Bounce\n    die: D8", " random"),
        (("characters", 0), None, "- zoe.yaml   # the eldest\n", ""),
        (("characters", 2), {"name": "Bo", "age": 4}, "D8\n", "D8\n- name: Bo\n  age: 4\n"),
        (("map",), "hall\n  pilot\n", "  pilot\n  hall\n", "  hall\n    pilot\n"),
        (("empty", "on"), True, "empty:\n", 'empty:\n  "on": true\n'),
        (("code",), "007", "", ""),
        (("missing", "key"), None, "", ""),
    ],
)
def test_only_the_changed_value_is_touched(keys, value, old, new):
    assert changed(FILE, {keys: value}) == FILE.replace(old, new)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encoding_and_line_ends_are_kept(encoding, line_end):
    def saved(text):
        return ("\ufeff" + text.replace("\n", line_end)).encode(encoding)

    changes = {("earned", "Zoë"): 1, ("name",): None, ("title",): "Даша"}
    assert rewrite(saved(FILE), changes) == saved(changed(FILE, changes))


@pytest.mark.parametrize("text", ["007", "No", "3:30", "null", "", "Roll #1", "Mission: Mars", "*star", "1e3", " x "])
def test_new_text_is_text_to_any_yaml_reader(text):
    written = changed("a: b\n", {("a",): text})
    assert read(written)["a"] == YAML(typ="safe").load(written)["a"] == text


def test_a_whole_document_is_compared_with_what_is_there():
    document = read(FILE)
    del document["characters"][0]
    document["characters"][0]["power"]["die"] = "d6"
    assert changed(FILE, {(): document}) == FILE.replace("- zoe.yaml   # the eldest\n", "").replace("D8", "d6")


def test_a_file_can_start_from_nothing():
    assert changed("", {(): {"a": ["x", "z"], "b": {"c": 1}}}) == "a: [x, z]\nb:\n  c: 1\n"
    assert changed("# note\n", {("a",): 1}) == "# note\na: 1\n"


def test_changing_a_twin_leaves_the_other_alone():
    twins = "a: &twin\n  marks: {Art: 1}\nb: *twin\nc:\n  <<: *twin\n"
    for key in "abc":
        after = read(changed(twins, {(key, "marks", "Art"): 2}))
        assert {name: after[name]["marks"]["Art"] for name in "abc"} == {**dict.fromkeys("abc", "1"), key: "2"}


def test_numbered_rows_are_not_spellings_of_each_other():
    assert changed("1-2: a\n", {("12",): "b"}) == "1-2: a\n12: b\n"


def test_a_broken_file_is_refused():
    with pytest.raises(InputError):
        changed("a: [b\n", {("a",): 1})


def test_a_change_that_would_read_back_differently_is_refused():
    with pytest.raises(PrintgenError, match="by hand"):
        changed("a: &a {x: 1}\nb: {<<: *a, x: 2}\n", {("b", "x"): None})


TEXTS = st.text("ab1 \n:#-'\"{],é🦄\t\x85", max_size=6)
KEYS = st.sampled_from(["Title", "name", "characters", "Skills", "power", "map", "empty", "a: b"])
VALUES = st.recursive(TEXTS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner), max_leaves=6)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.dictionaries(KEYS, VALUES, min_size=1, max_size=3), min_size=1, max_size=3))
def test_any_document_reads_back_as_it_was_written(documents):
    text = FILE
    for document in documents:
        text = changed(text, {(): document})
        assert read(text) == document
        assert "# Our heroes" in text

"""Each mistake that a control can make is said in the editor's own words."""

import re

import pytest

from printgen.inputs.bundled import template_folders
from printgen.inputs.yaml_file import read_yaml
from printgen.web.editor.messages import in_plain_words
from printgen.web.editor.wording import words

DICE = "attributes: {smile: d6, body: d12, heart: d4, hands: d8, feet: d10}"
MISTAKES = [
    f"""
    base_url: example
    characters:
      - {{system: sips, name: A, attributes: {{smile: d20}}, skills: {{Art: 9, Luck: 1}}}}
      - {{system: sips, name: B, {DICE}, power: random}}
      - {{system: sips, name: C, stage: younger, attributes: random, skills: {{Art: 1}}}}
      - {{system: chop-chop, name: D, profession: juggler, hero_points: 3}}
      - {{system: chop-chop, name: E, related: [Maps], portrait: gone.jpg}}
      - {{system: rocket-house, name: F, setting: {{name: space, budget: 9}}}}
    consequences: {{cards: [{{name: ""}}, {{name: G, penalty: 4}}]}}
    tables: [{{name: T, rows: [a, b]}}, {{name: T, icon: zzzz, rows: [{"x" * 400}, b]}}]
    """,
    r'space_pirates: {ship: {map: "pilot pilot power\n. . .\nhall . ."}}',
    f"""
    characters: [{{system: sips, name: A, {DICE}, skills: random, power: random}}]
    scenes:
      - name: S
        tasks:
          - {{name: T, attribute: nose, difficulty: so-so, consequence: Nope}}
          - {{name: U, attribute: heart, difficulty: 90}}
    decks: [{{name: D, cards: [a], stats: [Value]}}, {{name: D, cards: [b]}}]
    """,
]


def shapes_of_sentences():
    said = words().problems.said
    return [re.sub(r"\\\{\w+\\\}", ".*", re.escape(said[name])) for name in said]


@pytest.mark.parametrize("text", MISTAKES)
def test_messages_come_from_the_words_files(editor, text):
    said = [in_plain_words(problem, "The control") for problem in editor(text).form.problems]
    assert len(said) > 4
    assert [one for one in said if not any(re.fullmatch(shape, one) for shape in shapes_of_sentences())] == []
    assert [one for one in said if re.search(r"[{}_]", one)] == []


def test_a_message_that_the_editor_does_not_know_loses_its_advice_about_yaml(editor):
    (problem,) = editor("large_print: perhaps\n").form.problems
    assert in_plain_words(problem) == '"large print" should be yes or no, not "perhaps".'


def test_every_message_that_is_recognised_has_its_words():
    files = [folder / "problems.yaml" for folder in template_folders("web/editor")]
    assert {name for file in files for name in read_yaml(file, [])} == set(words().problems.said)

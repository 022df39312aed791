"""Whatever is done to a good file, the result is a kit or a located problem."""

import re
from pathlib import Path
from random import Random

import pytest

import printgen
from printgen.inputs.bundled import template_files
from printgen.kit.plan import plan_kit
from printgen.kit.tools import templates_for

STARTERS = list(template_files("starters", "*.yaml").values())
MUTANTS = 16
VALUES = (
    *("", "0", "-1", "1", "2", "7", "20", "100", "99999999999", "1.5", "nan", "²"),
    *("d2", "d3", "d20", "d100", "true", "no"),
    *("null", "random", "none", "[]", "{}", "[[a]]", "[a, a]", "{a: b}", "{a: }", "''", "' '", '"\\0"', '"\\n"', "“”"),
    *("🦄", "ليلى", "\u200d", "\u0301", "W" * 119, "long words " * 150, "{{ 7*7 }}", "<b>", "a: b", "*a", "..", "card"),
)
BYTES = (b"\t", b":", b"#", b'"', b"'", b"[", b"}", b"- ", b"\n", b" ", b"\xff", b"\0", b"&", b"|", b",", b"---\n")
_TOKEN = re.compile(r"[^\s:,\[\]{}#-][^:,\[\]{}#\n]*")


def mutated(text, dice):
    """Most changes keep the YAML readable, so that they reach the rules and the pages."""
    text = re.sub(r"(?m)^# (?=[a-z_]+: )", lambda note: dice.choice([note[0]] * 5 + [""]), text)
    text = re.sub(r"(?m)(^| +)# .*", "", text)
    if dice.random() < 0.5:
        text = re.sub(r"(?m)^(  - )(system: .*)", r"\1\2\n    house_rules: true", text)
    for _ in range(dice.choice([1, 1, 1, 2, 4])):
        lines, tokens = text.splitlines(keepends=True), list(_TOKEN.finditer(text))
        line, token = dice.randrange(len(lines)), dice.choice(tokens)
        values = [one for one in tokens if text[one.end() : one.end() + 1] != ":"] or tokens
        match dice.randrange(8):
            case 0:
                text = "".join(lines[:line] + lines[line + 1 :])
            case 1:
                text = "".join([*lines[:line], dice.choice(lines), *lines[line:]])
            case 2:
                text = text[: token.start()] + dice.choice(tokens)[0] + text[token.end() :]
            case _:
                value = dice.choice(values)
                text = text[: value.start()] + dice.choice(VALUES) + text[value.end() :]
    return damaged(text.encode(), dice) if dice.random() < 0.15 else text.encode()


def damaged(data, dice):
    at = dice.randrange(len(data))
    return data[:at] + dice.choice(BYTES) + data[at + dice.choice([0, 0, 1, 9999]) :]


def planned(path):
    """Whether it gives a kit, as far as its drawings and HTML."""
    try:
        plan = plan_kit([path], {"seed": 1})
    except printgen.InputError as failure:
        assert any(problem.severity == "error" for problem in failure.problems)
        for problem in failure.problems:
            assert Path(problem.file).parent == path.parent, problem
            assert 1 <= problem.line <= len(Path(problem.file).read_bytes().splitlines()) + 1, problem
        return False
    for part in plan.parts.values():
        assert list(part.pieces) or part.flow_pages
        for page in part.flow_pages:
            templates_for(plan.night, plan.printer).document([page])
    return True


@pytest.mark.parametrize("starter", STARTERS, ids=lambda path: path.stem)
def test_a_changed_starter_gives_a_kit_or_a_located_problem(write, starter):
    for seed in range(MUTANTS):
        planned(write(mutated(starter.read_text("utf-8"), Random(seed))))


LISTS = {
    "consequences: {standard: false, cards: cards.csv}": (
        b'name;text;icon;copies\nSoggy Socks;"Squish; ""squish""";socks;2\n\nHiccups;Hic!;;1\n'
    ),
    "decks: [{name: Loot, cards: cards.csv, stats: [value]}]": (
        b"| Title | Type | Color | Value |\n|---|---|---|---|\n| **Hat** | Gear | teal | 3 |\n"
    ),
    "characters: [cards.csv]": b'Child,Smile,Skills,Power\nIda,d12,"Art 3, Hide",Flies d6\n',
}


@pytest.mark.parametrize(("naming", "cards"), LISTS.items(), ids=["consequences", "deck", "class"])
def test_a_damaged_list_gives_a_kit_or_a_located_problem(write, naming, cards):
    scenario, outcomes = write(naming), set()
    for seed in range(MUTANTS if "characters" in naming else 2 * MUTANTS):
        write(damaged(cards, Random(seed)), "cards.csv")
        outcomes.add(planned(scenario))
    assert outcomes == {True, False}

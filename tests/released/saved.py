"""Reads the files of format 1, and compares today's results with them."""

from pathlib import Path

import yaml

FORMAT_1 = Path(__file__).parent / "format-1"


def expected(name):
    return yaml.safe_load((FORMAT_1 / "expected" / f"{name}.yaml").read_bytes())


def expected_lines(name):
    return (FORMAT_1 / "expected" / f"{name}.txt").read_text("utf-8").splitlines()


def values(path):
    """A YAML file with every value as text, so that 11 and '11' are the same."""
    return yaml.load(path.read_bytes(), yaml.BaseLoader)


def hero(found, released):
    """The keys of a hero that the release had. Later ones may be added, and `format` may rise."""
    return {key: found.get(key) for key in released} | {"format": released["format"]}


def missing(text, *wanted):
    return [words for words in wanted if words not in text]


def complaints(problems):
    """All but the advice on `stage: younger`, which some of the saved heroes have. They print as they did."""
    return [one for one in problems if not (one.severity == "warning" and one.message.startswith('"younger"'))]

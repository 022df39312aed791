"""A problem's code travels with it, and leaves the public fields as they were."""

import json
import pickle
from dataclasses import asdict

from click.testing import CliRunner

import printgen
from printgen.cli.main import main

TWO_TABLES = "tables: [{name: T, rows: [a, b]}, {name: T, rows: [a, b]}]"


def test_a_problem_with_a_code_is_still_plain_data(write):
    (problem,) = printgen.check(write(TWO_TABLES))
    assert (problem.code, problem.code.values) == ("two_tables", {"name": "T"})
    assert pickle.loads(pickle.dumps(problem)).code.values == {"name": "T"}
    assert json.loads(json.dumps(asdict(problem)))["code"] == "two_tables"


def test_the_json_of_check_has_only_the_released_fields(write):
    (entry,) = json.loads(CliRunner().invoke(main, ["check", str(write(TWO_TABLES)), "--json"]).output)["problems"]
    assert list(entry) == ["severity", "file", "line", "message", "fix", "excerpt", "keys"]

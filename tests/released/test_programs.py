"""Scripts and programs written against the release."""

import inspect
import json
import shlex

import pytest

import printgen
from tests.released.saved import FORMAT_1, expected, expected_lines

ODDS, FIELDS = expected("odds"), expected("json-fields")
KINDS = {"text": str, "number": int | float}


def within(found, released):
    """What was found, without the fields that have been added since."""
    if isinstance(released, dict) and isinstance(found, dict):
        return {key: within(found[key], value) for key, value in released.items() if key in found}
    return found


def assert_has_fields(found, fields):
    if isinstance(fields, dict):
        assert isinstance(found, dict) and set(fields) <= set(found)
        for key, inner in fields.items():
            assert_has_fields(found[key], inner)
    elif isinstance(fields, list):
        assert isinstance(found, list)
        for inner in fields:
            assert_has_fields(found[0], inner)
    else:
        assert isinstance(found, KINDS[fields])


def test_every_command_and_flag_is_still_accepted(saved, command):
    """Those that would wait or ask end with --help, which still refuses an unknown flag."""
    results = {line: command(*shlex.split(line)) for line in expected_lines("commands")}
    assert {line: result.output for line, result in results.items() if result.exit_code} == {}


def test_odds_gives_the_same_fields_and_chances(saved, command):
    found = {line: json.loads(command(*shlex.split(line)).stdout) for line in ODDS}
    assert within(found, ODDS) == ODDS


@pytest.mark.parametrize("line", FIELDS)
def test_other_json_keeps_its_fields(saved, command, line):
    assert_has_fields(json.loads(command(*shlex.split(line)).stdout), FIELDS[line])


def test_exit_statuses(saved, command):
    assert command("check", "commands/broken.yaml").exit_code == 1
    assert command("check", "--no-such-flag").exit_code == 2


def test_the_public_names():
    assert {"InputError", "Kit", "PrintgenError", "Problem", "build", "check"} <= set(printgen.__all__)
    assert isinstance(printgen.__version__, str)
    defaults = {name: one.default for name, one in inspect.signature(printgen.build).parameters.items()}
    released = {"output": "output", "dry_run": False, "progress": None}
    assert within(defaults, released) == released


def test_build_takes_the_same_arguments_and_gives_the_same_kit(tmp_path):
    file, steps = FORMAT_1 / "starters" / "sips.yaml", []
    options = {"output": str(tmp_path), "only": ["consequences"], "paper": "letter", "seed": 3}
    kit = printgen.build(str(file), **options, dry_run=True, progress=lambda part, done, total: steps.append(part))
    assert isinstance(kit, printgen.Kit)
    assert (kit.title, kit.seed, kit.paper, kit.warnings) == ("The Lighthouse with Hiccups", 3, "letter", ())
    assert kit.files == (tmp_path / "consequences.pdf",) and not kit.files[0].exists()
    assert kit.sheets["consequences"] > 0 and "consequences" in steps


def test_records_are_made_with_the_same_arguments():
    kit = {"title": "Friday", "seed": 1, "paper": "a4", "files": (), "sheets": {}, "warnings": ()}
    assert printgen.Kit(*kit.values()) == printgen.Kit(**kit)
    needed = {"severity": "error", "file": "a.yaml", "line": 2, "message": "No."}
    problem = needed | {"fix": "Yes.", "excerpt": "a: b", "keys": ("a",)}
    assert printgen.Problem(*problem.values()) == printgen.Problem(**problem)
    assert str(printgen.Problem(**problem)) == "a.yaml:2: error: No. Yes."
    assert printgen.InputError(problems=[printgen.Problem(**needed)]).problems[0].fix == ""


def test_problems_are_listed_and_raised(tmp_path):
    file = FORMAT_1 / "commands" / "broken.yaml"
    (problem,) = printgen.check(file)
    assert (problem.severity, problem.line, problem.excerpt, problem.keys) == ("error", 1, "paper: a9", ("paper",))
    assert problem.file.endswith("broken.yaml") and problem.message and problem.fix
    with pytest.raises(printgen.InputError) as failure:
        printgen.build(file, output=tmp_path)
    assert isinstance(failure.value, printgen.PrintgenError) and failure.value.problems == (problem,)

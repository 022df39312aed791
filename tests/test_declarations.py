"""What the project declares is true: its dependencies, and the names in each game's manifest."""

import ast
import re
import sys
import tomllib
from dataclasses import replace
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

from printgen.cli.game_commands import HOOKS
from printgen.core.registry import GAMES
from printgen.inputs.bundled import template_file

ROOT = Path(__file__).parent.parent


def normalised(name):
    return re.sub(r"[-_.]+", "-", name).lower()


def imported_modules():
    for path in (ROOT / "printgen").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module.partition(".")[0]


def test_the_dependencies_are_exactly_what_is_imported():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    declared = {normalised(re.match(r"[\w.-]+", line)[0]) for line in project["dependencies"]}
    outside = set(imported_modules()) - sys.stdlib_module_names - {"printgen"}
    providers = packages_distributions()
    assert {normalised(providers[module][0]) for module in outside} == declared


def try_out(manifest):
    for code in manifest.codes:
        manifest.load(code)
    assert set(manifest.command_hooks) <= set(HOOKS)
    assert set(manifest.examples) <= set(manifest.command_hooks)
    assert set(manifest.extras) <= set(manifest.parts)
    assert not manifest.gallery or template_file("content", f"{manifest.gallery}.yaml").is_file()
    options = manifest.load(manifest.options).model_fields
    for way in (*manifest.photos, *manifest.spreadsheets, *manifest.tables):
        assert way[0] in {*options, "characters"}


@pytest.mark.parametrize("system", GAMES)
def test_every_name_in_a_manifest_leads_somewhere(system):
    try_out(GAMES[system])


@pytest.mark.parametrize(
    "slip",
    [
        {"fitter": "fitting:SipsFiter"},
        {"editor": "editor.control:CONTROLS"},
        {"parts": {"board": "parts:board"}},
        {"command_hooks": {"rol": "commands.rolling:roll"}},
        {"photos": (("consequence", "cards", "*", "picture"),)},
    ],
    ids=lambda slip: next(iter(slip)),
)
def test_a_misspelled_name_in_a_manifest_is_noticed(slip):
    with pytest.raises((AssertionError, AttributeError, ImportError)):
        try_out(replace(GAMES["sips"], **slip))

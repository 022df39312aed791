import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from printgen.core.registry import ROLE_PLAYING_GAMES
from printgen.inputs.bundled import template_files
from printgen.scenario.schema import json_schema

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture(scope="module")
def validator():
    return Draft202012Validator(json.loads(json_schema()))


def as_json(text):
    return json.loads(json.dumps(yaml.safe_load(text)))


def test_the_command_prints_a_valid_schema_with_descriptions(command):
    schema = json.loads(command("schema").output)
    Draft202012Validator.check_schema(schema)
    assert schema["$defs"]["Scenario"]["properties"]["paper"]["description"].startswith("The paper in the printer.")


@pytest.mark.parametrize("starter", list(template_files("starters", "*.yaml").values()), ids=lambda path: path.stem)
def test_it_accepts_every_starter(validator, starter):
    validator.validate(as_json(starter.read_bytes()))


@pytest.mark.parametrize(
    "page", [*ROLE_PLAYING_GAMES, "file-format", "decks", "inputs", "ships", "printing", "qr-codes"]
)
def test_it_accepts_the_manuals_examples(validator, page):
    for example in re.findall(r"```yaml\n(.*?)```", (DOCS / f"{page}.md").read_text("utf-8"), re.DOTALL):
        validator.validate(as_json(example))


@pytest.mark.parametrize("game", ROLE_PLAYING_GAMES)
def test_it_accepts_a_rolled_character(validator, command, game):
    command("new", "hero.yaml", "--random", "--game", game)
    validator.validate(as_json(Path("hero.yaml").read_bytes()))


def test_it_accepts_file_names_where_files_may_be_named(validator):
    validator.validate(as_json("{characters: [wren.yaml], consequences: {cards: cards.csv}, space_pirates: }"))


@pytest.mark.parametrize(
    "text",
    [
        "titel: A",
        "paper: a5",
        "{system: sips, atributes: {}}",
        "{system: spis}",
        "characters: [{system: sips, traits: {}}]",
    ],
)
def test_it_rejects_what_check_rejects(validator, text):
    assert not validator.is_valid(as_json(text))

import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from printgen.files.content import bundled
from printgen.files.schema import json_schema


@pytest.fixture(scope="module")
def validator():
    return Draft202012Validator(json.loads(json_schema()))


def as_json(text):
    return json.loads(json.dumps(yaml.safe_load(text)))


def test_the_command_prints_a_valid_schema_with_descriptions(command):
    schema = json.loads(command("schema").output)
    Draft202012Validator.check_schema(schema)
    assert schema["$defs"]["Scenario"]["properties"]["paper"]["description"] == "The paper in the printer."


@pytest.mark.parametrize("starter", sorted(bundled("templates", "starters").glob("*.yaml")), ids=lambda path: path.stem)
def test_it_accepts_every_starter(validator, starter):
    validator.validate(as_json(starter.read_bytes()))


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

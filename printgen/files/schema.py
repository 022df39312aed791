"""The JSON Schema of scenarios and characters, with which editors complete and check them."""

import json
from typing import Any

from pydantic.json_schema import models_json_schema

from printgen.files.scenario import scenario_model
from printgen.rules.games import GAMES

_FILE_NAME = {"type": "string", "description": "The name of a file, relative to this one."}


def json_schema() -> str:
    """One schema for both kinds of file, told apart by `system` as printgen itself does."""
    characters = {system: game.character_model for system, game in GAMES.items()}
    references, whole = models_json_schema(
        [(model, "validation") for model in (scenario_model(), *characters.values())]
    )
    definitions: dict[str, Any] = whole["$defs"]
    definitions["AnyCharacter"] = {
        "type": "object",
        "required": ["system"],
        "properties": {"system": {"enum": list(GAMES), "description": "The game that this character belongs to."}},
        "allOf": [
            {"if": {"properties": {"system": {"const": system}}}, "then": references[model, "validation"]}
            for system, model in characters.items()
        ],
    }
    character = {"$ref": "#/$defs/AnyCharacter"}
    definitions["Scenario"]["properties"]["characters"]["items"] = {"anyOf": [_FILE_NAME, character]}
    deck = definitions["Consequences"]["properties"]
    deck["cards"] = {"description": deck["cards"].pop("description"), "anyOf": [deck["cards"], _FILE_NAME]}
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A printgen scenario or character",
        "type": "object",
        "if": {"required": ["system"]},
        "then": character,
        "else": references[scenario_model(), "validation"],
        "$defs": definitions,
    }
    return json.dumps(schema, indent=2) + "\n"

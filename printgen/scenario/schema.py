"""The JSON Schema of scenarios and characters, with which editors complete and check them."""

import ast
import inspect
import json
from functools import cache
from itertools import pairwise
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from printgen.core.registry import GAMES, ROLE_PLAYING_GAMES, character_model
from printgen.scenario.model import scenario_model

_FILE_NAME = {"type": "string", "description": "The name of a file, relative to this one."}
_WEIGHT = {
    "type": ["number", "string"],
    "description": "How likely a listed row is, beside the others.",
}
_ROW_WITH_FACES = {
    "type": "array",
    "items": {"type": "object", "propertyNames": {"pattern": "^[0-9]"}},
}
_ROSTER = {"type": "object", "required": ["roster"], "properties": {"roster": _FILE_NAME}}


class _Described(GenerateJsonSchema):
    """Describes each field by the docstring under it.

    Pydantic can too, but would slow every command's start.
    """

    def model_schema(self, schema: Any) -> dict[str, Any]:
        described = super().model_schema(schema)
        for model in reversed(schema["cls"].__mro__):
            for name, docstring in _docstrings(model).items():
                described["properties"][name]["description"] = docstring
        return described


def _docstrings(model: type) -> dict[str, str]:
    if not model.__module__.startswith("printgen.") or not inspect.get_annotations(model):
        return {}
    body = ast.parse(inspect.getsource(model)).body[0].body  # type: ignore[attr-defined]
    docstrings = {}
    for field, after in pairwise(body):
        if isinstance(field, ast.AnnAssign) and isinstance(after, ast.Expr):
            words = ast.literal_eval(after.value).split()
            docstrings[ast.unparse(field.target)] = " ".join(words)
    return docstrings


def _allow_a_file(definitions: dict[str, Any], way: tuple[str, ...]) -> None:
    """Lets the name of a spreadsheet stand for the list at this way into a scenario."""
    *sections, key = way
    fields = definitions["Scenario"]["properties"]
    for section in sections:
        if section != "*":
            model = fields[section].get("items", fields[section])
            fields = definitions[model["$ref"].rpartition("/")[2]]["properties"]
    description = fields[key].pop("description")
    fields[key] = {"description": description, "anyOf": [fields[key], _FILE_NAME]}


@cache
def json_schema() -> str:
    """One schema for both kinds of file, told apart by `system` as printgen itself does."""
    characters = {system: character_model(system) for system in ROLE_PLAYING_GAMES}
    models = [scenario_model(), *characters.values()]
    references, whole = models_json_schema(
        [(model, "validation") for model in models],
        schema_generator=_Described,
    )
    definitions: dict[str, Any] = whole["$defs"]
    by_game = []
    for system, model in characters.items():
        is_that_game = {"properties": {"system": {"const": system}}}
        by_game.append({"if": is_that_game, "then": references[model, "validation"]})
    systems = {"enum": list(characters), "description": "The game that this character belongs to."}
    definitions["AnyCharacter"] = {
        "type": "object",
        "required": ["system"],
        "properties": {"system": systems},
        "allOf": by_game,
    }
    character = {"$ref": "#/$defs/AnyCharacter"}
    party = definitions["Scenario"]["properties"]["characters"]
    party["items"] = {"anyOf": [_FILE_NAME, _ROSTER, character]}
    definitions["OwnCard"]["additionalProperties"] = {"type": ["string", "number"]}  # its stats
    _allow_a_file(definitions, ("decks", "*", "cards"))
    definitions["Table"]["properties"]["rows"]["anyOf"] += [_FILE_NAME, _ROW_WITH_FACES]
    definitions["Result"]["properties"]["weight"] = _WEIGHT
    for game in GAMES.values():
        for way in game.spreadsheets:
            _allow_a_file(definitions, way)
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

"""Text that remembers where a family typed it, all the way to the piece that it is drawn on."""

from typing import Any, TypeVar, cast

import yaml
from pydantic import BaseModel

from printgen.core.findings import Keys
from printgen.inputs.tree import Map, Seq

T = TypeVar("T")


class TypedText(str):
    """A piece of text, with the way to it in the scenario or else in the look's wording."""

    at: Keys = ()
    is_wording: bool = False


yaml.SafeDumper.add_representer(TypedText, lambda dumper, text: dumper.represent_data(str(text)))


def with_places(value: T, at: Keys = (), is_wording: bool = False) -> T:
    """A model's copy, or a tree itself, in which each text that was given is a `TypedText`."""

    def inner(part: Any, key: Any) -> Any:
        return with_places(part, (*at, key), is_wording)

    placed: object = value
    if type(value) is str:
        text = TypedText(value)
        text.at, text.is_wording = at, is_wording
        placed = text
    elif isinstance(value, Map):
        value.update({key: inner(part, key) for key, part in value.items()})
    elif isinstance(value, Seq):
        value[:] = [inner(part, index) for index, part in enumerate(value)]
    elif isinstance(value, BaseModel):
        given = {key: inner(getattr(value, key), key) for key in value.model_fields_set}
        placed = value.model_copy(update=given)
    elif isinstance(value, dict):
        placed = {inner(key, key): inner(part, key) for key, part in value.items()}
    elif isinstance(value, tuple) and not hasattr(value, "_fields"):  # a named one holds no text
        placed = tuple(inner(part, index) for index, part in enumerate(value))
    return cast(T, placed)

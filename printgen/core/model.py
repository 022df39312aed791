"""The base of every model, and the field types that forgive how people type.

Files arrive with every value as text, so it is the model that decides what `007` or `No` means.
"""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum
from functools import cache, lru_cache
from typing import Annotated, Any, Final, Literal, TypeVar, get_args

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    WithJsonSchema,
    model_validator,
)
from pydantic_core import core_schema

from printgen.core import limits
from printgen.core.findings import InvalidError, suggestion

T = TypeVar("T")
RANDOM: Final = "random"
_CURLY = re.compile(r"[“„”]([^“”]*)[”“]|‘([^‘]*)’")


def plain(word: object) -> str:
    """A word without its case, spaces, hyphens and underscores, so that `Chop Chop` equals `chop-chop`."""
    return _plain(str(word))


@lru_cache(maxsize=50_000)
def _plain(word: str) -> str:
    return re.sub(r"[\s_\u200b\ufeff\u2010-\u2014-]+", "", unicodedata.normalize("NFKC", unquoted(word))).casefold()


def unaccented(word: str) -> str:
    """A plain word without its accents either, which a keyboard may lack."""
    letters = unicodedata.normalize("NFD", plain(word))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def unquoted(text: str) -> str:
    """Without the spaces around it, or the curly quotes that a word processor made of plain ones."""
    text = text.strip()
    quoted = _CURLY.fullmatch(text)
    return "".join(quoted.groups("")).strip() if quoted else text


def find(typed: object, choices: Iterable[T]) -> T | None:
    """The choice that was typed, however it was spelled."""
    wanted = plain(typed)
    return next((choice for choice in choices if plain(choice) == wanted), None)


@dataclass(frozen=True)
class UnknownKey:
    """Stands in for the value of a key that a model lacks, to tell the error message which keys it has."""

    known: tuple[str, ...]


class Model(BaseModel):
    """Keys match in any spelling, an empty value means the default, and an unknown key is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _match_keys(cls, data: Any) -> Any:
        if not isinstance(data, Mapping):
            return data
        (fields, unknown), matched = _fields_of(cls), dict[str, Any]()
        for key, value in data.items():
            if (name := fields.get(plain(key))) is None:
                matched[key] = unknown
            elif value is not None:
                matched[name] = unquoted(value) if isinstance(value, str) and "\n" not in value else value
        return matched


@cache
def _fields_of(model: type[Model]) -> tuple[dict[str, str], UnknownKey]:
    return {plain(name): name for name in model.model_fields}, UnknownKey(tuple(model.model_fields))


@dataclass(frozen=True, eq=False)
class Spelled:
    """Lets a Literal or an Enum be typed in any spelling, or by one of the other names in `also`."""

    also: Mapping[str, str] = field(default_factory=dict)

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> core_schema.CoreSchema:
        choices = get_args(source) or [member.value for member in source]
        return core_schema.no_info_before_validator_function(self.among(choices), handler(source))

    def among(self, choices: Collection[Any]) -> Callable[[object], Any]:
        """Turns what was typed into one of the choices. It serves as the type of a flag too."""
        spellings = {plain(choice): choice for choice in choices} | {plain(k): v for k, v in self.also.items()}

        def match(typed: object) -> object:
            if isinstance(typed, Enum):
                return typed
            if plain(typed) not in spellings:
                raise InvalidError(f'"{typed}" is not one of the choices here.', suggestion(str(typed), choices))
            return spellings[plain(typed)]

        return match


class _OrRandom:
    """Checks a value as its own type unless it is the word `random`, so that one mistake is one error."""

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> core_schema.CoreSchema:
        def pass_random(value: Any, otherwise: Any) -> Any:
            return RANDOM if isinstance(value, str) and plain(value) == RANDOM else otherwise(value)

        schema = handler.generate_schema(get_args(source)[0])
        saving = core_schema.wrap_serializer_function_ser_schema(pass_random, schema=schema)
        return core_schema.no_info_wrap_validator_function(pass_random, schema, serialization=saving)

    def __get_pydantic_json_schema__(self, schema: core_schema.CoreSchema, handler: GetJsonSchemaHandler) -> Any:
        return {"anyOf": [handler(schema), {"const": RANDOM}]}


def _tidy(typed: object) -> object:
    if isinstance(typed, int | float):
        return str(typed)
    return unquoted(unicodedata.normalize("NFC", typed)) if isinstance(typed, str) else typed


def _one_line(typed: object) -> object:
    text = _tidy(typed)
    return " ".join(text.split()) if isinstance(text, str) else text


def as_list(typed: object) -> object:
    """For lists that people also type as `Art, Hide`, or as one item with no brackets."""
    return [item.strip() for item in re.split("[,;]", typed) if item.strip()] if isinstance(typed, str) else typed


def or_just_its_name(model: type[Model]) -> BeforeValidator:
    """Lets `Sailing` stand for `{name: Sailing}`."""
    return BeforeValidator(
        lambda typed: {"name": typed} if isinstance(typed, str) else typed, json_schema_input_type=Name | model
    )


def or_a_list_at(level: object, levels: Any) -> BeforeValidator:
    """Lets a plain list of names stand for `levels`, a mapping, in which each has this level."""

    def levelled(typed: object) -> object:
        names = as_list(typed)
        if isinstance(names, list) and all(isinstance(name, str) for name in names):
            return dict.fromkeys(names, level)
        return typed

    return BeforeValidator(levelled, json_schema_input_type=levels | list[Name])


_ANY_SCALAR = WithJsonSchema({"type": ["string", "number", "boolean"]})

OrRandom = Annotated[T | Literal["random"], _OrRandom()]
"""Write `OrRandom[Die]`. `T` must be a single type: for an optional value, write `OrRandom[Die] | None`."""
Text = Annotated[str, Field(max_length=limits.TEXT_LETTERS), BeforeValidator(_tidy), _ANY_SCALAR]
Name = Annotated[str, Field(min_length=1, max_length=limits.NAME_LETTERS), BeforeValidator(_one_line), _ANY_SCALAR]
Names = Annotated[tuple[Name, ...], Field(max_length=limits.KEYS), BeforeValidator(as_list)]
Icon = Name
"""An emoji or its name. Keep such a field named `icon`: that is how its picture gets checked."""


class Pictured(Model):
    name: Name
    icon: Icon

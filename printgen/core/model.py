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
_SEPARATORS = re.compile(r"[\s_\u200b\ufeff\u2010-\u2014-]+")


def plain(word: object) -> str:
    """A word without its case, spaces, hyphens and underscores.

    So `Chop Chop` equals `chop-chop`.
    """
    return _plain(str(word))


@lru_cache(maxsize=50_000)
def _plain(word: str) -> str:
    normal = unicodedata.normalize("NFKC", unquoted(word))
    return _SEPARATORS.sub("", normal).casefold()


def unaccented(word: str) -> str:
    """A plain word without its accents either, which a keyboard may lack."""
    letters = unicodedata.normalize("NFD", plain(word))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def unquoted(text: str) -> str:
    """Text without the spaces around it, or the curly quotes that a word processor added."""
    text = text.strip()
    quoted = _CURLY.fullmatch(text)
    return "".join(quoted.groups("")).strip() if quoted else text


def find(typed: object, choices: Iterable[T]) -> T | None:
    """The choice that was typed, however it was spelled."""
    wanted = plain(typed)
    return next((choice for choice in choices if plain(choice) == wanted), None)


@dataclass(frozen=True)
class UnknownKey:
    """Stands in for the value of a key that a model lacks, and lists the keys that it has."""

    known: tuple[str, ...]


class Model(BaseModel):
    """The base of every model.

    Keys match in any spelling, an empty value means the default, and an unknown key is an error.
    """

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
                is_one_line = isinstance(value, str) and "\n" not in value
                is_speech = _KEEPS_QUOTES in cls.model_fields[name].metadata
                matched[name] = unquoted(value) if is_one_line and not is_speech else value
        return matched


@cache
def _fields_of(model: type[Model]) -> tuple[dict[str, str], UnknownKey]:
    return {plain(name): name for name in model.model_fields}, UnknownKey(tuple(model.model_fields))


@dataclass(frozen=True, eq=False)
class Spelled:
    """Lets a Literal or an Enum be typed in any spelling, or by another name in `also`."""

    also: Mapping[str, str] = field(default_factory=dict)

    def __get_pydantic_core_schema__(
        self,
        source: Any,
        handler: GetCoreSchemaHandler,
    ) -> core_schema.CoreSchema:
        choices = get_args(source) or [member.value for member in source]
        return core_schema.no_info_before_validator_function(self.among(choices), handler(source))

    def among(self, choices: Collection[Any]) -> Callable[[object], Any]:
        """Turns what was typed into one of the choices. It serves as the type of a flag too."""
        spellings = {plain(choice): choice for choice in choices}
        spellings |= {plain(other): choice for other, choice in self.also.items()}

        def match(typed: object) -> object:
            if isinstance(typed, Enum):
                return typed
            if plain(typed) not in spellings:
                fix = suggestion(str(typed), choices)
                raise InvalidError(f'"{typed}" is not one of the choices here.', fix)
            return spellings[plain(typed)]

        return match


class _OrRandom:
    """Checks a value as its own type unless it is `random`, so that one mistake is one error."""

    def __get_pydantic_core_schema__(
        self,
        source: Any,
        handler: GetCoreSchemaHandler,
    ) -> core_schema.CoreSchema:
        def pass_random(value: Any, otherwise: Any) -> Any:
            return RANDOM if isinstance(value, str) and plain(value) == RANDOM else otherwise(value)

        schema = handler.generate_schema(get_args(source)[0])
        saving = core_schema.wrap_serializer_function_ser_schema(pass_random, schema=schema)
        return core_schema.no_info_wrap_validator_function(
            pass_random,
            schema,
            serialization=saving,
        )

    def __get_pydantic_json_schema__(
        self,
        schema: core_schema.CoreSchema,
        handler: GetJsonSchemaHandler,
    ) -> Any:
        return {"anyOf": [handler(schema), {"const": RANDOM}]}


def _tidy(typed: object) -> object:
    if isinstance(typed, int | float):
        return str(typed)
    return unquoted(unicodedata.normalize("NFC", typed)) if isinstance(typed, str) else typed


def _as_spoken(typed: object) -> object:
    return unicodedata.normalize("NFC", typed).strip() if isinstance(typed, str) else _tidy(typed)


def _one_line(typed: object) -> object:
    text = _tidy(typed)
    return " ".join(text.split()) if isinstance(text, str) else text


def as_list(typed: object) -> object:
    """The items of a list that was typed as `Art, Hide`, or as one item with no brackets."""
    if not isinstance(typed, str):
        return typed
    return [item.strip() for item in re.split("[,;]", typed) if item.strip()]


def or_just_its_name(model: type[Model]) -> BeforeValidator:
    """Lets `Sailing` stand for `{name: Sailing}`."""

    def named(typed: object) -> object:
        return {"name": typed} if isinstance(typed, str) else typed

    return BeforeValidator(named, json_schema_input_type=Name | model)


def or_a_list_at(level: object, levels: Any) -> BeforeValidator:
    """Lets a plain list of names stand for `levels`, a mapping, in which each has this level."""

    def levelled(typed: object) -> object:
        names = as_list(typed)
        if isinstance(names, list) and all(isinstance(name, str) for name in names):
            return dict.fromkeys(names, level)
        return typed

    return BeforeValidator(levelled, json_schema_input_type=levels | list[Name])


_ANY_SCALAR = WithJsonSchema({"type": ["string", "number", "boolean"]})
_KEEPS_QUOTES = BeforeValidator(_as_spoken)

OrRandom = Annotated[T | Literal["random"], _OrRandom()]
"""A value or `random`. `T` must be a single type, so write `OrRandom[Die] | None`."""
Text = Annotated[str, Field(max_length=limits.TEXT_LETTERS), BeforeValidator(_tidy), _ANY_SCALAR]
Speech = Annotated[str, Field(max_length=limits.TEXT_LETTERS), _KEEPS_QUOTES, _ANY_SCALAR]
"""A story's text that may be all in quotation marks, which are kept."""
Name = Annotated[
    str,
    Field(min_length=1, max_length=limits.NAME_LETTERS),
    BeforeValidator(_one_line),
    _ANY_SCALAR,
]
Names = Annotated[tuple[Name, ...], Field(max_length=limits.KEYS), BeforeValidator(as_list)]
Icon = Name
"""An emoji or its name. Keep such a field named `icon`: that is how its picture gets checked."""


class Pictured(Model):
    """Something with a name and an icon."""

    name: Name
    icon: Icon

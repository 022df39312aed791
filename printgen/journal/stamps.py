"""A stamp is a few letters that change whenever some contents do."""

import json
from hashlib import sha256

from pydantic import BaseModel

_LETTERS = 8


def stamp(*contents: object) -> str:
    """The same for equal contents on any computer. They are plain values, models, sets or bytes."""
    text = json.dumps(contents, default=_plain)
    return "x" + sha256(text.encode()).hexdigest()[:_LETTERS]


def _plain(value: object) -> object:
    if isinstance(value, bytes):
        return sha256(value).hexdigest()
    if isinstance(value, BaseModel):
        return value.model_dump(mode="json", exclude_defaults=True)
    if isinstance(value, set | frozenset):
        return sorted(map(str, value))
    raise TypeError(f"A {type(value).__name__} has no stamp.")

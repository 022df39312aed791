"""Words that printgen understands in every language at once, such as a spreadsheet's headings."""

import re
import unicodedata
from functools import cache, lru_cache

from printgen.inputs.bundled import bundled
from printgen.inputs.tree import Map
from printgen.inputs.yaml_file import read_yaml


@cache
def vocabulary(name: str) -> Map:
    """A file of `templates/vocabulary`, whose lists are words with commas between them."""
    return read_yaml(bundled("templates", "vocabulary", f"{name}.yaml"), [])


def words_in(text: str) -> list[str]:
    """The words of a text, without their case, accents and punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"[^\W_]+", "".join(one for one in letters if not unicodedata.combining(one)))


def unbracketed(text: str) -> str:
    """A text without what stands in brackets."""
    return re.sub(r"\([^()]*\)|\[[^\[\]]*\]", "", text)


@lru_cache(maxsize=5_000)
def bare(text: str) -> str:
    """A heading's letters alone, so that "Qty.", "QTY" and "Qty (each)" are alike."""
    return "".join(words_in(unbracketed(text)))


@cache
def bare_list(words: str) -> tuple[str, ...]:
    """One of the vocabulary's lists, with each entry bare."""
    return tuple(bare(word) for word in words.split(","))

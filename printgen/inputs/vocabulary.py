"""Words that printgen understands in every language at once, such as the usual headings of a spreadsheet."""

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
    """Without their case, accents and punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"[^\W_]+", "".join(one for one in letters if not unicodedata.combining(one)))


@lru_cache(maxsize=5_000)
def bare(text: str) -> str:
    """So that "Qty.", "QTY" and "Qty (each)" are alike."""
    return "".join(words_in(re.sub(r"\([^()]*\)|\[[^\[\]]*\]", "", text)))


@cache
def bare_list(words: str) -> tuple[str, ...]:
    return tuple(bare(word) for word in words.split(","))

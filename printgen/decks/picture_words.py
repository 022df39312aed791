"""Finds a fitting picture for a name such as "Ring of Fire", "Feed the cat" or "Goldkrone"."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from itertools import pairwise

from printgen.graphics.fonts import clusters
from printgen.graphics.icons import find_emoji
from printgen.inputs.vocabulary import bare_list, vocabulary, words_in

_LANGUAGES = ("en", "de", "es", "fr")
_JOINING_WORDS = "of|with|from|in|on|for|der|des|von|mit|de|del|du"
_AFTER_THE_THING = re.compile(rf" (?:{_JOINING_WORDS}) |[(,:]", re.IGNORECASE)
_ENDINGS = ("s", "es", "e", "n", "en", "er", "x")
_LEAST_PART = 3
_SURE_PART = 5
"""The letters that a word needs, to be found inside a longer one whose other part is unknown."""
_LONGEST_WORD = 30


@lru_cache(maxsize=1024)
def picture_for(name: str) -> str | None:
    """An emoji that suits a name, if the font has one.

    What a thing is counts before what it is of, and whole words before their parts.
    """
    for letter in clusters(name):
        if ord(letter[0]) > 0x2300 and not words_in(letter) and find_emoji(letter):
            return letter
    phrases = [words_in(phrase) for phrase in _AFTER_THE_THING.split(name)]
    for terms in (*map(_terms, phrases), *map(_parts, phrases)):
        for term in terms:
            if term not in _listed("qualities") and (found := _picture_of(term)):
                return found
    return _first(name, _listed("qualities"))


def picture_for_stat(heading: str) -> str | None:
    """An emoji that suits the heading of a number, such as "Speed"."""
    return _first(heading, _listed("stats")) or picture_for(heading)


def drawing_for(picture: str) -> str | None:
    """The name of one of the kit's own drawings that shows the same."""
    name: str | None = vocabulary("pictures")["drawings"].get(picture[0])
    return name


def hue_for(picture: str | None) -> str | None:
    """The colour that suits it, if one does."""
    hues = vocabulary("pictures")["hues"].items()
    return next((hue for hue, pictures in hues if picture and picture[0] in pictures), None)


def _first(name: str, pictures: Mapping[str, str]) -> str | None:
    return next((pictures[term] for term in _terms(words_in(name)) if term in pictures), None)


def _terms(words: list[str]) -> Iterator[str]:
    """What to look up: pairs of words and then single ones, the last first.

    Each comes with and without its plural ending.
    """
    pairs = [first + second for first, second in pairwise(words)]
    for term in (*reversed(pairs), *reversed(words)):
        if term in bare_list(vocabulary("pictures")["skipped"]):
            continue
        yield term
        for ending in _ENDINGS:
            if term.endswith(ending) and len(term) > len(ending) + 2:
                yield term.removesuffix(ending)
        if term.endswith("ies"):
            yield term.removesuffix("ies") + "y"


def _parts(words: list[str]) -> Iterator[str]:
    """The ends of compound words, and then their beginnings. "Glittering" is no ring, since
    "glitte" is no word.
    """
    things, qualities = _listed("things"), _listed("qualities")
    for word in reversed(words):
        if len(word) > _LONGEST_WORD:
            continue
        cuts = range(_LEAST_PART, len(word) - _LEAST_PART + 1)
        for cut in cuts:
            start, end = word[:cut], word[cut:]
            is_word = any(term in things or term in qualities for term in _terms([start]))
            if is_word or len(end) >= _SURE_PART:
                yield from _terms([end])
        for cut in reversed(cuts):
            if cut >= _SURE_PART and word[:cut] in things:
                yield word[:cut]


def _picture_of(term: str) -> str | None:
    if term in _listed("things"):
        return _listed("things")[term]
    return next(filter(None, map(find_emoji, _emoji_names().get(term, ()))), None)


@cache
def _listed(section: str) -> dict[str, str]:
    listed = vocabulary("pictures")[section].items()
    return {word: picture for picture, words in listed for word in bare_list(words)}


@cache
def _emoji_names() -> dict[str, list[str]]:
    """Emoji by their whole names in each language, and by the last word of their English ones."""
    import emoji

    for language in _LANGUAGES:
        emoji.config.load_language(language)
    simple = {picture: names for picture, names in emoji.EMOJI_DATA.items() if len(picture) == 1}
    found: dict[str, list[str]] = {}
    for language in _LANGUAGES:
        for picture, names in simple.items():
            found.setdefault("".join(words_in(names.get(language, ""))), []).append(picture)
    for picture, names in simple.items():
        if len(words := words_in(names["en"])) == 2:
            found.setdefault(words[0] if words[1] == "face" else words[1], []).append(picture)
    return found

"""Finds a fitting picture for a name such as "Ring of Fire", "Feed the cat" or "Goldkrone"."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from itertools import pairwise

from printgen.graphics.fonts import clusters
from printgen.graphics.icons import find_emoji
from printgen.inputs.vocabulary import bare_list, vocabulary, words_in

_LANGUAGES = ("en", "de", "es", "fr")
_AFTER_THE_THING = re.compile(r" (?:of|with|from|in|on|for|der|des|von|mit|de|del|du) |[(,:]", re.IGNORECASE)
_ENDINGS = ("s", "es", "e", "n", "en", "er", "x")
_LEAST_PART = 3
_SURE_PART = 5
"""The letters that a word needs, to be found inside a longer one whose other part is unknown."""
_LONGEST_WORD = 30


@lru_cache(maxsize=1024)
def picture_for(name: str) -> str | None:
    """An emoji that the font has. What a thing is counts before what it is of, and whole words before their parts."""
    typed = (letter for letter in clusters(name) if not letter.isascii() and not words_in(letter))
    if emoji := next((letter for letter in typed if ord(letter[0]) > 0x2300 and find_emoji(letter)), None):
        return emoji
    phrases = [words_in(phrase) for phrase in _AFTER_THE_THING.split(name)]
    for terms in (*map(_terms, phrases), *map(_parts, phrases)):
        for term in terms:
            if term not in _listed("qualities") and (found := _picture_of(term)):
                return found
    return _first(name, _listed("qualities"))


def picture_for_stat(heading: str) -> str | None:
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
    """Pairs of words and then single ones, the last first, each with and without its plural ending."""
    pairs = [first + second for first, second in pairwise(words)]
    for term in (*reversed(pairs), *reversed(words)):
        if term not in bare_list(vocabulary("pictures")["skipped"]):
            yield term
            yield from (term.removesuffix(end) for end in _ENDINGS if term.endswith(end) and len(term) > len(end) + 2)
            yield from [term[:-3] + "y"] if term.endswith("ies") else ()


def _parts(words: list[str]) -> Iterator[str]:
    """The ends of compound words, and then their beginnings. "Glittering" is no ring, since "glitte" is no word."""
    for word in (word for word in reversed(words) if len(word) <= _LONGEST_WORD):
        halves = [(word[:cut], word[cut:]) for cut in range(_LEAST_PART, len(word) - _LEAST_PART + 1)]
        for start, end in halves:
            is_word = any(term in _listed("things") or term in _listed("qualities") for term in _terms([start]))
            if is_word or len(end) >= _SURE_PART:
                yield from _terms([end])
        yield from (start for start, _ in reversed(halves) if len(start) >= _SURE_PART and start in _listed("things"))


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
    """By their whole names in each language, and then by the last word of their English ones."""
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

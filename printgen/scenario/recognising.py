"""Tells which of the journal's heroes each typed character is."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from printgen.core.findings import Finding, closest, warning
from printgen.core.game import GROWTH_KEYS, Character
from printgen.core.model import RANDOM, find, plain, unaccented
from printgen.core.problems import Code
from printgen.scenario.keeping import kept_keys
from printgen.scenario.past import HeroKeys, KeptHero

NOBODY = "nobody"
"""What `was` says of a hero who is new."""
_LIKE_A_SLIP = 0.8
_NOT_OF_THE_RULES = {*Character.model_fields, *GROWTH_KEYS, "age"}


@dataclass(frozen=True)
class Candidate:
    """A character as it is typed today, who may be one of the kept heroes."""

    keys: HeroKeys
    file: Path
    was: str | None = None
    is_row: bool = False
    """Whether it is a row of a class list, where another name means another child."""
    listed_as: str = ""
    """The child's full name there."""

    @property
    def name(self) -> str:
        """The hero's name as it is typed, which may be `random`."""
        return str(self.keys.get("name", RANDOM))

    @property
    def player(self) -> str:
        """The player's name without its case and spaces, or nothing."""
        return plain(self.keys.get("player", ""))


Test = Callable[[Candidate, KeptHero], bool]


def recognise(
    candidates: Sequence[Candidate],
    heroes: Sequence[KeptHero],
) -> tuple[dict[int, KeptHero], list[Finding]]:
    """The kept hero for each candidate's index, and a warning wherever that is only a guess."""
    matching = _Matching(candidates, heroes)
    surest_first = (
        _says_so,
        _is_listed_the_same,
        _is_untouched,
        _has_both_names,
        _has_the_name,
        _has_the_player,
    )
    for test in surest_first:
        matching.pair_off(test)
    certain = set(matching.found)
    for test in (_is_a_namesake, _has_a_like_name):
        matching.pair_off(test)
    matching.pair_off_the_rest()
    guesses = []
    for index in sorted(matching.found.keys() - certain):
        guesses.append(_guess(index, candidates[index], matching.found[index]))
    return matching.found, guesses


class _Matching:
    """Pairs candidates with heroes, each once. Those who are expected tonight come first."""

    def __init__(self, candidates: Sequence[Candidate], heroes: Sequence[KeptHero]) -> None:
        self.found: dict[int, KeptHero] = {}
        self._candidates = candidates
        in_order = sorted(heroes, key=lambda hero: not hero.is_expected)
        self._left = {hero.id: hero for hero in in_order}

    def _waiting(self) -> Iterator[tuple[int, Candidate]]:
        for index, candidate in enumerate(self._candidates):
            if index not in self.found:
                yield index, candidate

    def _pair(self, index: int, hero: KeptHero) -> None:
        self.found[index] = self._left.pop(hero.id)

    def pair_off(self, test: Test) -> None:
        for index, candidate in self._waiting():
            for hero in self._left.values():
                if _is_possible(candidate, hero) and test(candidate, hero):
                    self._pair(index, hero)
                    break

    def pair_off_the_rest(self) -> None:
        """As many new names as missing heroes are taken to be those heroes, in order."""
        missing = [hero for hero in self._left.values() if hero.is_expected]
        strangers = list(self._waiting())
        if len(strangers) == len(missing):
            for (index, candidate), hero in zip(strangers, missing, strict=True):
                if _differs_only_in_name(candidate, hero):
                    self._pair(index, hero)


def _is_possible(candidate: Candidate, hero: KeptHero) -> bool:
    """Whether they are of one game, and not two different children of a class."""
    if candidate.keys["system"] != hero.keys["system"]:
        return False
    if not (candidate.listed_as and hero.listed_as):
        return True
    return _says_so(candidate, hero) or _are_alike(candidate.listed_as, hero.listed_as)


def _is_listed_the_same(candidate: Candidate, hero: KeptHero) -> bool:
    is_listed = bool(candidate.listed_as) and plain(candidate.listed_as) == plain(hero.listed_as)
    return is_listed and candidate.player == _player_of(hero)


def _player_of(hero: KeptHero) -> str:
    return plain(hero.keys.get("player", ""))


def _names_of(hero: KeptHero, file: Path) -> list[str]:
    """Their own, and the one that the file last gave, which may be `random`."""
    return [hero.keys["name"], hero.typed_in(file).get("name", RANDOM)]


def _is_untouched(candidate: Candidate, hero: KeptHero) -> bool:
    return candidate.keys == hero.typed_in(candidate.file)


def _has_both_names(candidate: Candidate, hero: KeptHero) -> bool:
    return candidate.player == _player_of(hero) and _is_called(candidate, hero)


def _is_called(candidate: Candidate, hero: KeptHero) -> bool:
    return find(candidate.name, _names_of(hero, candidate.file)) is not None


def _says_so(candidate: Candidate, hero: KeptHero) -> bool:
    return bool(candidate.was and find(candidate.was, [hero.id, hero.keys["name"]]))


def _may_be(candidate: Candidate, hero: KeptHero) -> bool:
    """Whether nothing says that they are different children's heroes."""
    players = {candidate.player, _player_of(hero)} - {""}
    return not candidate.was and len(players) < 2


def _has_the_name(candidate: Candidate, hero: KeptHero) -> bool:
    return _may_be(candidate, hero) and _is_called(candidate, hero)


def _has_the_player(candidate: Candidate, hero: KeptHero) -> bool:
    is_theirs = bool(candidate.player) and candidate.player == _player_of(hero)
    could_be = is_theirs and hero.is_expected and not candidate.was
    return could_be and _has_the_rules_of(candidate, hero)


def _is_a_namesake(candidate: Candidate, hero: KeptHero) -> bool:
    """The same hero, handed to another player or with the player's name corrected."""
    if candidate.was or not hero.is_expected or not _is_called(candidate, hero):
        return False
    is_named_and_typed = candidate.name != RANDOM and not candidate.is_row
    return is_named_and_typed or _are_alike(candidate.player, _player_of(hero))


def _has_a_like_name(candidate: Candidate, hero: KeptHero) -> bool:
    could_be = hero.is_expected and _may_be(candidate, hero)
    return could_be and _are_alike(candidate.name, hero.keys["name"])


def _are_alike(one: str, other: str) -> bool:
    """As "Ida" and "Ida the Brave" are, or "Chloe" and "Chloé"."""
    words, other_words = ({unaccented(word) for word in name.split()} for name in (one, other))
    if words <= other_words or other_words <= words:
        return True
    return closest(one, [other], _LIKE_A_SLIP) is not None


def _differs_only_in_name(candidate: Candidate, hero: KeptHero) -> bool:
    return not candidate.is_row and _may_be(candidate, hero) and _has_the_rules_of(candidate, hero)


def _has_the_rules_of(candidate: Candidate, hero: KeptHero) -> bool:
    """Whether the typed dice, skills and powers are all the hero's, or left to chance."""
    if candidate.keys["system"] != hero.keys["system"]:
        return False
    keys = kept_keys(candidate.keys, hero.typed_in(candidate.file), hero.keys)
    return all(keys[key] == hero.keys.get(key) for key in keys.keys() - _NOT_OF_THE_RULES)


def _guess(index: int, candidate: Candidate, hero: KeptHero) -> Finding:
    old = hero.keys["name"]
    new = old if candidate.name == RANDOM else candidate.name
    message = f'"{new}" is taken to be the hero who was "{old}" before, '
    message += "and keeps all that they had."
    fix = f'If this is somebody new, give them the line "was: {NOBODY}".'
    code = Code("hero_renamed", new=new, old=old)
    return warning(("characters", index, "name"), message, fix, code)

"""Makes the party: each character as it was kept or is now rolled, checked against its game."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from random import Random
from typing import NamedTuple

from printgen.core.appearance import Wardrobe, has_random_parts
from printgen.core.dice import seeded
from printgen.core.findings import Finding, Keys, listed, under, warning
from printgen.core.game import GROWTH_KEYS, AnyRolePlayingGame, Character
from printgen.core.member import Member
from printgen.core.model import RANDOM
from printgen.core.problems import Code
from printgen.core.registry import character_model
from printgen.scenario.keeping import kept_keys, with_less_kept
from printgen.scenario.past import HeroKeys, KeptHero, Past, keys_of
from printgen.scenario.recognising import Candidate, recognise


class Origin(NamedTuple):
    """Where a character is typed."""

    file: Path
    at: Keys = ()
    """The way to it in that file. For a row of a class list, the way to its `changes`."""
    is_row: bool = False
    listed_as: str = ""
    """A child's full name in a class list. They are rolled by it, though it isn't printed."""
    lender: Path | None = None
    """The other scenario that brings the character, if one does."""
    seed: int | None = None
    """That scenario's own."""


class _Luck(NamedTuple):
    """What a character's dice are made from, so that changing one never rolls another again."""

    seed: int
    known_as: str
    namesake: int


class PartyMaker:
    """Makes one night's members, and gathers what the rules say of them in `findings`."""

    def __init__(
        self,
        games: Mapping[str, AnyRolePlayingGame],
        seed: int,
        past: Past,
        own_art: Path | None,
    ) -> None:
        self.findings: list[Finding] = []
        self.notes: list[Finding] = []
        """What the parent should know of how the journal's heroes were taken."""
        self._games, self._seed, self._past, self._own_art = games, seed, past, own_art
        self._taken: set[str] = set()

    def assemble(self, characters: Sequence[Character], origins: Sequence[Origin]) -> list[Member]:
        """A member for each character, in order."""
        pairs = list(zip(characters, origins, strict=False))
        known = self._recognise(pairs)
        self._taken = {character.name for character in characters}
        for hero in known.values():
            if not self._is_asked_anew(hero):
                self._taken.add(hero.keys["name"])
        namesakes: Counter[tuple[Path | None, str]] = Counter()
        party = []
        for index, (typed, origin) in enumerate(pairs):
            known_as = _known_as(typed, origin.listed_as)
            namesakes[origin.lender, known_as] += 1
            seed = self._seed if origin.seed is None else origin.seed
            luck = _Luck(seed, known_as, namesakes[origin.lender, known_as])
            member = self._member(("characters", index), typed, origin, luck, known.get(index))
            party.append(member)
            self.findings += under(member.at, self._check(typed, member.character))
        if self._past.seed not in (None, self._seed):
            self.notes += [_stays(member) for member in party if self._is_spared(member)][:1]
        return party

    def _is_spared(self, member: Member) -> bool:
        """Whether a new seed would have rolled them again, had they not played."""
        has_played = member.id in self._past.then and self._past.story_for == "same growth"
        return member.was_random and has_played

    def _recognise(self, pairs: Sequence[tuple[Character, Origin]]) -> dict[int, KeptHero]:
        if not self._past.heroes:
            return {}
        candidates = []
        for typed, origin in pairs:
            keys, file = keys_of(typed), origin.file.resolve()
            candidates.append(Candidate(keys, file, typed.was, origin.is_row, origin.listed_as))
        known, guesses = recognise(candidates, self._past.heroes)
        self.notes += guesses
        return known

    def _is_asked_anew(self, hero: KeptHero) -> bool:
        return hero.is_new and self._seed != self._past.seed

    def _member(
        self,
        at: Keys,
        typed: Character,
        origin: Origin,
        luck: _Luck,
        hero: KeptHero | None,
    ) -> Member:
        game = self._games[typed.system]
        if hero is None or self._is_asked_anew(hero):
            character = self._rolled(typed, luck)
            member = Member(game, character, at, _was_random(typed, character))
            if hero is None:
                return member
            if member.was_random:
                return replace(member, replaces=hero.id)
        character = self._kept(at, typed, origin, luck, hero)
        return Member(game, character, at, _was_random(typed, character), hero.id)

    def _kept(
        self,
        at: Keys,
        typed: Character,
        origin: Origin,
        luck: _Luck,
        hero: KeptHero,
    ) -> Character:
        """The kept hero. Only a part that no longer goes with what is typed is rolled again."""
        typed_keys = keys_of(typed)
        whole = kept_keys(typed_keys, hero.typed_in(origin.file.resolve()), hero.keys)
        character = self._rolled(character_from(whole, typed), luck)
        if self._is_legal(character) or typed.house_rules:
            return character
        for keys in with_less_kept(typed_keys, whole):
            other = self._rolled(character_from(keys, typed), luck)
            if self._is_legal(other):
                self.notes.append(_rolled_again(at, character, other))
                return other
        return character

    def _rolled(self, typed: Character, luck: _Luck) -> Character:
        game, dice = self._games[typed.system], seeded(*luck)
        character: Character = game.roll_random(typed, dice)
        if typed.name == RANDOM:
            if typed.player:
                own_dice = seeded(luck.seed, "name", luck.known_as, luck.namesake)
                name = _players_hero_name(game.content.names, self._taken, own_dice)
            else:
                name = game.content.unused_name(self._taken, dice)
            self._taken.add(name)
            character = character.model_copy(update={"name": name})
        if typed.appearance:
            seed = luck.seed if has_random_parts(typed.appearance) else 0
            appearance = self._wardrobe.roll(typed.appearance, seed, luck.known_as, luck.namesake)
            character = character.model_copy(update={"appearance": appearance})
        return character

    @cached_property
    def _wardrobe(self) -> Wardrobe:
        from printgen.inputs.wardrobe import read_wardrobe

        return read_wardrobe(self._own_art)

    def _check(self, typed: Character, character: Character) -> list[Finding]:
        findings = list(self._games[typed.system].check(character))
        if character.house_rules:
            findings = [replace(finding, severity="warning") for finding in findings]
        if typed.appearance:
            findings += under(("appearance",), self._wardrobe.check(typed.appearance))
        return findings

    def _is_legal(self, character: Character) -> bool:
        return all(finding.severity != "error" for finding in self._check(character, character))


def party_of_the_story(
    party: Sequence[Member],
    past: Past,
    games: Mapping[str, AnyRolePlayingGame],
) -> list[Member]:
    """The heroes whom the story is fitted to, so that a printed night prints the same again."""
    if past.story_for == "now":
        return list(party)
    if past.story_for == "same growth":
        return [_with_growth_of(member, past.then.get(member.id or "")) for member in party]
    today = {member.id: member for member in party}
    members = []
    for hero_id, keys in past.then.items():
        if member := today.get(hero_id):
            members.append(replace(member, character=character_from(keys, member.character)))
        elif game := games.get(keys["system"]):
            members.append(Member(game, character_from(keys), ("characters",), id=hero_id))
    return members


def character_from(keys: HeroKeys, typed: Character | None = None) -> Character:
    """The character with these keys, and with the portrait of the `typed` one."""
    portrait = {"portrait": typed.portrait if typed else None}
    return character_model(keys["system"]).model_validate(keys | portrait)


def _with_growth_of(member: Member, then: HeroKeys | None) -> Member:
    if then is None:
        return member
    growth_then = {key: then[key] for key in GROWTH_KEYS if key in then}
    keys = _without_growth(member.character) | growth_then
    return replace(member, character=character_from(keys, member.character))


def _without_growth(character: Character) -> HeroKeys:
    return {key: value for key, value in keys_of(character).items() if key not in GROWTH_KEYS}


def _was_random(typed: Character, character: Character) -> bool:
    if typed.appearance and has_random_parts(typed.appearance):
        return True
    not_rolled = ("appearance", "format", "was", *GROWTH_KEYS)
    as_typed = {key: getattr(typed, key) for key in not_rolled if hasattr(typed, key)}
    return character.model_copy(update=as_typed) != typed


def _rolled_again(at: Keys, before: Character, after: Character) -> Finding:
    old, new = keys_of(before), keys_of(after)
    parts = listed(f'"{key}"' for key in old if old[key] != new.get(key))
    message = f"What was rolled for {after.name} no longer goes with the rest, "
    message += f"so {parts} had to be rolled again."
    code = Code("hero_rolled_again", name=after.name)
    return warning(at, message, "To choose for yourself, type it out.", code)


def _stays(member: Member) -> Finding:
    name = member.character.name
    message = f"{name} has played, so a new seed rolls nobody who was there again."
    fix = "For other dice or skills, type them out, or use Surprise me in the editor."
    return warning(member.at, message, fix)


def _known_as(typed: Character, listed_as: str) -> str:
    """A hero with no name yet belongs to their player, and not to their place in the list."""
    if typed.name == RANDOM and typed.player:
        return f"played by {listed_as or typed.player}"
    return listed_as or typed.name


def _players_hero_name(names: Sequence[str], taken: Collection[str], dice: Random) -> str:
    """The first free name in the player's own order, which other heroes don't disturb."""
    in_order = dice.sample(names, len(names))
    return next((name for name in in_order if name not in taken), in_order[0])

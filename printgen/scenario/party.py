"""Rolls the random parts of each character, and checks the result against its game."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

from printgen.core.appearance import has_random_parts
from printgen.core.dice import seeded
from printgen.core.findings import Finding, under
from printgen.core.game import AnyRolePlayingGame, Character
from printgen.core.member import Member
from printgen.core.model import RANDOM


class Origin(NamedTuple):
    """The other scenario that a character comes from, and its seed. Both are None for the night's own."""

    scenario: Path | None = None
    seed: int | None = None


def assemble_party(
    characters: Sequence[Character],
    origins: Sequence[Origin],
    games: Mapping[str, AnyRolePlayingGame],
    seed: int,
    own_art: Path | None = None,
) -> tuple[list[Member], list[Finding]]:
    party, findings = [], list[Finding]()
    namesakes: Counter[tuple[Origin, str]] = Counter()
    wardrobe = None
    taken = {character.name for character in characters}
    for index, (typed, origin) in enumerate(zip(characters, origins, strict=False)):
        game, own_seed = games[typed.system], seed if origin.seed is None else origin.seed
        known_as = _known_as(typed)
        namesakes[origin, known_as] += 1
        purpose = known_as, namesakes[origin, known_as]
        dice = seeded(own_seed, *purpose)
        character = game.roll_random(typed, dice)
        if typed.name == RANDOM:
            if typed.player:
                name = _players_hero_name(game.content.names, taken, seeded(own_seed, "name", *purpose))
            else:
                name = game.content.unused_name(taken, dice)
            taken.add(name)
            character = character.model_copy(update={"name": name})
        at, was_random = ("characters", index), character != typed
        if typed.appearance:
            from printgen.inputs.wardrobe import read_wardrobe

            wardrobe, is_rolled = wardrobe or read_wardrobe(own_art), has_random_parts(typed.appearance)
            findings += under((*at, "appearance"), wardrobe.check(typed.appearance))
            rolled = wardrobe.roll(typed.appearance, own_seed if is_rolled else 0, *purpose)
            character, was_random = character.model_copy(update={"appearance": rolled}), was_random or is_rolled
        party.append(Member(game, character, at, was_random))
        for finding in under(party[-1].at, game.check(character)):
            findings.append(replace(finding, severity="warning") if character.house_rules else finding)
    return party, findings


def _known_as(typed: Character) -> str:
    """A hero with no name yet belongs to their player, and not to their place in the list."""
    return f"played by {typed.player}" if typed.name == RANDOM and typed.player else typed.name


def _players_hero_name(names: Sequence[str], taken: Collection[str], dice: Random) -> str:
    """Each player has their own order of names, so another hero changes it only by taking that very name."""
    in_order = dice.sample(names, len(names))
    return next((name for name in in_order if name not in taken), in_order[0])

"""Rolls the random parts of each character, and checks the result against its game."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from printgen.core.appearance import has_random_parts
from printgen.core.dice import seeded
from printgen.core.findings import Finding, under
from printgen.core.game import AnyRolePlayingGame, Character
from printgen.core.member import Member
from printgen.core.model import RANDOM
from printgen.inputs.wardrobe import read_wardrobe


def assemble_party(
    characters: Sequence[Character], games: Mapping[str, AnyRolePlayingGame], seed: int, own_art: Path | None = None
) -> tuple[list[Member], list[Finding]]:
    party, findings = [], list[Finding]()
    namesakes: Counter[str] = Counter()
    wardrobe = None
    taken = {character.name for character in characters}
    for index, typed in enumerate(characters):
        game = games[typed.system]
        namesakes[typed.name] += 1
        dice = seeded(seed, typed.name, namesakes[typed.name])
        character = game.roll_random(typed, dice)
        if typed.name == RANDOM:
            name = game.content.unused_name(taken, dice)
            taken.add(name)
            character = character.model_copy(update={"name": name})
        at, was_random = ("characters", index), character != typed
        if typed.appearance:
            wardrobe, is_rolled = wardrobe or read_wardrobe(own_art), has_random_parts(typed.appearance)
            findings += under((*at, "appearance"), wardrobe.check(typed.appearance))
            rolled = wardrobe.roll(typed.appearance, seed if is_rolled else 0, typed.name, namesakes[typed.name])
            character, was_random = character.model_copy(update={"appearance": rolled}), was_random or is_rolled
        party.append(Member(game, character, at, was_random))
        for finding in under(party[-1].at, game.check(character)):
            findings.append(replace(finding, severity="warning") if character.house_rules else finding)
    return party, findings

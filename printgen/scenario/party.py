"""Rolls the random parts of each character, and checks the result against its game."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from printgen.core.dice import seeded
from printgen.core.findings import Finding, under
from printgen.core.game import AnyRolePlayingGame, Character
from printgen.core.member import Member
from printgen.core.model import RANDOM


def assemble_party(
    characters: Sequence[Character], games: Mapping[str, AnyRolePlayingGame], seed: int
) -> tuple[list[Member], list[Finding]]:
    party, findings = [], list[Finding]()
    namesakes: Counter[str] = Counter()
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
        party.append(Member(game, character, ("characters", index), was_random=character != typed))
        for finding in under(party[-1].at, game.check(character)):
            findings.append(replace(finding, severity="warning") if character.house_rules else finding)
    return party, findings

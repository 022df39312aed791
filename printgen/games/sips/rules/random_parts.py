"""Rolls whatever a character left to chance, legally wherever the rest allows it."""

from collections import Counter
from math import ceil
from random import Random

from printgen.core.model import RANDOM
from printgen.games.sips.rules.character import Attributes, Power, SipsCharacter, Skill
from printgen.games.sips.rules.checks import check_character
from printgen.games.sips.rules.content import PowerWords, SipsContent
from printgen.games.sips.rules.stages import POWER_DICE, STAGES, Stage, StageName


def roll_random_parts(
    character: SipsCharacter,
    content: SipsContent,
    dice: Random,
) -> SipsCharacter:
    """The character with every `random` part rolled. A random stage is one that suits the rest."""
    if character.stage != RANDOM:
        return _at_stage(character, character.stage, content, dice)

    def errors(rolled: SipsCharacter) -> int:
        return sum(found.severity == "error" for found in check_character(rolled, content.skills))

    stages = dice.sample(list(STAGES), len(STAGES))
    return min((_at_stage(character, stage, content, dice) for stage in stages), key=errors)


def _at_stage(
    character: SipsCharacter,
    name: StageName,
    content: SipsContent,
    dice: Random,
) -> SipsCharacter:
    stage = STAGES[name]
    rolled: dict[str, object] = {"stage": name} if character.stage == RANDOM else {}
    if RANDOM in character.given_dice.values():
        rolled["attributes"] = _attributes(character, stage, dice)
    if character.skills == RANDOM:
        skills = _some_skills(list(content.skills.suggested), stage, dice)
        rolled["skills"] = _ranked(skills, stage, dice)
    elif character.skills:
        rolled["skills"] = _ranked(character.given_skills, stage, dice)
    if character.power:
        power = Power(name=RANDOM, die=RANDOM) if character.power == RANDOM else character.power
        rolled["power"] = _power(power, content.powers, dice)
    if character.age == RANDOM:
        rolled["age"] = str(dice.choice(stage.ages))
    return character.model_copy(update=rolled)


def _attributes(character: SipsCharacter, stage: Stage, dice: Random) -> Attributes:
    given = character.given_dice
    array = Counter(stage.dice(with_thoughts="thoughts" in given))
    spare = list((array - Counter(character.bought_dice.values())).elements())
    dice.shuffle(spare)
    dealt = {key: spare.pop() if die == RANDOM else die for key, die in given.items()}
    return Attributes.model_validate(dealt)


def _some_skills(suggested: list[str], stage: Stage, dice: Random) -> dict[str, Skill]:
    """Enough skills to take all the points, and perhaps one more."""
    count = 0
    if stage.skill_points:
        count = ceil(stage.skill_points / stage.highest_rank) + dice.randint(0, 1)
    return {name: Skill(rank=RANDOM) for name in dice.sample(suggested, min(count, len(suggested)))}


def _ranked(skills: dict[str, Skill], stage: Stage, dice: Random) -> dict[str, Skill]:
    ranks = {name: 1 if skill.rank == RANDOM else skill.rank for name, skill in skills.items()}
    to_roll = [name for name, skill in skills.items() if skill.rank == RANDOM]
    for _ in range(stage.skill_points - sum(ranks.values())):
        if room := [name for name in to_roll if ranks[name] < stage.highest_rank]:
            ranks[dice.choice(room)] += 1
    return {name: skill.model_copy(update={"rank": ranks[name]}) for name, skill in skills.items()}


def _power(power: Power, words: PowerWords, dice: Random) -> Power:
    name, die = power.name, power.die
    if name == RANDOM:
        name = dice.choice([idea for idea in words.ideas if idea.die == die] or words.ideas).name
    if die == RANDOM:
        die = known.die if (known := words.idea(name)) else dice.choice(POWER_DICE)
    return power.model_copy(update={"name": name, "die": die})

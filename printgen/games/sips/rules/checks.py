"""The rules for making a character."""

from collections import Counter
from collections.abc import Iterator

from printgen.core.dice import dice_names
from printgen.core.findings import Finding, Keys, error, listed, suggestion, warning
from printgen.core.glossary import Glossary
from printgen.core.model import find
from printgen.core.problems import Code
from printgen.games.sips.rules.character import SipsCharacter, bigger_dice
from printgen.games.sips.rules.content import SkillWords
from printgen.games.sips.rules.stages import (
    NARROW_POWER_DIE,
    POWER_DICE,
    STAGES,
    USUAL_ATTRIBUTES,
    Stage,
)


def check_character(character: SipsCharacter, skills: SkillWords) -> Iterator[Finding]:
    """What the rules say of a character whose random parts are rolled."""
    assert character.stage != "random"
    stage = STAGES[character.stage]
    if not character.has_no_numbers:
        yield from _each_die_goes_to_one_attribute(character, stage)
    yield from _no_player_is_handicapped(character)
    yield from _skills_fit_the_points(character, stage)
    yield from _each_skill_comes_once(character, skills.names)
    yield from _skills_suit_a_child(character, skills)
    yield from _power_has_a_die(character)
    yield from _growth_has_something_to_grow(character, skills.names)


def _no_player_is_handicapped(character: SipsCharacter) -> Iterator[Finding]:
    if character.stage == "younger" and character.sheet != "card":
        message = '"younger" is for small characters whom the heroes look after'
        message += f", so {character.name} will often fail."
        fix = 'A player of any age gets "stage: child". '
        fix += 'If nobody plays this one, add "sheet: card".'
        yield warning(("stage",), message, fix, Code("sips_little_one", name=character.name))


def _each_die_goes_to_one_attribute(character: SipsCharacter, stage: Stage) -> Iterator[Finding]:
    dice = character.bought_dice
    array = stage.dice(with_thoughts="thoughts" in dice)
    spare = Counter(array) - Counter(dice.values())
    use = f"Still to be given out: {dice_names(spare.elements())}."
    if missing := [key.title() for key in USUAL_ATTRIBUTES if key not in dice]:
        fix = use if dice else f'Share out {dice_names(array)}, or write "attributes: random".'
        message = f"{character.name} has no die for {listed(missing)}."
        yield error(("attributes",), message, fix, Code("sips_no_die", name=character.name))
    left = Counter(array)
    for key, die in dice.items():
        left[die] -= 1
        if left[die] < 0:
            trouble = f"one d{die} too many" if die in array else f"a d{die}"
            rule = f"{stage.noun} has {dice_names(array)}"
            message = f"{key.title()} gives {character.name} {trouble}: {rule}."
            yield error(("attributes", key), message, use, Code("sips_wrong_die"))


def _skills_fit_the_points(character: SipsCharacter, stage: Stage) -> Iterator[Finding]:
    ranks = character.bought_ranks
    if ranks and not stage.skill_points:
        message = f"{character.name} is {stage.noun}, and starts with no skills."
        code = Code("sips_no_skills", name=character.name)
        yield error(("skills",), message, 'Remove them, or write "stage: child".', code)
        return
    points, highest = stage.skill_points, stage.highest_rank
    for name, rank in ranks.items():
        if not 1 <= rank <= highest:
            rule = f"{stage.noun} starts with 1 to {highest} in a skill"
            lower = f'Lower it to {highest}. Ranks won in play go under "earned".'
            fix = lower if rank else "Give it a rank, or remove it."
            code = Code("sips_rank", skill=name, most=highest)
            yield error(("skills", name), f"{name} has rank {rank}, and {rule}.", fix, code)
    spent = sum(ranks.values())
    if spent > points:
        message = f"{character.name} spends {spent} skill points, and {stage.noun} has {points}."
        code = Code("sips_overspent", name=character.name, spent=spent, most=points)
        yield error(("skills",), message, f"Take {spent - points} off the ranks.", code)
    elif spent < points and not character.has_no_numbers:
        message = f"{character.name} has {points - spent} of {points} skill points unspent."
        code = Code("sips_unspent", left=points - spent)
        yield warning(("skills",), message, "Raise a rank, or add a skill.", code)


def _each_skill_comes_once(character: SipsCharacter, names: Glossary) -> Iterator[Finding]:
    first_names: dict[str, str] = {}
    for name in character.given_skills:
        if (first := first_names.setdefault(names.printed(name), name)) != name:
            fix = "Keep one of them."
            code = Code("twice", name=name)
            yield warning(("skills", name), f'"{name}" is the same skill as "{first}".', fix, code)


def _skills_suit_a_child(character: SipsCharacter, words: SkillWords) -> Iterator[Finding]:
    for name in character.ranks:
        is_bought = name in character.given_skills
        at: Keys = ("skills", name) if is_bought else ("earned", "skills", name)
        if any(find(name, edition.too_broad) for edition in words.editions):
            fix = "Make it the super power, with a d4."
            code = Code("sips_too_broad", skill=name)
            yield warning(at, f'"{name}" would help with everything.', fix, code)
        if any(find(name, edition.vices) for edition in words.editions):
            fix = "It is allowed: keep it if you are happy with that."
            code = Code("sips_vice", skill=name)
            yield warning(at, f'"{name}" rewards behaving badly.', fix, code)


def _power_has_a_die(character: SipsCharacter) -> Iterator[Finding]:
    die = character.power_die
    usual = "Use a d4 if it helps all the time, up to a d12 if it is good for one kind of thing."
    if die is None:
        if character.stage == "child":
            fix = 'Add "power: {name: Can fly, die: d6}", or "power: random".'
            message = f"{character.name} has no super power, and every child has one."
            yield error(("power",), message, fix, Code("sips_no_power", name=character.name))
    elif die == NARROW_POWER_DIE:
        message = "A d20 is for a power so narrow that it tends to frustrate."
        yield warning(("power", "die"), message, usual)
    elif die not in POWER_DICE:
        yield error(("power", "die"), f"A super power can't have a d{die}.", usual)


def _growth_has_something_to_grow(character: SipsCharacter, names: Glossary) -> Iterator[Finding]:
    ranks, dice = character.ranks, character.bought_dice
    for name in character.marks.skills:
        if not names.find(name, ranks):
            message = f'{character.name} has marks in "{name}", but no such skill.'
            fix = suggestion(name, ranks) or "Remove the line."
            yield error(("marks", "skills", name), message, fix)
    for section, tally in (("earned", character.earned), ("marks", character.marks)):
        for key in tally.attributes:
            if key not in dice:
                message = f"{character.name} has no die for {key.title()} to grow from."
                yield error((section, "attributes", key), message, "Remove the line.")
    for key, sizes in character.earned.attributes.items():
        if key in dice and sizes > (most := len(bigger_dice(dice[key]))):
            message = f"{key.title()} can't grow past a d20."
            yield error(("earned", "attributes", key), message, f"Use {most} or less.")

"""The rules for making a character."""

from collections import Counter
from collections.abc import Iterator

from printgen.core.dice import dice_names
from printgen.core.findings import Finding, Keys, error, listed, suggestion, warning
from printgen.core.glossary import Glossary
from printgen.core.model import find
from printgen.games.sips.rules.character import SipsCharacter, bigger_dice
from printgen.games.sips.rules.content import SkillWords
from printgen.games.sips.rules.stages import NARROW_POWER_DIE, POWER_DICE, STAGES, USUAL_ATTRIBUTES, Stage


def check_character(character: SipsCharacter, skills: SkillWords) -> Iterator[Finding]:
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
        message = f'"younger" is for small characters whom the heroes look after, so {character.name} will often fail.'
        fix = 'A player of any age gets "stage: child". If nobody plays this one, add "sheet: card".'
        yield warning(("stage",), message, fix)


def _each_die_goes_to_one_attribute(character: SipsCharacter, stage: Stage) -> Iterator[Finding]:
    dice = character.bought_dice
    array = stage.dice(with_thoughts="thoughts" in dice)
    spare = Counter(array) - Counter(dice.values())
    use = f"Still to be given out: {dice_names(spare.elements())}."
    if missing := [key.title() for key in USUAL_ATTRIBUTES if key not in dice]:
        fix = use if dice else f'Share out {dice_names(array)}, or write "attributes: random".'
        yield error(("attributes",), f"{character.name} has no die for {listed(missing)}.", fix)
    left = Counter(array)
    for key, die in dice.items():
        left[die] -= 1
        if left[die] < 0:
            trouble = f"one d{die} too many" if die in array else f"a d{die}"
            message = f"{key.title()} gives {character.name} {trouble}: {stage.noun} has {dice_names(array)}."
            yield error(("attributes", key), message, use)


def _skills_fit_the_points(character: SipsCharacter, stage: Stage) -> Iterator[Finding]:
    ranks = character.bought_ranks
    if ranks and not stage.skill_points:
        message = f"{character.name} is {stage.noun}, and starts with no skills."
        yield error(("skills",), message, 'Remove them, or write "stage: child".')
        return
    for name, rank in ranks.items():
        if not 1 <= rank <= stage.highest_rank:
            message = f"{name} has rank {rank}, and {stage.noun} starts with 1 to {stage.highest_rank} in a skill."
            lower = f'Lower it to {stage.highest_rank}. Ranks won in play go under "earned".'
            yield error(("skills", name), message, lower if rank else "Give it a rank, or remove it.")
    spent = sum(ranks.values())
    if spent > stage.skill_points:
        message = f"{character.name} spends {spent} skill points, and {stage.noun} has {stage.skill_points}."
        yield error(("skills",), message, f"Take {spent - stage.skill_points} off the ranks.")
    elif spent < stage.skill_points and not character.has_no_numbers:
        message = f"{character.name} has {stage.skill_points - spent} of {stage.skill_points} skill points unspent."
        yield warning(("skills",), message, "Raise a rank, or add a skill.")


def _each_skill_comes_once(character: SipsCharacter, names: Glossary) -> Iterator[Finding]:
    first_names: dict[str, str] = {}
    for name in character.given_skills:
        if (first := first_names.setdefault(names.printed(name), name)) != name:
            yield warning(("skills", name), f'"{name}" is the same skill as "{first}".', "Keep one of them.")


def _skills_suit_a_child(character: SipsCharacter, words: SkillWords) -> Iterator[Finding]:
    for name in character.ranks:
        at: Keys = ("skills", name) if name in character.given_skills else ("earned", "skills", name)
        if any(find(name, edition.too_broad) for edition in words.editions):
            yield warning(at, f'"{name}" would help with everything.', "Make it the super power, with a d4.")
        if any(find(name, edition.vices) for edition in words.editions):
            yield warning(at, f'"{name}" rewards behaving badly.', "It is allowed: keep it if you are happy with that.")


def _power_has_a_die(character: SipsCharacter) -> Iterator[Finding]:
    die = character.power_die
    usual = "Use a d4 if it helps all the time, up to a d12 if it is good for one kind of thing."
    if die is None:
        if character.stage == "child":
            fix = 'Add "power: {name: Can fly, die: d6}", or "power: random".'
            yield error(("power",), f"{character.name} has no super power, and every child has one.", fix)
    elif die == NARROW_POWER_DIE:
        yield warning(("power", "die"), "A d20 is for a power so narrow that it tends to frustrate.", usual)
    elif die not in POWER_DICE:
        yield error(("power", "die"), f"A super power can't have a d{die}.", usual)


def _growth_has_something_to_grow(character: SipsCharacter, names: Glossary) -> Iterator[Finding]:
    ranks, dice = character.ranks, character.bought_dice
    for name in character.marks.skills:
        if not names.find(name, ranks):
            message = f'{character.name} has marks in "{name}", but no such skill.'
            yield error(("marks", "skills", name), message, suggestion(name, ranks) or "Remove the line.")
    for section, tally in (("earned", character.earned), ("marks", character.marks)):
        for key in tally.attributes:
            if key not in dice:
                message = f"{character.name} has no die for {key.title()} to grow from."
                yield error((section, "attributes", key), message, "Remove the line.")
    for key, sizes in character.earned.attributes.items():
        if key in dice and sizes > (most := len(bigger_dice(dice[key]))):
            yield error(("earned", "attributes", key), f"{key.title()} can't grow past a d20.", f"Use {most} or less.")

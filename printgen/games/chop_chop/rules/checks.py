"""The rules for building a character."""

from collections.abc import Iterator

from printgen.core.findings import Finding, closest, error, listed, warning
from printgen.core.model import find, plain
from printgen.core.problems import Code
from printgen.games.chop_chop.rules.hero import BUDGET_PER_HERO_POINT, ChopHero, Item, rolled
from printgen.games.chop_chop.rules.ladders import LEVELS


def check_hero(hero: ChopHero) -> Iterator[Finding]:
    """What the rules say of a hero's profession, skills, hero points and bill."""
    yield from _check_profession(hero)
    yield from _check_skills(hero)
    yield from _check_hero_points(hero)
    yield from _check_bill(hero)


def _check_profession(hero: ChopHero) -> Iterator[Finding]:
    character = hero.character
    if not character.profession:
        for key in ("main_skill", "related"):
            if getattr(character, key):
                message = f"{hero.name} has no profession, so no skills come free."
                code = Code("chop_no_job")
                yield error((key,), message, "Add a profession, or buy them under skills.", code)
    elif hero.is_dilettante:
        if character.main_skill:
            fix = "Remove it: all their skills are Trained."
            code = Code("chop_dilettante")
            yield error(("main_skill",), "A dilettante has no main skill.", fix, code)
    else:
        yield from _check_main_skill(hero, character.profession)


def _check_main_skill(hero: ChopHero, typed: str) -> Iterator[Finding]:
    known = hero.profession
    choices = listed(known.main_skills, "or") if known else ""
    if not hero.main_skill:
        fix = "Add a main_skill line to name it."
        if known:
            fix = f"Add a main_skill line, such as {choices}."
        elif near := closest(typed, hero.content.professions):
            fix = f'Did you mean "{near}"? If not: {fix}'
        message = f'{hero.name} needs a main skill for the profession "{typed}".'
        yield error(("profession",), message, fix, Code("chop_main_skill", name=hero.name))
    elif known and not known.free_choice and not find(hero.main_skill, known.main_skills):
        message = f'"{hero.main_skill}" can\'t be the main skill of the profession "{typed}".'
        fix = f"Use {choices}, or invent a profession of your own."
        code = Code("chop_wrong_main_skill", skill=hero.main_skill)
        yield error(("main_skill",), message, fix, code)


def _check_skills(hero: ChopHero) -> Iterator[Finding]:
    seen = set()
    for name, level in rolled(hero.character.skills).items():
        at, rank = ("skills", name), LEVELS.index(rolled(level))
        if (printed := plain(hero.content.thing_names.printed(name))) in seen:
            code = Code("twice", name=name)
            yield error(at, f'{hero.name} has "{name}" twice.', "Remove one.", code)
        elif hero.is_dilettante and rank > LEVELS.index("trained"):
            fix = f'Make "{name}" Trained, or change profession.'
            yield error(at, "A dilettante's skills stop at Trained.", fix, Code("chop_dilettante"))
        elif rank < LEVELS.index(free := hero.level(name)):
            fix = "Remove it from skills."
            code = Code("chop_free_skill", skill=name)
            yield warning(at, f'The profession already makes "{name}" {free.title()}.', fix, code)
        seen.add(printed)


def _check_hero_points(hero: ChopHero) -> Iterator[Finding]:
    if (wanted := rolled(hero.character.hero_points)) > hero.most_hero_points:
        message = f"There can be one hero point for every {BUDGET_PER_HERO_POINT} build points."
        message += f" {hero.name} has {wanted}, on a budget of {hero.budget}."
        needed = wanted * BUDGET_PER_HERO_POINT
        fix = f"Make it {hero.most_hero_points}, or raise build_points to {needed}."
        yield error(("hero_points",), message, fix, Code("chop_hero_points", needed=needed))


def _check_bill(hero: ChopHero) -> Iterator[Finding]:
    at, left = ("build_points",), hero.budget - hero.spent
    spending = f"{hero.name} spends {hero.spent} of {hero.budget} build points"
    if left < 0:
        bill = " + ".join(map(_priced, hero.bill))
        fix = f"Give up {-left}, or raise build_points to {hero.spent}."
        code = Code("chop_overspent", name=hero.name, spent=hero.spent, most=hero.budget)
        yield error(at, f"{spending}: {bill}.", fix, code)
    elif left:
        fix = "A Trained skill or a step up a ladder costs 1."
        code = Code("chop_unspent", left=left)
        yield warning(at, f"{spending}, leaving {left} unspent.", fix, code)


def _priced(item: Item) -> str:
    return f"{item.name} ({item.grade}) {item.price}" if item.grade else f"{item.name} {item.price}"

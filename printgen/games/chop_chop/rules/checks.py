"""The rules for building a character."""

from collections.abc import Iterator

from printgen.core.findings import Finding, closest, error, listed, warning
from printgen.core.model import find, plain
from printgen.games.chop_chop.rules.hero import BUDGET_PER_HERO_POINT, Hero, Item, rolled
from printgen.games.chop_chop.rules.ladders import LEVELS


def check_hero(hero: Hero) -> Iterator[Finding]:
    yield from _check_profession(hero)
    yield from _check_skills(hero)
    yield from _check_hero_points(hero)
    yield from _check_bill(hero)


def _check_profession(hero: Hero) -> Iterator[Finding]:
    character = hero.character
    if not character.profession:
        for key in ("main_skill", "related"):
            if getattr(character, key):
                message = f"{hero.name} has no profession, so no skills come free."
                yield error((key,), message, "Add a profession, or buy them under skills.")
    elif hero.is_dilettante:
        if character.main_skill:
            yield error(("main_skill",), "A dilettante has no main skill.", "Remove it: all their skills are Trained.")
    else:
        yield from _check_main_skill(hero, character.profession)


def _check_main_skill(hero: Hero, typed: str) -> Iterator[Finding]:
    known = hero.profession
    choices = listed(known.main_skills, "or") if known else ""
    if not hero.main_skill:
        near = None if known else closest(typed, hero.content.professions)
        fix = f"Add a main_skill line, such as {choices}." if known else "Add a main_skill line to name it."
        message = f'{hero.name} needs a main skill for the profession "{typed}".'
        yield error(("profession",), message, f'Did you mean "{near}"? If not: {fix}' if near else fix)
    elif known and not known.free_choice and not find(hero.main_skill, known.main_skills):
        message = f'"{hero.main_skill}" can\'t be the main skill of the profession "{typed}".'
        yield error(("main_skill",), message, f"Use {choices}, or invent a profession of your own.")


def _check_skills(hero: Hero) -> Iterator[Finding]:
    seen = set()
    for name, level in rolled(hero.character.skills).items():
        at, rank = ("skills", name), LEVELS.index(rolled(level))
        if (printed := plain(hero.content.thing_names.printed(name))) in seen:
            yield error(at, f'{hero.name} has "{name}" twice.', "Remove one.")
        elif hero.is_dilettante and rank > LEVELS.index("trained"):
            yield error(at, "A dilettante's skills stop at Trained.", f'Make "{name}" Trained, or change profession.')
        elif rank < LEVELS.index(free := hero.level(name)):
            yield warning(at, f'The profession already makes "{name}" {free.title()}.', "Remove it from skills.")
        seen.add(printed)


def _check_hero_points(hero: Hero) -> Iterator[Finding]:
    if (wanted := rolled(hero.character.hero_points)) > hero.most_hero_points:
        message = f"There can be one hero point for every {BUDGET_PER_HERO_POINT} build points."
        fix = f"Make it {hero.most_hero_points}, or raise build_points to {wanted * BUDGET_PER_HERO_POINT}."
        yield error(("hero_points",), f"{message} {hero.name} has {wanted}, on a budget of {hero.budget}.", fix)


def _check_bill(hero: Hero) -> Iterator[Finding]:
    at, left = ("build_points",), hero.budget - hero.spent
    spending = f"{hero.name} spends {hero.spent} of {hero.budget} build points"
    if left < 0:
        bill = " + ".join(map(_priced, hero.bill))
        yield error(at, f"{spending}: {bill}.", f"Give up {-left}, or raise build_points to {hero.spent}.")
    elif left:
        yield warning(at, f"{spending}, leaving {left} unspent.", "A Trained skill or a step up a ladder costs 1.")


def _priced(item: Item) -> str:
    return f"{item.name} ({item.grade}) {item.price}" if item.grade else f"{item.name} {item.price}"

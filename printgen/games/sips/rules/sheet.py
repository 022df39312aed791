"""A character as its sheet shows it, with growth added in and every picture chosen."""

from dataclasses import dataclass

from printgen.games.sips.rules.character import Power, SipsCharacter
from printgen.games.sips.rules.content import SipsContent
from printgen.games.sips.rules.growth import attribute_boxes, skill_boxes
from printgen.games.sips.rules.options import SipsOptions
from printgen.games.sips.rules.stages import USUAL_ATTRIBUTES, Attribute


@dataclass(frozen=True)
class AttributeView:
    """An attribute as a sheet shows it."""

    key: str
    name: str
    icon: str
    colour: str
    covers: str
    die: int | None
    """None on a blank sheet, and for an adult with no numbers."""
    description: str
    marks: int
    boxes: int
    """0 unless the attribute can grow."""


@dataclass(frozen=True)
class SkillView:
    """A skill as a sheet shows it."""

    name: str
    icon: str
    rank: int
    marks: int
    boxes: int
    has_own_icon: bool
    """False if it has only the picture that stands for any skill."""


@dataclass(frozen=True)
class PowerView:
    """A super power as a sheet shows it."""

    name: str
    icon: str
    die: int | None
    has_own_icon: bool


@dataclass(frozen=True)
class SheetView:
    """All that the rules put on one character's sheet."""

    stage: str
    attributes: tuple[AttributeView, ...]
    skills: tuple[SkillView, ...]
    power: PowerView | None
    has_no_numbers: bool


def sheet_of(character: SipsCharacter, content: SipsContent, options: SipsOptions) -> SheetView:
    """What the sheet shows of a character whose random parts are rolled."""
    assert character.stage != "random"
    keys = dict.fromkeys([*USUAL_ATTRIBUTES, *character.dice])
    skills = [_skill(character, name, content, options) for name in character.ranks]
    return SheetView(
        stage=content.stages[character.stage],
        attributes=tuple(_attribute(character, key, content, options) for key in keys),
        skills=tuple(skills),
        power=_power(character, content),
        has_no_numbers=character.has_no_numbers,
    )


def _attribute(
    character: SipsCharacter,
    key: Attribute,
    content: SipsContent,
    options: SipsOptions,
) -> AttributeView:
    words, die = content.attributes[key], character.dice.get(key)
    return AttributeView(
        key=key,
        name=words.name,
        icon=words.icon,
        colour=words.colour,
        covers=words.covers,
        die=die,
        description=words.describe(die) if die else "",
        marks=character.marks.attributes.get(key, 0),
        boxes=attribute_boxes(die, options) if die else 0,
    )


def _skill(character: SipsCharacter, name: str, content: SipsContent, options: SipsOptions) -> SkillView:
    given = character.given_skills.get(name)
    typed = given.icon if given else None
    icon = typed or content.skills.icon_for(name)
    has_own_icon = bool(typed) or icon != content.skills.icon
    rank, marks = character.ranks[name], character.marks.of_skill(name)
    boxes = skill_boxes(rank) if rank < options.test_die else 0  # else no test could raise it
    return SkillView(name, icon, rank, marks, boxes, has_own_icon)


def _power(character: SipsCharacter, content: SipsContent) -> PowerView | None:
    if not isinstance(power := character.power, Power):
        return None
    known = content.powers.idea(power.name)
    icon = power.icon or (known.icon if known else None)
    return PowerView(power.name, icon or content.powers.icon, character.power_die, bool(icon))


def optional_rules(content: SipsContent, options: SipsOptions) -> list[str]:
    """A line to print for each optional rule that is in force."""
    in_force = {
        "beat": options.success == "beat",
        "super_heroic": options.super_heroic,
        "learning_through_failure": options.learning_through_failure,
        "growing_up": options.growing_up,
        "adult_consequences": options.adult_consequences,
    }
    lines = [content.optional_rules[rule] for rule, is_on in in_force.items() if is_on]
    return [line.replace("{die}", content.die_name(options.test_die)) for line in lines]

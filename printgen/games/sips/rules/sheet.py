"""A character as its sheet shows it, with growth added in and every picture and description chosen."""

from dataclasses import dataclass

from printgen.games.sips.rules.character import Power, SipsCharacter
from printgen.games.sips.rules.content import SipsContent
from printgen.games.sips.rules.growth import attribute_boxes, skill_boxes
from printgen.games.sips.rules.options import SipsOptions
from printgen.games.sips.rules.stages import USUAL_ATTRIBUTES, Attribute


@dataclass(frozen=True)
class AttributeView:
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
    name: str
    icon: str
    rank: int
    marks: int
    boxes: int


@dataclass(frozen=True)
class PowerView:
    name: str
    icon: str
    die: int | None


@dataclass(frozen=True)
class Sheet:
    stage: str
    attributes: tuple[AttributeView, ...]
    skills: tuple[SkillView, ...]
    power: PowerView | None
    has_no_numbers: bool


def sheet_of(character: SipsCharacter, content: SipsContent, options: SipsOptions) -> Sheet:
    assert character.stage != "random"
    keys = dict.fromkeys([*USUAL_ATTRIBUTES, *character.dice])
    return Sheet(
        stage=content.stages[character.stage],
        attributes=tuple(_attribute(character, key, content, options) for key in keys),
        skills=tuple(_skill(character, name, rank, content) for name, rank in character.ranks.items()),
        power=_power(character, content),
        has_no_numbers=character.has_no_numbers,
    )


def _attribute(character: SipsCharacter, key: Attribute, content: SipsContent, options: SipsOptions) -> AttributeView:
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


def _skill(character: SipsCharacter, name: str, rank: int, content: SipsContent) -> SkillView:
    given = character.given_skills.get(name)
    icon = (given and given.icon) or content.skills.icon_for(name)
    return SkillView(name, icon, rank, character.marks.of_skill(name), skill_boxes(rank))


def _power(character: SipsCharacter, content: SipsContent) -> PowerView | None:
    if not isinstance(power := character.power, Power):
        return None
    known = content.powers.idea(power.name)
    return PowerView(power.name, power.icon or (known.icon if known else content.powers.icon), character.power_die)


def optional_rules(content: SipsContent, options: SipsOptions) -> list[str]:
    in_force = {
        "beat": options.success == "beat",
        "super_heroic": options.super_heroic,
        "learning_through_failure": options.learning_through_failure,
        "growing_up": options.growing_up,
        "adult_consequences": options.adult_consequences,
    }
    return [
        content.optional_rules[rule].replace("{die}", content.die_name(options.test_die))
        for rule, on in in_force.items()
        if on
    ]

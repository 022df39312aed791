"""Sharing out a SIPS character's dice."""

from collections import Counter
from collections.abc import Mapping, Sequence

from printgen.core.dice import parse_die
from printgen.core.member import Member
from printgen.core.model import RANDOM
from printgen.games.sips.rules.growth import tracks
from printgen.games.sips.rules.stages import (
    ATTRIBUTES,
    POWER_DICE,
    STAGES,
    USUAL_ATTRIBUTES,
    Attribute,
)
from printgen.web.editor.changes import Change, Edit, Outcome, changes_under
from printgen.web.editor.fields import Field
from printgen.web.editor.form import Form
from printgen.web.editor.heroes import member_at
from printgen.web.editor.wording import words


def hero_values(member: Member) -> dict[str, object]:
    """What the template of a SIPS hero's form needs of the rules."""
    character = member.character
    stage, dice = STAGES[character.stage], character.bought_dice
    return {
        "stages": STAGES,
        "stage": stage,
        "attributes": dict.fromkeys([*USUAL_ATTRIBUTES, *dice]),
        "tray": stage.dice(with_thoughts="thoughts" in dice),
        "spent": sum(character.bought_ranks.values()),
        "power_dice": POWER_DICE,
        "tracks": list(tracks(character, member.game.options)),
    }


def surprise(member: Member) -> dict[str, object]:
    """What to roll for a hero who has Thoughts, so that they keep it."""
    has_thoughts = "thoughts" in member.character.bought_dice
    return {"attributes": dict.fromkeys(ATTRIBUTES, RANDOM)} if has_thoughts else {}


def give_die(form: Form, edit: Edit) -> Outcome:
    """Gives an attribute a die.

    Unless one is spare, the attribute that has it gets this one's in exchange.
    """
    character, die, attribute = member_at(form, edit).character, parse_die(edit.text), edit.at[-1]
    dice = character.bought_dice
    spare = Counter(STAGES[character.stage].dice("thoughts" in dice)) - Counter(dice.values())
    given = {attribute: die}
    holder = next((key for key in dice if dice[key] == die), None)
    if holder and not spare[die] and dice.get(attribute) != die:
        given[holder] = dice.get(attribute)
    return Outcome([Change((*edit.at[:-1], key), die and f"d{die}") for key, die in given.items()])


def deal_dice(form: Form, edit: Edit) -> Outcome:
    """Shares out the dice of another stage, or with Thoughts added or taken away.

    What was best stays best.
    """
    member, asked = member_at(form, edit), edit.values
    character = member.character
    name = next((name for name in STAGES if name == asked.get("stage")), character.stage)
    stage, dice = STAGES[name], character.bought_dice
    with_thoughts = bool(asked.get("thoughts", "thoughts" in dice))
    if dice and (name, with_thoughts) == (character.stage, "thoughts" in dice):
        return Outcome()
    hero = form.top.down(edit.at[:2])
    earlier = form.put_away(hero["attributes"]) or {}
    dealt = _dealt(stage.dice(with_thoughts), dice, earlier)
    changes: dict[str, object] = {"stage": name} if name != character.stage else {}
    changes["attributes"] = dealt
    skills = _skills_back(form, hero) if stage.skill_points else _skills_put_away(hero, member)
    kept = {**skills.put_away, hero["attributes"].id: dict(dice)}
    every_change = [*changes_under(hero.way, changes), *skills.changes]
    return Outcome(every_change, said=skills.said, put_away=kept)


def _dealt(
    array: Sequence[int],
    dice: Mapping[Attribute, int],
    earlier: Mapping[str, int],
) -> dict[str, str]:
    """The dice of `array`, in the order of those that the hero has. `earlier` dice settle a tie."""
    attributes = ATTRIBUTES if len(array) == len(ATTRIBUTES) else USUAL_ATTRIBUTES
    middling = array[len(array) // 2]
    worst_first = sorted(attributes, key=lambda key: (dice.get(key, middling), earlier.get(key, 0)))
    return {key: f"d{array[worst_first.index(key)]}" for key in ATTRIBUTES if key in attributes}


def _skills_and_marks(hero: Field) -> tuple[Field, Field]:
    return hero["skills"], hero["marks"]["skills"]


def _skills_put_away(hero: Field, member: Member) -> Outcome:
    """Takes the skills away, for a stage that starts with none, but keeps them to put back."""
    names = map(member.game.content.skills.names.printed, member.character.given_skills)
    changes = [Change(hero["skills"].way, None)]
    if not (skills := ", ".join(names)):
        return Outcome(changes)
    kept = {field.id: field.value for field in _skills_and_marks(hero)}
    return Outcome(changes, said=words().sips("skills_went", skills=skills), put_away=kept)


def _skills_back(form: Form, hero: Field) -> Outcome:
    """Puts back the skills that were put away, beside any that the hero has got since."""
    changes = []
    for field in _skills_and_marks(hero):
        for name, value in (form.put_away(field) or {}).items():
            if field[name].value is None:
                changes.append(Change(field[name].way, value))
    return Outcome(changes, put_away={field.id: None for field in _skills_and_marks(hero)})

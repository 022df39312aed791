"""Sharing out a SIPS character's dice."""

from collections import Counter

from printgen.core.dice import parse_die
from printgen.core.member import Member
from printgen.core.model import RANDOM
from printgen.games.sips.rules.growth import tracks
from printgen.games.sips.rules.stages import ATTRIBUTES, POWER_DICE, STAGES, USUAL_ATTRIBUTES
from printgen.web.editor.changes import Change, Edit, Outcome, changes_under
from printgen.web.editor.form import Form
from printgen.web.editor.heroes import member_at
from printgen.web.editor.wording import words


def hero_values(member: Member) -> dict[str, object]:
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
    has_thoughts = "thoughts" in member.character.bought_dice
    return {"attributes": dict.fromkeys(ATTRIBUTES, RANDOM)} if has_thoughts else {}


def give_die(form: Form, edit: Edit) -> Outcome:
    """Unless such a die is spare, the attribute that has it gets this one's in exchange."""
    character, die, attribute = member_at(form, edit).character, parse_die(edit.text), edit.at[-1]
    dice = character.bought_dice
    spare = Counter(STAGES[character.stage].dice("thoughts" in dice)) - Counter(dice.values())
    given = {attribute: die}
    holder = next((key for key in dice if dice[key] == die), None)
    if holder and not spare[die] and dice.get(attribute) != die:
        given[holder] = dice.get(attribute)
    return Outcome([Change((*edit.at[:-1], key), die and f"d{die}") for key, die in given.items()])


def deal_dice(form: Form, edit: Edit) -> Outcome:
    """For another stage, or with Thoughts added or taken away. What was best stays best."""
    member, asked = member_at(form, edit), edit.values
    character = member.character
    name = next((name for name in STAGES if name == asked.get("stage")), character.stage)
    stage, dice = STAGES[name], character.bought_dice
    with_thoughts = bool(asked.get("thoughts", "thoughts" in dice))
    if dice and (name, with_thoughts) == (character.stage, "thoughts" in dice):
        return Outcome()
    array = stage.dice(with_thoughts)
    middling = array[len(array) // 2]
    worst_first = sorted(ATTRIBUTES if with_thoughts else USUAL_ATTRIBUTES, key=lambda key: dice.get(key, middling))
    dealt = {key: f"d{array[worst_first.index(key)]}" for key in ATTRIBUTES if key in worst_first}
    changes: dict[str, object] = {"stage": name} if name != character.stage else {}
    changes |= {"attributes": dealt} | ({} if stage.skill_points else {"skills": None})
    lost = ", ".join(map(member.game.content.skills.names.printed, character.given_skills))
    said = words().sips("skills_went", skills=lost) if lost and not stage.skill_points else ""
    return Outcome(changes_under(edit.at[:2], changes), said=said)

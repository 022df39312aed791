"""The bundled names that a family's files may use, and what they are printed as."""

from printgen.core.game import Task
from printgen.core.glossary import Rename, renamed_keys
from printgen.games.sips.rules.character import Power, SipsCharacter
from printgen.games.sips.rules.content import SipsContent
from printgen.games.sips.rules.options import Consequence


def printed_character(character: SipsCharacter, content: SipsContent) -> SipsCharacter:
    """The character with each bundled skill and power named as it is printed."""
    return _renamed(character, content.skills.names.printed, content.powers.names.printed)


def as_typed(rolled: SipsCharacter, typed: SipsCharacter, content: SipsContent) -> SipsCharacter:
    """A rolled character with what was typed in its own spelling, and the rest in English."""
    skill = content.skills.names.as_typed(typed.given_skills)
    power = content.powers.names.as_typed([typed.power_name or ""])
    return _renamed(rolled, skill, power).model_copy(update=_given(typed, "earned", "marks"))


def _given(character: SipsCharacter, *keys: str) -> dict[str, object]:
    return {key: getattr(character, key) for key in keys if key in character.model_fields_set}


def _renamed(character: SipsCharacter, skill: Rename, power: Rename) -> SipsCharacter:
    changes: dict[str, object] = {}
    if character.given_skills:
        changes["skills"] = renamed_keys(character.given_skills, skill)
    if isinstance(character.power, Power):
        changes["power"] = character.power.model_copy(update={"name": power(character.power.name)})
    for key, tally in (("earned", character.earned), ("marks", character.marks)):
        if tally.skills:
            changes[key] = tally.model_copy(update={"skills": renamed_keys(tally.skills, skill)})
    return character.model_copy(update=changes)


def printed_task(task: Task, content: SipsContent) -> Task:
    """The task with each bundled name as it is printed."""
    return task.renamed(
        attribute=content.attribute_names.printed,
        difficulty=content.difficulty_names.printed,
        skills=content.skills.names.printed,
        powers=content.powers.names.printed,
        consequence=content.deck.names.printed,
    )


def printed_card(card: Consequence, printed: Rename) -> Consequence:
    """The card with its name, and that of the card it becomes, as they are printed."""
    names = {"name": card.name, "becomes": card.becomes}
    return card.model_copy(update={key: printed(name) for key, name in names.items() if name})

"""Adding a hero, and rolling one, in any game."""

from collections.abc import Mapping
from random import Random
from typing import Any

from printgen.core.game import GROWTH_KEYS, AnyRolePlayingGame, Character
from printgen.core.member import Member
from printgen.core.problems import PrintgenError
from printgen.core.registry import ROLE_PLAYING_GAMES, character_model
from printgen.scenario.load import open_role_playing_game
from printgen.scenario.past import growth_of
from printgen.web.editor.changes import Change, Edit, Outcome, changes_under
from printgen.web.editor.controls import Action, game_controls
from printgen.web.editor.dressing import any_appearance
from printgen.web.editor.form import Form
from printgen.web.editor.wording import words

_SURPRISE_TRIES = 20  # a game with little to roll may well roll the same hero again


def games(form: Form) -> list[AnyRolePlayingGame]:
    """Each game that a new hero could be for, with this game night's options."""
    if not form.night:
        return []
    scenario, files = form.night.scenario, form.night.content_files
    return [open_role_playing_game(system, scenario, files) for system in ROLE_PLAYING_GAMES]


def member_at(form: Form, edit: Edit) -> Member:
    """The hero whom an edit is about. It is refused if they have gone."""
    if len(edit.at) > 1 and isinstance(index := edit.at[1], int) and index in form.party:
        return form.party[index]
    raise PrintgenError(words().refused.gone)


def add(form: Form, edit: Edit) -> Outcome:
    """A new hero for one game, with a name, a look and whatever else they must have."""
    game = next((game for game in games(form) if game.system == edit.value), None)
    if game is None:
        raise PrintgenError(words().refused.not_here)
    taken = [member.character.name for member in form.party.values()]
    name = game.content.unused_name(taken, Random())
    needed = {key: game.surprise()[key] for key in game_controls()[game.system].rolled_at_first}
    hero = rolled(game, {"name": name, **needed}) | {"appearance": any_appearance()}
    return Outcome([Change(("characters", len(form.heroes)), hero)], len(form.heroes), is_new=True)


def surprise(form: Form, edit: Edit) -> Outcome:
    """Rolls a hero afresh, apart from who they are and what they have to spend."""
    member = member_at(form, edit)
    character, controls = member.character, game_controls()[member.game.system]
    kept_keys = {*Character.model_fields, *controls.kept_by_surprise}
    kept = character.model_dump(mode="json", exclude_unset=True, include=kept_keys - {"portrait"})
    asked = {**member.game.surprise(), **(controls.surprise(member) if controls.surprise else {})}
    keys = [key for key in type(character).model_fields if key not in kept_keys]
    old = character.model_dump(mode="json", exclude_unset=True)
    for _ in range(_SURPRISE_TRIES):
        new = rolled(member.game, {**asked, "name": character.name, **kept})
        if any(new.get(key) != (old.get(key) or None) for key in keys):
            break
    said = words().heroes("surprised", name=character.name)
    changes = {key: new.get(key) for key in keys}
    # Growth is emptied, since the journal would keep it if it were only left out.
    changes |= {key: {} for key in GROWTH_KEYS if growth_of(character, key)}
    return Outcome(changes_under(edit.at[:2], changes), said=said)


def has_grown(member: Member) -> bool:
    """Whether rolling the hero afresh would lose something that they earned."""
    return any(growth_of(member.character, key) for key in GROWTH_KEYS)


def rolled(game: AnyRolePlayingGame, typed: Mapping[str, object]) -> dict[str, Any]:
    """The keys of a character, with each `random` part rolled once and for all."""
    model = character_model(game.system).model_validate({"system": game.system, **typed})
    character: Character = game.roll_random(model, Random())
    keys = character.model_dump(mode="json", exclude_unset=True, exclude_none=True)
    return {"system": game.system} | {key: value for key, value in keys.items() if value}


def own_keys(member: Member) -> dict[str, object]:
    """What a hero has that is particular to their game, for one that has no controls of its own."""
    shared = set(Character.model_fields)
    keys: dict[str, object] = member.character.model_dump(mode="json", exclude=shared)
    return keys


ACTIONS: dict[str, Action] = {"add-hero": add, "surprise": surprise}

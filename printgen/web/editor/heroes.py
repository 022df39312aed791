"""Adding a hero, and rolling one, in any game."""

from collections.abc import Mapping
from random import Random
from typing import Any

from printgen.core.game import AnyRolePlayingGame, Character
from printgen.core.member import Member
from printgen.core.problems import PrintgenError
from printgen.core.registry import ROLE_PLAYING_GAMES, character_model
from printgen.scenario.load import open_role_playing_game
from printgen.web.editor.changes import Change, Edit, Outcome, changes_under
from printgen.web.editor.controls import Action, game_controls
from printgen.web.editor.dressing import any_appearance
from printgen.web.editor.form import Form
from printgen.web.editor.wording import words

_SURPRISE_TRIES = 20  # a game with little to roll may well roll the same hero again


def games(form: Form) -> list[AnyRolePlayingGame]:
    if not (night := form.night):
        return []
    return [open_role_playing_game(system, night.scenario, night.content_files) for system in ROLE_PLAYING_GAMES]


def member_at(form: Form, edit: Edit) -> Member:
    if len(edit.at) > 1 and isinstance(index := edit.at[1], int) and index in form.party:
        return form.party[index]
    raise PrintgenError(words().refused.gone)


def add(form: Form, edit: Edit) -> Outcome:
    game = next((game for game in games(form) if game.system == edit.value), None)
    if game is None:
        raise PrintgenError(words().refused.not_here)
    taken = [member.character.name for member in form.party.values()]
    name = game.content.unused_name(taken, Random())
    needed = {key: game.surprise()[key] for key in game_controls()[game.system].rolled_at_first}
    hero = rolled(game, {"name": name, **needed}) | {"appearance": any_appearance()}
    return Outcome([Change(("characters", len(form.heroes)), hero)], len(form.heroes), is_new=True)


def surprise(form: Form, edit: Edit) -> Outcome:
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
    return Outcome(changes_under(edit.at[:2], {key: new.get(key) for key in keys}), said=said)


def rolled(game: AnyRolePlayingGame, typed: Mapping[str, object]) -> dict[str, Any]:
    """The keys of a character, with each `random` part rolled once and for all."""
    model = character_model(game.system).model_validate({"system": game.system, **typed})
    character: Character = game.roll_random(model, Random())
    keys = character.model_dump(mode="json", exclude_unset=True, exclude_none=True)
    return {"system": game.system} | {key: value for key, value in keys.items() if value}


def own_keys(member: Member) -> dict[str, object]:
    """What a hero has that is particular to their game, for one that has no controls of its own."""
    keys: dict[str, object] = member.character.model_dump(mode="json", exclude=set(Character.model_fields))
    return keys


ACTIONS: dict[str, Action] = {"add-hero": add, "surprise": surprise}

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
from printgen.web.editor.controls import game_controls
from printgen.web.editor.form import Form


def games(form: Form) -> list[AnyRolePlayingGame]:
    if not (night := form.night):
        return []
    return [open_role_playing_game(system, night.scenario, night.content_files) for system in ROLE_PLAYING_GAMES]


def member_at(form: Form, edit: Edit) -> Member:
    if len(edit.at) > 1 and isinstance(index := edit.at[1], int) and index in form.party:
        return form.party[index]
    raise PrintgenError("That hero is no longer there.")


def add(form: Form, edit: Edit) -> Outcome:
    game = next((game for game in games(form) if game.system == edit.value), None)
    if game is None:
        raise PrintgenError("There is no such game.")
    taken = [member.character.name for member in form.party.values()]
    name = game.content.unused_name(taken, Random())
    needed = {key: game.surprise()[key] for key in game_controls()[game.system].rolled_at_first}
    hero = _rolled(game, {"system": game.system, "name": name, **needed})
    return Outcome([Change(("characters", len(form.heroes)), hero)], len(form.heroes), is_new=True)


def surprise(form: Form, edit: Edit) -> Outcome:
    member = member_at(form, edit)
    kept_keys = {*Character.model_fields, *game_controls()[member.game.system].kept_by_surprise}
    kept = member.character.model_dump(mode="json", exclude_unset=True, include=kept_keys - {"portrait"})
    rolled = _rolled(member.game, {**member.game.surprise(), "name": member.character.name, **kept})
    keys = [key for key in type(member.character).model_fields if key not in kept_keys]
    return Outcome(changes_under(edit.at[:2], {key: rolled.get(key) for key in keys}))


def _rolled(game: AnyRolePlayingGame, typed: Mapping[str, object]) -> dict[str, Any]:
    character: Character = game.roll_random(character_model(game.system).model_validate(typed), Random())
    rolled = character.model_dump(mode="json", exclude_unset=True, exclude_none=True)
    return {"system": game.system} | {key: value for key, value in rolled.items() if value}

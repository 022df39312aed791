"""Adding a hero, and rolling one, in any game."""

from collections.abc import Mapping
from random import Random
from typing import Any

from printgen.night.load import open_game
from printgen.problems import PrintgenError
from printgen.rules.game import AnyGame, Character
from printgen.rules.games import GAMES
from printgen.rules.member import Member
from printgen.web.editor.changes import Change, Outcome, Wish, changes_under
from printgen.web.editor.form import Form

# The parts that a new hero has rolled, since the game allows none without them. The rest are left to choose.
_NEEDED = {"sips": ("attributes", "power")}
# What a surprise leaves alone: who the hero is, and how much they have to spend.
_KEPT = {*Character.model_fields, "age", "stage", "setting", "build_points"}


def games(form: Form) -> list[AnyGame]:
    return [open_game(system, form.night.scenario, form.night.content) for system in GAMES] if form.night else []


def member_at(form: Form, wish: Wish) -> Member:
    if len(wish.at) > 1 and isinstance(index := wish.at[1], int) and index in form.party:
        return form.party[index]
    raise PrintgenError("That hero is no longer there.")


def add(form: Form, wish: Wish) -> Outcome:
    game = next((game for game in games(form) if game.system == wish.value), None)
    if game is None:
        raise PrintgenError("There is no such game.")
    taken = [member.character.name for member in form.party.values()]
    name = game.book.unused_name(taken, Random())
    needed = {key: game.surprise()[key] for key in _NEEDED.get(game.system, ())}
    hero = _rolled(game, {"system": game.system, "name": name, **needed})
    return Outcome([Change(("characters", len(form.heroes)), hero)], len(form.heroes), is_new=True)


def surprise(form: Form, wish: Wish) -> Outcome:
    member = member_at(form, wish)
    kept = member.character.model_dump(mode="json", exclude_unset=True, include=_KEPT - {"portrait"})
    rolled = _rolled(member.game, {**member.game.surprise(), "name": member.character.name, **kept})
    keys = [key for key in type(member.character).model_fields if key not in _KEPT]
    return Outcome(changes_under(wish.at[:2], {key: rolled.get(key) for key in keys}))


def _rolled(game: AnyGame, typed: Mapping[str, object]) -> dict[str, Any]:
    character: Character = game.roll_random(game.character_model.model_validate(typed), Random())
    rolled = character.model_dump(mode="json", exclude_unset=True, exclude_none=True)
    return {"system": game.system} | {key: value for key, value in rolled.items() if value}

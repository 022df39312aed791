"""The numbers on a Rocket House character's form, and moving them to another setting."""

from printgen.core.member import Member
from printgen.core.model import plain
from printgen.games.rocket_house.rules.game import RocketHouse
from printgen.games.rocket_house.rules.models import SPECIAL_DICE
from printgen.games.rocket_house.rules.ratings import AVERAGE, MOST_DICE
from printgen.games.rocket_house.rules.setting import Setting
from printgen.scenario.game_night import GameNight
from printgen.web.editor.changes import Change, Edit, Outcome
from printgen.web.editor.controls import Controls
from printgen.web.editor.form import Form
from printgen.web.editor.heroes import member_at
from printgen.web.editor.wording import words


def _hero_values(member: Member) -> dict[str, object]:
    return {"average": AVERAGE, "most_dice": MOST_DICE, "special_dice": SPECIAL_DICE}


def _setting_of(member: Member) -> Setting:
    assert isinstance(member.game, RocketHouse)
    return member.game.hero(member.character).setting


def _name_to_write(member: Member, setting: Setting) -> str:
    return str(member.game.content.setting_names.english(setting.name))


def _move_setting(form: Form, edit: Edit) -> Outcome:
    """The traits and powers that the new setting lacks are left behind."""
    member, typed = member_at(form, edit), form.top.down(edit.at[:2])
    assert isinstance(member.game, RocketHouse)
    setting = member.game.setting(Setting(name=str(edit.value)))
    if plain(setting.name) == plain(_setting_of(member).name):
        return Outcome()
    known = setting.trait_names + setting.power_names
    rated = [one for key in ("traits", "powers") for one in typed[key].children]
    left = [one for one in rated if not setting.names.find(str(one.key), known)]
    things = ", ".join(_setting_of(member).names.printed(str(one.key)) for one in left)
    said = words()["rocket-house"]("left_behind", things=things) if left else ""
    way = typed["setting"]["name"].way if typed["setting"].children else edit.at
    return Outcome([Change(way, _name_to_write(member, setting)), *(Change(one.way, None) for one in left)], said=said)


def _set_budget(form: Form, edit: Edit) -> Outcome:
    """A budget belongs to a setting, so the hero's is named beside it."""
    own = form.top.down(edit.at[:-1])
    if edit.value is None:
        return Outcome([Change(edit.at, None)])
    if isinstance(own.value, dict):
        return Outcome([Change(edit.at, edit.value)])
    member = member_at(form, edit)
    return Outcome([Change(own.way, {"name": _name_to_write(member, _setting_of(member)), "budget": edit.value})])


def _stakes(night: GameNight) -> dict[str, str]:
    game = night.game(RocketHouse)
    if not game or game not in night.played:
        return {}
    return {game.content.state_names.english(state.name): state.name for state in game.content.states.values()}


CONTROLS = Controls(
    _hero_values,
    kept_by_surprise=("setting",),
    stakes=_stakes,
    actions={"move-setting": _move_setting, "set-budget": _set_budget},
    short_forms={("characters", "*", "setting"): "name"},
)
